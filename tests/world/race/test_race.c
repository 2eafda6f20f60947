#include "format/scene/load.h"
#include "format/scene/write.h"
#include "support/games.h"
#include "support/suite.h"
#include "world/race/ai.h"

static ModelStore model_store;

static int count_of(const Snapshot *snapshot, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < snapshot->events.count; i++)
        count += snapshot->events.items[i].kind == kind &&
                 snapshot->events.items[i].tick == snapshot->tick;
    return count;
}

START_TEST(eels_wait_for_the_start_swim_their_laps_and_are_placed_by_their_times)
{
    Game *game = game_create(scene_with("race", ""), 1);
    const Vec3 stall = head_of(game);
    int heard[EVENT_DEFEAT] = {0};
    for (const Snapshot *now = &game->current;; now = run_for(game, 1)) {
        for (EventKind kind = 0; kind < EVENT_DEFEAT; kind++)
            heard[kind] += count_of(now, kind);
        if (now->match.countdown == 1)
            ck_assert_float_eq(vec3_distance(head_of(game), stall), 0);
        if (now->match.state != STATE_PLAYING || now->tick > 90 * TICK_RATE)
            break;
    }
    ck_assert(heard[EVENT_WARNING] == 3 && heard[EVENT_START] == 1);
    ck_assert(heard[EVENT_LAP] == 2 * RACER_COUNT && heard[EVENT_VICTORY] == RACER_COUNT);
    const EelPose *eels = game->current.eels.items;
    for (int i = 0; i < RACER_COUNT; i++) {
        ck_assert(eels[i].lap == 3 && eels[i].finish_ticks > 40 * TICK_RATE);
        for (int j = 0; j < RACER_COUNT; j++)
            ck_assert(
                i == j || eels[i].place > eels[j].place ||
                (eels[i].place < eels[j].place && eels[i].finish_ticks <= eels[j].finish_ticks));
    }
    game_destroy(game);
}
END_TEST

START_TEST(every_trait_both_helps_and_hinders)
{
    Traits seen = 0;
    for (int seed = 1; seed <= 2; seed++) {
        Game *game = game_create(
            scene_with("race", "race.lane1=eager nimble greedy|race.lane2=patient headlong "
                               "timid|race.lane3=sly burly fiery|race.lane4=sly greedy timid"),
            seed);
        while (game->current.match.state == STATE_PLAYING && game->current.tick < 90 * TICK_RATE) {
            const Snapshot *now = run_for(game, 1);
            for (int i = 0; i < RACER_COUNT; i++)
                seen |= now->eels.items[i].traits;
        }
        game_destroy(game);
    }
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        ck_assert_msg(traits_help(seen, trait) && traits_hinder(seen, trait), "%s",
                      TRAITS[trait].name);
}
END_TEST

START_TEST(an_eager_eel_is_soon_well_ahead_of_a_patient_one)
{
    Game *game = game_create(
        scene_with("race", "race.lane1=patient|race.lane4=eager|race.lane2=none|race.lane3=none"),
        3);
    const Snapshot *now = run_for(game, 16 * TICK_RATE);
    const Track *track = &game->stage->track;
    ck_assert_float_gt(track_progress_of(track, now, 3), track_progress_of(track, now, 0) + 15);
    game_destroy(game);
}
END_TEST

static Intent steer_to_ring_two(void *context, const Stage *stage, const Snapshot *snapshot)
{
    (void)context;
    const Track *track = &stage->track;
    const bool over = track_progress(track, 1, snapshot_eel_spheres(snapshot, 0)->centre) <
                      track_distance_of_ring(track, 1) + 6;
    Vec3 goal =
        track_point(track, track_distance_of_ring(track, over ? 1 : 2) + (over ? 8.0f : 1.0f));
    goal.y += over ? 30 : 0;
    return race_ai_aim(stage, snapshot, 0, goal);
}

START_TEST(a_ring_that_is_missed_must_be_gone_back_for)
{
    Game *game = game_create(scene_with("race", ""), 5);
    game->driver = (Driver){steer_to_ring_two, NULL};
    bool threaded = false;
    while (!threaded && game->current.tick < 20 * TICK_RATE)
        threaded = track_passes_ring(&game->stage->track, 2,
                                     snapshot_eel_spheres(run_for(game, 1), 0)->centre);
    ck_assert(threaded);
    ck_assert(game->current.eels.items[0].ring == 0 &&
              game->current.eels.items[0].place == RACER_COUNT);
    game->driver = (Driver){0};
    ck_assert_int_ge(run_for(game, 14 * TICK_RATE)->eels.items[0].ring, 2);
    game_destroy(game);
}
END_TEST

START_TEST(the_first_eel_can_be_that_of_any_lane)
{
    Game *usual = game_create(scene_with("race", ""), 4);
    Game *turned = game_create(scene_with("race", "race.first=3"), 4);
    ck_assert_str_eq(turned->current.eels.items[0].name, "Mint");
    ck_assert_uint_eq(turned->current.eels.items[0].traits, usual->current.eels.items[2].traits);
    ck_assert_int_eq(traits_count(turned->current.eels.items[0].traits), MAX_TRAITS);
    ck_assert_float_eq(
        vec3_distance(head_of(turned), snapshot_eel_spheres(&usual->current, 2)->centre), 0);
    game_destroy(usual);
    game_destroy(turned);
}
END_TEST

START_TEST(chosen_traits_are_written_back_and_wrong_ones_refused)
{
    Scene scene = *scene_with("race", "race.lane1=Timid, sly|race.lane2=none");
    Bytes text = {0};
    Error error = {""};
    ck_assert(scene_write(&scene, NULL, &text, &error));
    bytes_append(&text, "", 1);
    ck_assert_ptr_nonnull(
        strstr((const char *)text.items, "[race]\nlane1 = sly timid\nlane2 = none\n\n"));
    free(text.items);

    const char *const wrong[] = {"race.lane1=sly nimbel", "race.lane1=sly timid eager burly"};
    ck_assert(!scene_override(&scene, &model_store, &wrong[0], 1, &error) &&
              strstr(error.text, "nimbel"));
    ck_assert(!scene_override(&scene, &model_store, &wrong[1], 1, &error) &&
              strstr(error.text, "at most 3 traits"));
}
END_TEST

SUITE(world_race_race, eels_wait_for_the_start_swim_their_laps_and_are_placed_by_their_times,
      every_trait_both_helps_and_hinders, an_eager_eel_is_soon_well_ahead_of_a_patient_one,
      a_ring_that_is_missed_must_be_gone_back_for, the_first_eel_can_be_that_of_any_lane,
      chosen_traits_are_written_back_and_wrong_ones_refused)
