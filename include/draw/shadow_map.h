/* draw/shadow_map.h: what stands in the way of the light from above, which shines straight down. */
#ifndef EELTANK_DRAW_SHADOW_MAP_H
#define EELTANK_DRAW_SHADOW_MAP_H
#include "base/file.h"
#include "draw/frame.h"
#include "raster/raster.h"

/* Room to work in. Zeroed, it is empty. */
typedef struct {
    Framebuffer depths;
    Bytes heights;
} Shadows;

/* Looks down on the canvas's creatures and plants, and sets the look's shadows. */
void shadows_cast(Shadows *shadows, Raster *raster, const Canvas *canvas, Look *look);
void shadows_release(Shadows *shadows);
#endif
