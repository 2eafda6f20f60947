#include "term/present.h"

#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "term/output/ansi.h"
#include "term/output/cell_buffer.h"
#include "term/tty.h"

enum {
    FIRST_FRAME_BYTES = 6000, /* allowed on any link, so that there is a picture at once */
    LEAST_FRAME_BYTES = 1300, /* for less, it is better to send fewer frames */
    LEAST_FPS = 12,
};

/* Of one processor, that true pixels may take if they were not asked for: at 80x24, and at most. */
static const double AFFORDABLE = 0.11, MOST_AFFORDABLE = 0.5;

struct Presenter {
    const Capabilities *abilities;
    Pacer *link;
    DisplayChooser planner;
    CellBuffer cells;
    Encoders encoders;
    Bytes out;
    bool begun;
    bool pixels_settled;   /* a still picture in true pixels has been sent */
    double pixels_sent_at; /* of the last that was not still */

    /* The frame in hand. */
    DisplayChoice plan;
    Viewport easel;
    int allowance;
    double interval, processor_start;
};

Presenter *presenter_create(const Capabilities *abilities, const DisplayOptions *wishes,
                            Pacer *link)
{
    Presenter *screen = memory_zeroed(1, sizeof *screen);
    screen->abilities = abilities;
    screen->link = link;
    ncurses_init(&screen->cells.curses);
    screen->planner = chooser_create(abilities, wishes, screen->cells.curses.colors);
    return screen;
}

void presenter_destroy(Presenter *screen)
{
    cell_buffer_release(&screen->cells);
    encoders_release(&screen->encoders);
    free(screen->out.items);
    free(screen);
}

void presenter_reset(Presenter *screen, int columns, int rows)
{
    const char *removal = display_of(screen->plan.display)->erase_sequence;
    if (removal)
        tty_send(removal);
    cell_buffer_reset(&screen->cells, columns, rows);
    screen->pixels_settled = false;
}

void presenter_invalidate_row(Presenter *screen, int row)
{
    cell_buffer_invalidate_rows(&screen->cells, row, 1);
    screen->pixels_settled = false;
}

DisplayChoice presenter_choice(const Presenter *screen)
{
    return chooser_choice(&screen->planner);
}

double presenter_frame_interval(const Presenter *screen, int fps)
{
    const double carried =
        screen->plan.static_scenery ? screen->link->rate / LEAST_FRAME_BYTES : fps;
    return 1 / fmin(fmax(carried, LEAST_FPS), fps);
}

static Viewport easel_of(const Presenter *screen, int picture_rows)
{
    /* A terminal on this machine has had too little to read to show how fast it can. */
    const bool rate_matters = screen->abilities->remote || screen->link->fixed;
    return (Viewport){.capabilities = screen->abilities,
                      .columns = screen->cells.columns,
                      .rows = picture_rows,
                      .window_rows = screen->cells.rows,
                      .colors = screen->plan.colors,
                      .static_scenery = screen->plan.static_scenery,
                      .forced = screen->planner.options->display != DISPLAY_AUTO,
                      .rate = rate_matters ? screen->link->rate : HUGE_VAL};
}

/* What one way of showing the picture has left on the screen is no use to another. */
static void adopt(Presenter *screen, DisplayChoice plan)
{
    const DisplayChoice *old = &screen->plan;
    const bool had_pixels = display_of(old->display)->encode && !old->on_trial;
    if (had_pixels && plan.display != old->display)
        presenter_reset(screen, screen->cells.columns, screen->cells.rows);
    else if (screen->begun && !plan.on_trial && !old->on_trial &&
             (plan.display != old->display || plan.own_encoder != old->own_encoder))
        cell_buffer_invalidate_rows(&screen->cells, 0, screen->cells.rows);
    screen->plan = plan;
}

bool presenter_begin_frame(Presenter *screen, int picture_rows, double interval, FrameFormat *shape)
{
    const double now = clock_now();
    screen->allowance = pacer_byte_budget(screen->link, now, interval);
    if (screen->allowance == 0)
        return false;
    if (!screen->begun && !screen->link->fixed)
        screen->allowance = int_max(screen->allowance, FIRST_FRAME_BYTES);
    /* Sent before the picture is drawn, it has a head start and travels alone. */
    if (screen->abilities->ansi && pacer_ping_alone(screen->link, now))
        tty_send(PING);

    chooser_report_link(&screen->planner, screen->link->rate / screen->cells.wanted.count, now,
                        !screen->begun);
    adopt(screen, chooser_choice(&screen->planner));
    screen->begun = true;
    screen->easel = easel_of(screen, picture_rows);
    screen->interval = interval;
    screen->processor_start = clock_cpu_time();
    *shape = display_of(screen->plan.display)->frame_format(&screen->easel);
    return true;
}

static void encode_pixels(Presenter *screen, const Framebuffer *picture, const TextLayer *page)
{
    AnsiEncoder pen = ansi_begin(&screen->out, screen->cells.columns);
    ansi_move(&pen, 0, 0);
    const Display *display = display_of(screen->plan.display);
    display->encode(&screen->encoders, &screen->easel, picture, page, &screen->out);
    ansi_end(&pen);
}

static void try_pixels(Presenter *screen, const Framebuffer *picture, const TextLayer *page)
{
    encode_pixels(screen, picture, page);
    /* Handing a byte to the terminal costs the system about this much more. */
    const double time = clock_cpu_time() - screen->processor_start + 4e-9 * screen->out.count;
    const double share =
        fmin(AFFORDABLE * fmax((double)screen->cells.wanted.count / STANDARD_CELL_COUNT, 1),
             MOST_AFFORDABLE);
    const double load = 1.3 * screen->out.count / screen->easel.rate;
    chooser_report_trial(&screen->planner, fmax(time / share, load) / screen->interval);
}

static void watch_pixel_rate(Presenter *screen, double now, bool still)
{
    if (screen->pixels_sent_at > 0 && !still)
        chooser_report_pixel_frame(&screen->planner, now - screen->pixels_sent_at,
                                   screen->interval);
    screen->pixels_sent_at = still ? 0 : now;
    screen->pixels_settled = still;
}

bool presenter_present(Presenter *screen, const Framebuffer *picture, const TextLayer *page,
                       bool still)
{
    const DisplayChoice *plan = &screen->plan;
    Bytes *out = &screen->out;
    out->count = 0;
    if (plan->on_trial && picture) {
        try_pixels(screen, picture, page);
        return false;
    }
    cell_buffer_compose(&screen->cells, plan, picture, screen->easel.rows, page,
                        screen->abilities->utf8);
    const bool cells_due = cell_buffer_select(&screen->cells, screen->allowance, still);
    const bool pixels_due = picture && display_of(plan->display)->encode &&
                            (cells_due || !still || !screen->pixels_settled);
    if (!cells_due && !pixels_due)
        return true;

    /* On a thin link a frame takes so long to arrive that holding it back would show as lag. */
    const bool synchronized = screen->abilities->synchronized && !plan->static_scenery;
    if (synchronized)
        tty_send("\033[?2026h");
    const int by_curses = cell_buffer_paint(&screen->cells, plan, still, out);
    if (pixels_due)
        encode_pixels(screen, picture, page);
    if (synchronized)
        bytes_append_text(out, "\033[?2026l");
    const double now = clock_now();
    if (pixels_due)
        watch_pixel_rate(screen, now, still);
    if (pacer_send_frame(screen->link, now, by_curses + out->count + (int)sizeof PING))
        bytes_append_text(out, PING);
    file_write_all(STDOUT_FILENO, out->items, (size_t)out->count);
    return false;
}
