/* world/mode/run_levels.h: the difficulty curve of run mode. Each level adds something to those
 * before it. Levels count from 0. */
#ifndef EELTANK_WORLD_MODE_RUN_LEVELS_H
#define EELTANK_WORLD_MODE_RUN_LEVELS_H
#include "world/scene.h"

/* Returns a text that says what is new: at most 38 characters if `brief`, and otherwise 76. */
const char *run_level_announcement(int level, bool brief);
/* Applies that level's difficulty to a scene, which must have prey. */
void run_level_configure(Scene *scene, int level);
#endif
