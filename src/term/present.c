/* term/present.c: runs the steps of presenting a frame, from its byte budget to the write. */
#include "term/present.h"

#include <unistd.h>

#include "base/clock.h"
#include "term/images.h"
#include "term/output/cell_buffer.h"
#include "term/tty.h"

/* The picture can be seen once this fraction of the cells has been painted. */
static const double VISIBLE_FRACTION = 0.98;

struct Presenter {
    const Capabilities *capabilities;
    Pacer *pacer;
    DisplayChooser chooser;
    CellBuffer cells;
    Images *images;
    Bytes out;  /* the frame's bytes that do not go through ncurses */
    bool begun; /* The first frame has begun. */

    /* These describe the frame between presenter_begin_frame() and presenter_present(). */
    DisplayChoice choice;
    Viewport viewport;
    int byte_budget;
};

Presenter *presenter_create(const Capabilities *capabilities, const DisplayOptions *options,
                            Pacer *pacer)
{
    Presenter *presenter = memory_zeroed(1, sizeof *presenter);
    presenter->capabilities = capabilities;
    presenter->pacer = pacer;
    ncurses_init(&presenter->cells.curses);
    presenter->chooser = chooser_create(capabilities, options, presenter->cells.curses.colors);
    presenter->images = images_create(capabilities, options, pacer);
    return presenter;
}

void presenter_destroy(Presenter *presenter)
{
    cell_buffer_release(&presenter->cells);
    images_destroy(presenter->images);
    free(presenter->out.items);
    free(presenter);
}

void presenter_reset(Presenter *presenter, int columns, int rows)
{
    images_reset(presenter->images, columns, rows);
    cell_buffer_reset(&presenter->cells, columns, rows);
}

void presenter_invalidate_row(Presenter *presenter, int row)
{
    cell_buffer_invalidate_rows(&presenter->cells, row, 1);
    images_invalidate(presenter->images);
}

DisplayChoice presenter_choice(const Presenter *presenter)
{
    return chooser_choice(&presenter->chooser, images_offer(presenter->images));
}

double presenter_frame_interval(const Presenter *presenter, int fps)
{
    return presenter->choice.static_scenery ? pacer_frame_interval(presenter->pacer, fps)
                                            : 1.0 / fps;
}

PaintProgress presenter_progress(const Presenter *presenter)
{
    const Damage *damage = &presenter->cells.damage;
    if (damage_known_fraction(damage) < VISIBLE_FRACTION)
        return PAINTED_PARTLY;
    return damage->over_budget ? PAINTED_COARSELY : PAINTED_FULLY;
}

static Viewport viewport_of(const Presenter *presenter, int picture_rows)
{
    /* A local terminal has been sent too little to show how fast it reads, so its rate is
     * ignored. */
    const bool rate_matters = presenter->capabilities->remote || presenter->pacer->fixed;
    return (Viewport){.capabilities = presenter->capabilities,
                      .columns = presenter->cells.columns,
                      .rows = picture_rows,
                      .window_rows = presenter->cells.rows,
                      .colors = presenter->choice.colors,
                      .static_scenery = presenter->choice.static_scenery,
                      .rate = rate_matters ? presenter->pacer->rate : HUGE_VAL};
}

/* Switches to `choice`. What one display has left on the screen is of no use to another, and is
 * cleared or invalidated. */
static void apply_choice(Presenter *presenter, DisplayChoice choice)
{
    const DisplayChoice *old = &presenter->choice;
    const bool had_pixels = display_of(old->display)->image && !old->on_trial;
    if (had_pixels && choice.display != old->display)
        presenter_reset(presenter, presenter->cells.columns, presenter->cells.rows);
    else if (presenter->begun && !choice.on_trial && !old->on_trial &&
             (choice.display != old->display || choice.own_encoder != old->own_encoder ||
              (choice.display == DISPLAY_BLOCKS && choice.colors != old->colors)))
        cell_buffer_invalidate_rows(&presenter->cells, 0, presenter->cells.rows);
    presenter->choice = choice;
}

bool presenter_begin_frame(Presenter *presenter, int picture_rows, double interval,
                           FrameFormat *format)
{
    const double now = clock_now();
    presenter->byte_budget = pacer_byte_budget(presenter->pacer, now, interval);
    if (presenter->byte_budget == 0)
        return false;
    if (!presenter->begun && !presenter->pacer->fixed)
        presenter->byte_budget = int_max(presenter->byte_budget, INITIAL_WINDOW);
    /* A ping that is sent before the picture is rendered does not queue with the frame. */
    if (presenter->capabilities->ansi && pacer_ping_alone(presenter->pacer, now))
        tty_send(PING);

    chooser_report_link(&presenter->chooser, presenter->pacer->rate / presenter->cells.wanted.count,
                        now, !presenter->begun);
    apply_choice(presenter, presenter_choice(presenter));
    presenter->begun = true;
    presenter->viewport = viewport_of(presenter, picture_rows);
    const Display *display = display_of(presenter->choice.display);
    *format = display->image ? images_begin_frame(presenter->images, &presenter->viewport, interval)
                             : display->frame_format(&presenter->viewport);
    return true;
}

/* Writes the bytes and empties the list. Returns how many there were. */
static int write_out(Bytes *out)
{
    const int count = out->count;
    file_write_all(STDOUT_FILENO, out->items, (size_t)count);
    out->count = 0;
    return count;
}

bool presenter_present(Presenter *presenter, const Framebuffer *picture,
                       const TextLayer *text_layer, bool still)
{
    const DisplayChoice *choice = &presenter->choice;
    Bytes *out = &presenter->out;
    out->count = 0;
    if (choice->on_trial && picture) {
        images_end_trial(presenter->images, picture, text_layer);
        return false;
    }
    const int covered_rows = display_of(choice->display)->image
                                 ? images_hidden_rows(presenter->images)
                                 : presenter->viewport.rows;
    cell_buffer_compose(&presenter->cells, choice, picture, covered_rows, text_layer,
                        presenter->capabilities->utf8);
    const bool cells_due = cell_buffer_select(&presenter->cells, presenter->byte_budget, still);
    const bool pixels_due = picture && display_of(choice->display)->image &&
                            (cells_due || images_are_due(presenter->images, still));
    if (!cells_due && !pixels_due)
        return true;

    /* On a slow link a frame takes so long to arrive that synchronized output would show as lag. */
    const bool synchronized = presenter->capabilities->synchronized && !choice->static_scenery;
    if (synchronized)
        tty_send(SYNCHRONIZED_BEGIN);
    int bytes = cell_buffer_paint(&presenter->cells, choice, still, out);
    if (pixels_due)
        images_end_frame(presenter->images, picture, text_layer, still, out);
    if (presenter->cells.under_image > 0) {
        bytes += write_out(out);
        bytes += cell_buffer_paint_over_image(&presenter->cells, choice);
    }
    if (synchronized)
        bytes_append_text(out, SYNCHRONIZED_END);
    if (pacer_send_frame(presenter->pacer, clock_now(), bytes + out->count + (int)sizeof PING))
        bytes_append_text(out, PING);
    write_out(out);
    return false;
}
