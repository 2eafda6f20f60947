/* Ordered dithering with a 4x4 Bayer matrix. */
#include "draw/dither.h"

#include <stdbool.h>

enum { THRESHOLDS = 16, MAX_STEPS = 8 };

/* The palette has 6 x 7 x 6 colours. The steps are finer toward black, where most of the picture
 * is. */
static const uint8_t PALETTE_STEPS[3][MAX_STEPS] = {
    {0, 32, 72, 124, 186, 255}, {0, 28, 60, 100, 146, 198, 255}, {0, 36, 78, 128, 188, 255}};

/* The Bayer matrix gives each pixel's threshold, in sixteenths. */
static const uint8_t BAYER[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

static uint8_t quantize(const uint8_t *steps, int value, int threshold)
{
    while (steps[1] < value)
        steps++;
    const bool upper =
        (value - steps[0]) * 2 * THRESHOLDS > (2 * threshold + 1) * (steps[1] - steps[0]);
    return steps[upper];
}

void dither_ordered(Framebuffer *picture)
{
    uint8_t table[THRESHOLDS][3][256];
    for (int threshold = 0; threshold < THRESHOLDS; threshold++)
        for (int channel = 0; channel < 3; channel++)
            for (int value = 0; value < 256; value++)
                table[threshold][channel][value] =
                    quantize(PALETTE_STEPS[channel], value, threshold);

    Pixel *pixel = picture->pixels;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++, pixel++) {
            uint8_t(*steps)[256] = table[BAYER[y % 4][x % 4]];
            *pixel = (*pixel & ~(Pixel)PIXEL_COLOR_MASK) |
                     pixel_of(steps[0][pixel_red(*pixel)], steps[1][pixel_green(*pixel)],
                              steps[2][pixel_blue(*pixel)]);
        }
    }
}
