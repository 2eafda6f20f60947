/* draw/scenery/glass.h: the four panes of the tank, numbered from the front toward the right. */
#ifndef EELTANK_DRAW_SCENERY_GLASS_H
#define EELTANK_DRAW_SCENERY_GLASS_H
#include "draw/frame.h"

enum { MAX_EDGE_POINTS = 64 };

typedef struct {
    Vec3 left, right; /* The ends of the pane's bottom edge, as seen from outside. */
    Vec3 outward;
    float start; /* The distance around the tank to the pane's left end. */
    bool near;   /* The camera looks in through this pane. */
} Pane;

Pane pane_of(const DrawContext *frame, int side);
/* Draws the bright line where glass meets glass or water, through at most MAX_EDGE_POINTS
 * points. */
void pane_draw_edge(DrawContext *frame, const Vec3 *points, int count, float opacity);
/* Returns 1 in a wide shot, falling to 0 in a close one, which the near rails, edges and foam would
 * cut through. */
float pane_wide_shot(const DrawContext *frame);
/* Returns the opacity for an edge that passes in front of the game. */
float pane_faint_edge(const DrawContext *frame);
#endif
