#include "term/display/display.h"

#include "base/maths.h"
#include "term/display/cell_fit.h"

enum { MOST_PIXELS = 600000 }; /* of a picture in true pixels; beyond that it is enlarged */

static FrameFormat shape_in_halves(const Viewport *easel)
{
    return (FrameFormat){.width = easel->columns,
                         .height = 2 * easel->rows,
                         .samples = easel->columns * easel->rows > 4 * STANDARD_CELL_COUNT ? 2 : 3,
                         .pixel_aspect = capabilities_cell_aspect(easel->capabilities) / 2,
                         .footprint_pixels = 1,
                         .few_colors = easel->colors != COLORS_TRUE,
                         .static_scenery = easel->static_scenery};
}

static FrameFormat shape_in_letters(const Viewport *easel)
{
    const float aspect = capabilities_cell_aspect(easel->capabilities);
    return (FrameFormat){.width = ASCII_CELL_WIDTH * easel->columns,
                         .height = ASCII_CELL_HEIGHT * easel->rows,
                         .samples = 1,
                         .pixel_aspect = aspect * ASCII_CELL_WIDTH / ASCII_CELL_HEIGHT,
                         .footprint_pixels = ASCII_CELL_WIDTH,
                         .few_colors = true,
                         .ascii = true,
                         .static_scenery = easel->static_scenery};
}

static SixelLayout pixel_layout(const Viewport *easel, const TextLayer *page)
{
    const Capabilities *abilities = easel->capabilities;
    SixelLayout layout = {1, abilities->cell_width ? abilities->cell_width : 8,
                          abilities->cell_width ? abilities->cell_height : 16,
                          abilities->sixel_colors, page};
    const double pixels =
        (double)easel->columns * easel->window_rows * layout.cell_width * layout.cell_height;
    /* Unasked, they are drawn at half the resolution. A frame cannot be sent in part, so on a thin
     * link it is made so coarse, at about a byte a pixel, that a few still get through a second. */
    layout.zoom = (int)ceil(sqrt(pixels / MOST_PIXELS)) * (easel->forced ? 1 : 2);
    while (easel->forced && layout.zoom < layout.cell_width &&
           pixels / layout.zoom / layout.zoom > easel->rate / 4)
        layout.zoom *= 2;
    return layout;
}

static FrameFormat shape_in_pixels(const Viewport *easel, int widest, int tallest)
{
    const SixelLayout layout = pixel_layout(easel, NULL);
    const int width = int_min(easel->columns * layout.cell_width, widest);
    const int height = int_min(easel->rows * layout.cell_height, tallest);
    const bool large = width * height > MOST_PIXELS / 2 * layout.zoom * layout.zoom;
    return (FrameFormat){.width = int_max(width / layout.zoom, 1),
                         .height = int_max(height / layout.zoom, 1),
                         .samples = large ? 1 : 2,
                         .pixel_aspect = 1,
                         .footprint_pixels = 1};
}

static FrameFormat shape_for_sixel(const Viewport *easel)
{
    const Capabilities *abilities = easel->capabilities;
    FrameFormat shape = shape_in_pixels(easel, abilities->sixel_width, abilities->sixel_height);
    shape.few_colors = abilities->sixel_colors < 64;
    return shape;
}

static FrameFormat shape_for_kitty(const Viewport *easel)
{
    return shape_in_pixels(easel, INT32_MAX, INT32_MAX);
}

static void encode_sixel(Encoders *encoders, const Viewport *easel, const Framebuffer *picture,
                         const TextLayer *page, Bytes *out)
{
    const SixelLayout layout = pixel_layout(easel, page);
    sixel_encode(&encoders->sixel, picture, &layout, out);
}

static void encode_kitty(Encoders *encoders, const Viewport *easel, const Framebuffer *picture,
                         const TextLayer *page, Bytes *out)
{
    kitty_encode(&encoders->kitty, picture, page, easel->rows, easel->capabilities->remote, out);
}

const Display *display_of(DisplayKind kind)
{
    static const Display all[] = {
        [DISPLAY_HALF] = {.frame_format = shape_in_halves,
                          .fit_cells = half_block_fit_cells,
                          .needs_unicode = true},
        [DISPLAY_ASCII] = {.frame_format = shape_in_letters, .fit_cells = ascii_fit_cells},
        [DISPLAY_SIXEL] = {.frame_format = shape_for_sixel, .encode = encode_sixel},
        [DISPLAY_KITTY] = {.frame_format = shape_for_kitty,
                           .encode = encode_kitty,
                           .erase_sequence = KITTY_REMOVE_PICTURES,
                           .under_text = true},
    };
    return &all[kind];
}

void encoders_release(Encoders *encoders)
{
    sixel_release(&encoders->sixel);
    kitty_release(&encoders->kitty);
}
