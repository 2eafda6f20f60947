#include "app/live.h"

#include "app/overlay.h"
#include "base/clock.h"
#include "draw/lettering.h"
#include "term/terminal.h"

typedef struct {
    Session session;
    Terminal *terminal;
    Framebuffer picture;
    Page page;
    double next_frame; /* when it is due; never, once a still picture has all been sent */
} Live;

static View view_for(const Session *session, PictureShape shape)
{
    const bool in_game = session->phase == PHASE_PLAYING || session->phase == PHASE_PAUSED;
    return (View){.width = shape.width,
                  .height = shape.height,
                  .samples = shape.samples,
                  .pixel_aspect = shape.pixel_aspect,
                  .spot = shape.spot,
                  .style = session->options->style,
                  .camera = session->rig.camera,
                  .scheme = session->options->palette,
                  .calm = shape.calm,
                  .cues = in_game && session->scene.mode != MODE_WATCH,
                  .medium = shape.letters      ? MEDIUM_LETTERS
                            : shape.few_colors ? MEDIUM_FEW_COLORS
                                               : MEDIUM_FULL_COLOR,
                  .title = overlay_title(session)};
}

/* Each of these returns whether the screen is now as it will stay. */
static bool show_tank(Live *live, const Moment *moment, PictureShape shape)
{
    const Session *session = &live->session;
    View view = view_for(session, shape);
    if (view.title && (shape.letters || lettering_width(view.title) + 2 > view.width))
        view.title = NULL;
    painter_paint(session->painter, moment, &view, &live->picture);

    if (shape.letters)
        overlay_sprites(&live->page, session->game->stage, moment, &view);
    overlay_status(&live->page, session, moment);
    overlay_notice(&live->page, session);
    overlay_panel(&live->page, session, moment, view.title);
    const bool still = session_is_still(session);
    return screen_present(terminal_screen(live->terminal), &live->picture, &live->page, still) &&
           still;
}

static bool show_too_small(Live *live)
{
    overlay_too_small(&live->page);
    return screen_present(terminal_screen(live->terminal), NULL, &live->page, true);
}

/* A frame that the link has no room for is put off, but the game goes on without it. */
static void show_frame(Live *live)
{
    Session *session = &live->session;
    Screen *screen = terminal_screen(live->terminal);
    const double now = clock_now();
    const double beat = screen_interval(screen, session->options->fps);
    int columns = 0;
    int rows = 0;
    terminal_size(live->terminal, &columns, &rows);
    const bool fits = columns >= LEAST_COLUMNS && rows >= LEAST_ROWS;
    if (!fits)
        session_interrupt(session, now);
    const Moment *moment = session_advance(session, now);

    PictureShape shape;
    if (!screen_begin(screen, fits ? rows - STATUS_ROWS : 0, beat, &shape)) {
        live->next_frame = now + fmin(beat / 4, 0.01);
        return;
    }
    session_watch_link(session, shape.calm);
    page_clear(&live->page, columns, rows);
    const bool settled = fits ? show_tank(live, moment, shape) : show_too_small(live);
    /* Frames keep to a beat, but those that are missed are not made up. */
    live->next_frame = settled ? HUGE_VAL : fmax(live->next_frame + beat, now + 0.75 * beat);
}

static void run(Live *live)
{
    Session *session = &live->session;
    while (session->phase != PHASE_OVER) {
        const News news = terminal_wait(live->terminal, live->next_frame);
        const double now = clock_now();
        if (news.kind == NEWS_END)
            return;
        if (news.kind == NEWS_RESUMED)
            session_interrupt(session, now);
        if (news.kind == NEWS_KEY) {
            session_advance(session, now);
            session_key(session, news.key);
        }
        if (live->next_frame == HUGE_VAL)
            live->next_frame = now;
        if (now >= live->next_frame && session->phase != PHASE_OVER)
            show_frame(live);
    }
}

Status live_run(const Options *options, Phase first_phase, Error *error)
{
    Live live = {0};
    const Status status = session_begin(&live.session, options, first_phase, error);
    if (status != STATUS_DONE)
        return status;
    live.terminal = terminal_open(&options->wishes, error);
    if (live.terminal) {
        run(&live);
        terminal_close(live.terminal);
    }
    page_release(&live.page);
    framebuffer_release(&live.picture);
    session_end(&live.session);
    return live.terminal ? STATUS_DONE : STATUS_FAILED;
}
