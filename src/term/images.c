/* term/images.c: the frame formats, trials and budgets of the pixel displays. */
#include "term/images.h"

#include "base/clock.h"
#include "term/display/kitty.h"
#include "term/display/sixel.h"
#include "term/output/ansi.h"
#include "term/tty.h"

enum { MAX_IMAGE_PIXELS = 600000, MAX_TRIALS = 3 };
static const double CPU_BUDGET = 0.11, MAX_CPU_BUDGET = 0.5, CPU_SECONDS_PER_BYTE = 4e-9;
static const double LINK_HEADROOM = 1.3, SHORTFALL_LIMIT = 0.5;

struct Images {
    const Capabilities *capabilities;
    const DisplayOptions *options;
    Sixel sixel;
    Kitty kitty;
    enum { UNTRIED, IN_USE, REFUSED } state;
    int trials;
    bool settled;
    DisplayKind display;
    Viewport viewport;
    double shortfall, sent_at, interval, cpu_start;
};

Images *images_create(const Capabilities *capabilities, const DisplayOptions *options,
                      const Pacer *pacer)
{
    (void)pacer;
    Images *images = memory_zeroed(1, sizeof *images);
    images->capabilities = capabilities;
    images->options = options;
    return images;
}

void images_destroy(Images *images)
{
    sixel_release(&images->sixel);
    kitty_release(&images->kitty);
    free(images);
}

ImageOffer images_offer(const Images *images)
{
    const Capabilities *capabilities = images->capabilities;
    if (display_of(images->options->display)->image)
        return (ImageOffer){images->options->display, false};
    if (images->state == REFUSED || capabilities->cell_width == 0)
        return (ImageOffer){0};
    if (capabilities->kitty_graphics)
        return (ImageOffer){DISPLAY_KITTY, images->state == UNTRIED};
    if (capabilities->sixel && capabilities->synchronized && capabilities->sixel_colors >= 128)
        return (ImageOffer){DISPLAY_SIXEL, images->state == UNTRIED};
    return (ImageOffer){0};
}

void images_erase(Images *images)
{
    if (images->display == DISPLAY_KITTY)
        tty_send(KITTY_REMOVE_PICTURES);
    images->settled = false;
}

void images_invalidate(Images *images)
{
    images->settled = false;
}

static SixelLayout pixel_layout(const Viewport *viewport, bool forced, const TextLayer *text_layer)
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
    layout.zoom = (int)ceil(sqrt(pixels / MAX_IMAGE_PIXELS)) * (forced ? 1 : 2);
    while (forced && layout.zoom < layout.cell_width &&
           pixels / layout.zoom / layout.zoom > viewport->rate / 4)
        layout.zoom *= 2;
    return layout;
}

static FrameFormat image_format(const Viewport *viewport, bool forced, int max_width,
                                int max_height)
{
    const SixelLayout layout = pixel_layout(viewport, forced, NULL);
    const int width = int_min(viewport->columns * layout.cell_width, max_width);
    const int height = int_min(viewport->rows * layout.cell_height, max_height);
    const bool large = width * height > MAX_IMAGE_PIXELS / 2 * layout.zoom * layout.zoom;
    return (FrameFormat){.width = int_max(width / layout.zoom, 1),
                         .height = int_max(height / layout.zoom, 1),
                         .samples = large ? 1 : 2,
                         .pixel_aspect = 1,
                         .footprint_pixels = 1};
}

FrameFormat images_begin_frame(Images *images, const Viewport *viewport, double interval)
{
    const Capabilities *capabilities = images->capabilities;
    const bool forced = images->options->display != DISPLAY_AUTO;
    images->display = images_offer(images).display;
    images->viewport = *viewport;
    images->interval = interval;
    images->cpu_start = clock_cpu_time();
    if (images->display == DISPLAY_KITTY)
        return image_format(viewport, forced, INT32_MAX, INT32_MAX);
    FrameFormat format =
        image_format(viewport, forced, capabilities->sixel_width, capabilities->sixel_height);
    format.few_colors = capabilities->sixel_colors < 64;
    return format;
}

static void encode(Images *images, const Framebuffer *picture, const TextLayer *text_layer,
                   Bytes *out)
{
    AnsiEncoder encoder = ansi_begin(out, images->viewport.columns);
    ansi_move_cursor(&encoder, 0, 0);
    const SixelLayout layout =
        pixel_layout(&images->viewport, images->options->display != DISPLAY_AUTO, text_layer);
    if (images->display == DISPLAY_KITTY)
        kitty_encode(&images->kitty, picture, text_layer, images->viewport.rows,
                     images->capabilities->remote, out);
    else
        sixel_encode(&images->sixel, picture, &layout, out);
    ansi_end(&encoder);
}

void images_end_trial(Images *images, const Framebuffer *picture, const TextLayer *text_layer)
{
    Bytes out = {0};
    encode(images, picture, text_layer, &out);
    const double cpu_time = clock_cpu_time() - images->cpu_start + CPU_SECONDS_PER_BYTE * out.count;
    const double cells = images->viewport.columns * images->viewport.window_rows;
    const double cpu_budget =
        fmin(CPU_BUDGET * fmax(cells / STANDARD_CELL_COUNT, 1), MAX_CPU_BUDGET);
    if (fmax(cpu_time / cpu_budget, LINK_HEADROOM * out.count / images->viewport.rate) <=
        images->interval)
        images->state = IN_USE;
    else if (++images->trials == MAX_TRIALS)
        images->state = REFUSED;
    free(out.items);
}

bool images_are_due(const Images *images, bool still)
{
    return !still || !images->settled;
}

void images_end_frame(Images *images, const Framebuffer *picture, const TextLayer *text_layer,
                      bool still, Bytes *out)
{
    encode(images, picture, text_layer, out);
    const double now = clock_now();
    if (images->sent_at > 0 && !still)
        images->shortfall =
            fmax(images->shortfall + fmin(now - images->sent_at, 0.2) - 1.1 * images->interval, 0);
    if (images->shortfall > SHORTFALL_LIMIT)
        images->state = REFUSED;
    images->sent_at = still ? 0 : now;
    images->settled = still;
}
