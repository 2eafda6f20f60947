/* A recording, or the last game, with the board that it had when it was live. */
#include <string.h>

#include "app/hud/arena.h"
#include "app/hud/run.h"
#include "app/ui/playhead.h"
#include "app/hud/race.h"
#include "app/race/pages.h"
#include "app/hud/status_line.h"
#include "format/recording/reader.h"

typedef struct {
    Recording *recording;
    Playhead head;
    Title title;
    bool scrubbing; /* the mouse went down on the bottom row */
} Replay;

static bool shows_race(const Tank *tank)
{
    return tank->stage->track.points.count > 0 && tank->moment->eels.count == RACERS;
}

/* At a race the camera can follow the leaders too. */
static int choices_of_eel(const Tank *tank)
{
    return shows_race(tank) ? LEADERS + 1 : int_max(tank->moment->eels.count, 1);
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
    Tank *tank = &session->tank;
    const Stage *stage = NULL;
    const Moment *moment = recording_at(replay->recording, replay->head.ticks, &stage);
    tank_show(tank, stage, moment);
    tank->eel = tank->eel < choices_of_eel(tank) ? tank->eel : 0;
    replay->head.length = (double)recording_facts(replay->recording).ticks;
    replay->title = stage->scene.mode == MODE_RUN ? herald_title(moment) : (Title){""};
    heed_damage(session, replay->recording);
}

static Recording *open_recording(const Session *session, Error *error)
{
    const Options *options = session->options;
    char path[PATH_SIZE];
    if (session->first == &ACTIVITY_REPLAY && options->files.count > 0)
        return recording_open(options->files.items[0], error);
    if (!options->kiosk && keepsake_find(path))
        return recording_open(path, error);
    error_at(error, NOWHERE,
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
    session->tank.eel = shows_race(&session->tank) ? LEADERS : session->tank.moment->tally.hero;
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
    if (!playhead_is_moving(&replay->head) || replay->scrubbing ||
        !session_is_uppermost(session, self))
        return false;
    playhead_advance(&replay->head, seconds);
    show(session, replay);
    return true;
}

static void follow_next(Session *session)
{
    Tank *tank = &session->tank;
    tank->eel = (tank->eel + 1) % choices_of_eel(tank);
    if (tank->eel < tank->moment->eels.count)
        session_notify(session, GOLD, "Following %s", tank->moment->eels.items[tank->eel].name);
    else if (shows_race(tank))
        session_notify(session, GOLD, "Following the leaders");
}

static bool act(Session *session, void *self, Action action)
{
    Replay *replay = self;
    replay->scrubbing = false;
    if (playhead_act(&replay->head, action))
        show(session, replay);
    else if (action == ACTION_SELECT)
        follow_next(session);
    else if (action == ACTION_BACK)
        session_go(session, session->first == &ACTIVITY_REPLAY ? NULL : &ACTIVITY_MENU);
    else
        return false;
    return true;
}

static void point(Session *session, void *self, Mouse mouse)
{
    Replay *replay = self;
    const Sight *sight = &session->sight;
    if (mouse.deed != MOUSE_DRAGGED)
        replay->scrubbing =
            mouse.deed == MOUSE_PRESSED && mouse.row == sight->rows + ACTIVITY_REPLAY.rows - 1;
    if (replay->scrubbing) {
        playhead_point(&replay->head, sight->columns, mouse.column, mouse.deed == MOUSE_DRAGGED);
        show(session, replay);
    } else {
        session_zoom_by_wheel(session, mouse);
    }
}

static void compose(const Session *session, const void *self, View *view)
{
    const Replay *replay = self;
    const Tank *tank = &session->tank;
    const bool race = shows_race(tank);
    view->cues = !race && tank->stage->scene.mode != MODE_WATCH &&
                 tank->moment->tally.state == STATE_PLAYING;
    if (race && view->eel == LEADERS && view->camera.kind == CAMERA_EYE)
        view->eel = race_board_eel_in(tank->moment, 1);
    if (!session_is_uppermost(session, self))
        return;
    if (tank->stage->scene.mode == MODE_ARENA)
        view->title = arena_board_title(tank->moment);
    else if (replay->title.text[0])
        view->title = replay->title.text;
}

/* Against the right of the bottom row, as many as fit beyond that column. */
static void write_keys(const Session *session, Page *page, int column)
{
    const Bindings *bindings = session->bindings;
    KeyName names[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++)
        names[action] = bindings_name(bindings, action);
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "  %s pause  %s%s seek  %s%s speed  %s help ",
             names[ACTION_LUNGE].text, names[ACTION_GO_LEFT].text, names[ACTION_GO_RIGHT].text,
             names[ACTION_GO_UP].text, names[ACTION_GO_DOWN].text, names[ACTION_HELP].text);
    const char *fitting = text;
    while (fitting && page_width_of(fitting) > page->columns - column)
        fitting = strstr(fitting + 1, "  ");
    if (fitting)
        page_write(page, page->columns - page_width_of(fitting), page->rows - 1, FAINT, fitting);
}

/* Where a board leaves no room for the keys. */
static void write_way_to_help(const Session *session, Page *page, int row)
{
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, " %s help ", bindings_name(session->bindings, ACTION_HELP).text);
    page_write(page, page->columns - page_width_of(text), row, FAINT, text);
}

static void write_race(const Session *session, Page *page)
{
    const Tank *tank = &session->tank;
    race_board_label(page, &session->sight, tank->moment);
    race_board_write(page, page->rows - RACE_BOARD_ROWS, tank->stage, tank->moment,
                     tank->eel == LEADERS ? NOT_FOUND : tank->eel);
    write_way_to_help(session, page, page->rows - RACE_BOARD_ROWS - 1);
}

static void write_round(const Session *session, Page *page)
{
    const Tank *tank = &session->tank;
    const int marked = tank->eel < tank->moment->eels.count ? tank->eel : NOT_FOUND;
    arena_board_label(page, &session->sight, tank->moment, marked, "▼");
    arena_board_write(page, page->rows - 1, tank->moment, marked);
    write_way_to_help(session, page, page->rows - 2);
    if (tank->moment->tally.state != STATE_PLAYING)
        arena_board_write_results(page, session->sight.rows, tank->moment, marked);
}

static void write_game(const Session *session, const Replay *replay, Page *page)
{
    const Tank *tank = &session->tank;
    int column = status_line_write_standing(page, tank->stage, tank->moment, tank->eel);
    if (tank->moment->eels.count > 1) {
        const EelPose *eel = &tank->moment->eels.items[tank->eel];
        column =
            page_write(page, column + 1, page->rows - 1, style_of_color(eel->color), eel->name);
    }
    write_keys(session, page, column);
    if (tank->stage->scene.mode == MODE_RUN && session_is_uppermost(session, replay))
        herald_write(page, &session->sight, tank->moment);
}

static void write_page(const Session *session, const void *self, Page *page)
{
    const Replay *replay = self;
    Page above = *page; /* it shares the letters */
    above.rows--;
    if (shows_race(&session->tank))
        write_race(session, &above);
    else if (session->tank.stage->scene.mode == MODE_ARENA)
        write_round(session, &above);
    else
        write_game(session, replay, &above);
    playhead_write(&replay->head, page);
}

static void explain(const Session *session, Panel *panel, bool roomy)
{
    const Bindings *bindings = session->bindings;
    panel_head(panel, "Replay");
    playhead_explain(panel, bindings);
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

const Activity ACTIVITY_REPLAY = {.size = sizeof(Replay),
                                  .rows = 2,
                                  .open = open_replay,
                                  .close = close_replay,
                                  .advance = advance,
                                  .compose = compose,
                                  .write = write_page,
                                  .act = act,
                                  .point = point,
                                  .explain = explain};
