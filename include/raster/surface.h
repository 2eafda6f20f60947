/* raster/surface.h: image textures, cut-outs and translucency, for some of a mesh's triangles.
 *
 * A triangle names one of Mesh.surfaces in its texture coordinates. The rasterizer multiplies its
 * colour by the texture before the shader runs, so that any material can be textured. */
#ifndef EELTANK_RASTER_SURFACE_H
#define EELTANK_RASTER_SURFACE_H
#include <stdbool.h>
#include <stdint.h>

#include "raster/mesh.h"

enum { MAX_MIP_LEVELS = 15 };
/* A palette's coordinates move this fraction of the way to their triangle's centre, in case the
 * corners lie on the very edge of a swatch. */
#define PALETTE_INSET 0.02f

/* An image, and then copies of it that are each half the size of the last, down to one texel. */
typedef struct {
    uint32_t *texels; /* These are 0xAARRGGBB, with the colour premultiplied by alpha. */
    int level_count;
    uint32_t first[MAX_MIP_LEVELS], width[MAX_MIP_LEVELS], height[MAX_MIP_LEVELS];
} Mipmap;

typedef enum {
    SURFACE_OPAQUE,
    SURFACE_CUT_OUT, /* It is absent wherever its alpha is below a half. */
    /* It is blended by its alpha. Of a mesh's translucent triangles, only the nearest shows. */
    SURFACE_TRANSLUCENT,
} AlphaMode;

struct Surface {
    const Mipmap *mipmap;
    float opacity; /* The texture's alpha is multiplied by this. */
    AlphaMode alpha_mode;
    /* Each triangle lies within one swatch of the texture. It is read unfiltered, so that the
     * swatches do not bleed into each other. */
    bool palette;
    Vec3 shader_texcoord; /* The shader sees this in place of the texture coordinates. */
};

/* `rgba` has four bytes for each texel, top row first, and is not premultiplied. Neither side may
 * exceed 16384. */
Mipmap mipmap_create(const uint8_t *rgba, int width, int height);
void mipmap_release(Mipmap *mipmap);

/* Returns the ATTRIBUTE_TEXCOORD of a point on surface number `index`. (0, 0) is the texture's top
 * left corner, and it repeats beyond (1, 1). In a mesh with surfaces, other vertices keep z at -1
 * or above. */
static inline Vec3 surface_texcoord(int index, float u, float v)
{
    return vec3(u, v, (float)(-2 - index));
}

/* Returns the surface that a vertex lies on, or NULL. The vertex may be a clipped one. */
static inline const Surface *surface_at(const Mesh *mesh, Vec3 texcoord)
{
    const float index = -1.5f - texcoord.z;
    return index >= 0 && index < (float)mesh->surface_count ? &mesh->surfaces[(int)index] : NULL;
}
#endif
