#include "support/outing.h"
#include "support/runs.h"
#include "support/suite.h"

static const double FAR = 0.150, JITTER = 0.030;

static Outing *outing_with(const char *settings)
{
    Outing *outing = outing_create(scene_with("arena", settings), 1, FAR, JITTER);
    while (outing->now < 1.5)
        outing_run_to_frame(outing);
    return outing;
}

static Vec3 shown_head(const Outing *outing, int eel)
{
    return moment_body(&outing->client->shown, eel)->centre;
}

START_TEST(a_key_shows_in_the_next_frame_however_soon_that_is)
{
    const Scene *scene = scene_with("arena", BARE "arena.countdown=0|eel.count=1");
    for (int early = 1; early < STEPS_A_FRAME; early += 7)
        ck_assert_int_eq(outing_frames_to_answer(scene, 1, 20 * STEPS_A_FRAME - early, FAR, JITTER),
                         1);
}
END_TEST

START_TEST(commands_come_in_time_but_no_sooner_than_they_need)
{
    Outing *outing = outing_with(BARE "arena.countdown=0|eel.count=1");
    const Client *client = outing->client;
    int late = 0, seats = 0, wrong = 0;
    outing->busy = true;
    while (outing->now < 8) {
        if (!outing_step(outing) || client->correction < 0 || outing->now < 3)
            continue;
        seats++;
        late += client->feed.seat.lead < 0;
        wrong += client->correction > 0.01f;
        ck_assert_int_le(client->feed.seat.lead, 5);
    }
    ck_assert_int_gt(seats, 90);
    ck_assert_int_le(late, 2);
    ck_assert_int_le(wrong, 5);
    outing_destroy(outing);
}
END_TEST

START_TEST(the_rest_is_shown_without_a_stutter_and_corrections_without_a_jump)
{
    Outing *outing = outing_with(BARE "arena.countdown=0|eel.count=12");
    const Client *client = outing->client;
    const double frame = (double)STEPS_A_FRAME / STEPS_A_TICK;
    const float lunge = 2 * client->stage->scene.eel.speed * TICK * (float)frame;
    float worst = 0;
    outing->busy = true;
    while (outing->now < 9) {
        const double tick = client->shown_tick;
        const Vec3 head = shown_head(outing, client->eel);
        outing_run_to_frame(outing);
        worst = greater(worst, client->correction);
        ck_assert_double_eq_tol(client->shown_tick - tick, frame, 0.15 * frame);
        ck_assert_float_lt(vec3_distance(head, shown_head(outing, client->eel)), 1.6f * lunge);
    }
    ck_assert_float_gt(worst, 0.25f);
    outing_destroy(outing);
}
END_TEST

START_TEST(a_new_round_puts_every_eel_in_its_place_at_once)
{
    Outing *outing = outing_with(BARE "arena.countdown=1|arena.round=1|arena.interval=1");
    const Client *client = outing->client;
    while (client->feed.moment.tally.countdown == 0)
        outing_run_to_frame(outing);
    const Moment *placed = &client->feed.moment;
    ck_assert_float_lt(vec3_distance(shown_head(outing, 0), moment_body(placed, 0)->centre), 0.05f);
    while (client->shown.tally.countdown == 0) {
        const Vec3 rival = shown_head(outing, 1);
        outing_run_to_frame(outing);
        const bool held = client->shown.tally.countdown > 0;
        ck_assert_float_lt(
            vec3_distance(shown_head(outing, 1), held ? moment_body(placed, 1)->centre : rival),
            held ? 0.05f : 1);
    }
    outing_destroy(outing);
}
END_TEST

START_TEST(it_recovers_from_being_suspended)
{
    Outing *outing = outing_with(BARE "arena.countdown=0");
    const Client *client = outing->client;
    for (int tick = 0; tick < 3 * TICK_RATE; tick++) {
        outing->steps += STEPS_A_TICK - outing->steps % STEPS_A_TICK;
        outing->now = outing->steps * OUTING_STEP;
        relay_run(&outing->relay, outing->now);
        server_hear(outing->server, outing->now);
        server_tell(outing->server, game_at(outing->game, (double)outing->game->now.tick + 1),
                    outing->now);
    }
    while (outing->now < 6)
        outing_run_to_frame(outing);
    ck_assert_int_ge(client->feed.seat.lead, 0);
    ck_assert_double_gt(client->shown_tick, (double)client->feed.seat.tick - 24);
    outing_destroy(outing);
}
END_TEST

SUITE(net_client, a_key_shows_in_the_next_frame_however_soon_that_is,
      commands_come_in_time_but_no_sooner_than_they_need,
      the_rest_is_shown_without_a_stutter_and_corrections_without_a_jump,
      a_new_round_puts_every_eel_in_its_place_at_once, it_recovers_from_being_suspended)
