/* base/lanes.h: portable SIMD (SSE2, AVX2, AVX-512 and NEON): arithmetic on LANES numbers at once,
 * for kernel files (see base/simd.h). base/lanes_shuffle.h moves numbers between lanes.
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

#if defined(KERNEL_AVX512)
#include <immintrin.h>
#define LANES 16
#define KERNEL(name) name##_avx512
#define X86(operation) _mm512_##operation
#elif defined(KERNEL_AVX2)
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
typedef uint32_t Uints __attribute__((vector_size(4 * LANES)));
#define LANES_MASK(comparison) ((Ints)(comparison))
#define LANES_CONVERT(lanes, Type) __builtin_convertvector(lanes, Type)
#else
typedef float Floats;
typedef int32_t Ints;
typedef uint32_t Uints;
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
    static const int32_t indices[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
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

/* A masked store: it changes only the numbers whose lanes of the mask are true. */
LANES_INLINE void ints_store_where(void *to, Ints mask, Ints lanes)
{
    ints_store(to, ints_select(mask, lanes, ints_load(to)));
}

LANES_INLINE void floats_store_where(void *to, Ints mask, Floats lanes)
{
    floats_store(to, floats_select(mask, lanes, floats_load(to)));
}

/* Returns an integer whose bit i is set if lane i of the mask is true (a "movemask"). */
LANES_INLINE unsigned lanes_bits(Ints mask)
{
#if defined(KERNEL_AVX512)
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(X86)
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
#if defined(KERNEL_AVX512)
    return (Ints)_mm512_min_epi32((__m512i)a, (__m512i)b);
#elif defined(KERNEL_AVX2)
    return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
#else
    return ints_select(ints_less(a, b), a, b);
#endif
}

LANES_INLINE Ints ints_max(Ints a, Ints b)
{
#if defined(KERNEL_AVX512)
    return (Ints)_mm512_max_epi32((__m512i)a, (__m512i)b);
#elif defined(KERNEL_AVX2)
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
#if defined(KERNEL_AVX512)
    return (Ints)_mm512_cvt_roundps_epi32(lanes, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC);
#elif defined(KERNEL_AVX2)
    return LANES_CONVERT(_mm256_floor_ps(lanes), Ints);
#else
    const Ints toward_zero = LANES_CONVERT(lanes, Ints);
    return toward_zero + floats_less(lanes, floats_from_ints(toward_zero));
#endif
}

/* Reinterprets each lane's bits as a float. */
LANES_INLINE Floats floats_from_bits(Ints bits)
{
    return floats_load(&bits);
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
