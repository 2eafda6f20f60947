#include "draw/frame.h"
#include "draw/overlay/marker.h"
#include "support/games.h"
#include "support/suite.h"

static bool is_red(Pixel pixel)
{
    return pixel_red(pixel) > 130 && pixel_red(pixel) > 2 * pixel_green(pixel);
}

/* The head is a paler yellow than the body, which has hardly any blue. */
static bool is_pale(Pixel pixel)
{
    return pixel_red(pixel) > 200 && pixel_green(pixel) > 170 && pixel_blue(pixel) > 60;
}

static int count_near(const Framebuffer *picture, float x, float y, int reach,
                      bool (*wanted)(Pixel))
{
    int count = 0;
    for (int row = int_max((int)y - reach, 0); row <= int_min((int)y + reach, picture->height - 1);
         row++)
        for (int column = int_max((int)x - reach, 0);
             column <= int_min((int)x + reach, picture->width - 1); column++)
            count += wanted(picture->pixels[row * picture->width + column]);
    return count;
}

START_TEST(in_a_small_terminal_the_head_and_each_fish_show_where_they_are)
{
    View view = plain_view(80, 46);
    view.depth_cues = true;
    for (int seed = 1; seed <= 10; seed++) {
        Game *game = classic_with(seed, "eel.segments=4");
        Framebuffer picture = picture_of(game, &view, 1, simd_default());
        const Projection projection = camera_projection(game->stage, &game->current, &view);
        float x = 0;
        float y = 0;
        ck_assert(camera_world_to_screen(&projection, &view, head_of(game), &x, &y));
        ck_assert_int_ge(count_near(&picture, x, y, 2, is_pale), 3);
        for (int i = 0; i < game->current.fish.count; i++) {
            ck_assert(camera_world_to_screen(&projection, &view,
                                             game->current.fish.items[i].position, &x, &y));
            ck_assert_int_ge(count_near(&picture, x, y, 3, is_red), 2);
        }
        framebuffer_release(&picture);
        game_destroy(game);
    }
}
END_TEST

START_TEST(in_a_middling_terminal_the_head_shows_through_every_turn)
{
    View view = plain_view(160, 92);
    view.depth_cues = true;
    Game *game = classic_with(1, "");
    for (int step = 0; step < 30; step++) {
        const Snapshot *snapshot = run_for(game, 10);
        Framebuffer picture = picture_of(game, &view, 1, simd_default());
        const Projection projection = camera_projection(game->stage, snapshot, &view);
        float x = 0;
        float y = 0;
        ck_assert(camera_world_to_screen(&projection, &view, head_of(game), &x, &y));
        ck_assert_msg(count_near(&picture, x, y, 2, is_pale) >= 2, "at tick %d",
                      (int)snapshot->tick);
        framebuffer_release(&picture);
    }
    game_destroy(game);
}
END_TEST

static bool is_white(Pixel pixel)
{
    return (pixel & PIXEL_COLOR_MASK) == PIXEL_COLOR_MASK;
}

/* The eel faces +x, so +z is to its right. */
START_TEST(prey_that_is_out_of_sight_is_pointed_to_from_that_side)
{
#define ONE_FISH "eel.at=25,12,17|eel.heading=0|fish.red.count=1|fish.red.at="
    View view = plain_view(80, 46);
    view.depth_cues = true;
    view.camera.kind = CAMERA_CHASE;
    static const struct {
        const char *settings;
        float x, y;
    } sides[] = {{ONE_FISH "4,12,3", 3, 23},
                 {ONE_FISH "4,12,32", 76, 23},
                 {ONE_FISH "27,75,17|tank.size=50,90,35|eel.at=25,45,17", 40, 3},
                 {ONE_FISH "27,12,17|tank.size=50,90,35|eel.at=25,45,17", 50, 42}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Game *game = classic_with(1, sides[i].settings);
        Framebuffer picture = picture_of(game, &view, 1, simd_default());
        for (int j = 0; j < COUNT_OF(sides); j++)
            ck_assert_msg((count_near(&picture, sides[j].x, sides[j].y, 4, is_white) > 10) ==
                              (i == j),
                          "side %d with the fish at %d", j, i);
        framebuffer_release(&picture);
        game_destroy(game);
    }
}
END_TEST

static int triangles_of(const char *settings, MaterialId material)
{
    Game *game = classic_with(1, settings);
    Workers *workers = workers_create(1);
    Renderer *renderer = renderer_create(game->stage, workers, simd_default());
    const View view = plain_view(400, 300);
    Framebuffer picture = {0};
    renderer_draw(renderer, &game->current, &view, &picture);
    const int triangles = renderer_mesh(renderer, material)->triangles.count;
    framebuffer_release(&picture);
    renderer_destroy(renderer);
    workers_destroy(workers);
    game_destroy(game);
    return triangles;
}

START_TEST(a_thicket_of_huge_leaves_is_thinned_but_still_drawn)
{
#define THICKET "plant.a.axiom=X|plant.a.rules=X=~X~X|plant.a.generations="
    const int without = triangles_of("", MATERIAL_PLANT);
    const int few = triangles_of(THICKET "3", MATERIAL_PLANT);
    ck_assert_int_gt(few, without);
    const int many = triangles_of(THICKET "14", MATERIAL_PLANT);
    ck_assert(many > 100 && many < 2 * few);
}
END_TEST

START_TEST(prey_are_the_only_red_things)
{
    Game *game = classic_with(1, NO_FISH);
    for (int width = 80; width <= 720; width *= 3) {
        const View view = plain_view(width, width * 9 / 16);
        Framebuffer picture = picture_of(game, &view, 2, simd_default());
        ck_assert_int_eq(count_near(&picture, 0, 0, width, is_red), 0);
        framebuffer_release(&picture);
    }
    game_destroy(game);
}
END_TEST

START_TEST(the_eel_darkens_the_sand_straight_below_it)
{
    const View view = plain_view(320, 180);
    Game *games[] = {classic_with(1, NO_FISH), classic_with(1, NO_FISH "|eel.count=0")};
    const Projection projection = camera_projection(games[0]->stage, &games[0]->current, &view);
    Vec3 below = head_of(games[0]);
    below.y = terrain_height(&games[0]->stage->terrain, below.x, below.z);
    float x = 0;
    float y = 0;
    ck_assert(camera_world_to_screen(&projection, &view, below, &x, &y));
    int greens[2];
    for (int i = 0; i < 2; i++) {
        Framebuffer picture = picture_of(games[i], &view, 1, simd_default());
        greens[i] = pixel_green(picture.pixels[(int)y * view.width + (int)x]);
        framebuffer_release(&picture);
        game_destroy(games[i]);
    }
    ck_assert_int_lt(greens[0], greens[1] * 3 / 4);
}
END_TEST

START_TEST(the_marker_says_where_the_nearest_prey_is)
{
    static const char *const settings[] = {"fish.red.at=25 19 17", "fish.red.at=25 13 17",
                                           "fish.red.at=25 7 17"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        char all[128];
        snprintf(all, sizeof all, "eel.at=20 12 17|fish.red.count=1|%s", settings[i]);
        Game *game = classic_with(1, all);
        ck_assert_int_eq(marker_find(game->stage, &game->current, 0).height, PREY_ABOVE + i);
        game_destroy(game);
    }
}
END_TEST

START_TEST(a_picture_is_independent_of_earlier_ones_and_of_the_machine)
{
    Game *game = classic_with(2, "fish.blue.count=9");
    Workers *workers = workers_create(1);
    Renderer *renderer = renderer_create(game->stage, workers, SIMD_SCALAR);
    Framebuffer expected = {0};
    View view = plain_view(80, 46);
    renderer_draw(renderer, run_for(game, 30), &view, &expected);
    /* Some materials are shaded by quads at this size, and the last quads overhang the edges. */
    view = plain_view(443, 301);
    view.samples = 1;
    renderer_draw(renderer, run_for(game, 120), &view, &expected);
    for (Simd simd = 0; simd < SIMD_COUNT; simd++) {
        if (simd_available(simd)) {
            Framebuffer picture = picture_of(game, &view, 3, simd);
            ck_assert_msg(same_picture(&picture, &expected), "%s differs", simd_name(simd));
            framebuffer_release(&picture);
        }
    }
    framebuffer_release(&expected);
    renderer_destroy(renderer);
    workers_destroy(workers);
    game_destroy(game);
}
END_TEST

START_TEST(retro_has_at_most_256_colours_and_toon_fewer_than_smooth)
{
    Game *game = classic_with(1, "");
    View view = plain_view(480, 270);
    view.samples = 1;
    int colors[3] = {0};
    for (view.style = ART_SMOOTH; view.style <= ART_RETRO; view.style++) {
        bool *seen = memory_zeroed(1 << 24, sizeof *seen);
        Framebuffer picture = picture_of(game, &view, 2, simd_default());
        for (int i = 0; i < view.width * view.height; i++) {
            colors[view.style] += !seen[picture.pixels[i] & PIXEL_COLOR_MASK];
            seen[picture.pixels[i] & PIXEL_COLOR_MASK] = true;
        }
        framebuffer_release(&picture);
        free(seen);
    }
    ck_assert(colors[ART_RETRO] > 30 && colors[ART_RETRO] <= 256);
    ck_assert_int_lt(colors[ART_TOON], colors[ART_SMOOTH]);
    game_destroy(game);
}
END_TEST

/* The background is pure black, and nothing that is drawn in a large picture is. */
START_TEST(no_camera_finds_a_crack_to_see_the_background_through)
{
    Game *game = classic_with(3, "");
    View view = plain_view(640, 400);
    view.samples = 1;
    for (int shot = 0; shot < 12; shot++) {
        view.camera.kind = (CameraKind)(shot % CAMERA_COUNT);
        view.camera.yaw = 0.27f * (float)shot;
        run_for(game, 47);
        Framebuffer picture = picture_of(game, &view, 2, simd_default());
        int black = 0;
        for (int i = 0; i < view.width * view.height; i++)
            black += picture.pixels[i] == 0;
        ck_assert_msg(black == 0, "shot %d has %d", shot, black);
        framebuffer_release(&picture);
    }
    game_destroy(game);
}
END_TEST

typedef struct {
    int triangles;
    Vec3 middle; /* The mean of the mesh's vertices. */
} MeshSummary;

static MeshSummary summary_of(Game *game, int width, MaterialId material)
{
    const View view = plain_view(width, width * 9 / 16);
    Workers *workers = workers_create(1);
    Renderer *renderer = renderer_create(game->stage, workers, simd_default());
    Framebuffer picture = {0};
    renderer_draw(renderer, &game->current, &view, &picture);
    const Mesh *mesh = renderer_mesh(renderer, material);
    MeshSummary summary = {mesh->triangles.count, {0, 0, 0}};
    for (int i = 0; i < mesh->vertex_count; i++)
        summary.middle = vec3_add_scaled(summary.middle, mesh->attributes[ATTRIBUTE_POSITION][i],
                                         1 / (float)mesh->vertex_count);
    framebuffer_release(&picture);
    renderer_destroy(renderer);
    workers_destroy(workers);
    game_destroy(game);
    return summary;
}

START_TEST(a_small_picture_has_a_lower_level_of_detail)
{
    static const MaterialId materials[] = {MATERIAL_PLANT, MATERIAL_EEL, MATERIAL_PREY,
                                           MATERIAL_WATER, MATERIAL_FURNITURE};
    for (int i = 0; i < COUNT_OF(materials); i++)
        ck_assert_int_lt(3 * summary_of(classic_with(1, ""), 80, materials[i]).triangles,
                         summary_of(classic_with(1, ""), 640, materials[i]).triangles);
}
END_TEST

#define ONE_FERN                           \
    "plant.fern.count=1|plant.fern.at=25 " \
    "17|plant.ribbon.count=0|plant.feather.count=0|plant.grass.count=0|eel.segments=3|"

START_TEST(a_plant_bends_away_from_the_eel_on_either_side)
{
    const float alone =
        summary_of(classic_with(1, ONE_FERN "eel.count=0"), 160, MATERIAL_PLANT).middle.z;
    ck_assert_float_gt(
        summary_of(classic_with(1, ONE_FERN "eel.at=26 12 15"), 160, MATERIAL_PLANT).middle.z,
        alone + 0.2f);
    ck_assert_float_lt(
        summary_of(classic_with(1, ONE_FERN "eel.at=26 12 19"), 160, MATERIAL_PLANT).middle.z,
        alone - 0.2f);
}
END_TEST

START_TEST(a_fin_does_not_flash_white_whichever_way_it_faces)
{
    Game *game = classic_with(1, "eel.count=0|fish.red.count=1|fish.red.at=25 12 "
                                 "17|fish.red.length=10|fish.red.marking=plain|fish.red.speed=0.1");
    View view = plain_view(480, 320);
    view.samples = 1;
    for (int turn = 0; turn < 24; turn++) {
        game->current.fish.items[0].velocity = vec3_heading(15 * DEGREE * (float)turn, 0);
        Framebuffer picture = picture_of(game, &view, 2, simd_default());
        int white = 0;
        int fish = 0;
        for (int i = 0; i < view.width * view.height; i++) {
            fish += pixel_importance(picture.pixels[i]) == 255;
            white +=
                pixel_importance(picture.pixels[i]) == 255 && pixel_blue(picture.pixels[i]) > 190;
        }
        ck_assert_msg(fish > 100 && white < fish / 12, "%d of %d at turn %d", white, fish, turn);
        framebuffer_release(&picture);
    }
    game_destroy(game);
}
END_TEST

/* From here the bright lampshade would stand before a corner of the rim. */
START_TEST(the_lamp_is_left_out_where_it_would_hide_the_tank)
{
    Game *game = classic_with(1, "camera.yaw=110|camera.pitch=0|tank.size=50 17 35");
    const View view = plain_view(600, 400);
    const Projection projection = camera_projection(game->stage, &game->current, &view);
    Framebuffer picture = picture_of(game, &view, 2, simd_default());
    for (int step = -20; step <= 30; step++) {
        float x = 0;
        float y = 0;
        ck_assert(camera_world_to_screen(
            &projection, &view,
            vec3_add_scaled(room_lamp(game->stage), VEC3_UP, 0.1f * (float)step), &x, &y));
        ck_assert_int_lt(pixel_red(picture.pixels[(int)y * view.width + (int)x]), 200);
    }
    framebuffer_release(&picture);
    game_destroy(game);
}
END_TEST

SUITE(draw_renderer, prey_that_is_out_of_sight_is_pointed_to_from_that_side,
      in_a_middling_terminal_the_head_shows_through_every_turn,
      a_thicket_of_huge_leaves_is_thinned_but_still_drawn,
      in_a_small_terminal_the_head_and_each_fish_show_where_they_are, prey_are_the_only_red_things,
      the_eel_darkens_the_sand_straight_below_it, the_marker_says_where_the_nearest_prey_is,
      a_picture_is_independent_of_earlier_ones_and_of_the_machine,
      retro_has_at_most_256_colours_and_toon_fewer_than_smooth,
      no_camera_finds_a_crack_to_see_the_background_through,
      a_small_picture_has_a_lower_level_of_detail, a_plant_bends_away_from_the_eel_on_either_side,
      a_fin_does_not_flash_white_whichever_way_it_faces,
      the_lamp_is_left_out_where_it_would_hide_the_tank)
