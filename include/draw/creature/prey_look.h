/* draw/creature/prey_look.h: how each kind of prey looks. Kinds differ in shape and size as well as
 * in hue, so that they can be told apart with few colours, and by colour-blind eyes. */
#ifndef EELTANK_DRAW_CREATURE_PREY_LOOK_H
#define EELTANK_DRAW_CREATURE_PREY_LOOK_H
#include "draw/creature/fish_mesh.h"
#include "draw/frame.h"

typedef struct {
    const FishShape *shape;
    FishColors colors;
    float scale; /* A factor on the length at which the species is drawn. */
    float girth; /* A further factor on the height and the width. */
} PreyLook;

/* Returns the look of a fish of any species. Fish of one species and kind share their shape and
 * colours, and only the size of a puffer or of a fish in a ball varies. */
PreyLook prey_look(const DrawContext *frame, const FishPose *fish);
/* Returns the pose in which fish `index` of an array is drawn. In a small picture the fish of a
 * shoal would merge into a ring, so they are moved apart and turned to show their sides. */
FishPose prey_display_pose(const DrawContext *frame, const FishPose *fish, int count, int index);
/* Draws the turning star of light that marks each gold fish. */
void draw_gold_glints(DrawContext *frame);
#endif
