/* The race screen, which cycles through betting, racing and the result. */

#include "app/hud/race.h"
#include "app/race/balance.h"
#include "app/race/pages.h"

enum { MAX_TICKS_AFTER_WINNER = 30 * TICK_RATE, OPENING_TICKS = 4 * TICK_RATE };
/* In a picture of fewer footprints across, the whole course leaves a racer about two. */
enum { SMALL_PICTURE_FOOTPRINTS = 120 };

/* For one who only watches, the arrows turn the camera. */
static Action look_of_arrow(Action arrow)
{
    return arrow == ACTION_GO_UP     ? ACTION_LOOK_UP
           : arrow == ACTION_GO_DOWN ? ACTION_LOOK_DOWN
           : arrow == ACTION_GO_LEFT ? ACTION_LOOK_LEFT
                                     : ACTION_LOOK_RIGHT;
}

/* The document keeps its own mode and traits, so that each race gets new random traits. */
static void start_game(Session *session, const RaceScreen *race)
{
    Scene scene = session->document->scene;
    scene.mode = MODE_RACE;
    scene.race.first = 1 + (race->riding ? race->betting.backed : 0);
    for (int lane = 0; race->phase == RACE_PAGE_RACING && lane < RACER_COUNT; lane++)
        scene.race.lanes[lane] = (RaceEntrant){true, race->betting.traits[lane]};
    playback_start_game(&session->playback, &scene, race->seed);
}

static void begin_betting(Session *session, RaceScreen *race)
{
    race->phase = RACE_PAGE_BETTING;
    race->riding = race->paused = false;
    start_game(session, race);
    playback_hold_start(&session->playback);
    for (int lane = 0; lane < RACER_COUNT; lane++)
        race->betting.traits[lane] = race->betting.dealt[lane] =
            session->playback.stage->scene.race.lanes[lane].traits;
    camera_control_cut_to(&session->camera, CAMERA_CHASE);
}

static void next_race(Session *session, RaceScreen *race)
{
    race->seed = race->seed == INT32_MAX ? 0 : race->seed + 1;
    race->number += race->phase == RACE_PAGE_RESULT;
    begin_betting(session, race);
}

/* A scene that chooses traits can rig a race as editing can, so its bets are only for practice. */
static bool chooses_traits(const Scene *scene)
{
    for (int lane = 0; lane < RACER_COUNT; lane++)
        if (scene->race.lanes[lane].chosen)
            return true;
    return false;
}

static Status open_race(Session *session, void *self, Error *error)
{
    const Status status = session_load_scene(session, "race", error);
    if (status != STATUS_DONE)
        return status;
    const CameraKind camera = session->options->camera;
    RaceScreen *race = self;
    *race = (RaceScreen){.number = 1,
                         .seed = session_seed(session),
                         .cameras = {camera, options_given(session->options, OPTION_CAMERA)
                                                 ? camera
                                                 : CAMERA_CHASE}};
    race->keeps_balance = !session->options->kiosk && !chooses_traits(&session->document->scene);
    race->betting.wallet = race->keeps_balance ? balance_load(session) : wallet_create();
    begin_betting(session, race);
    return STATUS_DONE;
}

static void close_race(Session *session, void *self)
{
    (void)self;
    camera_control_cut_to(&session->camera, session->options->camera);
}

/* In a small picture of the whole course, racers that are side by side merge into one stripe, so
 * the start is seen from close by. A slow link cannot afford a moving camera. */
static bool needs_close_opening(const Session *session, const RaceScreen *race)
{
    const View *view = &session->projection.view;
    return !race->riding && race->cameras[0] == CAMERA_ISO && !session->slow_link &&
           !options_given(session->options, OPTION_CAMERA) &&
           view->width < SMALL_PICTURE_FOOTPRINTS * view->footprint_pixels;
}

static void end_opening(Session *session, RaceScreen *race)
{
    if (race->opening)
        camera_control_cut_to(&session->camera, CAMERA_ISO);
    race->opening = false;
}

static void start_race(Session *session, RaceScreen *race, bool riding)
{
    race->phase = RACE_PAGE_RACING;
    race->riding = riding;
    /* The stake leaves the file now, so that leaving a race that goes badly does not undo the bet.
     */
    if (race->keeps_balance && !betting_is_edited(&race->betting))
        balance_change(session, -race->betting.wallet.stake);
    race->backed = riding ? 0 : race->betting.backed;
    race->followed = riding ? 0 : FOLLOW_LEADERS;
    start_game(session, race);
    playback_keep_last_game(&session->playback);
    session->playback.followed_eel = race->backed;
    if (riding)
        race_assist_take_eel(&race->player, session);
    race->opening = needs_close_opening(session, race);
    camera_control_cut_to(&session->camera, race->opening ? CAMERA_CHASE : race->cameras[riding]);
}

/* A race ends when the last eel finishes, or some time after the winner if an eel is lost. */
static bool is_over(const Snapshot *snapshot)
{
    const int64_t won = snapshot->eels.items[race_hud_eel_in_place(snapshot, 1)].finish_ticks;
    return snapshot->match.state != STATE_PLAYING ||
           (won && snapshot->match.ticks_played > won + MAX_TICKS_AFTER_WINNER);
}

static Payout settle_bet(Session *session, RaceScreen *race)
{
    Betting *betting = &race->betting;
    const int after_stake = betting->wallet.shells - betting->wallet.stake;
    const Payout payout =
        wallet_settle(&betting->wallet, betting_odds(betting->traits, betting->backed),
                      session->playback.snapshot->eels.items[race->backed].place == 1);
    if (race->keeps_balance)
        balance_change(session, betting->wallet.shells - after_stake);
    return payout;
}

static void finish_race(Session *session, RaceScreen *race)
{
    end_opening(session, race);
    race->phase = RACE_PAGE_RESULT;
    race->paused = false;
    race->cameras[race->riding] = session->camera.target.kind;
    race->payout = betting_is_edited(&race->betting) ? (Payout){0} : settle_bet(session, race);
    playback_set_driver(&session->playback, (Driver){0});
}

static bool update(Session *session, void *self, double seconds)
{
    RaceScreen *race = self;
    if (race->paused || (race->phase == RACE_PAGE_RACING && !session_is_top(session, self)))
        return false;
    playback_advance(&session->playback, seconds);
    if (session->playback.snapshot->match.ticks_played >= OPENING_TICKS)
        end_opening(session, race);
    if (session->playback.snapshot->eels.items[0].finish_ticks)
        playback_set_driver(&session->playback, (Driver){0}); /* The AI swims on. */
    if (race->phase == RACE_PAGE_RACING && is_over(session->playback.snapshot))
        finish_race(session, race);
    return true;
}

static void on_interrupt(Session *session, void *self)
{
    RaceScreen *race = self;
    player_release_keys(&race->player);
    race->paused = race->phase == RACE_PAGE_RACING;
    notices_clear(&session->notices);
}

static void on_key(Session *session, void *self, Action action, Key key)
{
    (void)session;
    RaceScreen *race = self;
    if (race->phase == RACE_PAGE_RACING && race->riding && !race->paused)
        player_key(&race->player, action, key);
}

static void follow_next(Session *session, RaceScreen *race)
{
    race->followed = (race->followed + 1) % (FOLLOW_LEADERS + 1);
    camera_control_zoom_to_follow(&session->camera);
}

static void skip_to_the_end(Session *session, RaceScreen *race)
{
    playback_set_budget(&session->playback, HUGE_VAL);
    while (!is_over(session->playback.snapshot))
        playback_advance(&session->playback, 1);
    finish_race(session, race);
}

static bool racing_action(Session *session, RaceScreen *race, Action action)
{
    if (action == ACTION_CAMERA || action == ACTION_HELP)
        player_release_keys(&race->player);
    if (action == ACTION_CAMERA && race->opening) {
        end_opening(session, race);
        return true;
    }
    if (action == ACTION_SELECT || action_has(action, FLAG_ARROW) ||
        action_has(action, FLAG_MOVES_CAMERA))
        end_opening(session, race);
    if (!race->paused && (action == ACTION_PAUSE || action == ACTION_BACK))
        on_interrupt(session, race);
    else if (race->paused &&
             (action == ACTION_PAUSE || action == ACTION_ACCEPT || action == ACTION_LUNGE))
        race->paused = false;
    else if (!race->riding && action == ACTION_SELECT)
        follow_next(session, race);
    else if (!race->riding && action == ACTION_ACCEPT &&
             session->playback.snapshot->match.countdown == 0)
        skip_to_the_end(session, race);
    else if (!race->riding && action_has(action, FLAG_ARROW))
        camera_control_action(&session->camera, session->playback.stage, look_of_arrow(action));
    else
        return false;
    return true;
}

static bool on_action(Session *session, void *self, Action action)
{
    RaceScreen *race = self;
    if (race->phase == RACE_PAGE_BETTING
            ? betting_action(&race->betting, action)
            : race->phase == RACE_PAGE_RACING && racing_action(session, race, action))
        return true;
    if (action == ACTION_BACK)
        session_switch(session, &SCREEN_MENU);
    else if (race->phase == RACE_PAGE_BETTING &&
             (action == ACTION_ACCEPT || action == ACTION_LUNGE))
        start_race(session, race, action == ACTION_LUNGE);
    else if (race->phase != RACE_PAGE_RACING &&
             (action == ACTION_ACCEPT || action == ACTION_RESTART))
        next_race(session, race);
    else
        return false;
    return true;
}

static void on_mouse(Session *session, void *self, Mouse mouse)
{
    RaceScreen *race = self;
    const int rows = session->projection.rows + SCREEN_RACE.text_rows;
    const Toolbar toolbar = race_pages_toolbar(session, race);
    if (session_zoom_by_wheel(session, mouse) || mouse.action != MOUSE_PRESSED)
        return;
    if (mouse.row == rows - 1)
        session_action(session, toolbar_action_at(&toolbar, mouse.column));
    else if (race->phase == RACE_PAGE_BETTING)
        betting_click(&race->betting, rows, mouse.row);
}

static void set_view(const Session *session, const void *self, View *view)
{
    const RaceScreen *race = self;
    const Snapshot *snapshot = session->playback.snapshot;
    view->fill_window = true;
    view->steered = race->riding;
    view->followed_eel = race->phase == RACE_PAGE_RACING ? race->followed : FOLLOW_LEADERS;
    if (view->followed_eel == FOLLOW_LEADERS && view->camera.kind == CAMERA_EYE)
        view->followed_eel = race_hud_eel_in_place(snapshot, 1);
    if (race->phase == RACE_PAGE_RACING && !race->paused && session_is_top(session, self))
        view->title = race_pages_countdown(snapshot);
}

const Screen SCREEN_RACE = {.state_size = sizeof(RaceScreen),
                            .text_rows = RACE_HUD_ROWS + 1,
                            .open = open_race,
                            .close = close_race,
                            .update = update,
                            .on_interrupt = on_interrupt,
                            .set_view = set_view,
                            .draw_text = race_pages_draw_text,
                            .on_key = on_key,
                            .on_action = on_action,
                            .on_mouse = on_mouse,
                            .help = race_pages_help};
