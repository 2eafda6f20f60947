#include "draw/overlay/caption.h"
#include "draw/overlay/marker.h"
#include "support/coil_scene.h"
#include "support/suite.h"

enum { SIDE = 4 };

START_TEST(the_marker_and_the_title_cover_only_whole_footprints)
{
    View view = plain_view(80 * SIDE, 46 * SIDE);
    view.footprint_pixels = SIDE;
    Game *game = classic_with(1, "");
    for (int step = 0; step < 12; step++) {
        const Snapshot *snapshot = run_for(game, 7);
        view.camera.kind = step % 2 ? CAMERA_CHASE : CAMERA_ISO;
        view.title = step % 3 ? NULL : "EELTANK";
        Framebuffer picture = {0};
        framebuffer_resize(&picture, view.width, view.height, FRAMEBUFFER_COLOR);
        memset(picture.pixels, 0, sizeof(Pixel) * (size_t)(view.width * view.height));
        const Projection projection = camera_projection(game->stage, snapshot, &view);
        const Marker marker = marker_find(game->stage, snapshot, 0);
        marker_draw(&marker, &projection, &view, &picture);
        caption_draw(game->stage, snapshot, &view, &picture);
        int drawn = 0;
        int ragged = 0;
        for (int y = 0; y < view.height; y++) {
            for (int x = 0; x < view.width; x++) {
                const Pixel pixel = picture.pixels[y * view.width + x];
                drawn += pixel != 0;
                ragged += pixel != picture.pixels[(y - y % SIDE) * view.width + x - x % SIDE];
            }
        }
        ck_assert_int_gt(drawn, 0);
        ck_assert_int_eq(ragged, 0);
        framebuffer_release(&picture);
    }
    game_destroy(game);
}
END_TEST

START_TEST(large_points_pass_behind_creatures)
{
    Game *game = coil_scene(0.5f, 1);
    const View view = coil_scene_view();
    const Event coil = {EVENT_COIL, game->current.tick, .position = coil_scene_centre(game, 1),
                        .count = 5, .points = 250};
    LIST_APPEND(game->current.events, coil);
    static const Pixel grounds[] = {0x00204060, 0xfff088ff}; /* The floor, and a jellyfish. */
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        Framebuffer picture = {0};
        framebuffer_resize(&picture, view.width, view.height, FRAMEBUFFER_COLOR);
        for (int at = 0; at < view.width * view.height; at++)
            picture.pixels[at] = grounds[i];
        caption_draw(game->stage, &game->current, &view, &picture);
        int covered = 0;
        for (int at = 0; at < view.width * view.height; at++)
            covered += picture.pixels[at] != grounds[i];
        ck_assert_int_eq(covered > 0, i == 0);
        framebuffer_release(&picture);
    }
    game_destroy(game);
}
END_TEST

SUITE(draw_overlay_marker, large_points_pass_behind_creatures,
      the_marker_and_the_title_cover_only_whole_footprints)
