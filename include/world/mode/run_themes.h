/* world/mode/run_themes.h: the looks that tell one tank of a run from the next. */
#ifndef EELTANK_WORLD_MODE_RUN_THEMES_H
#define EELTANK_WORLD_MODE_RUN_THEMES_H
#include "world/scene.h"

/* Gives a scene another ground, other plants and another hour. Levels that follow one another
 * never look alike, and no scenery takes the colour of prey, of the eel or of jellyfish. */
void run_theme_configure(Scene *scene, int level, int32_t seed);
#endif
