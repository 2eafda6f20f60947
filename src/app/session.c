/* Keeps the stack of screens, and dispatches time, input and drawing to them. */
#include "app/session.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"

static const double SLOW_LINK_DELAY = 2.5;
static const double AUTOSAVE_INTERVAL = 1;

static const OpenScreen *top_screen(const Session *session)
{
    return &session->stack[session->depth - 1];
}

static Status open_screen(Session *session, const Screen *screen, OpenScreen *entry, Error *error)
{
    *entry = (OpenScreen){screen, memory_zeroed(1, screen->state_size + 1)};
    const Status status = screen->open ? screen->open(session, entry->self, error) : STATUS_DONE;
    if (status != STATUS_DONE)
        free(entry->self);
    return status;
}

static void close_all(Session *session)
{
    while (session->depth > 0)
        session_pop(session);
}

static const Screen *first_screen(const Session *session)
{
    const bool needs_no_name =
        session->start_screen == &SCREEN_WATCH || session->start_screen == &SCREEN_REPLAY;
    return session->options->kiosk && !needs_no_name ? &SCREEN_ENTER_NAME : session->start_screen;
}

Status session_begin(Session *session, const Options *options, const Screen *start_screen,
                     Error *error)
{
    *session = (Session){.options = options,
                         .bindings = &options->bindings,
                         .start_screen = start_screen,
                         .menu_row = -1,
                         .menu_mode = -1,
                         .daily = options->daily,
                         .now = clock_now()};
    session->last_input_at = session->now;
    if (options->kiosk) {
        kiosk_init(&session->kiosk, options);
        session->options = &session->kiosk.options;
    }
    camera_control_cut_to(&session->camera, options->camera);
    session->playback.workers = workers_create(options->threads);
    session->playback.skip_last_game = options->kiosk;
    if (!capture_begin(&session->playback.source.capture, options->record, error))
        return STATUS_FAILED;
    const Status status = open_screen(session, first_screen(session), &session->stack[0], error);
    session->depth = status == STATUS_DONE;
    if (status == STATUS_DONE && options->saver)
        session_push(session, &SCREEN_SAVER);
    return status;
}

static bool has_edits_to_keep(const Session *session)
{
    return session->document && session->document->unsaved && !session->options->kiosk;
}

/* If the autosave fails, the edits are saved where the save key would put them. */
static void keep_unsaved_edits(Session *session)
{
    SceneDocument *document = session->document;
    const int32_t seed = session->playback.stage->seed;
    Error error;
    Message message;
    if (document_autosave(document, seed, &error)) {
        message = message_format("Your unsaved edits are in %s", document->autosave.path);
    } else if (!document_save(document, seed, &message)) {
        error_at(&session->notices.failure, NO_LOCATION, "your edits could not be saved: %s",
                 message.text);
        return;
    }
    notices_add_exit_line(&session->notices, message.text);
}

static void finish_recordings(Session *session)
{
    Notices *notices = &session->notices;
    Capture *capture = &session->playback.source.capture;
    playback_clear(&session->playback);
    const Error *error = capture_error(&session->playback.last_game);
    if (error)
        notices_add_warning(notices,
                            message_format("the last game was not kept: %s", error->text).text);
    capture_end(capture, &notices->failure);
    if (capture->backup_notice.text[0])
        notices_add_warning(notices, capture->backup_notice.text);
}

void session_end(Session *session)
{
    close_all(session);
    if (has_edits_to_keep(session))
        keep_unsaved_edits(session);
    finish_recordings(session);
    if (session->daily_result.text[0])
        notices_add_exit_line(&session->notices, session->daily_result.text);
    workers_destroy(session->playback.workers);
    document_destroy(session->document);
}

static void open_or_report(Session *session, const Screen *screen, bool replace)
{
    OpenScreen entry;
    Error error;
    if (open_screen(session, screen, &entry, &error) != STATUS_DONE) {
        session_notify(session, NOTICE_ERROR, "%s", error.text);
        return;
    }
    if (replace)
        close_all(session);
    assert(session->depth < MAX_OPEN_SCREENS);
    session->stack[session->depth++] = entry;
}

void session_switch(Session *session, const Screen *screen)
{
    /* A hint is about the screen being left, but news of an error or a save still matters. */
    if (session->notices.kind == NOTICE_HINT)
        notices_clear(&session->notices);
    if (screen)
        open_or_report(session, screen, true);
    else
        close_all(session);
}

bool session_has_menu(const Session *session)
{
    return !session->start_screen->standalone;
}

void session_back(Session *session)
{
    session_switch(session, session_has_menu(session) ? &SCREEN_MENU : NULL);
}

void session_fail(Session *session, const Error *error)
{
    session->notices.failure = *error;
    close_all(session);
}

void session_push(Session *session, const Screen *screen)
{
    open_or_report(session, screen, false);
}

void session_pop(Session *session)
{
    const OpenScreen entry = session->stack[--session->depth];
    if (entry.screen->close)
        entry.screen->close(session, entry.self);
    free(entry.self);
}

bool session_is_top(const Session *session, const void *self)
{
    return top_screen(session)->self == self;
}

static void check_recording(Session *session)
{
    const Error *error = capture_error(&session->playback.source.capture);
    if (error && !session->notices.failure.text[0]) {
        session->notices.failure = *error;
        session_notify(session, NOTICE_ERROR, "Recording has stopped: %s", error->text);
    }
}

static void check_last_game(Session *session)
{
    const Error *error = capture_error(&session->playback.last_game);
    if (!error || session->last_game_warned)
        return;
    session->last_game_warned = true;
    if (!session->notices.failure.text[0])
        session_notify(session, NOTICE_ERROR, "This game is not being kept: %s", error->text);
}

/* Edits are written as they are made, so that they survive a kill or a crash. A failure is handled
 * when the session ends. */
static void autosave_edits(Session *session)
{
    if (!has_edits_to_keep(session) || !session->document->autosave_due ||
        session->now < session->next_autosave)
        return;
    Error ignored;
    document_autosave(session->document, session->playback.stage->seed, &ignored);
    session->next_autosave = session->now + AUTOSAVE_INTERVAL;
}

/* This runs in the first update, once a screen is open. A screen saver has no reader, and a kiosk's
 * visitor does not own the files. */
static void report_earlier_autosaves(Session *session)
{
    if (session->autosaves_reported || session->options->kiosk || session->options->saver)
        return;
    session->autosaves_reported = true;
    for (Autosave found; autosave_take_unreported(&found);) {
        const Message message =
            message_format("Unsaved edits from an earlier visit are in %s", found.path);
        notices_show(&session->notices, NOTICE_SUCCESS, &message, session->now);
        notices_add_exit_line(&session->notices, message.text);
    }
}

static void check_idle_timeout(Session *session)
{
    const int before = session->idle_countdown;
    session->idle_countdown =
        kiosk_countdown(session->options, session->now - session->last_input_at);
    session->unchanged &= session->idle_countdown == before;
    if (session->idle_countdown == 0) {
        const Message reason =
            message_format("No key was pressed for %d s. Come again!", session->options->idle);
        notices_add_exit_line(&session->notices, reason.text);
        close_all(session);
    }
}

void session_update(Session *session, double now)
{
    const double seconds = session->clock_held ? 0 : now - session->now;
    session->now = now;
    session->unchanged = !camera_control_is_moving(&session->camera);
    camera_control_update(&session->camera, (float)seconds);
    if (notices_expire(&session->notices, now))
        session->unchanged = false;
    for (const OpenScreen *entry = session->stack; entry < session->stack + session->depth; entry++)
        if (entry->screen->update && entry->screen->update(session, entry->self, seconds))
            session->unchanged = false;
    report_earlier_autosaves(session);
    autosave_edits(session);
    check_recording(session);
    check_last_game(session);
    check_idle_timeout(session);
}

void session_interrupt(Session *session, double now)
{
    session->now = now;
    for (const OpenScreen *entry = session->stack; entry < session->stack + session->depth; entry++)
        if (entry->screen->on_interrupt)
            entry->screen->on_interrupt(session, entry->self);
}

void session_report_link(Session *session, bool slow)
{
    if (!slow || session->fast_link_at == 0)
        session->fast_link_at = session->now;
    session->slow_link = session->now > session->fast_link_at + SLOW_LINK_DELAY;
}

static void announce_camera(Session *session, Action action)
{
    static const char *const names[CAMERA_COUNT] = {"Isometric camera", "Chase camera", "Eel's eye",
                                                    "Free camera"};
    if (session->slow_link &&
        (camera_control_follows_eel(&session->camera) || action != ACTION_CAMERA))
        session_warn_slow_link(session);
    else if (action == ACTION_CAMERA)
        session_notify(session, NOTICE_HINT, "%s", names[session->camera.target.kind]);
}

void session_action(Session *session, Action action)
{
    for (int i = session->depth - 1; i >= 0; i--) {
        const OpenScreen *entry = &session->stack[i];
        if (entry->screen->on_action && entry->screen->on_action(session, entry->self, action))
            return;
    }
    if (camera_control_action(&session->camera, session->playback.stage, action))
        announce_camera(session, action);
    else if (action == ACTION_HELP)
        session_push(session, &SCREEN_HELP);
    else if (action == ACTION_QUIT)
        session_switch(session, NULL);
}

bool session_zoom_by_wheel(Session *session, Mouse mouse)
{
    if (mouse.action != MOUSE_WHEEL_UP && mouse.action != MOUSE_WHEEL_DOWN)
        return false;
    session_action(session, mouse.action == MOUSE_WHEEL_UP ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT);
    return true;
}

void session_key(Session *session, Key key)
{
    session->last_input_at = session->now;
    const Action action = bindings_action(session->bindings, key.code);
    const OpenScreen *entry = top_screen(session);
    if (entry->screen->on_key)
        entry->screen->on_key(session, entry->self, action, key);
    if (key.phase != PHASE_RELEASED &&
        (key.phase != PHASE_REPEATED || action_has(action, FLAG_REPEATS)))
        session_action(session, action);
}

void session_mouse(Session *session, Mouse mouse)
{
    session->last_input_at = session->now;
    const OpenScreen *entry = top_screen(session);
    if (entry->screen->on_mouse)
        entry->screen->on_mouse(session, entry->self, mouse);
    else if (mouse.action == MOUSE_PRESSED && session_requirements(session).mouse)
        session_action(session, ACTION_BACK);
}

ScreenRequirements session_requirements(const Session *session)
{
    const bool fps_given = options_given(session->options, OPTION_FPS);
    ScreenRequirements needs = {.fps = session->options->fps};
    for (const OpenScreen *entry = session->stack; entry < session->stack + session->depth;
         entry++) {
        const Screen *screen = entry->screen;
        needs.rows = int_max(needs.rows, screen->text_rows);
        needs.fps = screen->fps && !fps_given ? screen->fps : needs.fps;
        needs.mouse |= screen->on_mouse != NULL;
    }
    return needs;
}

void session_set_view(const Session *session, View *view)
{
    view->style = options_style(session->options, &session->playback.stage->scene);
    view->scheme = session->options->palette;
    view->camera = session->camera.current;
    view->followed_eel = session->playback.followed_eel;
    for (const OpenScreen *entry = session->stack; entry < session->stack + session->depth; entry++)
        if (entry->screen->set_view)
            entry->screen->set_view(session, entry->self, view);
}

void session_draw_text(const Session *session, TextLayer *layer)
{
    for (const OpenScreen *entry = session->stack; entry < session->stack + session->depth; entry++)
        if (entry->screen->draw_text)
            entry->screen->draw_text(session, entry->self, layer);
    notices_draw(&session->notices, layer);
    if (session->idle_countdown > 0)
        kiosk_draw_countdown(layer, session->idle_countdown);
}

Status session_load_scene(Session *session, const char *default_scene, Error *error)
{
    const Options *options = session->options;
    const char *source = options_given(options, OPTION_SCENE) ? options->scene : default_scene;
    SceneDocument *old = session->document;
    if (old && strcmp(old->source, source) == 0)
        return STATUS_DONE;
    const Status status = document_create(&session->document, options, source, error);
    if (status == STATUS_DONE)
        document_destroy(old);
    return status;
}

int32_t session_seed(const Session *session)
{
    Rng rng = rng_seeded((int64_t)(clock_now() * 1e6) + time(NULL), (uint32_t)getpid());
    Options options = *session->options;
    options.daily = session->daily;
    return options_seed(&options, &session->document->scene, (int32_t)(rng_next(&rng) % 10000));
}

void session_start_game(Session *session, Mode mode, int32_t seed)
{
    Scene scene = session->document->scene;
    scene.mode = mode;
    playback_start_game(&session->playback, &scene, seed);
}

void session_notify(Session *session, NoticeKind kind, const char *format, ...)
{
    Message message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    notices_show(&session->notices, kind, &message, session->now);
}

void session_show_error(Session *session, const char *prefix, const Error *error)
{
    session_notify(session, NOTICE_ERROR, "%s%s", prefix, error->text);
    notices_add_exit_line(&session->notices, session->notices.current.text);
}

bool session_save(Session *session)
{
    Message message = {"a visitor's tank lasts as long as the visit"};
    const bool saved = !session->options->kiosk &&
                       document_save(session->document, session->playback.stage->seed, &message);
    session_notify(session, saved ? NOTICE_SUCCESS : NOTICE_ERROR, "%s%s",
                   saved ? "" : "Not saved: ", message.text);
    if (saved)
        notices_add_exit_line(&session->notices, message.text);
    return saved;
}

void session_warn_slow_link(Session *session)
{
    session_notify(session, NOTICE_HINT, "Slow link: a moving camera will smear");
}
