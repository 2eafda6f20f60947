/* term/display/display.c: the table of displays, and the frame format that each of them needs. */
#include "term/display/display.h"

enum { MAX_IMAGE_PIXELS = 600000 }; /* A larger image is rendered small and scaled up. */

static FrameFormat half_block_format(const Viewport *viewport)
{
    return (FrameFormat){.width = viewport->columns,
                         .height = 2 * viewport->rows,
                         .samples =
                             viewport->columns * viewport->rows > 4 * STANDARD_CELL_COUNT ? 2 : 3,
                         .pixel_aspect = capabilities_cell_aspect(viewport->capabilities) / 2,
                         .footprint_pixels = 1,
                         .few_colors = viewport->colors != COLORS_TRUE,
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

static SixelLayout pixel_layout(const Viewport *viewport, const TextLayer *text_layer)
{
    const Capabilities *capabilities = viewport->capabilities;
    SixelLayout layout = {1, capabilities->cell_width ? capabilities->cell_width : 8,
                          capabilities->cell_width ? capabilities->cell_height : 16,
                          capabilities->sixel_colors, text_layer};
    const double pixels =
        (double)viewport->columns * viewport->window_rows * layout.cell_width * layout.cell_height;
    /* A pixel display that was chosen automatically gets half the resolution. An image cannot be
     * sent in part, so on a slow link a forced one is made coarse enough, at about a byte a pixel,
     * for a few frames a second. */
    layout.zoom = (int)ceil(sqrt(pixels / MAX_IMAGE_PIXELS)) * (viewport->forced ? 1 : 2);
    while (viewport->forced && layout.zoom < layout.cell_width &&
           pixels / layout.zoom / layout.zoom > viewport->rate / 4)
        layout.zoom *= 2;
    return layout;
}

static FrameFormat image_format(const Viewport *viewport, int max_width, int max_height)
{
    const SixelLayout layout = pixel_layout(viewport, NULL);
    const int width = int_min(viewport->columns * layout.cell_width, max_width);
    const int height = int_min(viewport->rows * layout.cell_height, max_height);
    const bool large = width * height > MAX_IMAGE_PIXELS / 2 * layout.zoom * layout.zoom;
    return (FrameFormat){.width = int_max(width / layout.zoom, 1),
                         .height = int_max(height / layout.zoom, 1),
                         .samples = large ? 1 : 2,
                         .pixel_aspect = 1,
                         .footprint_pixels = 1};
}

static FrameFormat sixel_format(const Viewport *viewport)
{
    const Capabilities *capabilities = viewport->capabilities;
    FrameFormat format =
        image_format(viewport, capabilities->sixel_width, capabilities->sixel_height);
    format.few_colors = capabilities->sixel_colors < 64;
    return format;
}

static FrameFormat kitty_format(const Viewport *viewport)
{
    return image_format(viewport, INT32_MAX, INT32_MAX);
}

static void encode_sixel(Encoders *encoders, const Viewport *viewport, const Framebuffer *picture,
                         const TextLayer *text_layer, Bytes *out)
{
    const SixelLayout layout = pixel_layout(viewport, text_layer);
    sixel_encode(&encoders->sixel, picture, &layout, out);
}

static void encode_kitty(Encoders *encoders, const Viewport *viewport, const Framebuffer *picture,
                         const TextLayer *text_layer, Bytes *out)
{
    kitty_encode(&encoders->kitty, picture, text_layer, viewport->rows,
                 viewport->capabilities->remote, out);
}

const Display *display_of(DisplayKind kind)
{
    static const Display all[] = {
        [DISPLAY_HALF] = {.frame_format = half_block_format,
                          .fit_cells = half_block_fit_cells,
                          .needs_unicode = true},
        [DISPLAY_ASCII] = {.frame_format = ascii_format, .fit_cells = ascii_fit_cells},
        [DISPLAY_SIXEL] = {.frame_format = sixel_format, .encode = encode_sixel},
        [DISPLAY_KITTY] = {.frame_format = kitty_format,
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
