/* support/coil_scene.h: a snapshot of a loop, arranged by hand, for tests of how it is shown. */
#ifndef EELTANK_SUPPORT_COIL_SCENE_H
#define EELTANK_SUPPORT_COIL_SCENE_H
#include "support/games.h"
#include "world/coil/lanes.h"

static inline Vec3 coil_scene_centre(const Game *game, int lane)
{
    return vec3(25, lane_height(game->stage, lane), 17);
}

/* Lays the eel along `turns` of a circle in the middle lane, round five fish in `fish_lane`. */
static inline Game *coil_scene(float turns, int fish_lane)
{
    Game *game = classic_with(1, "eel.segments=30|crab.count=0");
    Snapshot *snapshot = &game->current;
    EelPose *eel = &snapshot->eels.items[0];
    snapshot->match.lanes = true;
    eel->lane = 1;
    eel->length = 30;
    eel->heading = vec3_heading(-PI / 2, 0);
    for (int i = 0; i < eel->sphere_count; i++) {
        const float angle = TAU * turns * (float)i / (float)(eel->sphere_count - 1);
        snapshot->spheres.items[i].centre =
            vec3_add_scaled(coil_scene_centre(game, 1), vec3_heading(angle, 0), 7);
    }
    for (int i = 0; i < snapshot->fish.count; i++) {
        FishPose *fish = &snapshot->fish.items[i];
        fish->kind = PREY_SHOAL;
        fish->position = vec3_add_scaled(coil_scene_centre(game, fish_lane),
                                         vec3_heading(TAU * (float)i / 5, 0), 2);
    }
    return game;
}

/* Returns a player's view in a terminal of 80x24. */
static inline View coil_scene_view(void)
{
    View view = plain_view(80, 46);
    view.depth_cues = view.fill_window = true;
    return view;
}
#endif
