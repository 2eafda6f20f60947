/* world/mode/run_themes.h: the colour themes that tell one level of a run from the next. */
#ifndef EELTANK_WORLD_MODE_RUN_THEMES_H
#define EELTANK_WORLD_MODE_RUN_THEMES_H
#include "world/scene.h"

/* Sets the scene's terrain, plants and time of day for that level. Consecutive levels never look
 * alike, and no scenery has the colour of the prey, the eel or the jellyfish. */
void run_theme_configure(Scene *scene, int level, int32_t seed);
#endif
