#include "support/run_levels.h"
#include "support/suite.h"
#include "world/mode/run_levels.h"
#include "world/run/pearl_choice.h"

START_TEST(every_choice_of_a_run_has_three_new_pearls_and_grants_the_one_touched)
{
    Game *game = run_at(0, 1, RUN BARE);
    World *world = game->world;
    Eel *eel = &world->eels.items[0];
    for (int level = 0; level < RUN_LEVEL_COUNT; level++) {
        const Perks before = eel->pose.perks;
        PearlChoice choice = pearl_choice_create(world);
        ck_assert_int_eq(choice.count, PEARLS_OFFERED);
        Perks seen = before;
        for (int i = 0; i < choice.count; i++) {
            ck_assert(!perks_have(seen, (Perk)choice.pearls[i].variant));
            seen |= 1U << choice.pearls[i].variant;
        }
        const Prop wanted = choice.pearls[level % PEARLS_OFFERED];
        eel->head.position = wanted.sphere.centre;
        while (choice.count > 0)
            pearl_choice_step(&choice, world);
        ck_assert_int_gt(choice.ticks, TICK_RATE / 2);
        ck_assert_uint_eq(eel->pose.perks, before | 1U << wanted.variant);
    }
    game_destroy(game);
}
END_TEST

START_TEST(pearls_that_are_left_alone_go_and_grant_nothing)
{
    Game *game = run_at(0, 1, RUN BARE);
    PearlChoice choice = pearl_choice_create(game->world);
    while (choice.count > 0)
        pearl_choice_step(&choice, game->world);
    ck_assert_int_eq(choice.ticks, PEARL_CHOICE_TICKS);
    ck_assert_uint_eq(game->world->eels.items[0].pose.perks, 0);
    game_destroy(game);
}
END_TEST

START_TEST(every_perk_has_labels_that_fit_and_changes_two_rules_or_more)
{
    for (Perk perk = 0; perk < PERK_COUNT; perk++) {
        ck_assert_uint_le(strlen(PERKS[perk].name), 14);
        ck_assert_uint_le(strlen(PERKS[perk].gain), 24);
        ck_assert_uint_le(strlen(PERKS[perk].cost), 24);
        const CoilModifiers sum = perks_modifiers(1U << perk);
        ck_assert_mem_eq(&sum, &PERKS[perk].modifiers, sizeof sum);
        uint32_t members[sizeof sum / sizeof(uint32_t)];
        memcpy(members, &sum, sizeof sum);
        int changed = 0;
        for (int i = 0; i < COUNT_OF(members); i++)
            changed += members[i] != 0;
        ck_assert_int_ge(changed, 2);
    }
}
END_TEST

SUITE(world_run_pearl_choice, every_choice_of_a_run_has_three_new_pearls_and_grants_the_one_touched,
      pearls_that_are_left_alone_go_and_grant_nothing,
      every_perk_has_labels_that_fit_and_changes_two_rules_or_more)
