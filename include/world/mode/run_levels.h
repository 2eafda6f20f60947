/* world/mode/run_levels.h: the tanks of a run. Each has one thing more than the last. */
#ifndef EELTANK_WORLD_MODE_RUN_LEVELS_H
#define EELTANK_WORLD_MODE_RUN_LEVELS_H
#include "world/scene.h"

typedef enum {
    FEATURE_NONE,
    FEATURE_WARY_PREY,
    FEATURE_SHOAL,
    FEATURE_ROCKS,
    FEATURE_JELLYFISH,
    FEATURE_HOOK,
    FEATURE_RIVAL,
    FEATURE_SPEED,
    FEATURE_HUNGER,
} LevelFeature;

/* What the tank of that level adds. In the end it is always hunger, so no run lasts for ever. */
LevelFeature run_level_feature(int level);
/* How often that has been added, up to and with the tank of that level. */
int run_level_feature_count(LevelFeature rung, int level);
/* Tells a player what is new: in at most 38 letters if it must be `brief`, and otherwise 76. */
const char *run_level_announcement(int level, bool brief);
/* Makes a scene as hard as that level is. It must have prey. */
void run_level_configure(Scene *scene, int level);
#endif
