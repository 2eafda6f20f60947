#include "app/hud/hud.h"
#include "support/games.h"
#include "support/suite.h"

START_TEST(every_mode_opens_by_name_in_its_default_scene_with_its_own_hud)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const char *scene = mode_rules(mode)->default_scene;
        char setting[64];
        snprintf(setting, sizeof setting, "scene.mode=%s", MODE_NAMES[mode]);
        Game *game = game_create(scene_with(scene ? scene : "classic", setting), 1);
        ck_assert_ptr_eq(stage_rules(game->stage), mode_rules(mode));
        ck_assert_ptr_eq(hud_of(game->stage, run_for(game, 2)), mode_hud(mode));
        game_destroy(game);
    }
}
END_TEST

START_TEST(a_race_with_an_eel_missing_has_no_standings)
{
    Game *game = game_create(scene_with("race", ""), 1);
    ck_assert(hud_of(game->stage, &game->current)->draw_standings);
    game->current.eels.count--;
    ck_assert(!hud_of(game->stage, &game->current)->draw_standings);
    game_destroy(game);
}
END_TEST

SUITE(app_hud_hud, every_mode_opens_by_name_in_its_default_scene_with_its_own_hud,
      a_race_with_an_eel_missing_has_no_standings)
