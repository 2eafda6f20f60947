#include "app/loop.h"

#include <poll.h>

#include "app/audio.h"
#include "app/hud/ascii_sprites.h"
#include "app/throttle.h"
#include "base/clock.h"
#include "draw/overlay/font.h"
#include "term/signals.h"
#include "term/terminal.h"

enum { LEAST_COLUMNS = 40, LEAST_ROWS = 12 };

/* While there are no frames, activities still get to look at their clocks and files this often. */
static const double IDLE_BEAT = 0.25;
static const double RATION = 0.1; /* seconds of simulating, from one frame to the next */
/* Keys that arrive within this many seconds of an advance are handled without another. */
static const double KEY_RESOLUTION = 0.002;
static const double KIOSK_SHARE = 0.12; /* of one processor */
/* Seconds by which a kiosk may be over its share before it also stops reading input. */
static const double KIOSK_OVERDRAFT = 0.5;

typedef struct {
    Session session;
    Terminal *terminal;
    Framebuffer picture;
    TextLayer layer;
    Audio audio;
    Throttle throttle;  /* of a kiosk */
    bool unresponsive;  /* The terminal was so, when all its input had last been read. */
    double advanced_at; /* when the last advance ended */
    double next_frame;  /* when it is due; never, once a still picture has all been sent */
} Live;

static void advance(Live *live, double now)
{
    session_update(&live->session, now);
    if (live->session.depth > 0 && audio_update(&live->audio, &live->session))
        terminal_ring(live->terminal);
    live->advanced_at = clock_now();
}

static View view_for(const Session *session, FrameFormat shape)
{
    View view = {.width = shape.width,
                 .height = shape.height,
                 .samples = shape.samples,
                 .pixel_aspect = shape.pixel_aspect,
                 .footprint_pixels = shape.footprint_pixels,
                 .static_scenery = shape.static_scenery,
                 .medium = shape.ascii        ? MEDIUM_ASCII
                           : shape.few_colors ? MEDIUM_FEW_COLORS
                                              : MEDIUM_FULL_COLOR};
    session_set_view(session, &view);
    if (view.title && (shape.ascii || font_text_width(view.title) + 2 > view.width))
        view.title = NULL;
    return view;
}

/* Each of these returns whether the screen is now as it will stay. */
static bool show_tank(Live *live, FrameFormat shape, int rows)
{
    Session *session = &live->session;
    const Playback *playback = &session->playback;
    const View view = view_for(session, shape);
    session->projection =
        (CellProjection){view, camera_projection(playback->stage, playback->snapshot, &view),
                         live->layer.columns, rows};
    renderer_draw(playback->renderer, playback->snapshot, &view, &live->picture);
    if (shape.ascii)
        ascii_sprites_draw(&live->layer, &session->projection, playback->stage, playback->snapshot);
    session_draw_text(session, &live->layer);
    return presenter_present(terminal_presenter(live->terminal), &live->picture, &live->layer,
                             session->unchanged) &&
           session->unchanged;
}

static bool show_too_small(Live *live)
{
    TextLayer *layer = &live->layer;
    char need[TEXT_SIZE];
    snprintf(need, sizeof need, "needs %dx%d", LEAST_COLUMNS, LEAST_ROWS);
    panel_draw_line(layer, (layer->rows - 1) / 2, GOLD,
                    layer->columns < 24 ? "too small" : "Paused: window too small");
    panel_draw_line(layer, (layer->rows - 1) / 2 + 1, PLAIN, need);
    return presenter_present(terminal_presenter(live->terminal), NULL, layer, true);
}

/* Seconds until a frame that was put off is tried again. A local backlog clears the soonest. */
static double retry_delay(const Live *live, double beat)
{
    if (live->unresponsive)
        return beat;
    return fmin(beat / 4, terminal_pacer(live->terminal)->blocked ? 0.002 : 0.01);
}

/* A frame that the link has no room for is put off, but the game goes on without it. */
static void show_frame(Live *live)
{
    Session *session = &live->session;
    Presenter *screen = terminal_presenter(live->terminal);
    const double now = clock_now();
    int columns = 0;
    int rows = 0;
    terminal_size(live->terminal, &columns, &rows);
    const bool fits = columns >= LEAST_COLUMNS && rows >= LEAST_ROWS;
    if (!fits)
        session_interrupt(session, now);
    playback_set_budget(&session->playback, RATION);
    advance(live, now);
    if (session->depth == 0)
        return;

    const ScreenRequirements needs = session_requirements(session);
    const double beat = presenter_frame_interval(screen, needs.fps);
    const int picture_rows = fits ? rows - needs.rows : 0;
    FrameFormat shape;
    terminal_want_mouse(live->terminal, needs.mouse);
    if (!presenter_begin_frame(screen, picture_rows, beat, &shape)) {
        live->next_frame = now + retry_delay(live, beat);
        return;
    }
    session_report_link(session, shape.static_scenery);
    text_layer_clear(&live->layer, columns, rows);
    const bool settled = fits ? show_tank(live, shape, picture_rows) : show_too_small(live);
    /* Frames keep to a beat, but those that are missed are not made up. */
    live->next_frame = settled ? HUGE_VAL : fmax(live->next_frame + beat, now + 0.75 * beat);
}

static void pass_on(Live *live, const TermEvent *event, double now)
{
    Session *session = &live->session;
    if (event->kind == TERM_RESUMED)
        session_interrupt(session, now);
    if (event->kind == TERM_TIMEOUT)
        live->unresponsive = terminal_is_unresponsive(live->terminal);
    /* Keys typed while the link was down arrive before its answers, and must not resume a game. */
    const bool unattended = live->unresponsive || event->kind == TERM_FOCUS_LOST;
    if ((unattended || event->kind == TERM_KEY || event->kind == TERM_MOUSE) &&
        now > live->advanced_at + KEY_RESOLUTION)
        advance(live, now);
    if (event->kind == TERM_KEY && session->depth > 0)
        session_key(session, event->key);
    if (event->kind == TERM_MOUSE && session->depth > 0)
        session_mouse(session, event->mouse);
    /* The session's own time is given, so that what does not pause loses none. */
    if (unattended)
        session_interrupt(session, session->now);
}

/* Puts the next frame off until the processor time used so far is within a kiosk's share. A flood
 * of input costs time without any frames, and is slowed by sleeping. */
static void throttle_kiosk(Live *live)
{
    const double now = clock_now();
    const double paid_at = throttle_charge(&live->throttle, clock_cpu_time(), now);
    live->next_frame = fmax(live->next_frame, paid_at);
    if (paid_at > now + KIOSK_OVERDRAFT && !signals_end_requested())
        poll(NULL, 0, (int)(1000 * fmin(paid_at - now - KIOSK_OVERDRAFT, 1)) + 1);
}

/* All the keys that wait are taken before a frame, or slow frames would let them pile up; but not
 * for ever, or a flood of them would stop the picture. */
static void run(Live *live)
{
    Session *session = &live->session;
    double shown = -HUGE_VAL;
    while (session->depth > 0) {
        const bool idle = live->next_frame == HUGE_VAL;
        const TermEvent event =
            terminal_wait(live->terminal, idle ? clock_now() + IDLE_BEAT : live->next_frame);
        const double now = clock_now();
        if (event.kind == TERM_END)
            return;
        pass_on(live, &event, now);
        if (idle && event.kind == TERM_TIMEOUT)
            advance(live, now);
        if (idle && (event.kind != TERM_TIMEOUT || !session->unchanged))
            live->next_frame = now;
        const bool caught_up = event.kind == TERM_TIMEOUT || now > shown + 2 * RATION;
        if (caught_up && now >= live->next_frame && session->depth > 0) {
            show_frame(live);
            shown = clock_now();
        }
        if (session->options->kiosk)
            throttle_kiosk(live);
    }
}

static Status take_leave(const Session *session, Error *error)
{
    if (session->notices.exit_text.text[0])
        puts(session->notices.exit_text.text);
    warn(&session->notices.warning);
    *error = session->notices.failure;
    return error->text[0] ? STATUS_FAILED : STATUS_DONE;
}

/* A kiosk's host pays for the memory and the threads, so the visitor's window decides neither. */
static Options bounded_for_kiosk(Options options)
{
    options.display.bounded = options.kiosk;
    if (options.kiosk && !options_given(&options, OPTION_THREADS))
        options.threads = 1;
    return options;
}

Status loop_run(const Options *options, const Screen *first, Error *error)
{
    const Options bounded = bounded_for_kiosk(*options);
    Live live = {0};
    Status status = session_begin(&live.session, &bounded, first, error);
    if (status == STATUS_DONE) {
        live.terminal = terminal_open(&bounded.display, error);
        status = live.terminal ? STATUS_DONE : STATUS_FAILED;
    }
    live.throttle = (Throttle){KIOSK_SHARE, clock_cpu_time(), clock_now()};
    if (live.terminal)
        run(&live);
    audio_release(&live.audio);
    text_layer_release(&live.layer);
    framebuffer_release(&live.picture);
    /* Closing can take a while on a bad link, so scores and recordings are saved first. */
    session_end(&live.session);
    if (live.terminal) {
        terminal_close(live.terminal);
        status = take_leave(&live.session, error);
    }
    signals_raise_ending();
    return status;
}
