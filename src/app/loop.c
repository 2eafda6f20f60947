/* The main loop: it waits for input, updates the session, renders a frame and presents it.
 *
 * The simulation has a fixed timestep (playback.c), while frames come at whatever rate the terminal
 * can take. When nothing changes, no frames are drawn. */
#include "app/loop.h"

#include <poll.h>

#include "app/audio.h"
#include "app/hud/ascii_sprites.h"
#include "app/hud/coil.h"
#include "app/throttle.h"
#include "base/clock.h"
#include "draw/overlay/font.h"
#include "term/signals.h"
#include "term/terminal.h"

enum { MIN_COLUMNS = 40, MIN_ROWS = 12 };

/* While no frames are drawn, screens are still updated at this interval, in seconds. */
static const double IDLE_INTERVAL = 0.25;
static const double SIMULATION_BUDGET = 0.1; /* Seconds of simulation allowed per frame. */
/* Keys that arrive within this many seconds of an update are handled without another. */
static const double KEY_RESOLUTION = 0.002;
/* The clock waits for the first picture to be painted, but for no more than these seconds. While
 * nothing moves, every byte goes to refining it. */
static const double MAX_CLOCK_HOLD[] = {
    [PAINTED_PARTLY] = 6, [PAINTED_COARSELY] = 2.8, [PAINTED_FULLY] = 0};
static const double KIOSK_CPU_FRACTION = 0.12; /* Of one processor's time. */
/* Seconds by which a kiosk may exceed its CPU quota before it also stops reading input. */
static const double KIOSK_MAX_OVERRUN = 0.5;

typedef struct {
    Session session;
    Terminal *terminal;
    Framebuffer picture;
    TextLayer layer;
    Audio audio;
    Throttle throttle; /* Only a kiosk uses it. */
    bool unresponsive; /* The terminal was not answering queries when its input last ran out. */
    double started_at; /* When the terminal was opened. */
    double updated_at; /* When the last update ended. */
    double next_frame; /* When a frame is due; HUGE_VAL once an unchanging picture is all sent. */
} Loop;

static void update(Loop *loop, double now)
{
    session_update(&loop->session, now);
    if (loop->session.depth > 0 && audio_update(&loop->audio, &loop->session))
        terminal_bell(loop->terminal);
    loop->updated_at = clock_now();
}

static View view_for(const Session *session, FrameFormat format)
{
    View view = {.width = format.width,
                 .height = format.height,
                 .samples = format.samples,
                 .pixel_aspect = format.pixel_aspect,
                 .footprint_pixels = format.footprint_pixels,
                 .lod_bias = format.lod_bias,
                 .static_scenery = format.static_scenery,
                 .medium = format.ascii        ? MEDIUM_ASCII
                           : format.few_colors ? MEDIUM_FEW_COLORS
                                               : MEDIUM_FULL_COLOR};
    session_set_view(session, &view);
    if (view.title &&
        (format.ascii || font_text_width(view.title) + 2 > view.width / view.footprint_pixels))
        view.title = NULL;
    return view;
}

/* This and draw_too_small() return whether the terminal is up to date and will stay so. */
static bool draw_scene(Loop *loop, FrameFormat format, int rows)
{
    Session *session = &loop->session;
    const Playback *playback = &session->playback;
    const View view = view_for(session, format);
    session->projection =
        (CellProjection){view, camera_projection(playback->stage, playback->snapshot, &view),
                         loop->layer.columns, rows};
    renderer_draw(playback->renderer, playback->snapshot, &view, &loop->picture);
    if (format.ascii)
        ascii_sprites_draw(&loop->layer, &session->projection, playback->stage, playback->snapshot);
    coil_hud_draw(&loop->layer, &session->projection, playback->stage, playback->snapshot);
    session_draw_text(session, &loop->layer);
    return presenter_present(terminal_presenter(loop->terminal), &loop->picture, &loop->layer,
                             session->unchanged) &&
           session->unchanged;
}

static bool draw_too_small(Loop *loop)
{
    TextLayer *layer = &loop->layer;
    char need[TEXT_SIZE];
    snprintf(need, sizeof need, "needs %dx%d", MIN_COLUMNS, MIN_ROWS);
    panel_draw_line(layer, (layer->rows - 1) / 2, GOLD,
                    layer->columns < 24 ? "too small" : "Paused: window too small");
    panel_draw_line(layer, (layer->rows - 1) / 2 + 1, PLAIN, need);
    return presenter_present(terminal_presenter(loop->terminal), NULL, layer, true);
}

/* Seconds until a frame that was put off is tried again. A local backlog clears the soonest. */
static double retry_delay(const Loop *loop, double interval)
{
    if (loop->unresponsive)
        return interval;
    return fmin(interval / 4, terminal_pacer(loop->terminal)->blocked ? 0.002 : 0.01);
}

/* Updates the session and draws a frame. If the link has no bandwidth for the frame, the frame is
 * postponed, but the game still advances. */
static void draw_frame(Loop *loop)
{
    Session *session = &loop->session;
    Presenter *presenter = terminal_presenter(loop->terminal);
    const double now = clock_now();
    int columns = 0;
    int rows = 0;
    terminal_size(loop->terminal, &columns, &rows);
    const bool fits = columns >= MIN_COLUMNS && rows >= MIN_ROWS;
    if (!fits)
        session_interrupt(session, now);
    playback_set_budget(&session->playback, SIMULATION_BUDGET);
    update(loop, now);
    if (session->depth == 0)
        return;

    const ScreenRequirements needs = session_requirements(session);
    const double interval = presenter_frame_interval(presenter, needs.fps);
    const int picture_rows = fits ? rows - needs.rows : 0;
    FrameFormat format;
    terminal_want_mouse(loop->terminal, needs.mouse);
    if (!presenter_begin_frame(presenter, picture_rows, interval, &format)) {
        loop->next_frame = now + retry_delay(loop, interval);
        return;
    }
    if (session->clock_held)
        session->clock_held =
            now < loop->started_at + MAX_CLOCK_HOLD[presenter_progress(presenter)];
    session_report_link(session, format.static_scenery);
    text_layer_clear(&loop->layer, columns, rows);
    const bool settled = fits ? draw_scene(loop, format, picture_rows) : draw_too_small(loop);
    /* Frames keep a regular interval, but missed ones are dropped and not made up. */
    loop->next_frame = settled && !session->clock_held
                           ? HUGE_VAL
                           : fmax(loop->next_frame + interval, now + 0.75 * interval);
}

static void dispatch_event(Loop *loop, const TermEvent *event, double now)
{
    Session *session = &loop->session;
    if (event->kind == TERM_RESUMED)
        session_interrupt(session, now);
    if (event->kind == TERM_TIMEOUT)
        loop->unresponsive = terminal_is_unresponsive(loop->terminal);
    /* Keys typed while the link was down arrive before its answers, and must not resume a game. */
    const bool player_away = loop->unresponsive || event->kind == TERM_FOCUS_LOST;
    if ((player_away || event->kind == TERM_KEY || event->kind == TERM_MOUSE) &&
        now > loop->updated_at + KEY_RESOLUTION)
        update(loop, now);
    if (event->kind == TERM_KEY && session->depth > 0)
        session_key(session, event->key);
    if (event->kind == TERM_MOUSE && session->depth > 0)
        session_mouse(session, event->mouse);
    /* Passing the session's own time means that screens which do not pause lose no time. */
    if (player_away)
        session_interrupt(session, session->now);
}

/* Postpones the next frame until the CPU time used so far is within a kiosk's quota. A flood of
 * input costs time without any frames, so it is slowed by sleeping. */
static void throttle_kiosk(Loop *loop)
{
    const double now = clock_now();
    const double resume_at = throttle_charge(&loop->throttle, clock_cpu_time(), now);
    loop->next_frame = fmax(loop->next_frame, resume_at);
    if (resume_at > now + KIOSK_MAX_OVERRUN && !signals_end_requested())
        poll(NULL, 0, (int)(1000 * fmin(resume_at - now - KIOSK_MAX_OVERRUN, 1)) + 1);
}

/* All waiting input is handled before a frame, or slow frames would let it pile up. There is a time
 * limit to that, or a flood of input would freeze the picture. */
static void run(Loop *loop)
{
    Session *session = &loop->session;
    double shown = -HUGE_VAL;
    loop->started_at = clock_now();
    session->clock_held = true;
    while (session->depth > 0) {
        const bool idle = loop->next_frame == HUGE_VAL;
        const TermEvent event =
            terminal_wait(loop->terminal, idle ? clock_now() + IDLE_INTERVAL : loop->next_frame);
        const double now = clock_now();
        if (event.kind == TERM_END)
            return;
        dispatch_event(loop, &event, now);
        if (idle && event.kind == TERM_TIMEOUT)
            update(loop, now);
        if (idle && (event.kind != TERM_TIMEOUT || !session->unchanged))
            loop->next_frame = now;
        const bool caught_up = event.kind == TERM_TIMEOUT || now > shown + 2 * SIMULATION_BUDGET;
        if (caught_up && now >= loop->next_frame && session->depth > 0) {
            draw_frame(loop);
            shown = clock_now();
        }
        if (session->options->kiosk)
            throttle_kiosk(loop);
    }
}

static Status print_exit_messages(const Session *session, Error *error)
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
    options.display.frugal = options.kiosk || options.saver;
    if (options.kiosk && !options_given(&options, OPTION_THREADS))
        options.threads = 1;
    return options;
}

Status loop_run(const Options *options, const Screen *start_screen, Error *error)
{
    const Options bounded = bounded_for_kiosk(*options);
    Loop loop = {0};
    Status status = session_begin(&loop.session, &bounded, start_screen, error);
    if (status == STATUS_DONE) {
        loop.terminal = terminal_open(&bounded.display, error);
        status = loop.terminal ? STATUS_DONE : STATUS_FAILED;
    }
    loop.throttle = (Throttle){KIOSK_CPU_FRACTION, clock_cpu_time(), clock_now()};
    if (loop.terminal)
        run(&loop);
    audio_release(&loop.audio);
    text_layer_release(&loop.layer);
    framebuffer_release(&loop.picture);
    /* Closing can take a while on a bad link, so scores and recordings are saved first. */
    session_end(&loop.session);
    if (loop.terminal) {
        terminal_close(loop.terminal);
        status = print_exit_messages(&loop.session, error);
    }
    signals_raise_ending();
    return status;
}
