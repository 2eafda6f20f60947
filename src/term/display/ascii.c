/* term/display/ascii.c: the ASCII display, which matches each cell's pixels to the shapes of
 * characters.
 *
 * Characters show shades poorly, so they show objects instead. Important objects get heavy
 * characters that follow their outline. Fine detail that crosses a cell gets a light character that
 * follows it. In 256 colours a dim background shows the water and the ground; with fewer, a plain
 * cell gets a dot or nothing, by its brightness. */
#include "term/display/display.h"
#include "term/display/shades.h"

enum { PIXELS = ASCII_CELL_WIDTH * ASCII_CELL_HEIGHT };
/* The palette entries of the background wash. */
enum { BLACK = 16, NAVY = 17, SHADOW = 233, GROUND = 236 };

/* A character, and how much ink it has in each pixel of its cell, from 0 to 9, row by row. */
typedef struct {
    char glyph;
    char ink[PIXELS + 1];
} GlyphShape;

/* clang-format off */
/* There are few heavy characters, so that a body reads as one object rather than as a word. */
static const GlyphShape HEAVY[] = {
    {'#', "666" "666" "666" "666"}, {'o', "000" "000" "888" "999"}, {'*', "999" "888" "000" "000"},
};

static const GlyphShape LIGHT[] = {
    {'|', "292" "292" "292" "292"}, {'|', "920" "920" "920" "920"}, {'|', "029" "029" "029" "029"},
    {'/', "039" "185" "581" "930"}, {'\\', "930" "581" "185" "039"}, {'-', "000" "999" "555" "000"},
    {'-', "000" "555" "999" "000"}, {'_', "000" "000" "222" "999"}, {'~', "999" "444" "000" "000"},
    {'(', "077" "930" "930" "077"}, {')', "770" "039" "039" "770"}, {',', "000" "000" "550" "970"},
    {'.', "000" "000" "055" "079"}, {'`', "970" "440" "000" "000"}, {'\'', "079" "044" "000" "000"},
    {'v', "000" "707" "777" "090"}, {'Y', "909" "575" "090" "090"},
};
/* clang-format on */

typedef struct {
    Pixel pixels[PIXELS];
    int brightness[PIXELS], importance[PIXELS];
    int min, max, mean; /* of the brightness */
    int mean_importance;
    bool stippled; /* This is set in alternate cells, for a checkerboard dither. */
} CellPixels;

static CellPixels read_cell_pixels(const Framebuffer *picture, int left, int top)
{
    CellPixels block = {.min = 255,
                        .stippled = (left / ASCII_CELL_WIDTH + top / ASCII_CELL_HEIGHT) % 2};
    for (int i = 0; i < PIXELS; i++) {
        const Pixel pixel = picture->pixels[(top + i / ASCII_CELL_WIDTH) * picture->width + left +
                                            i % ASCII_CELL_WIDTH];
        block.pixels[i] = pixel;
        block.brightness[i] = palette_brightness(pixel);
        block.importance[i] = pixel_importance(pixel);
        block.min = int_min(block.min, block.brightness[i]);
        block.max = int_max(block.max, block.brightness[i]);
        block.mean += block.brightness[i];
        block.mean_importance += block.importance[i];
    }
    block.mean /= PIXELS;
    block.mean_importance /= PIXELS;
    return block;
}

/* Returns the character whose shape has the least squared difference from `ink`, which runs from 0
 * to 9. */
static char closest_glyph(const GlyphShape *shapes, int count, const int ink[PIXELS])
{
    char glyph = ' ';
    int best = 81 * PIXELS + 1;
    for (const GlyphShape *shape = shapes; shape < shapes + count; shape++) {
        int distance = 0;
        for (int i = 0; i < PIXELS; i++)
            distance += (shape->ink[i] - '0' - ink[i]) * (shape->ink[i] - '0' - ink[i]);
        if (distance < best) {
            best = distance;
            glyph = shape->glyph;
        }
    }
    return glyph;
}

/* Returns the mean colour, weighted toward the inked pixels, with the block's importance. */
static Pixel color_of(const CellPixels *block, const int ink[PIXELS])
{
    int red = 0;
    int green = 0;
    int blue = 0;
    int total = 0;
    for (int i = 0; i < PIXELS; i++) {
        const int weight = 1 + ink[i] * ink[i];
        red += weight * pixel_red(block->pixels[i]);
        green += weight * pixel_green(block->pixels[i]);
        blue += weight * pixel_blue(block->pixels[i]);
        total += weight;
    }
    return pixel_of(red / total, green / total, blue / total) | (Pixel)block->mean_importance << 24;
}

/* A thin glyph gives far less light than a whole cell, and needs a brighter colour. */
static Pixel brightened(Pixel color, int gain_percent)
{
    const int gain = int_min(gain_percent, 25500 / int_max(palette_peak(color), 1));
    return pixel_of(pixel_red(color) * gain / 100, pixel_green(color) * gain / 100,
                    pixel_blue(color) * gain / 100);
}

/* Returns the background in 256 colours. It has few, flat tones, so that it adds no detail: navy
 * for water, and one grey for sand and a darker for rock and shadow. Whatever stands before them is
 * ignored, and where it hides them the cell continues the wash `above` it. */
static TermColor wash_of(const CellPixels *block, TermColor above)
{
    int water = 0;
    int ground = 0;
    int shadow = 0;
    int outside = 0;
    for (int i = 0; i < PIXELS; i++) {
        const Pixel pixel = block->pixels[i];
        if (block->importance[i] > 0)
            continue;
        if (palette_peak(pixel) < 40)
            outside++;
        else if (pixel_blue(pixel) > 2 * pixel_red(pixel))
            water++;
        else if (block->brightness[i] < 75 || pixel_blue(pixel) >= pixel_red(pixel))
            shadow++;
        else
            ground++;
    }
    if (outside + water + ground + shadow < PIXELS / 4)
        return above;
    if (outside > water + ground + shadow)
        return BLACK;
    return water >= ground + shadow ? NAVY : shadow > ground ? SHADOW : GROUND;
}

static WantedCell fit_cell(const CellPixels *block, ColorDepth colors, Palette *palette,
                           TermColor wash)
{
    int ink[PIXELS];
    int heavy_ink = 0;
    for (int i = 0; i < PIXELS; i++)
        heavy_ink += ink[i] = int_max(block->importance[i] - 102, 0) / 17;
    const bool heavy = heavy_ink >= 42;
    const int contrast = block->max - block->min;
    for (int i = 0; !heavy && i < PIXELS; i++)
        ink[i] = 9 * (block->brightness[i] - block->min) / int_max(contrast, 24);

    /* Without colour, scenery is hard to tell from the game's objects, so it needs more contrast to
     * be drawn. */
    const int min_contrast =
        colors == COLORS_NONE && block->mean_importance < 12 && !block->stippled ? 90 : 40;
    const bool washed = colors != COLORS_NONE && colors != COLORS_16;
    char glyph = (char)(!washed && block->mean > (block->stippled ? 100 : 146) ? '.' : ' ');
    if (heavy)
        glyph = closest_glyph(HEAVY, COUNT_OF(HEAVY), ink);
    else if (contrast > min_contrast && block->mean_importance > 2 && heavy_ink == 0)
        glyph = closest_glyph(LIGHT, COUNT_OF(LIGHT), ink);
    else if (heavy_ink > 0)
        glyph = ' ';

    const Pixel color = color_of(block, ink);
    Cell cell = {(uint32_t)glyph, TERM_COLOR_DEFAULT, TERM_COLOR_DEFAULT, .bold = heavy};
    if (colors == COLORS_16) {
        cell.back = ANSI_BLACK;
        cell.fore = heavy ? palette_16(color) | ANSI_BRIGHT : shades_scenery_color(color);
        if (cell.fore == ANSI_BLACK)
            cell.fore = ANSI_BLUE;
    } else if (washed) {
        cell.back = heavy ? palette_256(palette, brightened(color, 40)) : wash;
        cell.fore = palette_256(palette, brightened(color, heavy ? 400 : 110));
    }
    if (glyph == ' ')
        cell.fore = cell.back;
    return (WantedCell){cell, color, color, .text = false};
}

void ascii_fit_cells(const Framebuffer *picture, int columns, ColorDepth colors, GlyphSet glyphs,
                     Palette *palette, WantedCell *wanted)
{
    (void)glyphs;
    for (int column = 0; column < columns; column++) {
        TermColor wash = NAVY;
        for (int row = 0; row < picture->height / ASCII_CELL_HEIGHT; row++) {
            const CellPixels block =
                read_cell_pixels(picture, column * ASCII_CELL_WIDTH, row * ASCII_CELL_HEIGHT);
            wash = wash_of(&block, wash);
            wanted[row * columns + column] = fit_cell(&block, colors, palette, wash);
        }
    }
}
