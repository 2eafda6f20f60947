/* draw/shader/materials.h: what things are made of. Each kind of surface has one mesh and one material. */
#ifndef EELTANK_DRAW_SHADER_MATERIALS_H
#define EELTANK_DRAW_SHADER_MATERIALS_H
#include "base/mat4.h"
#include "base/simd.h"
#include "draw/shader/texture.h"
#include "raster/material.h"

/* In the order in which they are drawn: what is likely to hide the rest, and then blended ones
 * from the farthest to the nearest. A vertex's texture attribute means what is said here. */
typedef enum {
    SURFACE_EEL,    /* x: segments along the body; y: turns around it; z: how well scales show */
    SURFACE_BEACON, /* a player's own head again, over all else */
    /* Hazards count as prey, so that they too are never hazed or hidden. */
    SURFACE_PREY, /* x: from -0.5 at the tail to 0.5; y and z: see draw/fish_shape.h */
    SURFACE_FISH, /* as prey */
    SURFACE_CRAB, /* x: gloss, from 0 to 1 */
    SURFACE_PROP, /* likewise: ornaments, obstacles, pebbles and food */
    SURFACE_GLOW, /* takes no light, and so shines at night */
    SURFACE_OUTLINE,
    SURFACE_FRAME,
    SURFACE_PLANT,
    SURFACE_BOULDER,  /* as sand */
    SURFACE_SAND,     /* x: a Habitat's cover; y: how far it is rock */
    SURFACE_SAND_CUT, /* where it is pressed against the glass; x: along the pane; y: depth in it */
    SURFACE_BACKDROP, /* the water before a far pane; x: along the pane */
    SURFACE_CEILING,  /* the water's surface from below */
    SURFACE_HANGING,  /* on the back wall */
    SURFACE_FURNITURE, /* on the table, to the right of the tank */
    SURFACE_LAMPLIGHT,
    SURFACE_TABLE,
    SURFACE_WALL,
    SURFACE_CUE,    /* blended; x: opacity */
    SURFACE_GUIDE,  /* blended; x: opacity; nothing hides it */
    SURFACE_BUBBLE, /* blended; x and y: from -1 to 1 across it; z: opacity */
    SURFACE_SPARK,  /* blended; x: opacity */
    /* These lie over the finished picture of the rest, which the water bends. */
    SURFACE_RIM,
    SURFACE_WATER, /* blended; x: distance from the glass or the sand */
    SURFACE_GLASS, /* blended; x: along the pane */
    SURFACE_COUNT
} Surface;

/* All that the shaders know about a frame. */
typedef struct {
    Vec3 size;           /* of the tank */
    float surface;       /* the height of the water */
    Vec3 rock, daylight; /* their colours */
    Vec3 lamp;
    float room_unit;
    Vec3 to_eye;
    float luxury;    /* see camera_luxury() */
    float splendour; /* from 0 to 1: how bright the scenery may be, without hiding a game */
    float grain;     /* from 0 to 1: how well the finest textures can be told apart */
    bool film;       /* it is large enough to be worth the costly shading */
    bool few_colors, toon;
    Vec3 haze_direction;
    float haze_start; /* haze grows from 0 to 1 as dot(point, haze_direction) - haze_start does */
    float drift;      /* goes from 0 to 1 and wraps; whatever it moves repeats by then */
    Textures textures;

    /* The height of the highest thing that casts a shadow, over the tank's. It is laid once over
     * the square that holds the floor and a margin. */
    Texture shadows;
    float shadow_scale, shadow_margin;

    Framebuffer beneath; /* the picture under the overlaid surfaces */
    Mat4 to_clip;
} Look;

typedef struct {
    Material of[SURFACE_COUNT]; /* each to be given a Look as its uniforms */
} Materials;

KERNEL_DECLARE(Materials, materials);
#endif
