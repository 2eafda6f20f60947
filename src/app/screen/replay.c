/* A recording, or the last game, with the board that it had when it was live. */
#include <string.h>

#include "app/hud/arena.h"
#include "app/hud/race.h"
#include "app/hud/run.h"
#include "app/hud/status_line.h"
#include "app/race/pages.h"
#include "app/ui/playhead.h"
#include "format/recording/reader.h"

typedef struct {
    Recording *recording;
    Playhead head;
    Title title;
    bool scrubbing; /* the mouse went down on the bottom row */
} Replay;

static bool shows_race(const Playback *tank)
{
    return tank->stage->track.points.count > 0 && tank->snapshot->eels.count == RACER_COUNT;
}

/* At a race the camera can follow the leaders too. */
static int choices_of_eel(const Playback *tank)
{
    return shows_race(tank) ? FOLLOW_LEADERS + 1 : int_max(tank->snapshot->eels.count, 1);
}

static void heed_damage(Session *session, const Recording *recording)
{
    const Error *warning = recording_warning(recording);
    if (warning && !session->warning.text[0])
        session_notify(session, GOLD, "%s", warning->text);
    if (warning)
        session->warning = *warning;
}

static void show(Session *session, Replay *replay)
{
    Playback *tank = &session->playback;
    const Stage *stage = NULL;
    const Snapshot *moment = recording_snapshot_at(replay->recording, replay->head.ticks, &stage);
    playback_show(tank, stage, moment);
    tank->followed_eel = tank->followed_eel < choices_of_eel(tank) ? tank->followed_eel : 0;
    replay->head.length = (double)recording_info(replay->recording).ticks;
    replay->title = stage->scene.mode == MODE_RUN ? run_hud_title(moment) : (Title){""};
    heed_damage(session, replay->recording);
}

static Recording *open_recording(const Session *session, Error *error)
{
    const Options *options = session->options;
    char path[PATH_SIZE];
    if (session->start_screen == &SCREEN_REPLAY && options->files.count > 0)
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
    replay->recording = open_recording(session, error);
    if (!replay->recording)
        return STATUS_FAILED;
    show(session, replay);
    session->playback.followed_eel = shows_race(&session->playback)
                                         ? FOLLOW_LEADERS
                                         : session->playback.snapshot->match.followed_eel;
    return STATUS_DONE;
}

static void close_replay(Session *session, void *self)
{
    (void)session;
    recording_close(((Replay *)self)->recording);
}

static bool advance(Session *session, void *self, double seconds)
{
    Replay *replay = self;
    if (!playhead_is_moving(&replay->head) || replay->scrubbing || !session_is_top(session, self))
        return false;
    playhead_advance(&replay->head, seconds);
    show(session, replay);
    return true;
}

static void follow_next(Session *session)
{
    Playback *tank = &session->playback;
    tank->followed_eel = (tank->followed_eel + 1) % choices_of_eel(tank);
    if (tank->followed_eel < tank->snapshot->eels.count)
        session_notify(session, GOLD, "Following %s",
                       tank->snapshot->eels.items[tank->followed_eel].name);
    else if (shows_race(tank))
        session_notify(session, GOLD, "Following the leaders");
}

static bool act(Session *session, void *self, Action action)
{
    Replay *replay = self;
    replay->scrubbing = false;
    if (playhead_on_action(&replay->head, action))
        show(session, replay);
    else if (action == ACTION_SELECT)
        follow_next(session);
    else if (action == ACTION_BACK)
        session_switch(session, session->start_screen == &SCREEN_REPLAY ? NULL : &SCREEN_MENU);
    else
        return false;
    return true;
}

static void point(Session *session, void *self, Mouse mouse)
{
    Replay *replay = self;
    const CellProjection *sight = &session->projection;
    if (mouse.action != MOUSE_DRAGGED)
        replay->scrubbing =
            mouse.action == MOUSE_PRESSED && mouse.row == sight->rows + SCREEN_REPLAY.text_rows - 1;
    if (replay->scrubbing) {
        playhead_on_mouse(&replay->head, sight->columns, mouse.column,
                          mouse.action == MOUSE_DRAGGED);
        show(session, replay);
    } else {
        session_zoom_by_wheel(session, mouse);
    }
}

static void compose(const Session *session, const void *self, View *view)
{
    const Replay *replay = self;
    const Playback *tank = &session->playback;
    const bool race = shows_race(tank);
    view->depth_cues = !race && tank->stage->scene.mode != MODE_WATCH &&
                       tank->snapshot->match.state == STATE_PLAYING;
    if (race && view->followed_eel == FOLLOW_LEADERS && view->camera.kind == CAMERA_EYE)
        view->followed_eel = race_hud_eel_in_place(tank->snapshot, 1);
    if (!session_is_top(session, self))
        return;
    if (tank->stage->scene.mode == MODE_ARENA)
        view->title = arena_hud_title(tank->snapshot);
    else if (replay->title.text[0])
        view->title = replay->title.text;
}

/* Against the right of the bottom row, as many as fit beyond that column. */
static void write_keys(const Session *session, TextLayer *page, int column)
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
    while (fitting && text_width(fitting) > page->columns - column)
        fitting = strstr(fitting + 1, "  ");
    if (fitting)
        text_layer_write(page, page->columns - text_width(fitting), page->rows - 1, FAINT, fitting);
}

/* Where a board leaves no room for the keys. */
static void write_way_to_help(const Session *session, TextLayer *page, int row)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %s help ",
             bindings_key_name(session->bindings, ACTION_HELP).text);
    text_layer_write(page, page->columns - text_width(text), row, FAINT, text);
}

static void write_race(const Session *session, TextLayer *page)
{
    const Playback *tank = &session->playback;
    race_hud_draw_labels(page, &session->projection, tank->snapshot);
    race_hud_draw_standings(page, page->rows - RACE_HUD_ROWS, tank->stage, tank->snapshot,
                            tank->followed_eel == FOLLOW_LEADERS ? NOT_FOUND : tank->followed_eel);
    write_way_to_help(session, page, page->rows - RACE_HUD_ROWS - 1);
}

static void write_round(const Session *session, TextLayer *page)
{
    const Playback *tank = &session->playback;
    const int marked =
        tank->followed_eel < tank->snapshot->eels.count ? tank->followed_eel : NOT_FOUND;
    arena_hud_draw_labels(page, &session->projection, tank->snapshot, marked, "▼");
    arena_hud_draw_standings(page, page->rows - 1, tank->snapshot, marked);
    write_way_to_help(session, page, page->rows - 2);
    if (tank->snapshot->match.state != STATE_PLAYING)
        arena_hud_draw_results(page, session->projection.rows, tank->snapshot, marked);
}

static void write_game(const Session *session, const Replay *replay, TextLayer *page)
{
    const Playback *tank = &session->playback;
    int column = status_line_draw_stats(page, tank->stage, tank->snapshot, tank->followed_eel);
    if (tank->snapshot->eels.count > 1) {
        const EelPose *eel = &tank->snapshot->eels.items[tank->followed_eel];
        column = text_layer_write(page, column + 1, page->rows - 1, style_of_color(eel->color),
                                  eel->name);
    }
    write_keys(session, page, column);
    if (tank->stage->scene.mode == MODE_RUN && session_is_top(session, replay))
        run_hud_draw(page, &session->projection, tank->snapshot);
}

static void write_page(const Session *session, const void *self, TextLayer *page)
{
    const Replay *replay = self;
    TextLayer above = *page; /* it shares the letters */
    above.rows--;
    if (shows_race(&session->playback))
        write_race(session, &above);
    else if (session->playback.stage->scene.mode == MODE_ARENA)
        write_round(session, &above);
    else
        write_game(session, replay, &above);
    playhead_draw(&replay->head, page);
}

static void explain(const Session *session, Panel *panel, bool roomy)
{
    const Bindings *bindings = session->bindings;
    panel_set_heading(panel, "Replay");
    playhead_add_help(panel, bindings);
    panel_add_keys(panel, bindings, ACTION_SELECT, ACTION_SELECT, "follow the next eel");
    panel_add_keys(panel, bindings, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    panel_add_keys(panel, bindings, ACTION_HELP, ACTION_QUIT, "help, quit");
    if (!roomy)
        return;
    panel_add_camera_keys(panel, bindings);
    panel_add(panel, PLAIN, "Esc", "back");
    panel_add(panel, PLAIN, "", " ");
    panel_add(panel, CYAN, "", "Click or drag on the bar to seek.");
}

const Screen SCREEN_REPLAY = {.state_size = sizeof(Replay),
                              .text_rows = 2,
                              .open = open_replay,
                              .close = close_replay,
                              .update = advance,
                              .set_view = compose,
                              .draw_text = write_page,
                              .on_action = act,
                              .on_mouse = point,
                              .help = explain};
