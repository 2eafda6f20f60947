/* term/display/sixel.c: quantizes a picture to an adaptive palette, and writes it as sixels. A
 * sixel is one character for a column of six pixels. Each band of six rows is written once for each
 * colour in it, with run-length encoding. */
#include "term/display/sixel.h"

#include <limits.h>
#include <string.h>

enum {
    BINS = 1 << 18,
    BAND = 6,
    TRANSPARENT = SIXEL_MAX_COLORS, /* This stands for no entry, where text must show through. */
    POOR_MATCH_DISTANCE = 6000,
    MAX_POOR_MATCHES = 60,
};

static int bin_of(Pixel color)
{
    return pixel_red(color) >> 2 << 12 | pixel_green(color) >> 2 << 6 | pixel_blue(color) >> 2;
}

static int distance(Pixel a, Pixel b)
{
    const int red = pixel_red(a) - pixel_red(b);
    const int green = pixel_green(a) - pixel_green(b);
    const int blue = pixel_blue(a) - pixel_blue(b);
    return 3 * red * red + 5 * green * green + 2 * blue * blue;
}

typedef struct {
    Pixel color;
    float weight;
    int gap; /* the distance to the nearest entry so far */
} PaletteCandidate;

/* Chooses the palette by weighted farthest-point sampling: each entry is the colour that those
 * before it match worst, with common colours counting more. */
static void choose_palette(Sixel *sixel, const Framebuffer *picture, int max_colors)
{
    LIST_OF(PaletteCandidate) candidates = {0};
    memset(sixel->nearest, 0, BINS);
    for (int i = 0; i < picture->width * picture->height; i++) {
        uint8_t *count = &sixel->nearest[bin_of(picture->pixels[i])];
        if (*count == 0)
            LIST_APPEND(candidates, ((PaletteCandidate){picture->pixels[i], 0, INT_MAX}));
        *count = (uint8_t)int_min(*count + 1, 255);
    }
    for (int i = 0; i < candidates.count; i++)
        candidates.items[i].weight = sixel->nearest[bin_of(candidates.items[i].color)];

    Pixel next = 0;
    for (sixel->color_count = 0; sixel->color_count < max_colors;) {
        const Pixel entry = sixel->colors[sixel->color_count++] = next;
        float worst = 0;
        for (PaletteCandidate *candidate = candidates.items;
             candidate < candidates.items + candidates.count; candidate++) {
            candidate->gap = int_min(candidate->gap, distance(candidate->color, entry));
            if (candidate->weight * (float)candidate->gap > worst) {
                worst = candidate->weight * (float)candidate->gap;
                next = candidate->color;
            }
        }
    }
    free(candidates.items);
    memset(sixel->nearest, 0, BINS);
    sixel->poor_matches = 0;
}

static uint8_t entry_for(Sixel *sixel, Pixel color)
{
    uint8_t *known = &sixel->nearest[bin_of(color)];
    if (*known == 0) {
        int best = INT_MAX;
        for (int i = 0; i < sixel->color_count; i++) {
            if (distance(color, sixel->colors[i]) < best) {
                best = distance(color, sixel->colors[i]);
                *known = (uint8_t)(i + 1);
            }
        }
        sixel->poor_matches += best > POOR_MATCH_DISTANCE && sixel->color_count > 64;
    }
    return (uint8_t)(*known - 1);
}

static void put_numbers(Bytes *out, const char *start, const int *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        bytes_append_text(out, i == 0 ? start : ";");
        bytes_append_number(out, numbers[i]);
    }
}

static int percent(int byte)
{
    return (byte * 100 + 127) / 255;
}

/* Fills `entries` with the palette index of each pixel in row `y` of the zoomed image. */
static void index_row(Sixel *sixel, const Framebuffer *picture, const SixelLayout *layout, int y)
{
    const Pixel *pixels = &picture->pixels[y / layout->zoom * picture->width];
    uint8_t *entry = sixel->entries.items;
    for (int x = 0; x < picture->width; x++) {
        const uint8_t chosen = entry_for(sixel, pixels[x]);
        for (int copy = 0; copy < layout->zoom; copy++)
            *entry++ = chosen;
    }
    const TextLayer *text_layer = layout->text_layer;
    const TextCell *text_row =
        &text_layer->cells.items[y / layout->cell_height * text_layer->columns];
    for (int column = 0; column < text_layer->columns; column++) {
        const int left = column * layout->cell_width;
        if (text_row[column].glyph && left < sixel->entries.count)
            memset(sixel->entries.items + left, TRANSPARENT,
                   (size_t)int_min(layout->cell_width, sixel->entries.count - left));
    }
}

/* Run-length encodes one colour's sixels up to `end`, and zeroes them for the next band. */
static void put_runs(Bytes *out, uint8_t *sixels, int first, int end)
{
    for (int x = 0; x < end;) {
        const uint8_t bits = sixels[x];
        int run = int_max(first - x, 1);
        while (x + run < end && sixels[x + run] == bits)
            run++;
        x += run;
        if (run > 3)
            put_numbers(out, "!", &run, 1);
        for (int i = run > 3 ? 1 : run; i > 0; i--)
            LIST_APPEND(*out, (uint8_t)('?' + bits));
    }
    memset(sixels + first, 0, (size_t)(end - first));
}

static void put_band(Sixel *sixel, const Framebuffer *picture, const SixelLayout *layout, int top,
                     Bytes *out)
{
    const int width = sixel->entries.count;
    int firsts[TRANSPARENT + 1];
    int ends[TRANSPARENT + 1] = {0};
    for (int entry = 0; entry <= TRANSPARENT; entry++)
        firsts[entry] = width;
    for (int row = 0; row < BAND; row++) {
        index_row(sixel, picture, layout, top + row);
        for (int x = 0; x < width; x++) {
            const int entry = sixel->entries.items[x];
            sixel->sixels.items[entry * width + x] |= (uint8_t)(1 << row);
            firsts[entry] = int_min(firsts[entry], x);
            ends[entry] = int_max(ends[entry], x + 1);
        }
    }
    for (int entry = 0; entry < sixel->color_count; entry++) {
        if (ends[entry] > 0) {
            put_numbers(out, "#", &entry, 1);
            put_runs(out, &sixel->sixels.items[entry * width], firsts[entry], ends[entry]);
            bytes_append_text(out, "$");
        }
    }
}

void sixel_encode(Sixel *sixel, const Framebuffer *picture, const SixelLayout *layout, Bytes *out)
{
    /* The terminal leaves the cursor below an image, so one that reached the window's last row
     * would scroll the text away. The image is cropped to the whole bands above that row. */
    const int max_height = (layout->text_layer->rows - 1) * layout->cell_height;
    const int width = picture->width * layout->zoom;
    const int height = int_min(picture->height * layout->zoom, max_height) / BAND * BAND;
    const int max_colors = int_min(layout->max_colors, SIXEL_MAX_COLORS);
    if (!sixel->nearest)
        sixel->nearest = memory_zeroed(BINS, 1);
    if (sixel->color_count != max_colors || sixel->poor_matches > MAX_POOR_MATCHES ||
        sixel->entries.count != width)
        choose_palette(sixel, picture, max_colors);
    LIST_RESIZE(sixel->entries, width);
    LIST_RESIZE(sixel->sixels, width * (TRANSPARENT + 1));
    memset(sixel->sixels.items, 0, (size_t)sixel->sixels.count);

    put_numbers(out, "\033P0;1;0q\"", (const int[]){1, 1, width, height}, 4);
    for (int i = 0; i < sixel->color_count; i++) {
        const Pixel color = sixel->colors[i];
        const int definition[] = {i, 2, percent(pixel_red(color)), percent(pixel_green(color)),
                                  percent(pixel_blue(color))};
        put_numbers(out, "#", definition, COUNT_OF(definition));
    }
    for (int top = 0; top < height; top += BAND) {
        bytes_append_text(out, top > 0 ? "-" : "");
        put_band(sixel, picture, layout, top, out);
    }
    bytes_append_text(out, "\033\\");
}

void sixel_release(Sixel *sixel)
{
    free(sixel->nearest);
    free(sixel->entries.items);
    free(sixel->sixels.items);
}
