/* Tests prediction, reconciliation and the jitter buffer, over a link with latency and jitter. */
#include "support/loopback.h"
#include "support/run_levels.h"
#include "support/suite.h"
#include "world/mode/arena.h"

static const double FAR = 0.150, JITTER = 0.030;

static Loopback *loopback_with(const char *settings)
{
    Loopback *loopback = loopback_create(scene_with("arena", settings), 1, FAR, JITTER);
    while (loopback->now < 1.5)
        loopback_run_to_frame(loopback);
    return loopback;
}

static Vec3 shown_head(const Loopback *loopback, int eel)
{
    return snapshot_eel_spheres(&loopback->client->shown, eel)->centre;
}

START_TEST(a_key_shows_in_the_next_frame_however_soon_that_is)
{
    const Scene *scene = scene_with("arena", BARE "arena.countdown=0|eel.count=1");
    for (int early = 1; early < STEPS_A_FRAME; early += 7)
        ck_assert_int_eq(
            loopback_frames_to_answer(scene, 1, 20 * STEPS_A_FRAME - early, FAR, JITTER), 1);
}
END_TEST

START_TEST(a_change_of_lane_shows_at_once_and_needs_no_correction)
{
    Loopback *loopback = loopback_with(BARE "arena.countdown=0|eel.count=1");
    const int lane = loopback_eel(loopback)->lane;
    loopback_press(loopback, ACTION_CLIMB);
    loopback_run_to_frame(loopback);
    ck_assert_int_eq(loopback->game->current.eels.items[0].lane, lane);
    while (loopback->now < 3) {
        ck_assert_int_eq(loopback_eel(loopback)->lane, lane + 1);
        ck_assert_float_lt(loopback->client->correction, 0.05f);
        loopback_run_to_frame(loopback);
    }
    ck_assert_int_eq(loopback->game->current.eels.items[0].lane, lane + 1);
    ck_assert_float_eq_tol(loopback_eel(loopback)->length,
                           loopback->game->current.eels.items[0].length, 0.2f);
    loopback_destroy(loopback);
}
END_TEST

START_TEST(a_bot_is_predicted_with_the_input_that_it_goes_on_to_use)
{
    Loopback *loopback = loopback_with(BARE "arena.countdown=0|eel.count=2");
    const RivalInput *rival = &loopback->client->prediction.rival_inputs[1];
    const Autopilot *bot = arena_autopilot(loopback->game->world, 1);
    float turned = 0;
    while (loopback->now < 3) {
        loopback_run_to_frame(loopback);
        const int64_t tick = loopback->client->prediction.tick;
        ck_assert(tick > loopback->game->current.tick && tick >= rival->from &&
                  tick <= rival->until);
        const Intent due = bot->delayed_intents[(tick - 1) % COUNT_OF(bot->delayed_intents)];
        const Intent told = rival->planned[tick % COUNT_OF(rival->planned)];
        ck_assert_float_eq_tol(told.turn, due.turn, 0.01f);
        ck_assert(told.climb == due.climb && told.lunge == due.lunge);
        turned += fabsf(told.turn);
    }
    ck_assert_float_gt(turned, 1);
    loopback_destroy(loopback);
}
END_TEST

START_TEST(commands_come_in_time_but_no_sooner_than_they_need)
{
    /* So short an eel never dodges its own tail, so only a late command can cause a correction. */
    Loopback *loopback =
        loopback_with(BARE "arena.countdown=0|eel.count=1|run.start=12|run.longest=12");
    const Client *client = loopback->client;
    int late = 0, seats = 0, wrong = 0;
    loopback->busy = true;
    while (loopback->now < 8) {
        if (!loopback_step(loopback) || client->correction < 0 || loopback->now < 3)
            continue;
        seats++;
        late += client->receiver.state.lead < 0;
        wrong += client->correction > 0.01f;
        ck_assert_int_le(client->receiver.state.lead, 5);
    }
    ck_assert_int_gt(seats, 90);
    ck_assert_int_le(late, 2);
    ck_assert_int_le(wrong, 5);
    loopback_destroy(loopback);
}
END_TEST

START_TEST(the_rest_is_shown_without_a_stutter_and_corrections_without_a_jump)
{
    Loopback *loopback = loopback_with(BARE "arena.countdown=0|eel.count=12");
    const Client *client = loopback->client;
    const double frame = (double)STEPS_A_FRAME / STEPS_A_TICK;
    const float lunge = 2 * client->stage->scene.eel.speed * TICK * (float)frame;
    float worst = 0;
    loopback->busy = true;
    while (loopback->now < 9) {
        const double tick = client->shown_tick;
        const Vec3 head = shown_head(loopback, client->eel);
        loopback_run_to_frame(loopback);
        worst = float_max(worst, client->correction);
        ck_assert_double_eq_tol(client->shown_tick - tick, frame, 0.15 * frame);
        ck_assert_float_lt(vec3_distance(head, shown_head(loopback, client->eel)), 1.6f * lunge);
    }
    ck_assert_float_gt(worst, 0.25f);
    loopback_destroy(loopback);
}
END_TEST

START_TEST(a_new_round_puts_every_eel_in_its_place_at_once)
{
    Loopback *loopback = loopback_with(BARE "arena.countdown=1|arena.round=1|arena.interval=1");
    const Client *client = loopback->client;
    while (client->receiver.snapshot.match.countdown == 0)
        loopback_run_to_frame(loopback);
    const Snapshot *placed = &client->receiver.snapshot;
    ck_assert_float_lt(
        vec3_distance(shown_head(loopback, 0), snapshot_eel_spheres(placed, 0)->centre), 0.05f);
    while (client->shown.match.countdown == 0) {
        const Vec3 rival = shown_head(loopback, 1);
        loopback_run_to_frame(loopback);
        const bool held = client->shown.match.countdown > 0;
        ck_assert_float_lt(vec3_distance(shown_head(loopback, 1),
                                         held ? snapshot_eel_spheres(placed, 1)->centre : rival),
                           held ? 0.05f : 1);
    }
    loopback_destroy(loopback);
}
END_TEST

static void run_until(Loopback *loopback, double time)
{
    while (loopback->now < time)
        loopback_run_to_frame(loopback);
}

static void suspend_client(Loopback *loopback, int seconds)
{
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        loopback->steps += STEPS_A_TICK - loopback->steps % STEPS_A_TICK;
        loopback->now = loopback->steps * OUTING_STEP;
        delay_proxy_run(&loopback->proxy, loopback->now);
        server_receive(loopback->server, loopback->now);
        server_send(loopback->server,
                    game_step_to(loopback->game, (double)loopback->game->current.tick + 1),
                    loopback->now);
    }
}

/* Within three seconds the picture is current, and the server does just what was predicted. */
static void assert_recovers(Loopback *loopback)
{
    const Client *client = loopback->client;
    run_until(loopback, loopback->now + 3);
    ck_assert_int_eq(client->eel, 0);
    ck_assert_int_ge(client->receiver.state.lead, 0);
    ck_assert_int_le(client->receiver.state.lead, 20);
    ck_assert_double_gt(client->shown_tick, (double)loopback->game->current.tick - 30);
    loopback_press(loopback, ACTION_LEFT);
    for (const double end = loopback->now + 1; loopback->now < end;)
        if (loopback_step(loopback) && client->correction > 0.25f)
            ck_abort_msg("a correction of %f radii", (double)client->correction);
}

/* It is too short to meet its own tail, and does not starve. */
#define LONE_HUNTER \
    BARE "arena.countdown=0|eel.count=1|eel.bite=3|run.start=14|run.longest=14|run.hunger=1000"

START_TEST(it_recovers_from_being_suspended)
{
    static const int seconds[] = {1, 3, 30};
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        Loopback *loopback = loopback_with(LONE_HUNTER);
        suspend_client(loopback, seconds[i]);
        assert_recovers(loopback);
        loopback_destroy(loopback);
    }
}
END_TEST

START_TEST(a_bot_hunts_through_a_stall_of_either_direction_or_both)
{
    for (int lanes = 1; lanes <= 3; lanes++) {
        Loopback *loopback = loopback_with(LONE_HUNTER);
        loopback->proxy.lanes[0].stalled = lanes & 1;
        loopback->proxy.lanes[1].stalled = lanes & 2;
        run_until(loopback, 33);
        const int score = loopback->game->current.eels.items->score;
        ck_assert_int_ge(score, 5);
        loopback->proxy.lanes[0].stalled = loopback->proxy.lanes[1].stalled = false;
        assert_recovers(loopback);
        ck_assert_int_ge(loopback_eel(loopback)->score, score);
        ck_assert_str_eq(loopback_eel(loopback)->name, "ann");
        loopback_destroy(loopback);
    }
}
END_TEST

START_TEST(a_bot_hunts_while_the_player_is_away)
{
    Loopback *loopback = loopback_with(LONE_HUNTER);
    client_set_away(loopback->client, true);
    run_until(loopback, 33);
    ck_assert_int_ge(loopback_eel(loopback)->score, 5);
    client_set_away(loopback->client, false);
    assert_recovers(loopback);
    loopback_destroy(loopback);
}
END_TEST

SUITE(net_client_client, a_key_shows_in_the_next_frame_however_soon_that_is,
      a_change_of_lane_shows_at_once_and_needs_no_correction,
      a_bot_is_predicted_with_the_input_that_it_goes_on_to_use,
      commands_come_in_time_but_no_sooner_than_they_need,
      the_rest_is_shown_without_a_stutter_and_corrections_without_a_jump,
      a_new_round_puts_every_eel_in_its_place_at_once, it_recovers_from_being_suspended,
      a_bot_hunts_through_a_stall_of_either_direction_or_both, a_bot_hunts_while_the_player_is_away)
