/* world/race/track_gen.h: lays out a seed's track. */
#ifndef EELTANK_WORLD_RACE_TRACK_GEN_H
#define EELTANK_WORLD_RACE_TRACK_GEN_H
#include "world/stage.h"

/* Makes room in a scene for any course: a large enough tank, and nothing too high to swim over. */
void track_gen_configure(Scene *scene);
/* Gives the stage its track, which rises over the ground and the solids that are there already. */
void track_generate(Stage *stage);
#endif
