/* term/images.c: picks the pixel display, sizes and encodes its frames, and measures their cost. */
#include "term/images.h"

#include "base/clock.h"
#include "term/display/kitty.h"
#include "term/display/sixel.h"
#include "term/image_quality.h"
#include "term/output/ansi.h"
#include "term/tty.h"

/* A larger image is rendered small and scaled up. One of over half this is not supersampled. */
enum { MAX_IMAGE_PIXELS = 1200000 };
/* With fewer colours than this, cells look better than sixels. */
enum { MIN_SIXEL_COLORS = 128 };

/* Rendering and encoding may take this fraction of one processor, which keeps the whole game within
 * a third. The budget is for 80x24 cells, and grows with the window up to the maximum. */
static const double CPU_BUDGET = 0.31, MAX_CPU_BUDGET = 0.95;
/* A frame is measured before it is written, so this estimate of the system's cost is added. */
static const double CPU_SECONDS_PER_BYTE = 4e-9;
/* Twigs and facets of one screen pixel cost a fifth of a frame, and in motion they only flicker.
 * Leaving them out also makes a step to half size change little but the sharpness. */
static const float FULL_SIZE_LOD_BIAS = 0.7f;
/* The link must be able to carry this many times the images' bytes. */
static const double LINK_HEADROOM = 1.5;

struct Images {
    const Capabilities *capabilities;
    const DisplayOptions *options;
    Pacer *pacer;
    QualityControl control;
    Sixel sixel;
    Kitty kitty;
    Bytes trial;       /* scratch for a trial frame's bytes */
    bool settled;      /* The current still picture has been sent. */
    double sent_at;    /* when the last moving image was sent; 0 after a still one */
    int columns, rows; /* the window's size */

    /* These describe the latest frame. */
    DisplayKind display;
    Viewport viewport;
    SixelLayout layout;
    double interval, cpu_start;
};

Images *images_create(const Capabilities *capabilities, const DisplayOptions *options, Pacer *pacer)
{
    Images *images = memory_zeroed(1, sizeof *images);
    images->capabilities = capabilities;
    images->options = options;
    images->pacer = pacer;
    return images;
}

void images_destroy(Images *images)
{
    sixel_release(&images->sixel);
    kitty_release(&images->kitty);
    free(images->trial.items);
    free(images);
}

static bool is_forced(const Images *images)
{
    return display_of(images->options->display)->image;
}

/* The user is believed about a terminal that answers no queries. */
static bool may_have(const Capabilities *capabilities, DisplayKind display)
{
    return capabilities->detection == DETECTION_UNANSWERED ||
           (display == DISPLAY_KITTY ? capabilities->kitty_graphics : capabilities->sixel);
}

/* xterm limits an image to 1000x1000 pixels unless it is configured otherwise. */
static bool sixel_can_fill_window(const Images *images)
{
    const Capabilities *capabilities = images->capabilities;
    return images->columns * capabilities->cell_width <= capabilities->sixel_width &&
           (images->rows - 1) * capabilities->cell_height <= capabilities->sixel_height;
}

static DisplayKind best_display(const Images *images)
{
    const Capabilities *capabilities = images->capabilities;
    if (capabilities->detection != DETECTION_DONE || capabilities->cell_width == 0)
        return DISPLAY_AUTO;
    if (capabilities->kitty_graphics)
        return DISPLAY_KITTY;
    return capabilities->smooth_sixel && capabilities->sixel_colors >= MIN_SIXEL_COLORS &&
                   sixel_can_fill_window(images)
               ? DISPLAY_SIXEL
               : DISPLAY_AUTO;
}

ImageOffer images_offer(const Images *images)
{
    const DisplayKind asked = images->options->display;
    if (is_forced(images))
        return (ImageOffer){may_have(images->capabilities, asked) ? asked : DISPLAY_AUTO, false};
    const bool on_trial = quality_wants_trial(&images->control, clock_now());
    if (images->options->frugal || (images->control.quality == QUALITY_NONE && !on_trial))
        return (ImageOffer){0};
    return (ImageOffer){best_display(images), on_trial};
}

void images_reset(Images *images, int columns, int rows)
{
    images->columns = columns;
    images->rows = rows;
    if (images->display == DISPLAY_KITTY)
        tty_send(KITTY_REMOVE_PICTURES);
    images->settled = false;
    images->sent_at = 0;
}

void images_invalidate(Images *images)
{
    images->settled = false;
}

static SixelLayout layout_of(const Images *images, const Viewport *viewport)
{
    const Capabilities *capabilities = images->capabilities;
    SixelLayout layout = {1, capabilities->cell_width ? capabilities->cell_width : 8,
                          capabilities->cell_width ? capabilities->cell_height : 16,
                          capabilities->sixel_colors, NULL};
    const double pixels =
        (double)viewport->columns * viewport->window_rows * layout.cell_width * layout.cell_height;
    layout.zoom = (int)ceil(sqrt(pixels / MAX_IMAGE_PIXELS));
    if (images->control.quality >= QUALITY_HALF_SMOOTH)
        layout.zoom *= 2;
    /* An image cannot be sent in part, so on a slow link a forced one is made coarse enough, at
     * about a byte a pixel, for a few frames a second. */
    while (is_forced(images) && layout.zoom < layout.cell_width &&
           pixels / layout.zoom / layout.zoom > viewport->rate / 4)
        layout.zoom *= 2;
    return layout;
}

FrameFormat images_begin_frame(Images *images, const Viewport *viewport, double interval)
{
    const Capabilities *capabilities = images->capabilities;
    images->display = images_offer(images).display;
    images->viewport = *viewport;
    images->layout = layout_of(images, viewport);
    images->interval = interval;
    images->cpu_start = clock_cpu_time();

    const bool sixel = images->display == DISPLAY_SIXEL;
    int width = viewport->columns * images->layout.cell_width;
    int height = viewport->rows * images->layout.cell_height;
    if (sixel) {
        width = int_min(width, capabilities->sixel_width);
        height = int_min(height, capabilities->sixel_height);
    }
    width = int_max(width / images->layout.zoom, 1);
    height = int_max(height / images->layout.zoom, 1);
    const ImageQuality quality = images->control.quality;
    const bool smooth = (quality == QUALITY_FULL_SMOOTH || quality == QUALITY_HALF_SMOOTH) &&
                        width * height <= MAX_IMAGE_PIXELS / 2;
    return (FrameFormat){.width = width,
                         .height = height,
                         .samples = smooth ? 2 : 1,
                         .pixel_aspect = 1,
                         .footprint_pixels = 1,
                         .lod_bias = images->layout.zoom == 1 ? FULL_SIZE_LOD_BIAS : 0,
                         .few_colors = sixel && capabilities->sixel_colors < 64};
}

int images_hidden_rows(const Images *images)
{
    if (images->display != DISPLAY_SIXEL || !sixel_can_fill_window(images))
        return 0;
    /* A sixel image ends above the window's last row, on a band that may leave part of a row bare.
     */
    return int_max(int_min(images->viewport.rows, images->viewport.window_rows - 1) - 1, 0);
}

static KittyTransfer transfer_of(const Images *images, bool trial)
{
    if (images->capabilities->remote || images->pacer->fixed)
        return KITTY_COMPRESSED;
    if (!images->capabilities->shared_memory)
        return KITTY_DIRECT;
    return trial ? KITTY_DRY_RUN : KITTY_SHARED_MEMORY;
}

/* Returns how many bytes went through shared memory, and so are not in `out`. */
static int encode(Images *images, const Framebuffer *picture, const TextLayer *text_layer,
                  bool trial, Bytes *out)
{
    int shared_bytes = 0;
    AnsiEncoder encoder = ansi_begin(out, images->viewport.columns);
    ansi_move_cursor(&encoder, 0, 0);
    images->layout.text_layer = text_layer;
    if (images->display == DISPLAY_KITTY)
        shared_bytes = kitty_encode(&images->kitty, picture, text_layer, images->viewport.rows,
                                    transfer_of(images, trial), out);
    else
        sixel_encode(&images->sixel, picture, &images->layout, out);
    ansi_end(&encoder);
    return shared_bytes;
}

static void report_cost(Images *images, int bytes)
{
    const Viewport *viewport = &images->viewport;
    const double cpu_time = clock_cpu_time() - images->cpu_start + CPU_SECONDS_PER_BYTE * bytes;
    const double size = (double)viewport->columns * viewport->window_rows / STANDARD_CELL_COUNT;
    const double cpu_budget = fmin(CPU_BUDGET * fmax(size, 1), MAX_CPU_BUDGET);
    const double link_time = LINK_HEADROOM * bytes / viewport->rate;
    quality_report_cost(&images->control, fmax(cpu_time / cpu_budget, link_time) / images->interval,
                        clock_now());
}

void images_end_trial(Images *images, const Framebuffer *picture, const TextLayer *text_layer)
{
    /* The image on the screen keeps its id, since nothing is sent. */
    const bool second = images->kitty.second;
    images->trial.count = 0;
    encode(images, picture, text_layer, true, &images->trial);
    images->kitty.second = second;
    report_cost(images, images->trial.count);
}

bool images_are_due(const Images *images, bool still)
{
    return !still || !images->settled;
}

void images_end_frame(Images *images, const Framebuffer *picture, const TextLayer *text_layer,
                      bool still, Bytes *out)
{
    const int before = out->count;
    const int shared_bytes = encode(images, picture, text_layer, false, out);
    const double now = clock_now();
    /* The pacer has to count the shared bytes, or it would take the time that the terminal spends
     * on them for a slow link. The frame's own ping needs a place after this one. */
    if (shared_bytes > 0 && images->pacer->in_flight_count + 2 <= MAX_IN_FLIGHT &&
        pacer_send_frame(images->pacer, now, shared_bytes))
        bytes_append_text(out, PING);

    /* A forced display gives up supersampling to keep within the budget, but it loses resolution
     * only if its frames are late. */
    if (!still && (!is_forced(images) || images->control.quality == QUALITY_FULL_SMOOTH))
        report_cost(images, out->count - before);
    if (images->sent_at > 0 && !still)
        quality_report_gap(&images->control, now - images->sent_at, images->interval, now);
    images->sent_at = still ? 0 : now;
    images->settled = still;
}
