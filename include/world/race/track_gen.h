/* world/race/track_gen.h: generates a race track procedurally from the stage's seed. */
#ifndef EELTANK_WORLD_RACE_TRACK_GEN_H
#define EELTANK_WORLD_RACE_TRACK_GEN_H
#include "world/stage.h"

/* Adjusts a scene so that any track fits: the tank is large enough, and nothing is too high to swim
 * over. */
void track_gen_configure(Scene *scene);
/* The race's StageBuilder. The track rises over the terrain and the solids that are already
 * there. */
void track_generate(Stage *stage);
#endif
