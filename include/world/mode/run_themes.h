/* world/mode/run_themes.h: the three places of a run: a kelp forest, a coral reef and the deep.
 * Each lasts four levels. After the last they come round again, at other times of day. */
#ifndef EELTANK_WORLD_MODE_RUN_THEMES_H
#define EELTANK_WORLD_MODE_RUN_THEMES_H
#include "world/scene.h"

/* Sets the scene's terrain, plants and time of day for that level. Tall plants stand only along the
 * back of the tank, and no scenery has the colour of the prey, the eel or the jellyfish. A scene
 * without plants gets none. */
void run_theme_configure(Scene *scene, int level, int32_t seed);
/* Returns the name of the level's place, in lower case and without an article. */
const char *run_theme_name(int level);
/* Returns the factors on the red, green and blue of the water in the level's place. */
Vec3 run_theme_water(int level);
#endif
