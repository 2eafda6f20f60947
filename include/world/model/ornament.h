/* world/model/ornament.h: orients the scene's models, stands them on the sand and gives them
 * collision spheres. */
#ifndef EELTANK_WORLD_MODEL_ORNAMENT_H
#define EELTANK_WORLD_MODEL_ORNAMENT_H
#include "world/stage.h"

/* Adds to the stage's ornaments and solids. The terrain must exist. In the stage's own copy of
 * the scene it also sets each Model.fit, and shrinks any model that is too large for the water. */
void ornaments_place(Stage *stage);
/* Returns the transform from a fitted model (see Model.fit) to the tank. It scales the model, rolls
 * it about its front, tilts its front up, turns it by its yaw, and moves it to its centre. */
Transform ornament_transform(const Ornament *ornament, float size);
#endif
