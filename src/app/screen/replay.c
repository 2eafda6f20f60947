/* The replay screen: plays a recording or the last game, with the HUD that it had when live. */
#include <string.h>

#include "app/hud/race.h"
#include "app/hud/status_line.h"
#include "app/race/pages.h"
#include "app/ui/playhead.h"
#include "format/recording/reader.h"

typedef struct {
    Source source;
    Playhead playhead;
    Title title;
    bool scrubbing; /* The mouse button went down on the bottom row. */
} Replay;

static bool shows_race(const Playback *playback)
{
    return stage_has_track(playback->stage) && playback->snapshot->eels.count == RACER_COUNT;
}

/* Returns how many targets the camera can follow: each eel, and in a race the leaders too. */
static int follow_choices(const Playback *playback)
{
    return shows_race(playback) ? FOLLOW_LEADERS + 1 : int_max(playback->snapshot->eels.count, 1);
}

static void report_damage(Session *session, const Recording *recording)
{
    const Error *warning = recording_warning(recording);
    if (warning && !session->notices.warning.text[0])
        session_notify(session, NOTICE_HINT, "%s", warning->text);
    if (warning)
        session->notices.warning = *warning;
}

static void show(Session *session, Replay *replay)
{
    Playback *playback = &session->playback;
    playback_show_source(playback, &replay->source, replay->playhead.ticks);
    playback->followed_eel =
        playback->followed_eel < follow_choices(playback) ? playback->followed_eel : 0;
    replay->playhead.length = (double)source_last_tick(&replay->source);
    replay->title = hud_title(playback->stage, playback->snapshot);
    report_damage(session, replay->source.recording);
}

static Recording *open_recording(const Session *session, Error *error)
{
    const Options *options = session->options;
    char path[PATH_SIZE];
    if (!session_has_menu(session) && options->files.count > 0)
        return recording_open(options->files.items[0], error);
    if (!options->kiosk && last_game_find(path))
        return recording_open(path, error);
    error_at(error, NO_LOCATION,
             options->kiosk ? "a kiosk keeps no last game; name a recording"
                            : "there is no last game yet; play one, and it will be here");
    return NULL;
}

static Status open_replay(Session *session, void *self, Error *error)
{
    Replay *replay = self;
    replay->source.recording = open_recording(session, error);
    if (!replay->source.recording)
        return STATUS_FAILED;
    /* In the menu, --set is meant for new games. */
    if (!session_has_menu(session) &&
        source_override_camera(&replay->source, session->options, error) != STATUS_DONE) {
        source_unload(&replay->source);
        return STATUS_BAD_USAGE;
    }
    show(session, replay);
    session->playback.followed_eel = shows_race(&session->playback)
                                         ? FOLLOW_LEADERS
                                         : session->playback.snapshot->match.followed_eel;
    return STATUS_DONE;
}

static void close_replay(Session *session, void *self)
{
    (void)session;
    source_unload(&((Replay *)self)->source);
}

static bool update(Session *session, void *self, double seconds)
{
    Replay *replay = self;
    if (!playhead_is_moving(&replay->playhead) || replay->scrubbing ||
        !session_is_top(session, self))
        return false;
    playhead_advance(&replay->playhead, seconds);
    show(session, replay);
    return true;
}

static void follow_next(Session *session)
{
    Playback *playback = &session->playback;
    playback->followed_eel = (playback->followed_eel + 1) % follow_choices(playback);
    if (playback->followed_eel < playback->snapshot->eels.count)
        session_notify(session, NOTICE_HINT, "Following %s",
                       playback->snapshot->eels.items[playback->followed_eel].name);
    else if (shows_race(playback))
        session_notify(session, NOTICE_HINT, "Following the leaders");
}

static bool on_action(Session *session, void *self, Action action)
{
    Replay *replay = self;
    replay->scrubbing = false;
    if (playhead_on_action(&replay->playhead, action))
        show(session, replay);
    else if (action == ACTION_SELECT)
        follow_next(session);
    else if (action == ACTION_BACK)
        session_back(session);
    else
        return false;
    return true;
}

static void on_mouse(Session *session, void *self, Mouse mouse)
{
    Replay *replay = self;
    const CellProjection *cells = &session->projection;
    if (mouse.action != MOUSE_DRAGGED)
        replay->scrubbing =
            mouse.action == MOUSE_PRESSED && mouse.row == cells->rows + SCREEN_REPLAY.text_rows - 1;
    if (replay->scrubbing) {
        playhead_on_mouse(&replay->playhead, cells->columns, mouse.column,
                          mouse.action == MOUSE_DRAGGED);
        show(session, replay);
    } else {
        session_zoom_by_wheel(session, mouse);
    }
}

static void set_view(const Session *session, const void *self, View *view)
{
    const Replay *replay = self;
    const Playback *playback = &session->playback;
    const bool race = shows_race(playback);
    view->fill_window = !stage_rules(playback->stage)->ambient;
    view->depth_cues = !race && !stage_rules(playback->stage)->ambient &&
                       !playback_is_over(playback->stage, playback->snapshot);
    if (race && view->followed_eel == FOLLOW_LEADERS && view->camera.kind == CAMERA_EYE)
        view->followed_eel = race_hud_eel_in_place(playback->snapshot, 1);
    if (session_is_top(session, self) && replay->title.text[0])
        view->title = replay->title.text;
}

/* Draws as many key hints as fit after `column`, right-aligned in the bottom row. */
static void draw_keys(const Session *session, TextLayer *layer, int column)
{
    const Bindings *bindings = session->bindings;
    KeyName names[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++)
        names[action] = bindings_key_name(bindings, action);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "  %s pause  %s%s seek  %s%s speed  %s help ",
             names[ACTION_LUNGE].text, names[ACTION_GO_LEFT].text, names[ACTION_GO_RIGHT].text,
             names[ACTION_GO_UP].text, names[ACTION_GO_DOWN].text, names[ACTION_HELP].text);
    const char *fitting = text;
    while (fitting && utf8_columns(fitting) > layer->columns - column)
        fitting = strstr(fitting + 1, "  ");
    if (fitting)
        text_layer_write(layer, layer->columns - utf8_columns(fitting), layer->rows - 1, FAINT,
                         fitting);
}

/* The standings leave room for only the help key, in the row above them. */
static void draw_contest(const Session *session, const ModeHud *hud, TextLayer *layer)
{
    const Playback *playback = &session->playback;
    const Snapshot *snapshot = playback->snapshot;
    const int marked =
        playback->followed_eel < snapshot->eels.count ? playback->followed_eel : NOT_FOUND;
    const int row = layer->rows - hud->standings_rows;
    if (hud->draw_labels)
        hud->draw_labels(layer, &session->projection, snapshot, marked, "▼");
    hud->draw_standings(layer, row, playback->stage, snapshot, marked);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %s help ",
             bindings_key_name(session->bindings, ACTION_HELP).text);
    text_layer_write(layer, layer->columns - utf8_columns(text), row - 1, FAINT, text);
    if (hud->draw_scoreboard && snapshot->match.state != STATE_PLAYING)
        hud->draw_scoreboard(layer, session->projection.rows, snapshot, marked);
}

static void draw_game(const Session *session, TextLayer *layer)
{
    const Playback *playback = &session->playback;
    int column =
        status_line_draw_stats(layer, playback->stage, playback->snapshot, playback->followed_eel);
    if (playback->snapshot->eels.count > 1) {
        const EelPose *eel = &playback->snapshot->eels.items[playback->followed_eel];
        column = text_layer_write(layer, column + 1, layer->rows - 1, style_of_color(eel->color),
                                  eel->name);
    }
    draw_keys(session, layer, column);
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const Replay *replay = self;
    TextLayer above = *layer; /* This shallow copy shares the cells. */
    above.rows--;
    const ModeHud *hud = hud_of(session->playback.stage, session->playback.snapshot);
    if (hud->draw_standings)
        draw_contest(session, hud, &above);
    else
        draw_game(session, &above);
    if (hud->draw_overlay && session_is_top(session, self))
        hud->draw_overlay(&above, &session->projection, session->playback.snapshot);
    playhead_draw(&replay->playhead, layer);
}

static void add_help(const Session *session, Panel *panel, bool spacious)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Replay");
    playhead_add_help(panel, bindings);
    panel_add_keys(panel, bindings, ACTION_SELECT, ACTION_SELECT, "follow the next eel");
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    if (!spacious)
        return;
    panel_add_camera_keys(panel, bindings);
    panel_add(panel, PLAIN, "Esc", "back");
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, CYAN, "", "Click or drag on the bar to seek.");
}

const Screen SCREEN_REPLAY = {.state_size = sizeof(Replay),
                              .text_rows = 2,
                              .standalone = true,
                              .open = open_replay,
                              .close = close_replay,
                              .update = update,
                              .set_view = set_view,
                              .draw_text = draw_text,
                              .on_action = on_action,
                              .on_mouse = on_mouse,
                              .help = add_help};
