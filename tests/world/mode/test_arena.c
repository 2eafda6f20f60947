#include "support/games.h"
#include "support/suite.h"
#include "world/coil/length.h"
#include "world/mode/arena.h"

#define BARE "plant.fern.count=0|plant.ribbon.count=0|plant.coral.count=0|plant.grass.count=0|"

static Game *arena_with(const char *settings)
{
    return game_create(scene_with("arena", settings), 1);
}

static const Event *newest(const Snapshot *snapshot, EventKind kind)
{
    for (int i = 0; i < snapshot->events.count; i++)
        if (snapshot->events.items[i].kind == kind &&
            snapshot->events.items[i].tick == snapshot->tick)
            return &snapshot->events.items[i];
    return NULL;
}

static void assert_ranked(const Snapshot *snapshot)
{
    for (const EelPose *a = snapshot->eels.items; a < snapshot->eels.items + snapshot->eels.count;
         a++)
        for (const EelPose *b = snapshot->eels.items; b < a; b++)
            if (a->place == b->place || (a->score - b->score) * (a->place - b->place) > 0)
                ck_abort_msg("%s and %s are out of order", a->name, b->name);
}

START_TEST(a_round_is_counted_down_hunted_won_and_begun_again)
{
    Game *game = arena_with(BARE "arena.round=10|arena.interval=2|eel.bite=6");
    const Snapshot *now = &game->current;
    int warnings = newest(now, EVENT_WARNING) != NULL;
    while (now->match.state == STATE_PLAYING) {
        assert_ranked(run_for(game, 1));
        warnings += newest(now, EVENT_WARNING) != NULL;
        if (newest(now, EVENT_START))
            ck_assert(now->tick == 3 * TICK_RATE && now->match.clock == 10 * TICK_RATE);
    }
    ck_assert_int_eq(now->tick, 13 * TICK_RATE);
    ck_assert_int_eq(warnings, 3 + ARENA_LAST_SECONDS);
    const int first = newest(now, EVENT_VICTORY)->eel;
    const EelPose winner = now->eels.items[first];
    ck_assert(winner.place == 1 && winner.eaten > 1 && winner.score >= 10 * winner.eaten);

    run_for(game, 2 * TICK_RATE - 1);
    ck_assert(now->match.state == STATE_WON && now->eels.items[first].score == winner.score);
    run_for(game, 1);
    ck_assert(now->match.level == 1 && now->match.countdown == 3 * TICK_RATE);
    ck_assert(now->eels.items[first].score == 0 && now->eels.items[first].sphere_count == 31);
    ck_assert(now->match.lanes && now->match.prey_left >= 20);
    ck_assert_int_eq(game->levels_opened, 1);
    game_destroy(game);
}
END_TEST

START_TEST(players_take_the_slots_of_bots_and_then_new_ones)
{
    Game *game = arena_with(BARE "arena.round=3|arena.interval=1|arena.countdown=0|eel.bite=9");
    const Snapshot *now = &game->current;
    ck_assert_int_eq(arena_add_player(game->world, "first"), 0);
    run_for(game, TICK_RATE);
    for (int i = 1; i < 16; i++) {
        ck_assert_int_eq(arena_add_player(game->world, "ann"), i);
        run_for(game, 1);
        ck_assert_int_eq(now->eels.count, int_max(i + 1, 4));
        ck_assert(now->eels.items[i].score == 0 && strcmp(now->eels.items[i].name, "ann") == 0);
        for (int j = 0; j < i; j++)
            ck_assert(vec3_distance(now->eels.items[i].color, now->eels.items[j].color) > 0.2f);
    }
    ck_assert_int_eq(arena_add_player(game->world, "late"), NOT_FOUND);
    ck_assert_int_eq(now->match.level, 0);

    for (int i = 6; i < 16; i++)
        arena_remove_player(game->world, i);
    arena_remove_player(game->world, 2);
    ck_assert_str_eq(run_for(game, 1)->eels.items[15].name, "bot P");
    while (run_for(game, 1)->match.level == 0)
        for (int i = 1; i < now->fish.count; i++)
            if (now->fish.items[i - 1].id >= now->fish.items[i].id)
                ck_abort_msg("fish are out of order");
    ck_assert_int_eq(run_for(game, 5)->eels.count, 6);
    ck_assert_str_eq(now->eels.items[2].name, "bot C");
    ck_assert_str_eq(now->eels.items[5].name, "ann");
    game_destroy(game);
}
END_TEST

START_TEST(the_first_person_gets_a_whole_round)
{
    Game *game = arena_with(BARE "arena.countdown=1");
    run_for(game, 2 * TICK_RATE);
    arena_add_player(game->world, "ann");
    const MatchState *match = &run_for(game, 1)->match;
    ck_assert(match->countdown == TICK_RATE && match->clock == 90 * TICK_RATE);
    game_destroy(game);
}
END_TEST

START_TEST(a_crowd_shares_its_growth)
{
    Game *game = arena_with(BARE "eel.count=16|arena.countdown=0");
    for (int i = 0; i < 16; i++)
        length_grow(game->world, i, 1000);
    const int spheres = run_for(game, 3 * TICK_RATE)->spheres.count;
    ck_assert(spheres > 16 * 33 && spheres <= 16 * 41);
    game_destroy(game);
}
END_TEST

START_TEST(an_eel_that_starves_pays_in_points_and_swims_on)
{
    Game *game = arena_with(BARE "eel.count=1|arena.countdown=0|fish.red.count=0|run.hunger=2");
    const Snapshot *now = &game->current;
    arena_add_player(game->world, "ann");
    run_for(game, 1);
    game->world->eels.items[0].pose.score = 400;
    while (!newest(now, EVENT_STARVED) && now->tick < 3 * TICK_RATE)
        run_for(game, 1);
    ck_assert_int_eq(newest(now, EVENT_STARVED)->count, 100);
    ck_assert(now->eels.items[0].score == 300 && now->match.state == STATE_PLAYING);
    ck_assert_float_eq_tol(now->eels.items[0].length, 30, 0.01f);
    game_destroy(game);
}
END_TEST

START_TEST(a_lunge_cuts_a_rivals_tail_but_a_bump_does_not)
{
    for (int lunge = 0; lunge < 2; lunge++) {
        Game *game = arena_with(BARE "eel.count=2|arena.countdown=0|fish.red.count=0");
        World *world = game->world;
        arena_add_player(world, "ann");
        arena_add_player(world, "bob");
        run_for(game, 1);
        const Vec3 centre = stage_centre(game->stage);
        eel_place(&world->eels.items[1], game->stage, centre, 0);
        const Vec3 across = vec3_heading(PI / 2, 0);
        const Vec3 target = world->eels.items[1].body.items[15].centre;
        eel_place(&world->eels.items[0], game->stage, vec3_add_scaled(target, across, -5), PI / 2);
        arena_steer(world, 0, (Intent){.lunge = lunge});
        const EelPose *bob = &run_for(game, TICK_RATE)->eels.items[1];
        ck_assert(lunge ? bob->length < 25 : bob->length > 29);
        game_destroy(game);
    }
}
END_TEST

SUITE(world_mode_arena, a_round_is_counted_down_hunted_won_and_begun_again,
      players_take_the_slots_of_bots_and_then_new_ones, the_first_person_gets_a_whole_round,
      a_crowd_shares_its_growth, an_eel_that_starves_pays_in_points_and_swims_on,
      a_lunge_cuts_a_rivals_tail_but_a_bump_does_not)
