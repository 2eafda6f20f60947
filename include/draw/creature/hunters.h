/* draw/creature/hunters.h: the pike, the octopus and the shark, and the zones that they strike. */
#ifndef EELTANK_DRAW_CREATURE_HUNTERS_H
#define EELTANK_DRAW_CREATURE_HUNTERS_H
#include "draw/frame.h"

/* Builds a hunter's body, in the pose of its state. `color` is the colour of danger. */
void draw_hunter(DrawContext *frame, const Prop *prop, Vec3 color);
/* Marks where a hunter that winds up or strikes will hit. The mark fills as the wind-up runs out.
 * A `faint` one, for another lane, is only an outline. */
void draw_strike_zone(DrawContext *frame, const Prop *hunter, Vec3 color, bool faint);
#endif
