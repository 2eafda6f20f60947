#include "draw/camera.h"
#include "draw/creature/hunters.h"
#include "support/games.h"
#include "support/suite.h"
#include "world/prop/hazard_types.h"

START_TEST(the_marked_zone_is_the_water_that_the_rules_will_strike)
{
    Game *game = classic_with(1, "");
    const View view = plain_view(1920, 1080);
    Mesh meshes[MATERIAL_COUNT] = {0};
    DrawContext frame = {game->stage, &game->current, &view,
                         camera_projection(game->stage, &game->current, &view), .meshes = meshes};
    Mesh *outline = &meshes[MATERIAL_GIZMO];
    for (int variant = 0; variant < HUNTER_VARIANTS; variant++) {
        for (PropState state = PROP_IDLE; state <= PROP_STUNNED; state++) {
            const Prop hunter = {PROP_HUNTER,
                                 .sphere = {stage_centre(game->stage), 2},
                                 .yaw = 0.4f,
                                 .variant = variant,
                                 .state = state,
                                 .progress = 0.3f,
                                 .reach = variant == HUNTER_SHARK ? -9 : 11};
            mesh_clear(outline);
            draw_strike_zone(&frame, &hunter, vec3(1, 0, 1), true);
            ck_assert((outline->vertex_count > 0) ==
                      (state == PROP_WINDUP || state == PROP_STRIKE));
            for (int i = 0; i < outline->vertex_count; i++) {
                const Vec3 at = outline->attributes[ATTRIBUTE_POSITION][i];
                ck_assert(hunter_zone_holds(&hunter, at, 0.3f));
                ck_assert(!hunter_zone_holds(&hunter, at, -0.3f));
            }
        }
    }
    mesh_release(outline);
    game_destroy(game);
}
END_TEST

SUITE(draw_creature_hunters, the_marked_zone_is_the_water_that_the_rules_will_strike)
