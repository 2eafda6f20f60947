/* world/mode/run_levels.h: the difficulty curve of run mode. Each level adds one feature to those
 * before it. Levels count from 0. */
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

/* Returns what that level adds. After the table ends it is always hunger, so every run ends. */
LevelFeature run_level_feature(int level);
/* Returns how many times the feature has been added, up to and including that level. */
int run_level_feature_count(LevelFeature feature, int level);
/* Returns a text that says what is new: at most 38 characters if `brief`, and otherwise 76. */
const char *run_level_announcement(int level, bool brief);
/* Applies that level's difficulty to a scene, which must have prey. */
void run_level_configure(Scene *scene, int level);
#endif
