/* world/ornament.h: where the models of a scene stand, and the room that they take. */
#ifndef EELTANK_WORLD_ORNAMENT_H
#define EELTANK_WORLD_ORNAMENT_H
#include "world/stage.h"

/* Adds to the stage's ornaments and solids. The terrain must be there. */
void ornaments_place(Stage *stage);
#endif
