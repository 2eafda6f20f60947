/* draw/shadows.h: what stands between the sand and the light, which shines straight down. */
#ifndef EELTANK_DRAW_SHADOWS_H
#define EELTANK_DRAW_SHADOWS_H
#include "base/file.h"
#include "draw/canvas.h"
#include "raster/raster.h"

/* Room to work in. Zeroed, it is empty. */
typedef struct {
    Framebuffer depths;
    Bytes cover, scratch;
} Shadows;

/* Looks down on the canvas's creatures, and sets the look's shadows. */
void shadows_cast(Shadows *shadows, Raster *raster, const Canvas *canvas, Look *look);
void shadows_release(Shadows *shadows);
#endif
