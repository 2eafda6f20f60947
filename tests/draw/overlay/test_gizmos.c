#include "draw/camera.h"
#include "support/games.h"
#include "support/suite.h"

static int vertices_of(Game *game, const View *view, MaterialId material)
{
    Framebuffer picture = {0};
    Workers *workers = workers_create(1);
    Renderer *renderer = renderer_create(game->stage, workers, simd_default());
    renderer_draw(renderer, run_for(game, 10), view, &picture);
    const int count = renderer_mesh(renderer, material)->vertex_count;
    renderer_destroy(renderer);
    workers_destroy(workers);
    framebuffer_release(&picture);
    return count;
}

START_TEST(obstacles_always_show_but_bowls_and_links_only_as_gizmos)
{
    View view = plain_view(40, 24);
    Game *bare = classic_with(1, "");
    Game *game = classic_with(1, "obstacle.a.radius=3|bowl.b.radius=6");
    ck_assert_int_gt(vertices_of(game, &view, MATERIAL_PROP),
                     vertices_of(bare, &view, MATERIAL_PROP));
    ck_assert_int_eq(vertices_of(game, &view, MATERIAL_GIZMO), 0);
    view.gizmos = true;
    const int rings = vertices_of(game, &view, MATERIAL_GIZMO);
    ck_assert_int_gt(rings, 0);
    game->world->selected_fish[game->world->selected_count++] = game->current.fish.items[0].id;
    ck_assert_int_gt(vertices_of(game, &view, MATERIAL_GIZMO), rings);
    game_destroy(bare);
    game_destroy(game);
}
END_TEST

START_TEST(the_ray_through_a_pixel_is_seen_at_that_pixel_by_every_camera)
{
    Game *game = classic_with(1, "");
    View view = {.width = 240, .height = 96, .pixel_aspect = 1.5f, .footprint_pixels = 3};
    for (; view.camera.kind < CAMERA_COUNT; view.camera.kind++) {
        const Projection projection = camera_projection(game->stage, &game->current, &view);
        const Basis ray = camera_ray(&projection, &view, 30, 80);
        float x = 0;
        float y = 0;
        ck_assert(camera_world_to_screen(&projection, &view, basis_point(&ray, 9, 0, 0), &x, &y));
        ck_assert_float_eq_tol(x, 30, 0.01f);
        ck_assert_float_eq_tol(y, 80, 0.01f);
    }
    game_destroy(game);
}
END_TEST

SUITE(draw_overlay_gizmos, obstacles_always_show_but_bowls_and_links_only_as_gizmos,
      the_ray_through_a_pixel_is_seen_at_that_pixel_by_every_camera)
