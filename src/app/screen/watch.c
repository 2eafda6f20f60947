/* The watch screen: only the aquarium. It shows no text unless asked to, and hot-reloads its scene
 * file. */
#include <inttypes.h>

#include "app/session.h"
#include "base/text.h"

static const double POLL_INTERVAL = 0.4; /* Seconds between checks of the scene's files. */
static const double WARNING_SECONDS = 12;

typedef struct {
    bool paused, guides;
    bool warnings_due;     /* The scene has been loaded since the last update. */
    bool stale;            /* The files have changed, but reloading would lose unsaved edits. */
    double warnings_until; /* The loader's warnings show until this time, or 0 if they do not. */
    double next_poll;
    Rng rng;
} Watch;

static void new_game(Session *session, int32_t seed)
{
    const bool mode_given = options_given(session->options, OPTION_MODE);
    session_start_game(session, mode_given ? session->document->scene.mode : MODE_WATCH, seed);
}

/* A player who came from the menu has not asked for a bare picture, and knows no keys. */
static void show_key_hint(Session *session)
{
    const Bindings *bindings = session->bindings;
    session_notify(session, NOTICE_HINT, "%s feed  %s edit  %s help  Esc menu",
                   bindings_key_name(bindings, ACTION_FEED).text,
                   bindings_key_name(bindings, ACTION_EDIT).text,
                   bindings_key_name(bindings, ACTION_HELP).text);
}

/* Returns the first warning of the scene's models, or NULL, and counts them all. */
static const Error *first_warning(const Scene *scene, int *count)
{
    const Error *first = NULL;
    *count = 0;
    for (int i = 0; i < scene->model_count; i++) {
        const Model *model = scene->models[i].file.model;
        if (!first && model->warnings.count > 0)
            first = model->warnings.items;
        *count += model->warnings.count;
    }
    return first;
}

static Status open_watch(Session *session, void *self, Error *error)
{
    Watch *watch = self;
    const Status status = session_load_scene(session, "reef", error);
    if (status != STATUS_DONE)
        return status;
    new_game(session, session_seed(session));
    watch->warnings_due = true;
    watch->rng = rng_seeded(session->playback.stage->seed, STREAM_FOOD);
    if (session_has_menu(session))
        show_key_hint(session);
    return STATUS_DONE;
}

static void reload(Session *session, Watch *watch)
{
    SceneDocument *document = session->document;
    watch->stale = false;
    watch->warnings_due = true;
    if (document_reload(document))
        new_game(session,
                 options_seed(session->options, &document->scene, session->playback.stage->seed));
}

/* Returns whether there is anything new to show. */
static bool poll_files(Session *session, Watch *watch)
{
    if (session->now < watch->next_poll)
        return false;
    watch->next_poll = session->now + POLL_INTERVAL;
    const bool was_stale = watch->stale;
    watch->stale = document_is_stale(session->document);
    if (!watch->stale || session->document->unsaved)
        return watch->stale != was_stale;
    reload(session, watch);
    return true;
}

/* Returns whether the time for warnings has begun or ended. */
static bool time_warnings(const Session *session, Watch *watch)
{
    int count = 0;
    const double before = watch->warnings_until;
    if (watch->warnings_due && first_warning(&session->document->scene, &count))
        watch->warnings_until = session->now + WARNING_SECONDS;
    else if (session->now >= watch->warnings_until)
        watch->warnings_until = 0;
    watch->warnings_due = false;
    return watch->warnings_until != before;
}

static bool update(Session *session, void *self, double seconds)
{
    Watch *watch = self;
    if (!watch->paused)
        playback_advance(&session->playback, seconds);
    const bool polled = poll_files(session, watch);
    return time_warnings(session, watch) || polled || !watch->paused;
}

static void toggle_pause(Session *session, Watch *watch)
{
    watch->paused = !watch->paused;
    notices_clear(&session->notices);
    if (watch->paused)
        session_notify(session, NOTICE_HINT, "Paused  %s resumes",
                       bindings_key_name(session->bindings, ACTION_PAUSE).text);
}

static void leave(Session *session, Action action)
{

    if (session->document->unsaved && !session->options->kiosk)
        session_push(session, &SCREEN_CONFIRM_QUIT);
    else if (action == ACTION_BACK)
        session_back(session);
    else
        session_switch(session, NULL);
}

static bool on_action(Session *session, void *self, Action action)
{
    Watch *watch = self;
    const Vec3 size = session->playback.stage->size;
    if (action == ACTION_FEED)
        playback_feed(&session->playback,
                      rng_in_box(&watch->rng, vec3_scale(size, 0.25f), vec3_scale(size, 0.75f)));
    else if (action == ACTION_PAUSE)
        toggle_pause(session, watch);
    else if (action == ACTION_GUIDES)
        watch->guides = !watch->guides;
    else if (action == ACTION_EDIT)
        session_push(session, &SCREEN_EDITOR);
    else if (action == ACTION_SAVE)
        session_save(session);
    else if (action == ACTION_RESTART && watch->stale)
        reload(session, watch);
    else if (action == ACTION_RESTART)
        new_game(session, session_seed(session));
    else if (action == ACTION_QUIT || action == ACTION_BACK)
        leave(session, action);
    else
        return false;
    return true;
}

static void on_mouse(Session *session, void *self, Mouse mouse)
{
    (void)self;
    if (session_zoom_by_wheel(session, mouse) || mouse.action != MOUSE_PRESSED)
        return;
    if (mouse.secondary)
        session_action(session, ACTION_EDIT);
    else if (session->projection.rows > 0)
        playback_feed(&session->playback,
                      pick_water_point(&session->projection, session->playback.stage, mouse.column,
                                       mouse.row));
}

static void set_view(const Session *session, const void *self, View *view)
{
    (void)session;
    view->gizmos = ((const Watch *)self)->guides;
    /* This screen runs for hours and needs no aiming, so less supersampling will do. */
    view->samples = int_min(view->samples, 2);
}

/* Labels each bowl, on its rim, with the species that live in it. */
static void label_bowls(const Session *session, TextLayer *layer)
{
    const CellProjection *cells = &session->projection;
    const Scene *scene = &session->playback.stage->scene;
    const Zones *zones = &session->playback.snapshot->zones;
    for (int bowl = 0; bowl < zones->bowl_count; bowl++) {
        char label[TEXT_SIZE] = " ";
        int residents = 0;
        for (int i = 0; i < scene->species_count; i++)
            if (zones->bowl_of[i] == bowl && residents++ == 0)
                text_append(label, sizeof label, "%.12s", scene->species[i].name);
        if (residents > 1)
            text_append(label, sizeof label, " +%d", residents - 1);
        text_append(label, sizeof label, "%s", residents ? " " : "empty ");
        const Sphere *sphere = &zones->bowls[bowl].sphere;
        label_draw_name(
            cells, layer, vec3_add_scaled(sphere->centre, cells->projection.eye.up, sphere->radius),
            style_of_color(view_zone_color(scene, zones, (ZoneId){ZONE_BOWL, bowl})), label);
    }
}

static void add_warning(Panel *panel, const Scene *scene, int columns)
{
    int count = 0;
    const Error *warning = first_warning(scene, &count);
    if (warning)
        panel_add_wrapped(panel, GOLD, columns, warning->text);
    if (count > 1)
        panel_add(panel, GOLD, "", "eeltank check lists all %d warnings.", count);
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const Watch *watch = self;
    const SceneDocument *document = session->document;
    Panel panel = {0};
    if (session->projection.view.gizmos)
        label_bowls(session, layer);
    if (watch->stale) {
        panel_set_heading(&panel, "The scene's file has changed");
        panel_add_keys(&panel, session->bindings, ACTION_SAVE, ACTION_SAVE,
                       "save your edits first");
        panel_add_keys(&panel, session->bindings, ACTION_RESTART, ACTION_RESTART,
                       "reload it, and lose them");
    } else if (document->read_error.text[0]) {
        panel_add_wrapped(&panel, RED, layer->columns, document->read_error.text);
    } else if (watch->warnings_until > 0) {
        add_warning(&panel, &document->scene, layer->columns);
    }
    if (panel.count > 0)
        panel_draw(&panel, layer, session->projection.rows, 1);
}

static void add_help(const Session *session, Panel *panel, bool spacious)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Watching seed %" PRId32, session->playback.stage->seed);
    panel_add_keys(panel, bindings, ACTION_FEED, ACTION_FEED, "feed the fish");
    panel_add_keys(panel, bindings, ACTION_EDIT, ACTION_EDIT, "edit bowls and obstacles");
    panel_add_keys(panel, bindings, ACTION_GUIDES, ACTION_GUIDES, "show or hide them");
    panel_add_keys(panel, bindings, ACTION_SAVE, ACTION_SAVE, "save this tank as a scene");
    panel_add_keys(panel, bindings, ACTION_PAUSE, ACTION_RESTART, "pause, new tank");
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    panel_add_camera_keys(panel, bindings);
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    if (spacious) {
        panel_add(panel, PLAIN, "Esc", "back");
        panel_add(panel, PLAIN, "", " ");
        panel_add(panel, CYAN, "", "A click drops food, a right click");
        panel_add(panel, CYAN, "", "edits, and the wheel zooms.");
    }
}

const Screen SCREEN_WATCH = {.state_size = sizeof(Watch),
                             .fps = 20,
                             .standalone = true,
                             .open = open_watch,
                             .update = update,
                             .set_view = set_view,
                             .draw_text = draw_text,
                             .on_action = on_action,
                             .on_mouse = on_mouse,
                             .help = add_help};
