/* base/lanes.h: portable SIMD (SSE2, AVX2 and NEON): arithmetic on LANES numbers at once, for
 * kernel files (see base/simd.h).
 *
 * Floats and Ints take C's own operators, with each other or with a scalar. In the plain C version
 * they are simply float and int32_t, and LANES is 1. Everything here is exact or correctly rounded,
 * so a lane's result is the same in every version, provided that a kernel lets no lane depend on
 * its neighbours. A mask is an Ints with -1 for true and 0 for false. */
#ifndef EELTANK_BASE_LANES_H
#define EELTANK_BASE_LANES_H
#include <math.h>
#include <stdint.h>
#include <string.h>

#include "base/maths.h"

#if defined(KERNEL_AVX2)
#include <immintrin.h>
#define LANES 8
#define KERNEL(name) name##_avx2
#define X86(operation) _mm256_##operation
#elif defined(KERNEL_SSE2)
#include <emmintrin.h>
#define LANES 4
#define KERNEL(name) name##_sse2
#define X86(operation) _mm_##operation
#elif defined(KERNEL_NEON)
#include <arm_neon.h>
#define LANES 4
#define KERNEL(name) name##_neon
#else
#define LANES 1
#define KERNEL(name) name##_scalar
#endif

#if LANES > 1
typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
#define LANES_MASK(comparison) ((Ints)(comparison))
#define LANES_CONVERT(lanes, Type) __builtin_convertvector(lanes, Type)
#else
typedef float Floats;
typedef int32_t Ints;
#define LANES_MASK(comparison) (-(Ints)(comparison))
#define LANES_CONVERT(lanes, Type) ((Type)(lanes))
#endif

/* Unrolls the loop that follows, so that its vectors can stay in registers. */
#if defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 8)
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

/* A call would pass its vectors through memory, and cost more than most of these functions. */
#define LANES_INLINE ALWAYS_INLINE

enum { ALL_LANES = (1 << LANES) - 1 };

/* Broadcasts a value to every lane. */
LANES_INLINE Floats floats_of(float value)
{
    const Floats zero = {0};
    return value - zero;
}

LANES_INLINE Ints ints_of(int32_t value)
{
    const Ints zero = {0};
    return value - zero;
}

LANES_INLINE Floats floats_load(const void *from)
{
    Floats lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

LANES_INLINE Ints ints_load(const void *from)
{
    Ints lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

LANES_INLINE void floats_store(void *to, Floats lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

LANES_INLINE void ints_store(void *to, Ints lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

/* Returns each lane's index: 0, 1, 2 and so on. */
LANES_INLINE Ints lanes_index(void)
{
    static const int32_t indices[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    return ints_load(indices);
}

LANES_INLINE Floats floats_from_ints(Ints lanes)
{
    return LANES_CONVERT(lanes, Floats);
}

LANES_INLINE Ints floats_less(Floats a, Floats b)
{
    return LANES_MASK(a < b);
}

LANES_INLINE Ints ints_less(Ints a, Ints b)
{
    return LANES_MASK(a < b);
}

LANES_INLINE Ints ints_equal(Ints a, Ints b)
{
    return LANES_MASK(a == b);
}

/* Returns `yes` in the lanes where the mask is true, and `no` in the others. */
LANES_INLINE Floats floats_select(Ints mask, Floats yes, Floats no)
{
#if defined(KERNEL_AVX2)
    return _mm256_blendv_ps(no, yes, (Floats)mask);
#elif LANES > 1
    return (Floats)((mask & (Ints)yes) | (~mask & (Ints)no));
#else
    return mask ? yes : no;
#endif
}

LANES_INLINE Ints ints_select(Ints mask, Ints yes, Ints no)
{
#if LANES > 1
    return (Ints)floats_select(mask, (Floats)yes, (Floats)no);
#else
    return mask ? yes : no;
#endif
}

/* Returns an integer whose bit i is set if lane i of the mask is true (a "movemask"). */
LANES_INLINE unsigned lanes_bits(Ints mask)
{
#if defined(X86)
    return (unsigned)X86(movemask_ps)((Floats)mask);
#elif defined(KERNEL_NEON)
    return (unsigned)vaddvq_s32(mask & (Ints){1, 2, 4, 8});
#else
    return mask != 0;
#endif
}

/* Returns the index of the lowest set bit (the count of trailing zeros). `bits` must not be 0. */
LANES_INLINE int lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    return bits & 1 ? 0 : 1 + lowest_bit(bits >> 1);
#endif
}

/* floats_min() and floats_max() return `b` where `a` is NaN. */
LANES_INLINE Floats floats_min(Floats a, Floats b)
{
#if defined(X86)
    return X86(min_ps)(a, b);
#else
    return floats_select(floats_less(a, b), a, b);
#endif
}

LANES_INLINE Floats floats_max(Floats a, Floats b)
{
#if defined(X86)
    return X86(max_ps)(a, b);
#else
    return floats_select(floats_less(b, a), a, b);
#endif
}

LANES_INLINE Ints ints_min(Ints a, Ints b)
{
#if defined(KERNEL_AVX2)
    return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
#else
    return ints_select(ints_less(a, b), a, b);
#endif
}

LANES_INLINE Ints ints_max(Ints a, Ints b)
{
#if defined(KERNEL_AVX2)
    return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
#else
    return ints_select(ints_less(a, b), b, a);
#endif
}

LANES_INLINE Floats floats_abs(Floats lanes)
{
#if LANES > 1
    return (Floats)((Ints)lanes & INT32_MAX);
#else
    return fabsf(lanes);
#endif
}

LANES_INLINE Floats floats_sqrt(Floats lanes)
{
#if defined(X86)
    return X86(sqrt_ps)(lanes);
#elif defined(KERNEL_NEON)
    return vsqrtq_f32(lanes);
#else
    return sqrtf(lanes);
#endif
}

/* Rounds to the nearest integer, with ties to even. The result must fit in 32 bits. */
LANES_INLINE Ints floats_round(Floats lanes)
{
#if defined(X86)
    return (Ints)X86(cvtps_epi32)(lanes);
#elif defined(KERNEL_NEON)
    return vcvtnq_s32_f32(lanes);
#else
    return (Ints)lrintf(lanes);
#endif
}

LANES_INLINE Ints floats_floor(Floats lanes)
{
#if defined(KERNEL_AVX2)
    return LANES_CONVERT(_mm256_floor_ps(lanes), Ints);
#else
    const Ints toward_zero = LANES_CONVERT(lanes, Ints);
    return toward_zero + floats_less(lanes, floats_from_ints(toward_zero));
#endif
}

/* Returns table[index] for each lane. No index may be negative. */
LANES_INLINE Ints ints_gather(const uint32_t *table, Ints index)
{
#if defined(KERNEL_AVX2)
    /* Plain loads are faster than the gather instruction, which many processors run as microcode.
     */
    const __m128i halves[] = {_mm256_castsi256_si128((__m256i)index),
                              _mm256_extracti128_si256((__m256i)index, 1)};
    __m256 pairs[4];
    UNROLLED
    for (int i = 0; i < 4; i++) {
        const uint64_t two = (uint64_t)halves[i / 2][i % 2];
        pairs[i] = _mm256_blend_ps(_mm256_broadcast_ss((const float *)&table[(uint32_t)two]),
                                   _mm256_broadcast_ss((const float *)&table[two >> 32]), 0xaa);
    }
    return (Ints)_mm256_blend_ps(_mm256_blend_ps(pairs[0], pairs[1], 0xcc),
                                 _mm256_blend_ps(pairs[2], pairs[3], 0xcc), 0xf0);
#elif LANES == 4
    return (Ints){(int32_t)table[index[0]], (int32_t)table[index[1]], (int32_t)table[index[2]],
                  (int32_t)table[index[3]]};
#else
    return (Ints)table[index];
#endif
}

/* Gathers table[index] and table[index + 1], with one load for both where it can. */
LANES_INLINE void ints_gather_pairs(const uint32_t *table, Ints index, Ints *first, Ints *second)
{
#if defined(KERNEL_AVX2)
    __m256d pairs[LANES];
    UNROLLED
    for (int i = 0; i < LANES; i++) {
        double pair;
        memcpy(&pair, &table[index[i]], sizeof pair);
        pairs[i] = _mm256_set1_pd(pair);
    }
    Floats halves[2];
    UNROLLED
    for (int i = 0; i < 2; i++)
        halves[i] =
            (Floats)_mm256_blend_pd(_mm256_blend_pd(pairs[2 * i], pairs[2 * i + 1], 0xa),
                                    _mm256_blend_pd(pairs[2 * i + 4], pairs[2 * i + 5], 0xa), 0xc);
    *first = (Ints)_mm256_shuffle_ps(halves[0], halves[1], 0x88);
    *second = (Ints)_mm256_shuffle_ps(halves[0], halves[1], 0xdd);
#else
    *first = ints_gather(table, index);
    *second = ints_gather(table, index + 1);
#endif
}

/* Loads from[0], from[stride], from[2 * stride] and so on. */
LANES_INLINE Floats floats_load_strided(const float *from, size_t stride)
{
#if LANES == 8
    return (Floats){from[0],          from[stride],     from[2 * stride], from[3 * stride],
                    from[4 * stride], from[5 * stride], from[6 * stride], from[7 * stride]};
#elif LANES == 4
    return (Floats){from[0], from[stride], from[2 * stride], from[3 * stride]};
#else
    return from[0 * stride];
#endif
}

/* Stores a[0], b[0], c[0], d[0], then a[1], and so on. */
LANES_INLINE void lanes_store_interleaved(void *to, Ints a, Ints b, Floats c, Floats d)
{
#if defined(X86)
    const Floats ab_low = X86(unpacklo_ps)((Floats)a, (Floats)b);
    const Floats ab_high = X86(unpackhi_ps)((Floats)a, (Floats)b);
    const Floats cd_low = X86(unpacklo_ps)(c, d);
    const Floats cd_high = X86(unpackhi_ps)(c, d);
    const Floats rows[4] = {
        X86(shuffle_ps)(ab_low, cd_low, 0x44), X86(shuffle_ps)(ab_low, cd_low, 0xee),
        X86(shuffle_ps)(ab_high, cd_high, 0x44), X86(shuffle_ps)(ab_high, cd_high, 0xee)};
#endif
    float *out = to;
#if defined(KERNEL_AVX2)
    floats_store(out, _mm256_permute2f128_ps(rows[0], rows[1], 0x20));
    floats_store(out + 8, _mm256_permute2f128_ps(rows[2], rows[3], 0x20));
    floats_store(out + 16, _mm256_permute2f128_ps(rows[0], rows[1], 0x31));
    floats_store(out + 24, _mm256_permute2f128_ps(rows[2], rows[3], 0x31));
#elif defined(KERNEL_SSE2)
    memcpy(out, rows, sizeof rows);
#elif defined(KERNEL_NEON)
    vst4q_f32(out, ((float32x4x4_t){{(float32x4_t)a, (float32x4_t)b, c, d}}));
#else
    ints_store(out, a);
    ints_store(out + 1, b);
    floats_store(out + 2, c);
    floats_store(out + 3, d);
#endif
}

/* Transposes LANES records of four 32-bit numbers, such as lanes_store_interleaved() writes, and
 * returns the first three numbers of each. `from` holds a pointer for each lane. */
LANES_INLINE void lanes_load_interleaved(const void *const from[], Ints *a, Ints *b, Floats *c)
{
#if defined(X86)
    Floats rows[4];
    UNROLLED
    for (int i = 0; i < 4; i++) {
#if defined(KERNEL_AVX2)
        rows[i] = _mm256_set_m128(_mm_loadu_ps(from[i + 4]), _mm_loadu_ps(from[i]));
#else
        rows[i] = _mm_loadu_ps(from[i]);
#endif
    }
    const Floats low[] = {X86(unpacklo_ps)(rows[0], rows[1]), X86(unpacklo_ps)(rows[2], rows[3])};
    *a = (Ints)X86(shuffle_ps)(low[0], low[1], 0x44);
    *b = (Ints)X86(shuffle_ps)(low[0], low[1], 0xee);
    *c = X86(shuffle_ps)(X86(unpackhi_ps)(rows[0], rows[1]), X86(unpackhi_ps)(rows[2], rows[3]),
                         0x44);
#else
    int32_t columns[3][LANES];
    for (int lane = 0; lane < LANES; lane++)
        for (int i = 0; i < 3; i++)
            memcpy(&columns[i][lane], (const int32_t *)from[lane] + i, sizeof(int32_t));
    *a = ints_load(columns[0]);
    *b = ints_load(columns[1]);
    *c = floats_load(columns[2]);
#endif
}

/* Reinterprets each lane's bits as a float. */
LANES_INLINE Floats floats_from_bits(Ints bits)
{
    return floats_load(&bits);
}

/* Loads rows of four 32-bit numbers that start `stride` numbers apart, as many as fill a vector. */
LANES_INLINE Ints ints_load_rows(const void *from, int stride)
{
#if defined(KERNEL_AVX2)
    return (Ints)_mm256_set_m128(_mm_loadu_ps((const float *)from + stride), _mm_loadu_ps(from));
#else
    (void)stride;
    return ints_load(from);
#endif
}

LANES_INLINE void ints_store_rows(void *to, int stride, Ints lanes)
{
#if defined(KERNEL_AVX2)
    _mm_storeu_ps(to, _mm256_castps256_ps128((Floats)lanes));
    _mm_storeu_ps((float *)to + stride, _mm256_extractf128_ps((Floats)lanes, 1));
#else
    (void)stride;
    ints_store(to, lanes);
#endif
}

/* Joins each row of `a` to that of `b`, and splits it into its even and its odd lanes. */
LANES_INLINE void ints_deinterleave(Ints a, Ints b, Ints *even, Ints *odd)
{
#if defined(X86)
    *even = (Ints)X86(shuffle_ps)((Floats)a, (Floats)b, 0x88);
    *odd = (Ints)X86(shuffle_ps)((Floats)a, (Floats)b, 0xdd);
#elif LANES == 4
    *even = (Ints){a[0], a[2], b[0], b[2]};
    *odd = (Ints){a[1], a[3], b[1], b[3]};
#else
    *even = a;
    *odd = b;
#endif
}

/* Repeats each lane, and returns the first and the second half of each row that results. */
LANES_INLINE void ints_duplicate(Ints lanes, Ints halves[2])
{
#if defined(X86)
    halves[0] = (Ints)X86(unpacklo_ps)((Floats)lanes, (Floats)lanes);
    halves[1] = (Ints)X86(unpackhi_ps)((Floats)lanes, (Floats)lanes);
#elif LANES == 4
    halves[0] = (Ints){lanes[0], lanes[0], lanes[1], lanes[1]};
    halves[1] = (Ints){lanes[2], lanes[2], lanes[3], lanes[3]};
#else
    halves[0] = halves[1] = lanes;
#endif
}

/* Hints to the processor that the memory will soon be read. */
LANES_INLINE void lanes_prefetch(const void *address)
{
#if LANES > 1
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}
#endif
