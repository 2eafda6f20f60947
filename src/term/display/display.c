#include "term/display/display.h"

#include "base/maths.h"
#include "term/display/cell_fit.h"

enum { MOST_PIXELS = 600000 }; /* of a picture in true pixels; beyond that it is enlarged */

static PictureShape shape_in_halves(const Easel *easel)
{
    return (PictureShape){.width = easel->columns,
                          .height = 2 * easel->rows,
                          .samples = easel->columns * easel->rows > 4 * USUAL_CELLS ? 2 : 3,
                          .pixel_aspect = abilities_cell_aspect(easel->abilities) / 2,
                          .spot = 1,
                          .few_colors = easel->colors != COLORS_TRUE,
                          .calm = easel->calm};
}

static PictureShape shape_in_letters(const Easel *easel)
{
    const float aspect = abilities_cell_aspect(easel->abilities);
    return (PictureShape){.width = ASCII_CELL_WIDTH * easel->columns,
                          .height = ASCII_CELL_HEIGHT * easel->rows,
                          .samples = 1,
                          .pixel_aspect = aspect * ASCII_CELL_WIDTH / ASCII_CELL_HEIGHT,
                          .spot = ASCII_CELL_WIDTH,
                          .few_colors = true,
                          .letters = true,
                          .calm = easel->calm};
}

static SixelLayout pixel_layout(const Easel *easel, const Page *page)
{
    const Abilities *abilities = easel->abilities;
    SixelLayout layout = {1, abilities->cell_width ? abilities->cell_width : 8,
                          abilities->cell_width ? abilities->cell_height : 16,
                          abilities->sixel_colors, page};
    const double pixels =
        (double)easel->columns * easel->page_rows * layout.cell_width * layout.cell_height;
    /* Unasked, they are drawn at half the resolution. A frame cannot be sent in part, so on a thin
     * link it is made so coarse, at about a byte a pixel, that a few still get through a second. */
    layout.zoom = (int)ceil(sqrt(pixels / MOST_PIXELS)) * (easel->asked ? 1 : 2);
    while (easel->asked && layout.zoom < layout.cell_width &&
           pixels / layout.zoom / layout.zoom > easel->rate / 4)
        layout.zoom *= 2;
    return layout;
}

static PictureShape shape_in_pixels(const Easel *easel, int widest, int tallest)
{
    const SixelLayout layout = pixel_layout(easel, NULL);
    const int width = int_min(easel->columns * layout.cell_width, widest);
    const int height = int_min(easel->rows * layout.cell_height, tallest);
    const bool large = width * height > MOST_PIXELS / 2 * layout.zoom * layout.zoom;
    return (PictureShape){.width = int_max(width / layout.zoom, 1),
                          .height = int_max(height / layout.zoom, 1),
                          .samples = large ? 1 : 2,
                          .pixel_aspect = 1,
                          .spot = 1};
}

static PictureShape shape_for_sixel(const Easel *easel)
{
    const Abilities *abilities = easel->abilities;
    PictureShape shape = shape_in_pixels(easel, abilities->sixel_width, abilities->sixel_height);
    shape.few_colors = abilities->sixel_colors < 64;
    return shape;
}

static PictureShape shape_for_kitty(const Easel *easel)
{
    return shape_in_pixels(easel, INT32_MAX, INT32_MAX);
}

static void encode_sixel(Encoders *encoders, const Easel *easel, const Framebuffer *picture,
                         const Page *page, Bytes *out)
{
    const SixelLayout layout = pixel_layout(easel, page);
    sixel_encode(&encoders->sixel, picture, &layout, out);
}

static void encode_kitty(Encoders *encoders, const Easel *easel, const Framebuffer *picture,
                         const Page *page, Bytes *out)
{
    kitty_encode(&encoders->kitty, picture, page, easel->rows, easel->abilities->remote, out);
}

const Display *display_of(DisplayKind kind)
{
    static const Display all[] = {
        [DISPLAY_HALF] = {.shape = shape_in_halves, .mosaic = mosaic_of_halves, .blocks = true},
        [DISPLAY_ASCII] = {.shape = shape_in_letters, .mosaic = mosaic_of_ascii},
        [DISPLAY_SIXEL] = {.shape = shape_for_sixel, .encode = encode_sixel},
        [DISPLAY_KITTY] = {.shape = shape_for_kitty,
                           .encode = encode_kitty,
                           .removal = KITTY_REMOVE_PICTURES,
                           .under_text = true},
    };
    return &all[kind];
}

void encoders_release(Encoders *encoders)
{
    sixel_release(&encoders->sixel);
    kitty_release(&encoders->kitty);
}
