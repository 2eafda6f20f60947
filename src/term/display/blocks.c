/* term/display/blocks.c: the block display. A cell's pixels are projected on their principal colour
 * axis, the shape that explains most of the variance along it is chosen, and each side of the shape
 * gets the mean of its pixels. */
#include "term/display/blocks.h"

#include "term/display/display.h"
#include "term/display/shades.h"

/* A cell is a space if its variance, summed over the channels, is at most this. */
enum { FLAT_VARIANCE = 6 };
enum { AXIS_SCALE = 32 }; /* This keeps a projected pixel within 16 bits. */

/* Gathers a cell's pixels in reading order. At half resolution, each is repeated 2 by 2. */
static void gather(const Pixel *from, int stride, bool halved, Pixel packed[CELL_PIXELS])
{
    for (int y = 0; y < BLOCK_CELL_HEIGHT; y++) {
        Pixel *to = &packed[y * BLOCK_CELL_WIDTH];
        if (halved) {
            const Pixel *row = &from[y / 2 * stride];
            memcpy(to, (Pixel[BLOCK_CELL_WIDTH]){row[0], row[0], row[1], row[1]},
                   BLOCK_CELL_WIDTH * sizeof *to);
        } else {
            memcpy(to, &from[y * stride], BLOCK_CELL_WIDTH * sizeof *to);
        }
    }
}

void blocks_read_cell(const Framebuffer *picture, int cell_width, int column, int row,
                      CellSamples *pixels)
{
    Pixel packed[CELL_PIXELS];
    gather(&picture->pixels[(2 * row * picture->width + column) * cell_width], picture->width,
           cell_width < BLOCK_CELL_WIDTH, packed);
    uint8_t importances[CELL_PIXELS];
    for (int i = 0; i < CELL_PIXELS; i++) {
        pixels->channels[0][i] = (uint8_t)pixel_red(packed[i]);
        pixels->channels[1][i] = (uint8_t)pixel_green(packed[i]);
        pixels->channels[2][i] = (uint8_t)pixel_blue(packed[i]);
        importances[i] = (uint8_t)pixel_importance(packed[i]);
    }
    uint8_t importance = 0;
    for (int i = 0; i < CELL_PIXELS; i++)
        importance = importances[i] > importance ? importances[i] : importance;
    pixels->importance = importance;
}

static int dot(const int16_t a[CELL_PIXELS], const int16_t b[CELL_PIXELS])
{
    int sum = 0;
    for (int i = 0; i < CELL_PIXELS; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Projects the pixels on their principal axis, which is found by one step of power iteration from
 * the channel that varies most. Returns false, and projects nothing, if the cell is flat. */
static bool project(const CellSamples *pixels, Pixel mean, int16_t projected[CELL_PIXELS])
{
    const int means[3] = {pixel_red(mean), pixel_green(mean), pixel_blue(mean)};
    int16_t centered[3][CELL_PIXELS];
    int variance[3];
    int widest = 0;
    for (int c = 0; c < 3; c++) {
        for (int i = 0; i < CELL_PIXELS; i++)
            centered[c][i] = (int16_t)(pixels->channels[c][i] - means[c]);
        variance[c] = dot(centered[c], centered[c]);
        widest = variance[c] > variance[widest] ? c : widest;
    }
    if (variance[0] + variance[1] + variance[2] <= FLAT_VARIANCE * CELL_PIXELS)
        return false;
    int16_t axis[3];
    for (int c = 0; c < 3; c++)
        axis[c] = (int16_t)(AXIS_SCALE * dot(centered[c], centered[widest]) / variance[widest]);
    for (int i = 0; i < CELL_PIXELS; i++)
        projected[i] = (int16_t)(axis[0] * centered[0][i] + axis[1] * centered[1][i] +
                                 axis[2] * centered[2][i]);
    return true;
}

/* Returns the shape with the greatest variance between its two sides, as in Otsu's method. */
static const Shape *best_shape(const int16_t projected[CELL_PIXELS], GlyphSet glyphs)
{
    int total = 0;
    for (int i = 0; i < CELL_PIXELS; i++)
        total += projected[i];
    int count = 0;
    const Shape *shapes = shapes_of(glyphs, &count);
    const Shape *best = shape_blank();
    float most = 0;
    for (const Shape *shape = shapes; shape < shapes + count; shape++) {
        const int excess = dot(shape->coverage, projected) - total * shape->area / CELL_PIXELS;
        const float explained =
            (float)excess * (float)excess / (float)(shape->area * (CELL_AREA - shape->area));
        if (explained > most) {
            most = explained;
            best = shape;
        }
    }
    return best;
}

void blocks_fit_cell(WantedCell *wanted, GlyphSet glyphs)
{
    const ColorSum whole = color_sum_of(&wanted->pixels);
    wanted->shape = shape_blank();
    wanted->upper = wanted->lower = color_sum_mean(whole);
    int16_t projected[CELL_PIXELS];
    if (project(&wanted->pixels, wanted->lower, projected))
        wanted->shape = best_shape(projected, glyphs);
    if (wanted->shape->area > 0) {
        const ColorSum covered = color_sum_under(&wanted->pixels, wanted->shape);
        wanted->upper = color_sum_mean(covered);
        wanted->lower = color_sum_mean(color_sum_without(whole, covered));
    }
    wanted->cell = (Cell){.glyph = wanted->shape->glyph,
                          .fore = (TermColor)wanted->upper | TERM_COLOR_RGB,
                          .back = (TermColor)wanted->lower | TERM_COLOR_RGB};
    wanted->text = false;
}

void blocks_fit_cells(const Framebuffer *picture, int columns, ColorDepth colors, GlyphSet glyphs,
                      Palette *palette, WantedCell *wanted)
{
    const int cell_width = picture->width / columns;
    /* At half resolution a wedge would follow the steps of an edge, and notch it. */
    if (cell_width < BLOCK_CELL_WIDTH && glyphs == GLYPHS_WEDGES)
        glyphs = GLYPHS_SEXTANTS;
    for (int row = 0; row < picture->height / (2 * cell_width); row++)
        for (int column = 0; column < columns; column++, wanted++) {
            blocks_read_cell(picture, cell_width, column, row, &wanted->pixels);
            blocks_fit_cell(wanted, glyphs);
            const Pixel importance = (Pixel)wanted->pixels.importance << 24;
            if (colors == COLORS_256)
                wanted->cell = shades_quantize(
                    palette, wanted->shape->glyph, wanted->upper | importance,
                    wanted->lower | importance, (float)wanted->shape->area / CELL_AREA);
        }
}
