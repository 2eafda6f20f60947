/* Filters a row and packs it in PNG's byte order. */
#include "png_filter.h"

#include "base/lanes.h"

/* Subtracts the three colour bytes at once (SWAR), with no borrow from one byte to the next. */
static inline Pixel subtract_pixels(Pixel pixel, Pixel left)
{
    return ((pixel | 0x808080) - (left & 0x7f7f7f)) ^ (~(pixel ^ left) & 0x808080);
}

static void filter_pixels(uint8_t *to, const Pixel *row, int count, Pixel left, bool alpha)
{
    for (int x = 0; x < count; left = row[x++]) {
        const Pixel change = subtract_pixels(row[x], left);
        *to++ = (uint8_t)pixel_red(change);
        *to++ = (uint8_t)pixel_green(change);
        *to++ = (uint8_t)pixel_blue(change);
        if (alpha)
            *to++ = (uint8_t)((row[x] >> 24) - (left >> 24));
    }
}

/* Filters RGB pixels from the second on, a vector at a time. Returns the first that it left. */
static int filter_vectors(uint8_t *to, const Pixel *row, int width)
{
    int x = 1;
#if LANES >= 8
    const __m256i rgb = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, -1, -1, -1, -1));
    const __m256i joined = _mm256_setr_epi32(0, 1, 2, 4, 5, 6, 3, 7);
    /* Each store runs eight bytes past its own pixels, over the place of the next three. */
    for (; x + 8 + 3 <= width; x += 8) {
        const __m256i change = _mm256_sub_epi8(_mm256_loadu_si256((const void *)&row[x]),
                                               _mm256_loadu_si256((const void *)&row[x - 1]));
        _mm256_storeu_si256((void *)&to[3 * x],
                            _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(change, rgb), joined));
    }
#elif defined(KERNEL_NEON)
    for (; x + 16 <= width; x += 16) {
        const uint8x16x4_t pixels = vld4q_u8((const uint8_t *)&row[x]);
        const uint8x16x4_t left = vld4q_u8((const uint8_t *)&row[x - 1]);
        vst3q_u8(&to[3 * x],
                 ((uint8x16x3_t){{pixels.val[2] - left.val[2], pixels.val[1] - left.val[1],
                                  pixels.val[0] - left.val[0]}}));
    }
#else
    filter_pixels(to + 3, row + 1, width - 1, row[0], false);
    x = width;
#endif
    return x;
}

static void filter_sub(uint8_t *to, const Pixel *row, int width, bool alpha)
{
    if (alpha) {
        filter_pixels(to, row, width, 0, true);
        return;
    }
    filter_pixels(to, row, 1, 0, false);
    const int x = filter_vectors(to, row, width);
    filter_pixels(&to[3 * x], &row[x], width - x, row[x - 1], false);
}

const PngFilter KERNEL(png_filter_sub) = filter_sub;
