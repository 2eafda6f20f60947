#include "app/session.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

static const double THIN_LINK_DELAY = 2.5;
static const double AUTOSAVE_INTERVAL = 1;
static const double NOTICE_TIME = 3, TIME_FOR_A_LETTER = 0.05;

static const OpenScreen *uppermost(const Session *session)
{
    return &session->stack[session->depth - 1];
}

static Status open_layer(Session *session, const Screen *activity, OpenScreen *layer, Error *error)
{
    *layer = (OpenScreen){activity, memory_zeroed(1, activity->state_size + 1)};
    const Status status =
        activity->open ? activity->open(session, layer->self, error) : STATUS_DONE;
    if (status != STATUS_DONE)
        free(layer->self);
    return status;
}

static void close_all(Session *session)
{
    while (session->depth > 0)
        session_pop(session);
}

static const Screen *opening_of(const Session *session)
{
    const bool nameless =
        session->start_screen == &SCREEN_WATCH || session->start_screen == &SCREEN_REPLAY;
    return session->options->kiosk && !nameless ? &SCREEN_ENTER_NAME : session->start_screen;
}

Status session_begin(Session *session, const Options *options, const Screen *first, Error *error)
{
    *session = (Session){.options = options,
                         .bindings = &options->bindings,
                         .start_screen = first,
                         .now = clock_now()};
    session->last_input_at = session->now;
    if (options->kiosk) {
        kiosk_init(&session->kiosk, options);
        session->options = &session->kiosk.options;
    }
    camera_control_cut_to(&session->camera, options->camera);
    session->playback.workers = workers_create(options->threads);
    session->playback.skip_last_game = options->kiosk;
    if (!capture_begin(&session->playback.capture, options->record, error))
        return STATUS_FAILED;
    const Status status = open_layer(session, opening_of(session), &session->stack[0], error);
    session->depth = status == STATUS_DONE;
    if (status == STATUS_DONE && options->saver)
        session_push(session, &SCREEN_SAVER);
    return status;
}

/* Adds a line to a message that lacks it. The oldest lines make room if they must. */
static void add_line(Error *message, const Error *line)
{
    char *text = message->text;
    if (strstr(text, line->text))
        return;
    while (text[0] && strlen(text) + 1 + strlen(line->text) >= sizeof message->text) {
        const char *end = strchr(text, '\n');
        const char *rest = end ? end + 1 : "";
        memmove(text, rest, strlen(rest) + 1);
    }
    text_append(text, sizeof message->text, "%s%s", text[0] ? "\n" : "", line->text);
}

static bool has_edits_to_keep(const Session *session)
{
    return session->document && session->document->unsaved && !session->options->kiosk;
}

/* If the data folder cannot take the edits, they go where the save key would put them. */
static void keep_unsaved_edits(Session *session)
{
    SceneDocument *document = session->document;
    const int32_t seed = session->playback.stage->seed;
    Error message;
    if (document_autosave(document, seed, &message)) {
        error_at(&message, NO_LOCATION, "Your unsaved edits are in %s", document->autosave.path);
    } else if (!document_save(document, seed, &message)) {
        error_at(&session->failure, NO_LOCATION, "your edits could not be saved: %s", message.text);
        return;
    }
    add_line(&session->farewell, &message);
}

static void warn_of_lost_last_game(Session *session)
{
    const Error *fault = &session->playback.last_game.fault;
    Error warning;
    if (!fault->text[0])
        return;
    error_at(&warning, NO_LOCATION, "the last game was not kept: %s", fault->text);
    add_line(&session->warning, &warning);
}

void session_end(Session *session)
{
    close_all(session);
    if (has_edits_to_keep(session))
        keep_unsaved_edits(session);
    playback_clear(&session->playback);
    warn_of_lost_last_game(session);
    capture_end(&session->playback.capture, &session->failure);
    if (session->playback.capture.backup_notice.text[0])
        add_line(&session->warning, &session->playback.capture.backup_notice);
    workers_destroy(session->playback.workers);
    document_destroy(session->document);
}

static void enter(Session *session, const Screen *activity, bool alone)
{
    OpenScreen layer;
    Error error;
    if (open_layer(session, activity, &layer, &error) != STATUS_DONE) {
        session_notify(session, RED, "%s", error.text);
        return;
    }
    if (alone)
        close_all(session);
    assert(session->depth < MAX_OPEN_SCREENS);
    session->stack[session->depth++] = layer;
}

void session_switch(Session *session, const Screen *activity)
{
    /* A hint is about what is being left, but word of a fault or a save is still wanted. */
    if (session->notice_style.fore == GOLD.fore)
        session_clear_notice(session);
    if (activity)
        enter(session, activity, true);
    else
        close_all(session);
}

void session_fail(Session *session, const Error *error)
{
    session->failure = *error;
    close_all(session);
}

void session_push(Session *session, const Screen *activity)
{
    enter(session, activity, false);
}

void session_pop(Session *session)
{
    const OpenScreen layer = session->stack[--session->depth];
    if (layer.screen->close)
        layer.screen->close(session, layer.self);
    free(layer.self);
}

bool session_is_top(const Session *session, const void *self)
{
    return uppermost(session)->self == self;
}

static void watch_recording(Session *session)
{
    const Error *fault = capture_error(&session->playback.capture);
    if (fault && !session->failure.text[0]) {
        session->failure = *fault;
        session_notify(session, RED, "Recording has stopped: %s", fault->text);
    }
}

static void watch_last_game(Session *session)
{
    const Error *fault = &session->playback.last_game.fault;
    if (!fault->text[0] || session->last_game_warned)
        return;
    session->last_game_warned = true;
    if (!session->failure.text[0])
        session_notify(session, RED, "This game is not being kept: %s", fault->text);
}

/* Edits are written as they are made, so that they also outlast a kill or a crash. A failure is
 * dealt with when the visit ends. */
static void autosave_edits(Session *session)
{
    if (!has_edits_to_keep(session) || !session->document->autosave_due ||
        session->now < session->next_autosave)
        return;
    Error ignored;
    document_autosave(session->document, session->playback.stage->seed, &ignored);
    session->next_autosave = session->now + AUTOSAVE_INTERVAL;
}

/* It runs in the first advance, when there is a screen. A screen saver has no reader, and a kiosk's
 * visitor does not own the files. */
static void report_earlier_autosaves(Session *session)
{
    if (session->autosaves_reported || session->options->kiosk || session->options->saver)
        return;
    session->autosaves_reported = true;
    for (Autosave found; autosave_take_unreported(&found);) {
        session_notify(session, GREEN, "Unsaved edits from an earlier visit are in %s", found.path);
        text_make_printable(session->notice.text);
        add_line(&session->farewell, &session->notice);
    }
}

static void watch_visitor(Session *session)
{
    const int before = session->idle_countdown;
    session->idle_countdown =
        kiosk_countdown(session->options, session->now - session->last_input_at);
    session->unchanged &= session->idle_countdown == before;
    if (session->idle_countdown == 0) {
        Error reason;
        error_at(&reason, NO_LOCATION, "No key was pressed for %d s. Come again!",
                 session->options->idle);
        add_line(&session->farewell, &reason);
        close_all(session);
    }
}

void session_update(Session *session, double now)
{
    const double seconds = now - session->now;
    session->now = now;
    session->unchanged = !camera_control_is_moving(&session->camera);
    camera_control_update(&session->camera, (float)seconds);
    if (session->notice.text[0] && now > session->notice_until) {
        session_clear_notice(session);
        session->unchanged = false;
    }
    for (const OpenScreen *layer = session->stack; layer < session->stack + session->depth; layer++)
        if (layer->screen->update && layer->screen->update(session, layer->self, seconds))
            session->unchanged = false;
    report_earlier_autosaves(session);
    autosave_edits(session);
    watch_recording(session);
    watch_last_game(session);
    watch_visitor(session);
}

void session_interrupt(Session *session, double now)
{
    session->now = now;
    for (const OpenScreen *layer = session->stack; layer < session->stack + session->depth; layer++)
        if (layer->screen->on_interrupt)
            layer->screen->on_interrupt(session, layer->self);
}

void session_report_link(Session *session, bool thin)
{
    if (!thin || session->fast_link_at == 0)
        session->fast_link_at = session->now;
    session->slow_link = session->now > session->fast_link_at + THIN_LINK_DELAY;
}

static void announce_camera(Session *session, Action action)
{
    static const char *const names[CAMERA_COUNT] = {"Isometric camera", "Chase camera", "Eel's eye",
                                                    "Free camera"};
    if (session->slow_link &&
        (camera_control_follows_eel(&session->camera) || action != ACTION_CAMERA))
        session_warn_slow_link(session);
    else if (action == ACTION_CAMERA)
        session_notify(session, GOLD, "%s", names[session->camera.target.kind]);
}

void session_action(Session *session, Action action)
{
    for (int i = session->depth - 1; i >= 0; i--) {
        const OpenScreen *layer = &session->stack[i];
        if (layer->screen->on_action && layer->screen->on_action(session, layer->self, action))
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
    const OpenScreen *layer = uppermost(session);
    if (layer->screen->on_key)
        layer->screen->on_key(session, layer->self, action, key);
    if (key.phase != PHASE_RELEASED && (key.phase != PHASE_REPEATED || action_repeats(action)))
        session_action(session, action);
}

void session_mouse(Session *session, Mouse mouse)
{
    session->last_input_at = session->now;
    const OpenScreen *layer = uppermost(session);
    if (layer->screen->on_mouse)
        layer->screen->on_mouse(session, layer->self, mouse);
    else if (mouse.action == MOUSE_PRESSED && session_requirements(session).mouse)
        session_action(session, ACTION_BACK);
}

ScreenRequirements session_requirements(const Session *session)
{
    const bool paced = options_given(session->options, OPTION_FPS);
    ScreenRequirements needs = {.fps = session->options->fps};
    for (const OpenScreen *layer = session->stack; layer < session->stack + session->depth;
         layer++) {
        const Screen *activity = layer->screen;
        needs.rows = int_max(needs.rows, activity->text_rows);
        needs.fps = activity->fps && !paced ? activity->fps : needs.fps;
        needs.mouse |= activity->on_mouse != NULL;
    }
    return needs;
}

void session_set_view(const Session *session, View *view)
{
    view->style = options_style(session->options, &session->playback.stage->scene);
    view->scheme = session->options->palette;
    view->camera = session->camera.current;
    view->followed_eel = session->playback.followed_eel;
    for (const OpenScreen *layer = session->stack; layer < session->stack + session->depth; layer++)
        if (layer->screen->set_view)
            layer->screen->set_view(session, layer->self, view);
}

static void write_notice(const Session *session, TextLayer *page)
{
    Panel panel = {0};
    panel_add_wrapped(&panel, session->notice_style, page->columns, session->notice.text);
    for (int row = 0; row < panel.count; row++) {
        char line[TEXT_SIZE + 2];
        snprintf(line, sizeof line, " %s ", panel.lines[row].text);
        panel_draw_line(page, row, session->notice_style, line);
    }
}

void session_draw_text(const Session *session, TextLayer *page)
{
    for (const OpenScreen *layer = session->stack; layer < session->stack + session->depth; layer++)
        if (layer->screen->draw_text)
            layer->screen->draw_text(session, layer->self, page);
    write_notice(session, page);
    if (session->idle_countdown > 0)
        kiosk_draw_countdown(page, session->idle_countdown);
}

Status session_load_scene(Session *session, const char *standard, Error *error)
{
    const Options *options = session->options;
    const char *source = options_given(options, OPTION_SCENE) ? options->scene : standard;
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
    return options_seed(session->options, &session->document->scene,
                        (int32_t)(rng_next(&rng) % 10000));
}

void session_start_game(Session *session, Mode mode, int32_t seed)
{
    Scene scene = session->document->scene; /* it only borrows the models */
    scene.mode = mode;
    playback_start_game(&session->playback, &scene, seed);
}

void session_notify(Session *session, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->notice.text, sizeof session->notice.text, format, arguments);
    va_end(arguments);
    session->notice_style = style;
    session->notice_until =
        session->now + NOTICE_TIME + TIME_FOR_A_LETTER * text_width(session->notice.text);
}

void session_show_error(Session *session, const char *preface, const Error *error)
{
    session_notify(session, RED, "%s%s", preface, error->text);
    add_line(&session->farewell, &session->notice);
}

void session_clear_notice(Session *session)
{
    session->notice.text[0] = '\0';
}

bool session_save(Session *session)
{
    Error message = {"a visitor's tank lasts as long as the visit"};
    const bool saved = !session->options->kiosk &&
                       document_save(session->document, session->playback.stage->seed, &message);
    session_notify(session, saved ? GREEN : RED, "%s%s", saved ? "" : "Not saved: ", message.text);
    if (saved)
        add_line(&session->farewell, &message);
    return saved;
}

void session_warn_slow_link(Session *session)
{
    session_notify(session, GOLD, "Slow link: a moving camera will smear");
}
