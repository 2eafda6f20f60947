/* term/output/cell_samples.h: the pixels under one character cell, the shapes that divide them in
 * two, and the sums from which means and squared errors follow. */
#ifndef EELTANK_TERM_OUTPUT_CELL_SAMPLES_H
#define EELTANK_TERM_OUTPUT_CELL_SAMPLES_H
#include "raster/framebuffer.h"

enum {
    BLOCK_CELL_WIDTH = 4,
    BLOCK_CELL_HEIGHT = 8,
    CELL_PIXELS = BLOCK_CELL_WIDTH * BLOCK_CELL_HEIGHT
};
/* Areas are counted in units of which a pixel has FULL_COVERAGE. */
enum { FULL_COVERAGE = 24, CELL_AREA = FULL_COVERAGE * CELL_PIXELS };

typedef struct {
    uint8_t channels[3][CELL_PIXELS]; /* red, green and blue, each row by row */
    uint8_t importance;               /* that of the most important pixel */
} CellSamples;

/* The part of a cell that a glyph draws in the foreground colour. */
typedef struct {
    int16_t coverage[CELL_PIXELS]; /* the area that it covers of each pixel */
    int area;                      /* the sum of `coverage` */
    uint32_t glyph;
    uint32_t inverse; /* the glyph that covers the rest of the cell; 0 if there is none */
} Shape;

/* The integral of each channel over a part of a cell. */
typedef struct {
    int red, green, blue, area;
} ColorSum;

static inline int channel_sum_under(const uint8_t channel[CELL_PIXELS], const Shape *shape)
{
    int sum = 0;
    for (int i = 0; i < CELL_PIXELS; i++)
        sum += (int16_t)channel[i] * shape->coverage[i];
    return sum;
}

static inline ColorSum color_sum_under(const CellSamples *pixels, const Shape *shape)
{
    return (ColorSum){channel_sum_under(pixels->channels[0], shape),
                      channel_sum_under(pixels->channels[1], shape),
                      channel_sum_under(pixels->channels[2], shape), shape->area};
}

static inline ColorSum color_sum_of(const CellSamples *pixels)
{
    uint16_t sums[3] = {0};
    for (int c = 0; c < 3; c++)
        for (int i = 0; i < CELL_PIXELS; i++)
            sums[c] = (uint16_t)(sums[c] + pixels->channels[c][i]);
    return (ColorSum){FULL_COVERAGE * sums[0], FULL_COVERAGE * sums[1], FULL_COVERAGE * sums[2],
                      CELL_AREA};
}

static inline ColorSum color_sum_without(ColorSum whole, ColorSum part)
{
    return (ColorSum){whole.red - part.red, whole.green - part.green, whole.blue - part.blue,
                      whole.area - part.area};
}

/* The area must not be 0. */
static inline Pixel color_sum_mean(ColorSum sum)
{
    const int half = sum.area / 2;
    return pixel_of((sum.red + half) / sum.area, (sum.green + half) / sum.area,
                    (sum.blue + half) / sum.area);
}

/* Returns by how much the squared error of a part falls if it is painted `color` and not black. */
static inline int color_sum_gain(ColorSum sum, Pixel color)
{
    const int red = pixel_red(color);
    const int green = pixel_green(color);
    const int blue = pixel_blue(color);
    return red * (2 * sum.red - sum.area * red) + green * (2 * sum.green - sum.area * green) +
           blue * (2 * sum.blue - sum.area * blue);
}

/* Returns the squared error of a cell that is painted black. */
static inline int cell_samples_energy(const CellSamples *pixels)
{
    int sum = 0;
    for (int c = 0; c < 3; c++)
        for (int i = 0; i < CELL_PIXELS; i++)
            sum += pixels->channels[c][i] * pixels->channels[c][i];
    return FULL_COVERAGE * sum;
}
#endif
