/* draw/surfaces.h: what things are made of. Each kind of surface has one mesh and one material. */
#ifndef EELTANK_DRAW_SURFACES_H
#define EELTANK_DRAW_SURFACES_H
#include "base/simd.h"
#include "draw/texture.h"
#include "raster/material.h"

/* Blended ones come last, from the farthest to the nearest. All take their colour from the
 * vertex, and a vertex's texture attribute means what is said here. */
typedef enum {
    SURFACE_EEL,    /* x: along the body; y: around it, in turns */
    SURFACE_BEACON, /* a player's own head again, over all else */
    SURFACE_PREY,
    SURFACE_FISH,
    SURFACE_OUTLINE,
    SURFACE_FRAME,
    SURFACE_PLANT,
    SURFACE_SAND,
    SURFACE_SAND_CUT, /* where it is pressed against the glass; x: along the pane; y: depth in it */
    SURFACE_BACKDROP, /* the water before a far pane; x: along the pane */
    SURFACE_TABLE,
    SURFACE_WALL,
    SURFACE_CUE,   /* blended; x: opacity */
    SURFACE_WATER, /* blended */
    SURFACE_GLASS, /* blended; x: along the pane */
    SURFACE_SPARK, /* blended; x: opacity */
    SURFACE_COUNT
} Surface;

/* All that the shaders know about a frame. */
typedef struct {
    Vec3 size;     /* of the tank */
    float surface; /* the height of the water */
    Vec3 to_eye;
    float luxury; /* see camera_luxury() */
    bool few_colors;
    Vec3 haze_direction;
    float haze_start; /* haze grows from 0 to 1 as dot(point, haze_direction) - haze_start does */
    float drift;      /* goes from 0 to 1 and wraps; whatever it moves repeats by then */
    Texture clouds, caustics;
    Texture shadows; /* laid once over the square that holds the tank's floor and a margin */
    float shadow_scale, shadow_margin;
} Look;

typedef struct {
    Material of[SURFACE_COUNT]; /* each to be given a Look as its uniforms */
} Materials;

KERNEL_DECLARE(Materials, materials);
#endif
