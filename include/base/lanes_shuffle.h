/* base/lanes_shuffle.h: the SIMD operations that move numbers between lanes, or between lanes and
 * scattered memory: gathers, transposes and compression. See base/lanes.h.
 *
 * A "row" is four lanes, which x86 shuffles treat as a unit. A vector has LANES / 4 of them. */
#ifndef EELTANK_BASE_LANES_SHUFFLE_H
#define EELTANK_BASE_LANES_SHUFFLE_H
#include "base/lanes.h"

/* Returns the vector whose row i is at rows[i]. In plain C, that is the first number alone. */
LANES_INLINE Floats floats_from_rows(const float *const rows[])
{
#if defined(KERNEL_AVX512)
    const __m512 low =
        _mm512_insertf32x4(_mm512_castps128_ps512(_mm_loadu_ps(rows[0])), _mm_loadu_ps(rows[1]), 1);
    return _mm512_insertf32x4(_mm512_insertf32x4(low, _mm_loadu_ps(rows[2]), 2),
                              _mm_loadu_ps(rows[3]), 3);
#elif defined(KERNEL_AVX2)
    return _mm256_set_m128(_mm_loadu_ps(rows[1]), _mm_loadu_ps(rows[0]));
#else
    return floats_load(rows[0]);
#endif
}

enum { LANE_ROWS = (LANES + 3) / 4 };

/* Loads rows of four 32-bit numbers that start `stride` numbers apart, as many as fill a vector. */
LANES_INLINE Ints ints_load_rows(const void *from, int stride)
{
    const float *rows[LANE_ROWS];
    UNROLLED
    for (int i = 0; i < LANE_ROWS; i++)
        rows[i] = (const float *)from + i * stride;
    const Floats lanes = floats_from_rows(rows);
    return ints_load(&lanes);
}

LANES_INLINE void ints_store_rows(void *to, int stride, Ints lanes)
{
#if defined(KERNEL_AVX512)
    _mm_storeu_ps(to, _mm512_castps512_ps128((Floats)lanes));
    _mm_storeu_ps((float *)to + stride, _mm512_extractf32x4_ps((Floats)lanes, 1));
    _mm_storeu_ps((float *)to + 2 * stride, _mm512_extractf32x4_ps((Floats)lanes, 2));
    _mm_storeu_ps((float *)to + 3 * stride, _mm512_extractf32x4_ps((Floats)lanes, 3));
#elif defined(KERNEL_AVX2)
    _mm_storeu_ps(to, _mm256_castps256_ps128((Floats)lanes));
    _mm_storeu_ps((float *)to + stride, _mm256_extractf128_ps((Floats)lanes, 1));
#else
    (void)stride;
    ints_store(to, lanes);
#endif
}

#if LANES >= 8
/* Loads 32 bits from `step` times each of eight indices. Plain loads are faster than the gather
 * instruction, which many processors run as microcode. The indices are volatile so that they are
 * read from memory, which is quicker than extracting them from a register. */
LANES_INLINE __m256 gather_eight(const void *table, size_t step, const volatile uint32_t *index)
{
    __m256 pairs[4];
    UNROLLED
    for (int i = 0; i < 4; i++) {
        float even;
        float odd;
        memcpy(&even, (const char *)table + step * index[2 * i], sizeof even);
        memcpy(&odd, (const char *)table + step * index[2 * i + 1], sizeof odd);
        pairs[i] = _mm256_blend_ps(_mm256_set1_ps(even), _mm256_set1_ps(odd), 0xaa);
    }
    return _mm256_blend_ps(_mm256_blend_ps(pairs[0], pairs[1], 0xcc),
                           _mm256_blend_ps(pairs[2], pairs[3], 0xcc), 0xf0);
}
#endif

/* Returns, for each lane, the 32 bits that start `step` times its index bytes into the table. */
LANES_INLINE Ints ints_gather_steps(const void *table, size_t step, Ints index)
{
    uint32_t at[LANES];
    ints_store(at, index);
#if defined(KERNEL_AVX512)
    return (Ints)_mm512_insertf32x8(_mm512_castps256_ps512(gather_eight(table, step, at)),
                                    gather_eight(table, step, at + 8), 1);
#elif defined(KERNEL_AVX2)
    return (Ints)gather_eight(table, step, at);
#else
    int32_t found[LANES];
    UNROLLED
    for (int i = 0; i < LANES; i++)
        memcpy(&found[i], (const char *)table + step * at[i], sizeof found[i]);
#if LANES == 4
    return (Ints){found[0], found[1], found[2], found[3]};
#else
    return found[0];
#endif
#endif
}

/* Returns table[index] for each lane. No index may be negative. */
LANES_INLINE Ints ints_gather(const uint32_t *table, Ints index)
{
    return ints_gather_steps(table, sizeof *table, index);
}

/* Returns table[index] in the low half of each lane, and table[index + 1] in the high half. */
LANES_INLINE Ints ints_gather_halves(const uint16_t *table, Ints index)
{
#if LANES > 1
    return ints_gather_steps(table, sizeof *table, index); /* These are all little-endian. */
#else
    return (Ints)(table[index] | (uint32_t)table[index + 1] << 16);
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

/* The inverse of ints_deinterleave(). */
LANES_INLINE void ints_interleave(Ints even, Ints odd, Ints *a, Ints *b)
{
#if defined(X86)
    *a = (Ints)X86(unpacklo_ps)((Floats)even, (Floats)odd);
    *b = (Ints)X86(unpackhi_ps)((Floats)even, (Floats)odd);
#elif LANES == 4
    *a = (Ints){even[0], odd[0], even[1], odd[1]};
    *b = (Ints){even[2], odd[2], even[3], odd[3]};
#else
    *a = even;
    *b = odd;
#endif
}

#if LANES >= 8
/* Loads the pairs of numbers at index[0], index[1], index[4] and index[5]. */
LANES_INLINE __m256 gather_four_pairs(const uint32_t *table, const volatile uint32_t *index)
{
    __m256d pairs[4];
    UNROLLED
    for (int i = 0; i < 4; i++) {
        double pair;
        memcpy(&pair, &table[index[i / 2 * 4 + i % 2]], sizeof pair);
        pairs[i] = _mm256_set1_pd(pair);
    }
    return (__m256)_mm256_blend_pd(_mm256_blend_pd(pairs[0], pairs[1], 0xa),
                                   _mm256_blend_pd(pairs[2], pairs[3], 0xa), 0xc);
}
#endif

/* Gathers table[index] and table[index + 1] for each lane, with one load for both where it
 * can. */
LANES_INLINE void ints_gather_pairs(const uint32_t *table, Ints indices, Ints *first, Ints *second)
{
#if LANES >= 8
    uint32_t index[LANES];
    ints_store(index, indices);
    Floats halves[2];
    UNROLLED
    for (int i = 0; i < 2; i++) {
#if defined(KERNEL_AVX512)
        halves[i] =
            _mm512_insertf32x8(_mm512_castps256_ps512(gather_four_pairs(table, index + 2 * i)),
                               gather_four_pairs(table, index + 2 * i + 8), 1);
#else
        halves[i] = gather_four_pairs(table, index + 2 * i);
#endif
    }
    ints_deinterleave((Ints)halves[0], (Ints)halves[1], first, second);
#else
    *first = ints_gather(table, indices);
    *second = ints_gather(table + 1, indices);
#endif
}

/* Stream compaction: stores the lanes whose bits are set one after another, and returns how many
 * they are. It may write as many as LANES numbers. */
LANES_INLINE int ints_compress(int32_t *to, Ints lanes, unsigned bits)
{
#if defined(KERNEL_AVX512)
    ints_store(to, (Ints)_mm512_maskz_compress_epi32((__mmask16)bits, (__m512i)lanes));
    return __builtin_popcount(bits);
#elif defined(KERNEL_AVX2)
    /* Entry `b` lists the set bits of `b`, one in each hexadecimal digit from the lowest. */
#define PUSH(order, b, lane) ((b) >> (lane)&1 ? 16U : 1U) * (order) + ((b) >> (lane)&1) * (lane)
#define PUSH_4(order, b, i) PUSH(PUSH(PUSH(PUSH(order, b, (i) + 3), b, (i) + 2), b, (i) + 1), b, i)
#define ORDER(b) PUSH_4(PUSH_4(0, b, 4), b, 0)
#define ORDERS_4(b) ORDER(b), ORDER((b) + 1), ORDER((b) + 2), ORDER((b) + 3)
#define ORDERS_16(b) ORDERS_4(b), ORDERS_4((b) + 4), ORDERS_4((b) + 8), ORDERS_4((b) + 12)
#define ORDERS_64(b) ORDERS_16(b), ORDERS_16((b) + 16), ORDERS_16((b) + 32), ORDERS_16((b) + 48)
    static const uint32_t orders[] = {ORDERS_64(0), ORDERS_64(64), ORDERS_64(128), ORDERS_64(192)};
    const Ints order = ints_of((int32_t)orders[bits]) >> 4 * lanes_index();
    ints_store(to, (Ints)_mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)order));
    return __builtin_popcount(bits);
#else
    int32_t numbers[LANES];
    ints_store(numbers, lanes);
    int count = 0;
    UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
        to[count] = numbers[lane];
        count += (int)(bits >> lane & 1);
    }
    return count;
#endif
}

/* Loads from[0], from[stride], from[2 * stride] and so on. */
LANES_INLINE Floats floats_load_strided(const float *from, size_t stride)
{
#define FOUR_FROM(i) \
    from[(i)*stride], from[((i) + 1) * stride], from[((i) + 2) * stride], from[((i) + 3) * stride]
#if LANES == 16
    return (Floats){FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12)};
#elif LANES == 8
    return (Floats){FOUR_FROM(0), FOUR_FROM(4)};
#elif LANES == 4
    return (Floats){FOUR_FROM(0)};
#else
    return from[0 * stride];
#endif
#undef FOUR_FROM
}

#if defined(X86)
/* Transposes each 4x4 matrix that is made of the same row of the four vectors. */
LANES_INLINE void transpose_rows(Floats vectors[4])
{
    const Floats low[] = {X86(unpacklo_ps)(vectors[0], vectors[1]),
                          X86(unpacklo_ps)(vectors[2], vectors[3])};
    const Floats high[] = {X86(unpackhi_ps)(vectors[0], vectors[1]),
                           X86(unpackhi_ps)(vectors[2], vectors[3])};
    vectors[0] = X86(shuffle_ps)(low[0], low[1], 0x44);
    vectors[1] = X86(shuffle_ps)(low[0], low[1], 0xee);
    vectors[2] = X86(shuffle_ps)(high[0], high[1], 0x44);
    vectors[3] = X86(shuffle_ps)(high[0], high[1], 0xee);
}
#endif

/* Stores a[0], b[0], c[0], d[0], then a[1], and so on. */
LANES_INLINE void lanes_store_interleaved(void *to, Ints a, Ints b, Floats c, Floats d)
{
    float *out = to;
#if defined(X86)
    Floats vectors[] = {(Floats)a, (Floats)b, c, d};
    transpose_rows(vectors);
    UNROLLED
    for (int i = 0; i < 4; i++)
        ints_store_rows(out + 4 * i, 16, (Ints)vectors[i]);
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
    Floats vectors[4];
    UNROLLED
    for (int i = 0; i < 4; i++) {
        const float *rows[LANE_ROWS];
        UNROLLED
        for (int row = 0; row < LANE_ROWS; row++)
            rows[row] = from[4 * row + i];
        vectors[i] = floats_from_rows(rows);
    }
    transpose_rows(vectors);
    *a = (Ints)vectors[0];
    *b = (Ints)vectors[1];
    *c = vectors[2];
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
#endif
