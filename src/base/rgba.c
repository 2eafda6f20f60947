/* A box filter for RGBA images. */
#include "base/rgba.h"

#include "base/memory.h"

static void average(const uint8_t *corner, int stride, int columns, int rows, uint8_t *to)
{
    int64_t sums[3] = {0};
    int64_t alpha = 0;
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            const uint8_t *texel = &corner[4 * (y * stride + x)];
            for (int i = 0; i < 3; i++)
                sums[i] += texel[i] * texel[3];
            alpha += texel[3];
        }
    }
    if (alpha == 0)
        return;
    for (int i = 0; i < 3; i++)
        to[i] = (uint8_t)((sums[i] + alpha / 2) / alpha);
    to[3] = (uint8_t)((alpha + columns * rows / 2) / (columns * rows));
}

uint8_t *rgba_reduce(const uint8_t *rgba, int width, int height, int to_width, int to_height)
{
    uint8_t *reduced = memory_zeroed(to_width * to_height, 4);
    for (int y = 0; y < to_height; y++) {
        const int top = y * height / to_height;
        const int rows = (y + 1) * height / to_height - top;
        for (int x = 0; x < to_width; x++) {
            const int left = x * width / to_width;
            average(&rgba[4 * (top * width + left)], width, (x + 1) * width / to_width - left, rows,
                    &reduced[4 * (y * to_width + x)]);
        }
    }
    return reduced;
}
