#include "support/run_levels.h"
#include "support/suite.h"
#include "world/coil/length.h"
#include "world/mode/run_levels.h"
#include "world/prop/hazard_types.h"

static Game *facing(int variant, Intent *intent)
{
    Game *game = run_at((variant + 1) * RUN_LEVELS_PER_PLACE - 1, 1,
                        RUN BARE "run.hunger=1000|run.lives=9|run.start=40");
    drive_by(game, intent);
    ck_assert_int_eq(first_prop(game, PROP_HUNTER)->variant, variant);
    return game;
}

/* Counts the strikes that land on an eel that circles for half a minute. Each must have been
 * signalled for most of a second, over the place where it lands. */
static int maulings(int variant, bool dodges)
{
    Intent intent = {.turn = 1};
    Game *game = facing(variant, &intent);
    Prop signal = {0};
    int64_t signalled_at = 0;
    int count = 0;
    for (int tick = 0; tick < 30 * TICK_RATE && count_props(game, PROP_HUNTER) > 0; tick++) {
        const Snapshot *now = run_for(game, 1);
        intent.climb = 0;
        if (event_now(game, EVENT_HUNTER_WINDUP)) {
            signal = *first_prop(game, PROP_HUNTER);
            signalled_at = now->tick;
            if (dodges)
                intent.climb = now->eels.items[0].lane == 0 ? 1 : -1;
        }
        if (event_now(game, EVENT_MAULED)) {
            ck_assert_int_ge(now->tick - signalled_at, 9 * TICK_RATE / 10);
            bool in_zone = false;
            for (int i = 0; i < game->previous.spheres.count; i++)
                in_zone |= hunter_zone_holds(&signal, game->previous.spheres.items[i].centre, 0.7f);
            ck_assert(in_zone);
            count++;
        }
    }
    game_destroy(game);
    return count;
}

START_TEST(each_signals_its_strike_and_a_change_of_lane_dodges_it)
{
    for (int variant = 0; variant < HUNTER_VARIANTS; variant++) {
        ck_assert_int_gt(maulings(variant, false), 0);
        ck_assert_int_eq(maulings(variant, true), 0);
    }
}
END_TEST

START_TEST(each_is_beaten_by_one_coil_for_each_point_of_health)
{
    for (int variant = 0; variant < HUNTER_VARIANTS; variant++) {
        Intent nothing = {0};
        Game *game = facing(variant, &nothing);
        for (int health = hunter_full_health(variant); health > 0; health--) {
            while (first_prop(game, PROP_HUNTER)->state != PROP_STUNNED ||
                   first_prop(game, PROP_HUNTER)->progress < 0.5f)
                run_for(game, 1);
            ck_assert_int_eq(game->current.match.prey_left, health);
            length_reset(game->world, 0, 40);
            wrap_eel_round(game, first_prop(game, PROP_HUNTER)->sphere.centre);
            run_until_event(game, health > 1 ? EVENT_HUNTER_HIT : EVENT_HUNTER_BEATEN, 1);
        }
        ck_assert_ptr_nonnull(event_now(game, EVENT_VICTORY));
        ck_assert_int_eq(count_props(game, PROP_HUNTER), 0);
        game_destroy(game);
    }
}
END_TEST

SUITE(world_run_hunter, each_signals_its_strike_and_a_change_of_lane_dodges_it,
      each_is_beaten_by_one_coil_for_each_point_of_health)
