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
} ShadowMap;

/* Looks down on the canvas's creatures and plants, and sets the look's shadows. */
void shadow_map_render(ShadowMap *map, Raster *raster, const DrawContext *frame,
                       Uniforms *uniforms);
void shadow_map_release(ShadowMap *map);
#endif
