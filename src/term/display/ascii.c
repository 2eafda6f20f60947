/* Letters cannot show shades well, so they show things. What is important is drawn in heavy
 * letters that follow its outline; where something fine crosses a cell, in a light stroke that
 * follows it; and a plain cell gets dots by its brightness, or nothing. */
#include "term/display/cell_fit.h"

#include "base/maths.h"

enum { PIXELS = ASCII_CELL_WIDTH * ASCII_CELL_HEIGHT };

/* How much ink a letter has in each pixel of its cell, from 0 to 9, row by row. */
typedef struct {
    char letter;
    char ink[PIXELS + 1];
} Shape;

/* clang-format off */
/* Few, so that a body reads as one thing rather than as a word. */
static const Shape HEAVY[] = {
    {'#', "666" "666" "666" "666"}, {'o', "000" "000" "888" "999"}, {'*', "999" "888" "000" "000"},
};

static const Shape LIGHT[] = {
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
    int least, most, mean; /* brightness */
    int mean_importance;
    bool stippled; /* every other cell is, as on a chessboard */
} Block;

static Block block_at(const Framebuffer *picture, int left, int top)
{
    Block block = {.least = 255,
                   .stippled = (left / ASCII_CELL_WIDTH + top / ASCII_CELL_HEIGHT) % 2};
    for (int i = 0; i < PIXELS; i++) {
        const Pixel pixel = picture->pixels[(top + i / ASCII_CELL_WIDTH) * picture->width + left +
                                            i % ASCII_CELL_WIDTH];
        block.pixels[i] = pixel;
        block.brightness[i] = palette_brightness(pixel);
        block.importance[i] = pixel_importance(pixel);
        block.least = int_min(block.least, block.brightness[i]);
        block.most = int_max(block.most, block.brightness[i]);
        block.mean += block.brightness[i];
        block.mean_importance += block.importance[i];
    }
    block.mean /= PIXELS;
    block.mean_importance /= PIXELS;
    return block;
}

/* The letter whose ink is spread most like `ink`, which is from 0 to 9. */
static char closest(const Shape *shapes, int count, const int ink[PIXELS])
{
    char letter = ' ';
    int least = 81 * PIXELS + 1;
    for (const Shape *shape = shapes; shape < shapes + count; shape++) {
        int distance = 0;
        for (int i = 0; i < PIXELS; i++)
            distance += (shape->ink[i] - '0' - ink[i]) * (shape->ink[i] - '0' - ink[i]);
        if (distance < least) {
            least = distance;
            letter = shape->letter;
        }
    }
    return letter;
}

/* The colour of what was inked, with the block's importance. */
static Pixel color_of(const Block *block, const int ink[PIXELS])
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

static WantedCell patch_of(const Block *block, ColorDepth colors, Palette *palette)
{
    int ink[PIXELS];
    int heavy_ink = 0;
    for (int i = 0; i < PIXELS; i++)
        heavy_ink += ink[i] = int_max(block->importance[i] - 102, 0) / 17;
    const bool heavy = heavy_ink >= 42;
    const int contrast = block->most - block->least;
    for (int i = 0; !heavy && i < PIXELS; i++)
        ink[i] = 9 * (block->brightness[i] - block->least) / int_max(contrast, 24);

    /* Without colour to tell them from the game, fewer strokes are let through. */
    const int least_contrast =
        colors == COLORS_NONE && block->mean_importance < 12 && !block->stippled ? 90 : 40;
    char letter = (char)(block->mean > (block->stippled ? 100 : 146) ? '.' : ' ');
    if (heavy)
        letter = closest(HEAVY, COUNT_OF(HEAVY), ink);
    else if (contrast > least_contrast && block->mean_importance > 2 && heavy_ink == 0)
        letter = closest(LIGHT, COUNT_OF(LIGHT), ink);
    else if (heavy_ink > 0)
        letter = ' ';

    const Pixel color = color_of(block, ink);
    WantedCell patch = {{(uint32_t)letter, TERM_COLOR_DEFAULT, TERM_COLOR_DEFAULT, .bold = heavy},
                        color,
                        color,
                        false};
    if (colors == COLORS_16) {
        patch.cell.back = ANSI_BLACK;
        patch.cell.fore = palette_16(color) % ANSI_BRIGHT + (heavy ? ANSI_BRIGHT : 0);
        if (patch.cell.fore == ANSI_BLACK)
            patch.cell.fore = ANSI_BLUE;
    } else if (colors != COLORS_NONE) {
        patch.cell.back = palette_256(palette, 0);
        patch.cell.fore = palette_256(palette, brightened(color, heavy ? 400 : 135));
    }
    if (letter == ' ')
        patch.cell.fore = patch.cell.back;
    return patch;
}

void ascii_fit_cells(const Framebuffer *picture, ColorDepth colors, Palette *palette,
                     WantedCell *patches)
{
    for (int y = 0; y + ASCII_CELL_HEIGHT <= picture->height; y += ASCII_CELL_HEIGHT) {
        for (int x = 0; x + ASCII_CELL_WIDTH <= picture->width; x += ASCII_CELL_WIDTH) {
            const Block block = block_at(picture, x, y);
            *patches++ = patch_of(&block, colors, palette);
        }
    }
}
