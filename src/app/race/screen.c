/* A day at the races: the paddock, the race and its result, over and over. */
#include <limits.h>

#include "app/hud/race.h"
#include "app/race/pages.h"

enum { STRAGGLING = 30 * TICK_RATE };

/* The document keeps its own mode and traits, so that each race is dealt afresh. */
static void fill_tank(Session *session, const Races *races)
{
    Scene scene = session->document->scene; /* it only borrows the models */
    scene.mode = MODE_RACE;
    scene.race.first = 1 + (races->riding ? races->paddock.backed : 0);
    for (int lane = 0; races->phase == RACING && lane < RACERS; lane++)
        scene.race.lanes[lane] = (Entrant){true, races->paddock.field[lane]};
    tank_fill(&session->tank, &scene, races->seed);
}

static void enter_paddock(Session *session, Races *races)
{
    races->phase = PADDOCK;
    races->riding = races->paused = false;
    fill_tank(session, races);
    session->tank.game->world->tally.countdown = INT_MAX;
    for (int lane = 0; lane < RACERS; lane++)
        races->paddock.field[lane] = session->tank.stage->scene.race.lanes[lane].traits;
    rig_cut_to(&session->rig, CAMERA_CHASE);
}

static void deal_again(Session *session, Races *races)
{
    races->seed = races->seed == INT32_MAX ? 0 : races->seed + 1;
    races->number += races->phase == RESULT;
    enter_paddock(session, races);
}

static Status open_races(Session *session, void *self, Error *error)
{
    const Status status = session_load(session, "race", error);
    if (status != STATUS_DONE)
        return status;
    const CameraKind camera = session->options->camera;
    Races *races = self;
    *races = (Races){
        .number = 1,
        .seed = session_seed(session),
        .cameras = {camera, options_has(session->options, "--camera") ? camera : CAMERA_CHASE}};
    races->paddock.purse = purse_create();
    enter_paddock(session, races);
    return STATUS_DONE;
}

static void close_races(Session *session, void *self)
{
    (void)self;
    rig_cut_to(&session->rig, session->options->camera);
}

static void start(Session *session, Races *races, bool riding)
{
    races->phase = RACING;
    races->riding = riding;
    races->backed = riding ? 0 : races->paddock.backed;
    races->followed = riding ? 0 : LEADERS;
    fill_tank(session, races);
    tank_keep(&session->tank);
    session->tank.eel = races->backed;
    if (riding)
        jockey_mount(&races->jockey, session);
    rig_cut_to(&session->rig, races->cameras[riding]);
}

/* It waits for the last eel, but not for one who is lost. */
static bool is_over(const Moment *moment)
{
    const int64_t won = moment->eels.items[race_board_eel_in(moment, 1)].finished;
    return moment->tally.state != STATE_PLAYING ||
           (won && moment->tally.ticks_played > won + STRAGGLING);
}

static void settle(Session *session, Races *races)
{
    Paddock *paddock = &races->paddock;
    races->phase = RESULT;
    races->paused = false;
    races->cameras[races->riding] = session->rig.goal.kind;
    races->payout = purse_settle(&paddock->purse, purse_odds(paddock->field, paddock->backed),
                                 session->tank.moment->eels.items[races->backed].place == 1);
    session->tank.game->driver = (Driver){0};
}

static bool advance(Session *session, void *self, double seconds)
{
    Races *races = self;
    if (races->paused || (races->phase == RACING && !session_is_uppermost(session, self)))
        return false;
    tank_run(&session->tank, seconds);
    if (session->tank.moment->eels.items[0].finished)
        session->tank.game->driver = (Driver){0}; /* for a lap of honour */
    if (races->phase == RACING && is_over(session->tank.moment))
        settle(session, races);
    return true;
}

static void interrupt(Session *session, void *self)
{
    Races *races = self;
    player_let_go(&races->jockey.player);
    races->paused = races->phase == RACING;
    session_hush(session);
}

static void hear(Session *session, void *self, Action action, Key key)
{
    (void)session;
    Races *races = self;
    if (races->phase == RACING && races->riding && !races->paused)
        player_hear(&races->jockey.player, action, key);
}

static void follow_next(Session *session, Races *races)
{
    races->followed = (races->followed + 1) % (LEADERS + 1);
    rig_close_in(&session->rig);
}

static void skip_to_the_end(Session *session, Races *races)
{
    tank_ration(&session->tank, HUGE_VAL);
    while (!is_over(session->tank.moment))
        tank_run(&session->tank, 1);
    settle(session, races);
}

static bool act_in_race(Session *session, Races *races, Action action)
{
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_let_go(&races->jockey.player);
    if (!races->paused && (action == ACTION_PAUSE || action == ACTION_BACK))
        interrupt(session, races);
    else if (races->paused &&
             (action == ACTION_PAUSE || action == ACTION_ACCEPT || action == ACTION_LUNGE))
        races->paused = false;
    else if (!races->riding && action == ACTION_SELECT)
        follow_next(session, races);
    else if (!races->riding && action == ACTION_ACCEPT &&
             session->tank.moment->tally.countdown == 0)
        skip_to_the_end(session, races);
    else if (!races->riding && action >= ACTION_GO_UP && action <= ACTION_GO_RIGHT)
        rig_act(&session->rig, session->tank.stage, ACTION_LOOK_UP + (action - ACTION_GO_UP));
    else
        return false;
    return true;
}

static bool act(Session *session, void *self, Action action)
{
    Races *races = self;
    if (races->phase == PADDOCK ? paddock_act(&races->paddock, action)
                                : races->phase == RACING && act_in_race(session, races, action))
        return true;
    if (action == ACTION_BACK)
        session_go(session, &ACTIVITY_MENU);
    else if (races->phase == PADDOCK && (action == ACTION_ACCEPT || action == ACTION_LUNGE))
        start(session, races, action == ACTION_LUNGE);
    else if (races->phase != RACING && (action == ACTION_ACCEPT || action == ACTION_RESTART))
        deal_again(session, races);
    else
        return false;
    return true;
}

static void point(Session *session, void *self, Mouse mouse)
{
    Races *races = self;
    const int rows = session->sight.rows + ACTIVITY_RACE.rows;
    const Toolbar toolbar = races_toolbar(session, races);
    if (session_zoom_by_wheel(session, mouse) || mouse.deed != MOUSE_PRESSED)
        return;
    if (mouse.row == rows - 1)
        session_act(session, toolbar_action_at(&toolbar, mouse.column));
    else if (races->phase == PADDOCK)
        paddock_click(&races->paddock, rows, mouse.row);
}

static void compose(const Session *session, const void *self, View *view)
{
    const Races *races = self;
    const Moment *moment = session->tank.moment;
    view->eel = races->phase == RACING ? races->followed : LEADERS;
    if (view->eel == LEADERS && view->camera.kind == CAMERA_EYE)
        view->eel = race_board_eel_in(moment, 1);
    if (races->phase == RACING && !races->paused && session_is_uppermost(session, self))
        view->title = races_countdown(moment);
}

const Activity ACTIVITY_RACE = {.size = sizeof(Races),
                                .rows = RACE_BOARD_ROWS + 1,
                                .open = open_races,
                                .close = close_races,
                                .advance = advance,
                                .interrupt = interrupt,
                                .compose = compose,
                                .write = races_write,
                                .hear = hear,
                                .act = act,
                                .point = point,
                                .explain = races_explain};
