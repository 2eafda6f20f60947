/* world/model/ornament.h: which way the models of a scene face, where they stand, and the room that
 * they take. */
#ifndef EELTANK_WORLD_MODEL_ORNAMENT_H
#define EELTANK_WORLD_MODEL_ORNAMENT_H
#include "world/stage.h"

/* Adds to the stage's ornaments and solids. The terrain must be there. In the stage's own copy of
 * the scene it also fits each model, and lessens the size of one that the water cannot hold. */
void ornaments_place(Stage *stage);
#endif
