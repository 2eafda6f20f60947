/* draw/shadow_map.h: shadow mapping, for a light that shines straight down.
 *
 * The casters are rasterized from above into a depth buffer, which becomes a texture of heights.
 * Shaders compare a point with it in shadow_visibility(), in shader/common.h. */
#ifndef EELTANK_DRAW_SHADOW_MAP_H
#define EELTANK_DRAW_SHADOW_MAP_H
#include "base/file.h"
#include "draw/frame.h"
#include "raster/raster.h"

/* Scratch memory for the shadow pass. A zeroed one is ready to use. */
typedef struct {
    Framebuffer depths;
    Bytes heights;
} ShadowMap;

/* Renders the frame's meshes from above, and sets the shadow map in `uniforms`, whose high_quality
 * must be set already. */
void shadow_map_render(ShadowMap *map, Raster *raster, const DrawContext *frame,
                       Uniforms *uniforms);
void shadow_map_release(ShadowMap *map);
#endif
