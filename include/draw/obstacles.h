/* draw/obstacles.h: each obstacle, as a glass fishing float in its net, moored to a stone. */
#ifndef EELTANK_DRAW_OBSTACLES_H
#define EELTANK_DRAW_OBSTACLES_H
#include "draw/canvas.h"

void draw_obstacles(Canvas *canvas);
#endif
