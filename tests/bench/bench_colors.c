/* bench-colors: measures how far the picture in 256 colours is from the full-colour frame.
 *
 * The reference is the same frame at 8x16 pixels a cell, with no colour grading, so the grade
 * counts as error. The cells are painted at that size, a shade as the flat sRGB mix of its two
 * colours. The figure is the mean OKLab distance over all pixels, times 100. The baseline is half
 * blocks in the nearest palette entries, of a frame that is drawn for few colours. */
#include <stdio.h>

#include "base/error.h"
#include "draw/renderer.h"
#include "format/scene/load.h"
#include "term/display/display.h"
#include "term/display/shades.h"
#include "world/game.h"
#include "world/mode/mode.h"

enum { COLUMNS = 80, ROWS = 23, CELL_WIDTH = 8, CELL_HEIGHT = 16, FRAMES = 5 };

static const Capabilities CAPABILITIES = {.cell_width = CELL_WIDTH, .cell_height = CELL_HEIGHT};

static ModelStore model_store;
static Palette palette;
static WantedCell cells[COLUMNS * ROWS];

/* Returns how much of a pixel the glyph inks, in quarters. */
static int ink_quarters(uint32_t glyph, int x, int y)
{
    /* The quadrants from U+2596, with bit 0 at the top left and bit 3 at the bottom right. */
    static const int quadrants[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    const int code = (int)glyph - UPPER_HALF;
    if (glyph == ' ')
        return 0;
    if (glyph == LIGHT_SHADE || glyph == MEDIUM_SHADE)
        return glyph == LIGHT_SHADE ? 1 : 2;
    if (code == 0)
        return 4 * (y < CELL_HEIGHT / 2);
    if (code <= 8)
        return 4 * (y >= CELL_HEIGHT - 2 * code);
    if (code <= 15)
        return 4 * (x < 16 - code);
    if (code == 16)
        return 4 * (x >= CELL_WIDTH / 2);
    if (code <= 21)
        return 4 * (code == 20 ? y < 2 : x == CELL_WIDTH - 1);
    return 4 * (quadrants[code - 22] >> (2 * (y >= CELL_HEIGHT / 2) + (x >= CELL_WIDTH / 2)) & 1);
}

static Pixel painted(int x, int y)
{
    const Cell *cell = &cells[y / CELL_HEIGHT * COLUMNS + x / CELL_WIDTH].cell;
    const int ink = ink_quarters(cell->glyph, x % CELL_WIDTH, y % CELL_HEIGHT);
    const Pixel fore = palette_color_of(cell->fore);
    const Pixel back = palette_color_of(cell->back);
    return pixel_of((ink * pixel_red(fore) + (4 - ink) * pixel_red(back)) / 4,
                    (ink * pixel_green(fore) + (4 - ink) * pixel_green(back)) / 4,
                    (ink * pixel_blue(fore) + (4 - ink) * pixel_blue(back)) / 4);
}

static double error_of_cells(const Framebuffer *reference)
{
    double sum = 0;
    for (int y = 0; y < reference->height; y++)
        for (int x = 0; x < reference->width; x++)
            sum +=
                (double)vec3_distance(palette_oklab(painted(x, y)),
                                      palette_oklab(reference->pixels[y * reference->width + x]));
    return 100 * sum / (reference->width * reference->height);
}

static void draw(Renderer *renderer, const Game *game, const Snapshot *snapshot, FrameFormat format,
                 Framebuffer *picture)
{
    const View view = {.width = format.width,
                       .height = format.height,
                       .samples = format.samples,
                       .pixel_aspect = format.pixel_aspect,
                       .footprint_pixels = format.footprint_pixels,
                       .medium = format.few_colors ? MEDIUM_FEW_COLORS : MEDIUM_FULL_COLOR,
                       .depth_cues = !stage_rules(game->stage)->ambient};
    renderer_draw(renderer, snapshot, &view, picture);
}

static FrameFormat format_of(DisplayKind kind)
{
    return display_of(kind)->frame_format(
        &(Viewport){&CAPABILITIES, COLUMNS, ROWS, ROWS + 1, COLORS_256, .rate = HUGE_VAL});
}

static void fit_nearest_entries(const Framebuffer *picture)
{
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Pixel *upper = &picture->pixels[i / COLUMNS * 2 * COLUMNS + i % COLUMNS];
        cells[i].cell = (Cell){UPPER_HALF, palette_256(&palette, upper[0]),
                               .back = palette_256(&palette, upper[COLUMNS])};
    }
}

static void measure(const char *name, const Scene *scene, Workers *workers)
{
    static const DisplayKind kinds[] = {DISPLAY_HALF, DISPLAY_BLOCKS};
    const FrameFormat full = {COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT, 2, 1,
                              .footprint_pixels = CELL_WIDTH};
    FrameFormat few = format_of(DISPLAY_HALF);
    few.few_colors = true;
    Game *game = game_create(scene, 4);
    Renderer *renderer = renderer_create(game->stage, workers, simd_default());
    Framebuffer reference = {0};
    Framebuffer picture = {0};
    double baseline = 0;
    double errors[COUNT_OF(kinds)] = {0};
    for (int frame = 1; frame <= FRAMES; frame++) {
        const Snapshot *snapshot = game_step_to(game, 2 * frame * TICK_RATE);
        draw(renderer, game, snapshot, full, &reference);
        draw(renderer, game, snapshot, few, &picture);
        fit_nearest_entries(&picture);
        baseline += error_of_cells(&reference) / FRAMES;
        for (int i = 0; i < COUNT_OF(kinds); i++) {
            draw(renderer, game, snapshot, format_of(kinds[i]), &picture);
            display_of(kinds[i])->fit_cells(&picture, COLUMNS, COLORS_256, GLYPHS_BLOCKS, &palette,
                                            cells);
            errors[i] += error_of_cells(&reference) / FRAMES;
        }
    }
    printf("%-8s nearest entries %5.2f", name, baseline);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        printf("   %s %5.2f (%.0f%%)", DISPLAY_NAMES[kinds[i]], errors[i],
               100 * errors[i] / baseline);
    printf("\n");
    framebuffer_release(&reference);
    framebuffer_release(&picture);
    renderer_destroy(renderer);
    game_destroy(game);
}

int main(void)
{
    static const char *const names[] = {"classic", "reef"};
    Workers *workers = workers_create(1);
    printf("OKLab error x100 in 256 colours, at %dx%d cells:\n", COLUMNS, ROWS);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Scene scene;
        Error error;
        if (!scene_load(&scene, &model_store, names[i], &error)) {
            report(&error);
            return EXIT_FAILURE;
        }
        measure(names[i], &scene, workers);
    }
    model_store_release(&model_store);
    workers_destroy(workers);
    return EXIT_SUCCESS;
}
