/* term/display/display.c: the table of displays, and the frame format that each of them needs. */
#include "term/display/display.h"

/* A large window has small cells and many of them, so each is rendered with fewer samples. */
static bool is_large(const Viewport *viewport)
{
    return viewport->columns * viewport->rows > 4 * STANDARD_CELL_COUNT;
}

static FrameFormat half_block_format(const Viewport *viewport)
{
    return (FrameFormat){.width = viewport->columns,
                         .height = 2 * viewport->rows,
                         .samples = is_large(viewport) ? 2 : 3,
                         .pixel_aspect = capabilities_cell_aspect(viewport->capabilities) / 2,
                         .footprint_pixels = 1,
                         .few_colors = viewport->colors == COLORS_16,
                         .static_scenery = viewport->static_scenery};
}

static FrameFormat blocks_format(const Viewport *viewport)
{
    const float aspect = capabilities_cell_aspect(viewport->capabilities);
    const int divisor = is_large(viewport) ? 2 : 1;
    return (FrameFormat){.width = BLOCK_CELL_WIDTH / divisor * viewport->columns,
                         .height = BLOCK_CELL_HEIGHT / divisor * viewport->rows,
                         .samples = 1,
                         .pixel_aspect = aspect * BLOCK_CELL_WIDTH / BLOCK_CELL_HEIGHT,
                         .footprint_pixels = BLOCK_CELL_WIDTH / divisor,
                         .static_scenery = viewport->static_scenery};
}

static FrameFormat ascii_format(const Viewport *viewport)
{
    const float aspect = capabilities_cell_aspect(viewport->capabilities);
    return (FrameFormat){.width = ASCII_CELL_WIDTH * viewport->columns,
                         .height = ASCII_CELL_HEIGHT * viewport->rows,
                         .samples = 1,
                         .pixel_aspect = aspect * ASCII_CELL_WIDTH / ASCII_CELL_HEIGHT,
                         .footprint_pixels = ASCII_CELL_WIDTH,
                         .few_colors = true,
                         .ascii = true,
                         .static_scenery = viewport->static_scenery};
}

const Display *display_of(DisplayKind kind)
{
    static const Display all[] = {
        [DISPLAY_BLOCKS] = {.frame_format = blocks_format,
                            .fit_cells = blocks_fit_cells,
                            .needs_unicode = true},
        [DISPLAY_HALF] = {.frame_format = half_block_format,
                          .fit_cells = half_block_fit_cells,
                          .needs_unicode = true},
        [DISPLAY_ASCII] = {.frame_format = ascii_format, .fit_cells = ascii_fit_cells},
        [DISPLAY_SIXEL] = {.image = true},
        [DISPLAY_KITTY] = {.image = true, .under_text = true},
    };
    return &all[kind];
}
