/* draw/scenery/glass.h: the four sides of the tank, numbered from the front toward the right. */
#ifndef EELTANK_DRAW_SCENERY_GLASS_H
#define EELTANK_DRAW_SCENERY_GLASS_H
#include "draw/frame.h"

enum { RIGHT_PANE = 1, MAX_EDGE_POINTS = 64 };

typedef struct {
    Vec3 left, right; /* its foot, as seen from outside */
    Vec3 outward;
    float start; /* how far around the tank its left end is */
    bool near;   /* the eye looks in through it */
} Pane;

Pane pane_of(const DrawContext *frame, int side);
/* The bright line where glass meets glass or water. */
void pane_draw_edge(DrawContext *frame, const Vec3 *points, int count, float opacity);
/* The opacity of an edge that crosses the game. */
float pane_faint_edge(const DrawContext *frame);
#endif
