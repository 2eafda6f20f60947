#include "draw/camera.h"
#include "draw/creature/prey_look.h"
#include "support/coil_scene.h"
#include "support/suite.h"

START_TEST(a_shoal_is_drawn_apart_in_a_small_picture_and_where_it_is_in_a_large_one)
{
    Game *game = coil_scene(0.5f, 1);
    const View view = coil_scene_view();
    const Snapshot *snapshot = &game->current;
    const FishPose *fish = snapshot->fish.items;
    const int count = snapshot->fish.count;
    DrawContext frame = {game->stage, snapshot, &view,
                         .projection = camera_projection(game->stage, snapshot, &view)};
    for (int i = 0; i < count; i++) {
        const int next = (i + 1) % count;
        frame.quality = 0;
        const Vec3 shown = prey_display_pose(&frame, fish, count, i).position;
        ck_assert_float_gt(
            vec3_distance(shown, prey_display_pose(&frame, fish, count, next).position),
            1.25f * vec3_distance(fish[i].position, fish[next].position));
        ck_assert_float_lt(vec3_distance(shown, fish[i].position), 1.2f);
        frame.quality = 1;
        ck_assert_float_eq(
            vec3_distance(prey_display_pose(&frame, fish, count, i).position, fish[i].position), 0);
    }
    game_destroy(game);
}
END_TEST

SUITE(draw_creature_prey_look,
      a_shoal_is_drawn_apart_in_a_small_picture_and_where_it_is_in_a_large_one)
