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

static const Layer *uppermost(const Session *session)
{
    return &session->layers[session->depth - 1];
}

static Status open_layer(Session *session, const Activity *activity, Layer *layer, Error *error)
{
    *layer = (Layer){activity, memory_zeroed(1, activity->size + 1)};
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

static const Activity *opening_of(const Session *session)
{
    const bool nameless = session->first == &ACTIVITY_WATCH || session->first == &ACTIVITY_REPLAY;
    return session->options->kiosk && !nameless ? &ACTIVITY_NAMING : session->first;
}

Status session_begin(Session *session, const Options *options, const Activity *first, Error *error)
{
    *session = (Session){
        .options = options, .bindings = &options->bindings, .first = first, .now = clock_now()};
    session->touched_at = session->now;
    if (options->kiosk) {
        kiosk_open(&session->kiosk, options);
        session->options = &session->kiosk.options;
    }
    rig_cut_to(&session->rig, options->camera);
    session->tank.workers = workers_create(options->threads);
    session->tank.forgetful = options->kiosk;
    if (!chronicle_begin(&session->tank.chronicle, options->record, error))
        return STATUS_FAILED;
    const Status status = open_layer(session, opening_of(session), &session->layers[0], error);
    session->depth = status == STATUS_DONE;
    if (status == STATUS_DONE && options->saver)
        session_push(session, &ACTIVITY_SAVER);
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
    Document *document = session->document;
    const int32_t seed = session->tank.stage->seed;
    Error message;
    if (document_autosave(document, seed, &message)) {
        error_at(&message, NOWHERE, "Your unsaved edits are in %s", document->autosave.path);
    } else if (!document_save(document, seed, &message)) {
        error_at(&session->failure, NOWHERE, "your edits could not be saved: %s", message.text);
        return;
    }
    add_line(&session->farewell, &message);
}

static void warn_of_lost_last_game(Session *session)
{
    const Error *fault = &session->tank.keepsake.fault;
    Error warning;
    if (!fault->text[0])
        return;
    error_at(&warning, NOWHERE, "the last game was not kept: %s", fault->text);
    add_line(&session->warning, &warning);
}

void session_end(Session *session)
{
    close_all(session);
    if (has_edits_to_keep(session))
        keep_unsaved_edits(session);
    tank_empty(&session->tank);
    warn_of_lost_last_game(session);
    chronicle_end(&session->tank.chronicle, &session->failure);
    if (session->tank.chronicle.backup_notice.text[0])
        add_line(&session->warning, &session->tank.chronicle.backup_notice);
    workers_destroy(session->tank.workers);
    document_destroy(session->document);
}

static void enter(Session *session, const Activity *activity, bool alone)
{
    Layer layer;
    Error error;
    if (open_layer(session, activity, &layer, &error) != STATUS_DONE) {
        session_notify(session, RED, "%s", error.text);
        return;
    }
    if (alone)
        close_all(session);
    assert(session->depth < MAX_LAYERS);
    session->layers[session->depth++] = layer;
}

void session_go(Session *session, const Activity *activity)
{
    /* A hint is about what is being left, but word of a fault or a save is still wanted. */
    if (session->notice_style.fore == GOLD.fore)
        session_hush(session);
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

void session_push(Session *session, const Activity *activity)
{
    enter(session, activity, false);
}

void session_pop(Session *session)
{
    const Layer layer = session->layers[--session->depth];
    if (layer.activity->close)
        layer.activity->close(session, layer.self);
    free(layer.self);
}

bool session_is_uppermost(const Session *session, const void *self)
{
    return uppermost(session)->self == self;
}

static void watch_recording(Session *session)
{
    const Error *fault = chronicle_fault(&session->tank.chronicle);
    if (fault && !session->failure.text[0]) {
        session->failure = *fault;
        session_notify(session, RED, "Recording has stopped: %s", fault->text);
    }
}

static void watch_last_game(Session *session)
{
    const Error *fault = &session->tank.keepsake.fault;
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
    document_autosave(session->document, session->tank.stage->seed, &ignored);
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
    const int before = session->countdown;
    session->countdown = kiosk_countdown(session->options, session->now - session->touched_at);
    session->still &= session->countdown == before;
    if (session->countdown == 0) {
        Error reason;
        error_at(&reason, NOWHERE, "No key was pressed for %d s. Come again!",
                 session->options->idle);
        add_line(&session->farewell, &reason);
        close_all(session);
    }
}

void session_advance(Session *session, double now)
{
    const double seconds = now - session->now;
    session->now = now;
    session->still = !rig_is_moving(&session->rig);
    rig_advance(&session->rig, (float)seconds);
    if (session->notice.text[0] && now > session->notice_until) {
        session_hush(session);
        session->still = false;
    }
    for (const Layer *layer = session->layers; layer < session->layers + session->depth; layer++)
        if (layer->activity->advance && layer->activity->advance(session, layer->self, seconds))
            session->still = false;
    report_earlier_autosaves(session);
    autosave_edits(session);
    watch_recording(session);
    watch_last_game(session);
    watch_visitor(session);
}

void session_interrupt(Session *session, double now)
{
    session->now = now;
    for (const Layer *layer = session->layers; layer < session->layers + session->depth; layer++)
        if (layer->activity->interrupt)
            layer->activity->interrupt(session, layer->self);
}

void session_watch_link(Session *session, bool thin)
{
    if (!thin || session->wide_at == 0)
        session->wide_at = session->now;
    session->thin = session->now > session->wide_at + THIN_LINK_DELAY;
}

static void announce_camera(Session *session, Action action)
{
    static const char *const names[CAMERA_COUNT] = {"Isometric camera", "Chase camera", "Eel's eye",
                                                    "Free camera"};
    if (session->thin && (rig_follows(&session->rig) || action != ACTION_CAMERA))
        session_warn_of_smear(session);
    else if (action == ACTION_CAMERA)
        session_notify(session, GOLD, "%s", names[session->rig.goal.kind]);
}

void session_act(Session *session, Action action)
{
    for (int i = session->depth - 1; i >= 0; i--) {
        const Layer *layer = &session->layers[i];
        if (layer->activity->act && layer->activity->act(session, layer->self, action))
            return;
    }
    if (rig_act(&session->rig, session->tank.stage, action))
        announce_camera(session, action);
    else if (action == ACTION_HELP)
        session_push(session, &ACTIVITY_HELP);
    else if (action == ACTION_QUIT)
        session_go(session, NULL);
}

bool session_zoom_by_wheel(Session *session, Mouse mouse)
{
    if (mouse.deed != MOUSE_WHEEL_UP && mouse.deed != MOUSE_WHEEL_DOWN)
        return false;
    session_act(session, mouse.deed == MOUSE_WHEEL_UP ? ACTION_ZOOM_IN : ACTION_ZOOM_OUT);
    return true;
}

void session_key(Session *session, Key key)
{
    session->touched_at = session->now;
    const Action action = bindings_action(session->bindings, key.code);
    const Layer *layer = uppermost(session);
    if (layer->activity->hear)
        layer->activity->hear(session, layer->self, action, key);
    if (key.stroke != STROKE_RELEASED &&
        (key.stroke != STROKE_REPEATED || bindings_repeats(action)))
        session_act(session, action);
}

void session_mouse(Session *session, Mouse mouse)
{
    session->touched_at = session->now;
    const Layer *layer = uppermost(session);
    if (layer->activity->point)
        layer->activity->point(session, layer->self, mouse);
    else if (mouse.deed == MOUSE_PRESSED && session_needs(session).mouse)
        session_act(session, ACTION_BACK);
}

Needs session_needs(const Session *session)
{
    const bool paced = options_has(session->options, "--fps");
    Needs needs = {.fps = session->options->fps};
    for (const Layer *layer = session->layers; layer < session->layers + session->depth; layer++) {
        const Activity *activity = layer->activity;
        needs.rows = int_max(needs.rows, activity->rows);
        needs.fps = activity->fps && !paced ? activity->fps : needs.fps;
        needs.mouse |= activity->point != NULL;
    }
    return needs;
}

void session_compose(const Session *session, View *view)
{
    view->style = options_style(session->options, &session->tank.stage->scene);
    view->scheme = session->options->palette;
    view->camera = session->rig.camera;
    view->eel = session->tank.eel;
    for (const Layer *layer = session->layers; layer < session->layers + session->depth; layer++)
        if (layer->activity->compose)
            layer->activity->compose(session, layer->self, view);
}

static void write_notice(const Session *session, Page *page)
{
    Panel panel = {0};
    panel_add_wrapped(&panel, session->notice_style, page->columns, session->notice.text);
    for (int row = 0; row < panel.count; row++) {
        char line[TEXT_SIZE + 2];
        snprintf(line, sizeof line, " %s ", panel.lines[row].text);
        panel_draw_line(page, row, session->notice_style, line);
    }
}

void session_write(const Session *session, Page *page)
{
    for (const Layer *layer = session->layers; layer < session->layers + session->depth; layer++)
        if (layer->activity->write)
            layer->activity->write(session, layer->self, page);
    write_notice(session, page);
    if (session->countdown > 0)
        kiosk_write_countdown(page, session->countdown);
}

Status session_load(Session *session, const char *standard, Error *error)
{
    const Options *options = session->options;
    const char *source = options_has(options, "--scene") ? options->scene : standard;
    Document *old = session->document;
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

void session_fill_tank(Session *session, Mode mode, int32_t seed)
{
    Scene scene = session->document->scene; /* it only borrows the models */
    scene.mode = mode;
    tank_fill(&session->tank, &scene, seed);
}

void session_notify(Session *session, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->notice.text, sizeof session->notice.text, format, arguments);
    va_end(arguments);
    session->notice_style = style;
    session->notice_until =
        session->now + NOTICE_TIME + TIME_FOR_A_LETTER * page_width_of(session->notice.text);
}

void session_complain(Session *session, const char *preface, const Error *error)
{
    session_notify(session, RED, "%s%s", preface, error->text);
    add_line(&session->farewell, &session->notice);
}

void session_hush(Session *session)
{
    session->notice.text[0] = '\0';
}

bool session_save(Session *session)
{
    Error message = {"a visitor's tank lasts as long as the visit"};
    const bool saved = !session->options->kiosk &&
                       document_save(session->document, session->tank.stage->seed, &message);
    session_notify(session, saved ? GREEN : RED, "%s%s", saved ? "" : "Not saved: ", message.text);
    if (saved)
        add_line(&session->farewell, &message);
    return saved;
}

void session_warn_of_smear(Session *session)
{
    session_notify(session, GOLD, "Slow link: a moving camera will smear");
}
