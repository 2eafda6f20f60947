/* draw/quality.h: how the look of a picture follows from its size. */
#ifndef EELTANK_DRAW_QUALITY_H
#define EELTANK_DRAW_QUALITY_H
#include "draw/view.h"
#include "world/stage.h"

/* Returns the quality that View.detail asks for, or that the picture's size allows. It is 0 in a
 * small terminal, where the tank fills the picture and only the game is shown, and 1 in a large
 * picture, which shows the room and fine detail. */
float view_quality(const View *view);
/* Returns how far, from 0 to 1, the scenery gives way to the creatures. It is 1 in a small picture
 * of an aquarium or a race, and 0 in a large one. */
float view_declutter(const Stage *stage, const View *view);
/* Returns the width, in footprints, of the picture whose look this one takes. */
int view_apparent_columns(const View *view);
#endif
