#include "app/hud/hud.h"
#include "app/race/assist.h"
#include "app/race/betting.h"
#include "support/games.h"
#include "support/pty.h"
#include "support/suite.h"
#include "world/race/ai.h"

/* Plum cannot lose so short a race. */
#define FIXED                                                                                    \
    "race --seed 3 --set race.laps=1 --set race.lane1=none --set race.lane2=eager,nimble,fiery " \
    "--set race.lane3=none --set race.lane4=none"

START_TEST(odds_are_fair_and_follow_from_the_traits)
{
    Traits field[RACER_COUNT] = {0};
    ck_assert_int_eq(betting_odds(field, 0), 10 * RACER_COUNT);
    field[0] = traits_of(TRAIT_SLY);
    ck_assert(betting_odds(field, 0) < 10 * RACER_COUNT &&
              betting_odds(field, 1) > 10 * RACER_COUNT);
    float book = 0;
    for (int i = 0; i < RACER_COUNT; i++)
        book += 10 / (float)betting_odds(field, i);
    ck_assert_float_eq_tol(book, 1, 0.04f);
}
END_TEST

START_TEST(a_wallet_pays_is_never_overdrawn_and_never_overflows)
{
    Wallet wallet = wallet_create();
    ck_assert_int_eq(wallet_settle(&wallet, 35, true).returned, 70);
    ck_assert_int_eq(wallet.shells, 150);
    for (int i = 0; i < 20; i++)
        wallet_step_stake(&wallet, -1);
    ck_assert_int_eq(wallet.stake, 0);
    for (int race = 0; race < 9; race++) {
        for (int i = 0; i < 20; i++)
            wallet_step_stake(&wallet, 1);
        ck_assert_int_eq(wallet.stake, wallet.shells);
        ck_assert(wallet_settle(&wallet, 500, race < 8).bailed_out == (race == 8));
        ck_assert_int_le(wallet.shells, MAX_BALANCE);
    }
    ck_assert_int_eq(wallet.shells, BAILOUT_SHELLS);
}
END_TEST

/* What a person behind the eel would press, on seeing that. */
static Action key_to_press(const Stage *stage, const Snapshot *snapshot)
{
    const Track *track = &stage->track;
    const float ahead =
        float_min(track_progress_of(track, snapshot, 0) + 10,
                  track_distance_of_ring(track, snapshot->eels.items[0].score + 1) + 5);
    const float turn = race_ai_aim(stage, snapshot, 0, track_point(track, ahead)).turn;
    if (fabsf(turn) < 0.55f)
        return fabsf(turn) < 0.25f ? ACTION_LUNGE : ACTION_NONE;
    return turn > 0 ? ACTION_GO_LEFT : ACTION_GO_RIGHT;
}

/* The rider taps four times a second, each time for what was seen at the last. */
static EelPose ride(int seed, bool awake)
{
    Session session = {.playback = {.workers = workers_create(1)}};
    Player rider;
    camera_control_cut_to(&session.camera, CAMERA_CHASE);
    playback_start_game(&session.playback, scene_with("race", "race.laps=1"), seed);
    race_assist_take_eel(&rider, &session);
    Action next_key = ACTION_NONE;
    while (session.now < 35 && !session.playback.snapshot->eels.items[0].finish_ticks) {
        if (awake && session.now >= 3)
            player_key(&rider, next_key, (Key){0, PHASE_TYPED, ""});
        next_key = key_to_press(session.playback.stage, session.playback.snapshot);
        session.now += 0.25;
        playback_advance(&session.playback, 0.25);
    }
    const EelPose pose = session.playback.snapshot->eels.items[0];
    playback_clear(&session.playback);
    workers_destroy(session.playback.workers);
    return pose;
}

START_TEST(a_rider_who_reacts_late_gets_round_and_one_asleep_is_slower)
{
    const EelPose awake = ride(1, true);
    const EelPose asleep = ride(1, false);
    ck_assert(awake.finish_ticks > 0 && awake.finish_ticks < (int64_t)25 * TICK_RATE);
    ck_assert(!asleep.finish_ticks || asleep.finish_ticks > awake.finish_ticks + TICK_RATE);
}
END_TEST

/* Starts to watch a race in a picture that many pixels wide. */
static void watch_race(Session *session, Options *options, int width)
{
    Error error;
    ck_assert(options_parse(options, ~0U, "race", (char *[]){(char[]){"--seed=3"}, NULL}, &error));
    ck_assert_int_eq(session_begin(session, options, &SCREEN_RACE, &error), STATUS_DONE);
    session->projection.view = plain_view(width, width / 2);
    session_action(session, ACTION_ACCEPT);
}

START_TEST(a_small_picture_shows_the_start_from_close_by_and_then_the_whole_course)
{
    static const struct {
        int width;
        Action action;
        CameraKind first;
    } cases[] = {{80, ACTION_NONE, CAMERA_CHASE},
                 {80, ACTION_CAMERA, CAMERA_ISO},
                 {80, ACTION_ZOOM_IN, CAMERA_ISO},
                 {640, ACTION_NONE, CAMERA_ISO}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Session session;
        Options options;
        watch_race(&session, &options, cases[i].width);
        if (cases[i].action != ACTION_NONE)
            session_action(&session, cases[i].action);
        ck_assert_int_eq(session.camera.current.kind, cases[i].first);
        while (session.playback.snapshot->match.ticks_played < 5 * TICK_RATE)
            session_update(&session, session.now + 0.1);
        ck_assert_int_eq(session.camera.current.kind, CAMERA_ISO);
        session_end(&session);
        options_release(&options);
    }
}
END_TEST

START_TEST(no_racers_initial_hides_another)
{
    enum { COLUMNS = 80, ROWS = 21 };
    Game *game = game_create(scene_with("race", ""), 2012);
    View view = plain_view(COLUMNS, 2 * ROWS);
    view.followed_eel = RACER_COUNT;
    const CellProjection cells = {view, camera_projection(game->stage, &game->current, &view),
                                  COLUMNS, ROWS};
    TextLayer layer = {0};
    text_layer_clear(&layer, COLUMNS, ROWS);
    HUD_RACE.draw_labels(&layer, &cells, &game->current, NOT_FOUND, "");
    int initials = 0;
    for (int i = 0; i < layer.cells.count; i++)
        initials += layer.cells.items[i].glyph != 0;
    ck_assert_int_eq(initials, RACER_COUNT);
    text_layer_release(&layer);
    game_destroy(game);
}
END_TEST

START_TEST(a_bet_is_won_and_a_lost_balance_is_bailed_out)
{
    Pty *pty = pty_start(FIXED);
    pty_await(pty, "Race 1");
    pty_type(pty, "s");
    pty_await(pty, "100 shells on Plum");
    pty_type(pty, "\r");
    pty_await(pty, "lap 1/1");
    pty_type(pty, "\t");
    pty_await(pty, "follows Sunny");
    pty_await(pty, "Enter skip");
    pty_type(pty, "\r");
    pty_await(pty, "Plum wins race 1");
    pty_await(pty, "Your 20 on Plum pays");
    pty_type(pty, "\r");
    pty_await(pty, "seed 4");
    pty_type(pty, "sdddddddddddddddd\r");
    pty_await(pty, "Enter skip");
    pty_type(pty, "\r");
    pty_await(pty, "A kind crab");
    pty_type(pty, "\r");
    pty_await(pty, "of your 25 shells");
    pty_type(pty, "\033");
    pty_await(pty, "More");
    pty_quit(pty);
}
END_TEST

START_TEST(traits_are_chosen_and_an_eel_ridden_in_the_smallest_window)
{
    Pty *pty = pty_start(FIXED);
    pty_resize(pty, 40, 12);
    pty_await(pty, "Mint");
    pty_click_on(pty, "Mint");
    pty_type(pty, "e");
    pty_await(pty, "Mint has 0 of 3");
    pty_type(pty, " s s s ");
    pty_await(pty, "Mint has 3 of 3");
    pty_type(pty, "\r");
    pty_await(pty, "eager patient nimble");
    pty_type(pty, " ");
    pty_await(pty, "steer");
    pty_await(pty, "3 Mint  ");
    pty_type(pty, "?");
    pty_await(pty, "choose its traits");
    pty_type(pty, "?p");
    pty_await(pty, "Paused");
    pty_await_silence(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(no_two_racers_are_dealt_the_same_traits)
{
    const Scene *race = scene_with("race", "race.lane3=eager,nimble,sly");
    for (int seed = 0; seed < 500; seed++) {
        Scene scene = *race;
        mode_rules(MODE_RACE)->configure(&scene, 0, seed);
        for (int lane = 0; lane < RACER_COUNT; lane++)
            for (int other = 0; other < lane; other++)
                ck_assert(scene.race.lanes[lane].traits != scene.race.lanes[other].traits);
    }
}
END_TEST

START_TEST(the_balance_is_kept_a_forfeit_costs_the_stake_and_an_edited_race_has_no_bet)
{
    Pty *pty = pty_start("race --seed 3 --fps 10");
    pty_await(pty, "your 100 shells");
    pty_type(pty, "\rp");
    pty_await(pty, "forfeit the bet");
    pty_quit(pty);

    pty = pty_start("race --seed 3 --fps 10 --set race.laps=1");
    pty_await(pty, "your 80 shells");
    pty_type(pty, "e s s s s s s s s \r");
    pty_await(pty, "No bets");
    pty_type(pty, "\r");
    pty_await(pty, "Enter skip");
    pty_type(pty, "\r");
    pty_await(pty, "You have 80 shells");
    pty_quit(pty);

    pty = pty_start("race --fps 10 --kiosk");
    pty_await(pty, "your name");
    pty_type(pty, "\r");
    pty_await(pty, "your 100 shells");
    pty_type(pty, "\r");
    pty_quit(pty);

    pty = pty_start("race --fps 10");
    pty_await(pty, "your 80 shells");
    pty_quit(pty);
}
END_TEST

SUITE(program_race, no_two_racers_are_dealt_the_same_traits,
      the_balance_is_kept_a_forfeit_costs_the_stake_and_an_edited_race_has_no_bet,
      odds_are_fair_and_follow_from_the_traits,
      a_wallet_pays_is_never_overdrawn_and_never_overflows,
      a_rider_who_reacts_late_gets_round_and_one_asleep_is_slower,
      a_small_picture_shows_the_start_from_close_by_and_then_the_whole_course,
      no_racers_initial_hides_another, a_bet_is_won_and_a_lost_balance_is_bailed_out,
      traits_are_chosen_and_an_eel_ridden_in_the_smallest_window)
