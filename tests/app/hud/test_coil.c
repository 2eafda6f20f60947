#include <string.h>

#include "app/hud/ascii_sprites.h"
#include "app/hud/coil.h"
#include "app/hud/status_line.h"
#include "support/coil_scene.h"
#include "support/suite.h"
#include "world/run/pearl_choice.h"

enum { COLUMNS = 80, ROWS = 24 };

/* Returns whether a run's whole HUD, over the ASCII sprites, shows that text. */
static bool shows(const Game *game, const char *text)
{
    const Snapshot *snapshot = &game->current;
    View view = coil_scene_view();
    view.medium = MEDIUM_ASCII;
    const CellProjection cells = {view, camera_projection(game->stage, snapshot, &view), COLUMNS,
                                  ROWS - 1};
    TextLayer layer = {0};
    text_layer_clear(&layer, COLUMNS, ROWS);
    ascii_sprites_draw(&layer, &cells, game->stage, snapshot);
    coil_hud_draw(&layer, &cells, game->stage, snapshot);
    status_line_draw_stats(&layer, game->stage, snapshot, 0);
    HUD_RUN.draw_status(&layer, game->stage, snapshot, 0);
    HUD_RUN.draw_overlay(&layer, &cells, snapshot);
    char screen[COLUMNS * ROWS + 1] = "";
    for (int i = 0; i < COLUMNS * ROWS; i++)
        screen[i] = (char)(layer.cells.items[i].glyph ? layer.cells.items[i].glyph : ' ');
    text_layer_release(&layer);
    return strstr(screen, text) != NULL;
}

START_TEST(the_gauge_counts_each_lane_and_a_loop_counts_only_its_own)
{
    Game *game = coil_scene(0.8f, 1);
    ck_assert(shows(game, "mid 5") && shows(game, "top 0") && shows(game, "coil 5"));
    game->current.fish.items[0].position.y = lane_height(game->stage, 2);
    ck_assert(shows(game, "mid 4") && shows(game, "top 1") && shows(game, "coil 4"));
    game_destroy(game);
}
END_TEST

/* Returns how many cells of the HUD over a picture hold that character. */
static int count_glyphs(const Game *game, uint32_t glyph)
{
    const View view = coil_scene_view();
    const CellProjection cells = {view, camera_projection(game->stage, &game->current, &view),
                                  COLUMNS, ROWS - 1};
    TextLayer layer = {0};
    text_layer_clear(&layer, COLUMNS, ROWS);
    coil_hud_draw(&layer, &cells, game->stage, &game->current);
    int count = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++)
        count += layer.cells.items[i].glyph == glyph;
    text_layer_release(&layer);
    return count;
}

START_TEST(each_shoal_in_another_lane_has_arrows_though_a_stray_is_in_the_eels_own)
{
    enum { UP = 0x25b2, DOWN = 0x25bc };
    Game *game = coil_scene(0.5f, 1);
    static const int lanes[] = {2, 2, 0, 0, 1};
    for (int i = 0; i < COUNT_OF(lanes); i++) {
        FishPose *fish = &game->current.fish.items[i];
        fish->kind = lanes[i] == 1 ? PREY_STRAY : PREY_SHOAL;
        fish->position = vec3(22 + 2 * (float)i, lane_height(game->stage, lanes[i]), 17);
    }
    static const int ups[LANE_COUNT] = {2, 1, 0};
    for (int own = 0; own < LANE_COUNT; own++) {
        game->current.eels.items->lane = own;
        ck_assert_int_eq(count_glyphs(game, UP), ups[own]);
        ck_assert_int_eq(count_glyphs(game, DOWN), own);
    }
    game_destroy(game);
}
END_TEST

START_TEST(a_fish_that_only_sinks_through_a_lane_is_not_counted_in_it)
{
    Game *game = coil_scene(0.5f, 2);
    ck_assert(shows(game, "top 5"));
    for (int i = 0; i < game->current.fish.count; i++)
        game->current.fish.items[i].velocity.y = -6;
    ck_assert(shows(game, "top 0"));
    ck_assert_int_eq(count_glyphs(game, 0x25b2), 0);
    game_destroy(game);
}
END_TEST

START_TEST(a_lone_fish_has_an_arrow_when_the_eels_lane_is_empty)
{
    Game *game = coil_scene(0.5f, 2);
    game->current.fish.count = 1;
    game->current.fish.items->kind = PREY_STRAY;
    ck_assert_int_eq(count_glyphs(game, 0x25b2), 1);
    game_destroy(game);
}
END_TEST

START_TEST(points_are_whole_at_the_edge_and_leave_a_jellyfish_in_sight)
{
    Game *game = coil_scene(0.3f, 1);
    Snapshot *snapshot = &game->current;
    const View view = coil_scene_view();
    const Projection projection = camera_projection(game->stage, snapshot, &view);
    const Vec3 edge = camera_ray(&projection, &view, (float)view.width - 0.5f, 30).origin;
    LIST_APPEND(snapshot->events,
                ((Event){EVENT_COIL, snapshot->tick, .position = edge, .points = 160}));
    ck_assert(shows(game, "+160"));

    const Vec3 at = vec3(8, lane_height(game->stage, 1), 25);
    snapshot->events.items[snapshot->events.count - 1].position = at;
    for (int up = 0; up < 8; up++) {
        const Sphere sphere = {vec3(at.x, at.y, at.z - 1.5f * (float)up), 1.5f};
        snapshot->props.count = 0;
        LIST_APPEND(snapshot->props, ((Prop){PROP_JELLYFISH, .sphere = sphere}));
        ck_assert(shows(game, ".mMm.") && shows(game, "(MMM)"));
    }
    game_destroy(game);
}
END_TEST

START_TEST(a_pearl_counts_down_until_it_can_be_taken)
{
    Game *game = coil_scene(0.5f, 1);
    Snapshot *snapshot = &game->current;
    snapshot->match.phase = RUN_CHOOSING_PEARL;
    snapshot->props.count = 0;
    LIST_APPEND(snapshot->props, ((Prop){PROP_PERK, .sphere = {vec3(12, 10, 20), 1}}));
    snapshot->props.items->progress = (PEARL_GRACE_TICKS - 1.0f) / PEARL_CHOICE_TICKS;
    ck_assert(shows(game, "unlock in 1 s") && !shows(game, "Swim into"));
    snapshot->props.items->progress = (PEARL_GRACE_TICKS + 1.0f) / PEARL_CHOICE_TICKS;
    ck_assert(!shows(game, "unlock") && shows(game, "Swim into"));
    game_destroy(game);
}
END_TEST

START_TEST(a_gauge_never_cuts_through_its_name_or_its_value)
{
    for (int tenth = 0; tenth <= 10; tenth++) {
        TextLayer layer = {0};
        text_layer_clear(&layer, COLUMNS, 1);
        status_line_draw_gauge(&layer, 0, "length", "30", (float)tenth / 10, GREEN);
        const TextCell *cells = layer.cells.items;
        for (int i = 1; cells[i].glyph != 0; i++)
            if (cells[i].glyph != ' ' && cells[i - 1].glyph != ' ')
                ck_assert_uint_eq(cells[i].style.back, cells[i - 1].style.back);
        text_layer_release(&layer);
    }
}
END_TEST

START_TEST(the_gauge_warns_of_a_danger_beside_the_body_in_its_lane)
{
    Game *game = coil_scene(0.5f, 1);
    const Vec3 tail = game->current.spheres.items[game->current.spheres.count - 1].centre;
    for (int lane = 1; lane < LANE_COUNT; lane++) {
        const Sphere sphere = {vec3(tail.x, lane_height(game->stage, lane), tail.z + 3), 1.5f};
        game->current.props.count = 0;
        LIST_APPEND(game->current.props, ((Prop){PROP_JELLYFISH, .sphere = sphere}));
        ck_assert_int_eq(shows(game, "mid 5 !"), lane == 1);
        ck_assert(!shows(game, "top 0 !"));
    }
    game_destroy(game);
}
END_TEST

START_TEST(in_ascii_only_a_hazard_in_the_lane_is_filled_in)
{
    Game *game = coil_scene(0.5f, 1);
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        const Sphere sphere = {vec3(8, lane_height(game->stage, lane), 17), 1.5f};
        game->current.props.count = 0;
        LIST_APPEND(game->current.props, ((Prop){PROP_JELLYFISH, .sphere = sphere}));
        ck_assert_int_eq(shows(game, "(M"), lane == 1);
        ck_assert_int_eq(shows(game, "(_)"), lane != 1);
    }
    game_destroy(game);
}
END_TEST

START_TEST(every_pearl_on_offer_shows_its_whole_gain_and_cost)
{
    Game *game = coil_scene(0.5f, 1);
    game->current.match.phase = RUN_CHOOSING_PEARL;
    for (int first = 0; first < PERK_COUNT; first += 3) {
        game->current.props.count = 0;
        for (int i = 0; i < 3; i++)
            LIST_APPEND(game->current.props,
                        ((Prop){PROP_PERK, i, .sphere = {vec3(12 + 13 * (float)i, 10, 8), 1},
                                .variant = (first + i) % PERK_COUNT}));
        for (int i = 0; i < 3; i++) {
            const PerkInfo *perk = &PERKS[(first + i) % PERK_COUNT];
            ck_assert_msg(shows(game, perk->name) && shows(game, perk->gain) &&
                              shows(game, perk->cost),
                          "%s is cut short", perk->name);
        }
    }
    game_destroy(game);
}
END_TEST

START_TEST(the_hunger_banner_goes_with_its_cause)
{
    Game *game = coil_scene(0.5f, 1);
    MatchState *match = &game->current.match;
    match->clock = 3 * TICK_RATE;
    ck_assert(shows(game, "Starving in 3"));
    match->state = STATE_LOST;
    ck_assert(!shows(game, "Starving"));
    match->state = STATE_PLAYING;
    match->clock = 30 * TICK_RATE;
    ck_assert(!shows(game, "Starving"));
    game_destroy(game);
}
END_TEST

START_TEST(the_lesson_names_the_way_to_the_fish_only_while_they_are_in_another_lane)
{
    static const char *const advice[LANE_COUNT] = {"go down", "Swim round", "go up"};
    for (int lane = 0; lane < LANE_COUNT; lane++) {
        Game *game = coil_scene(0.5f, lane);
        game->current.match.lesson = LESSON_LANES;
        ck_assert(shows(game, advice[lane]));
        game_destroy(game);
    }
}
END_TEST

START_TEST(a_run_without_lanes_shows_its_lives_and_clock_and_no_gauge)
{
    Game *game = coil_scene(0.8f, 1);
    ck_assert(shows(game, "score 0") && shows(game, "length 30") && !shows(game, "food"));
    game->current.match = (MatchState){.lives = 2, .multiplier = 3, .clock = 20 * TICK_RATE};
    ck_assert(shows(game, "x3 lives 2") && shows(game, "food 20"));
    ck_assert(!shows(game, "length") && !shows(game, "mid") && !shows(game, "coil"));
    game_destroy(game);
}
END_TEST

SUITE(app_hud_coil, the_gauge_counts_each_lane_and_a_loop_counts_only_its_own,
      a_fish_that_only_sinks_through_a_lane_is_not_counted_in_it,
      a_lone_fish_has_an_arrow_when_the_eels_lane_is_empty,
      points_are_whole_at_the_edge_and_leave_a_jellyfish_in_sight,
      a_pearl_counts_down_until_it_can_be_taken, a_gauge_never_cuts_through_its_name_or_its_value,
      the_gauge_warns_of_a_danger_beside_the_body_in_its_lane,
      each_shoal_in_another_lane_has_arrows_though_a_stray_is_in_the_eels_own,
      in_ascii_only_a_hazard_in_the_lane_is_filled_in,
      every_pearl_on_offer_shows_its_whole_gain_and_cost, the_hunger_banner_goes_with_its_cause,
      the_lesson_names_the_way_to_the_fish_only_while_they_are_in_another_lane,
      a_run_without_lanes_shows_its_lives_and_clock_and_no_gauge)
