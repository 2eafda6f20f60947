/* A day at the races: the paddock, the race and its result, over and over. */
#include <limits.h>

#include "app/hud/race.h"
#include "app/race/pages.h"

enum { STRAGGLING = 30 * TICK_RATE };

/* The document keeps its own mode and traits, so that each race is dealt afresh. */
static void fill_tank(Session *session, const RaceScreen *races)
{
    Scene scene = session->document->scene; /* it only borrows the models */
    scene.mode = MODE_RACE;
    scene.race.first = 1 + (races->riding ? races->betting.backed : 0);
    for (int lane = 0; races->phase == RACING && lane < RACER_COUNT; lane++)
        scene.race.lanes[lane] = (RaceEntrant){true, races->betting.traits[lane]};
    playback_start_game(&session->playback, &scene, races->seed);
}

static void enter_paddock(Session *session, RaceScreen *races)
{
    races->phase = PADDOCK;
    races->riding = races->paused = false;
    fill_tank(session, races);
    session->playback.game->world->match.countdown = INT_MAX;
    for (int lane = 0; lane < RACER_COUNT; lane++)
        races->betting.traits[lane] = session->playback.stage->scene.race.lanes[lane].traits;
    camera_control_cut_to(&session->camera, CAMERA_CHASE);
}

static void deal_again(Session *session, RaceScreen *races)
{
    races->seed = races->seed == INT32_MAX ? 0 : races->seed + 1;
    races->number += races->phase == RESULT;
    enter_paddock(session, races);
}

static Status open_races(Session *session, void *self, Error *error)
{
    const Status status = session_load_scene(session, "race", error);
    if (status != STATUS_DONE)
        return status;
    const CameraKind camera = session->options->camera;
    RaceScreen *races = self;
    *races = (RaceScreen){.number = 1,
                          .seed = session_seed(session),
                          .cameras = {camera, options_given(session->options, OPTION_CAMERA)
                                                  ? camera
                                                  : CAMERA_CHASE}};
    races->betting.wallet = wallet_create();
    enter_paddock(session, races);
    return STATUS_DONE;
}

static void close_races(Session *session, void *self)
{
    (void)self;
    camera_control_cut_to(&session->camera, session->options->camera);
}

static void start(Session *session, RaceScreen *races, bool riding)
{
    races->phase = RACING;
    races->riding = riding;
    races->backed = riding ? 0 : races->betting.backed;
    races->followed = riding ? 0 : FOLLOW_LEADERS;
    fill_tank(session, races);
    playback_keep_last_game(&session->playback);
    session->playback.followed_eel = races->backed;
    if (riding)
        race_assist_take_eel(&races->assist, session);
    camera_control_cut_to(&session->camera, races->cameras[riding]);
}

/* It waits for the last eel, but not for one who is lost. */
static bool is_over(const Snapshot *moment)
{
    const int64_t won = moment->eels.items[race_hud_eel_in_place(moment, 1)].finish_ticks;
    return moment->match.state != STATE_PLAYING ||
           (won && moment->match.ticks_played > won + STRAGGLING);
}

static void settle(Session *session, RaceScreen *races)
{
    Betting *paddock = &races->betting;
    races->phase = RESULT;
    races->paused = false;
    races->cameras[races->riding] = session->camera.target.kind;
    races->payout = wallet_settle(&paddock->wallet, betting_odds(paddock->traits, paddock->backed),
                                  session->playback.snapshot->eels.items[races->backed].place == 1);
    session->playback.game->driver = (Driver){0};
}

static bool advance(Session *session, void *self, double seconds)
{
    RaceScreen *races = self;
    if (races->paused || (races->phase == RACING && !session_is_top(session, self)))
        return false;
    playback_advance(&session->playback, seconds);
    if (session->playback.snapshot->eels.items[0].finish_ticks)
        session->playback.game->driver = (Driver){0}; /* for a lap of honour */
    if (races->phase == RACING && is_over(session->playback.snapshot))
        settle(session, races);
    return true;
}

static void interrupt(Session *session, void *self)
{
    RaceScreen *races = self;
    player_release_keys(&races->assist.player);
    races->paused = races->phase == RACING;
    session_clear_notice(session);
}

static void hear(Session *session, void *self, Action action, Key key)
{
    (void)session;
    RaceScreen *races = self;
    if (races->phase == RACING && races->riding && !races->paused)
        player_key(&races->assist.player, action, key);
}

static void follow_next(Session *session, RaceScreen *races)
{
    races->followed = (races->followed + 1) % (FOLLOW_LEADERS + 1);
    camera_control_zoom_to_follow(&session->camera);
}

static void skip_to_the_end(Session *session, RaceScreen *races)
{
    playback_set_budget(&session->playback, HUGE_VAL);
    while (!is_over(session->playback.snapshot))
        playback_advance(&session->playback, 1);
    settle(session, races);
}

static bool act_in_race(Session *session, RaceScreen *races, Action action)
{
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_release_keys(&races->assist.player);
    if (!races->paused && (action == ACTION_PAUSE || action == ACTION_BACK))
        interrupt(session, races);
    else if (races->paused &&
             (action == ACTION_PAUSE || action == ACTION_ACCEPT || action == ACTION_LUNGE))
        races->paused = false;
    else if (!races->riding && action == ACTION_SELECT)
        follow_next(session, races);
    else if (!races->riding && action == ACTION_ACCEPT &&
             session->playback.snapshot->match.countdown == 0)
        skip_to_the_end(session, races);
    else if (!races->riding && action >= ACTION_GO_UP && action <= ACTION_GO_RIGHT)
        camera_control_action(&session->camera, session->playback.stage,
                              ACTION_LOOK_UP + (action - ACTION_GO_UP));
    else
        return false;
    return true;
}

static bool act(Session *session, void *self, Action action)
{
    RaceScreen *races = self;
    if (races->phase == PADDOCK ? betting_action(&races->betting, action)
                                : races->phase == RACING && act_in_race(session, races, action))
        return true;
    if (action == ACTION_BACK)
        session_switch(session, &SCREEN_MENU);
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
    RaceScreen *races = self;
    const int rows = session->projection.rows + SCREEN_RACE.text_rows;
    const Toolbar toolbar = race_pages_toolbar(session, races);
    if (session_zoom_by_wheel(session, mouse) || mouse.action != MOUSE_PRESSED)
        return;
    if (mouse.row == rows - 1)
        session_action(session, toolbar_action_at(&toolbar, mouse.column));
    else if (races->phase == PADDOCK)
        betting_click(&races->betting, rows, mouse.row);
}

static void compose(const Session *session, const void *self, View *view)
{
    const RaceScreen *races = self;
    const Snapshot *moment = session->playback.snapshot;
    view->followed_eel = races->phase == RACING ? races->followed : FOLLOW_LEADERS;
    if (view->followed_eel == FOLLOW_LEADERS && view->camera.kind == CAMERA_EYE)
        view->followed_eel = race_hud_eel_in_place(moment, 1);
    if (races->phase == RACING && !races->paused && session_is_top(session, self))
        view->title = race_pages_countdown(moment);
}

const Screen SCREEN_RACE = {.state_size = sizeof(RaceScreen),
                            .text_rows = RACE_HUD_ROWS + 1,
                            .open = open_races,
                            .close = close_races,
                            .update = advance,
                            .on_interrupt = interrupt,
                            .set_view = compose,
                            .draw_text = race_pages_draw_text,
                            .on_key = hear,
                            .on_action = act,
                            .on_mouse = point,
                            .help = race_pages_help};
