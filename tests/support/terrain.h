/* support/terrain.h: a props by itself, on sand that a test can shape. */
#ifndef EELTANK_SUPPORT_TERRAIN_H
#define EELTANK_SUPPORT_TERRAIN_H
#include "world/prop/props.h"

#define FLAT "terrain.amplitude=0|"

/* A tank of 50 by 35 with nothing in it but sand. `settings` is as for scene_with(). */
Stage *bare_stage(int seed, const char *settings);
/* Gives the sand those heights. */
void shape_sand(Stage *stage, float (*height)(int x, int z));
/* Obstacles that lie on flat sand at that x, from the back glass as far forward as `end`. */
Zones wall_at(float x, float end);

/* It takes over the stage. */
Props *props_on(Stage *stage);
void discard_props(Props *props);
/* With no eels. Returns whether the pearl was taken. */
bool run_props(Props *props, int ticks);
#endif
