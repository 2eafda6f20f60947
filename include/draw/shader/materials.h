/* draw/shader/materials.h: what things are made of. Each kind of surface has one mesh and one
 * material. */
#ifndef EELTANK_DRAW_SHADER_MATERIALS_H
#define EELTANK_DRAW_SHADER_MATERIALS_H
#include "base/mat4.h"
#include "base/simd.h"
#include "draw/shader/texture.h"
#include "raster/material.h"

/* In the order in which they are drawn: what is likely to hide the rest, and then blended ones
 * from the farthest to the nearest. A vertex's texture attribute means what is said here. */
typedef enum {
    MATERIAL_EEL,      /* x: segments along the body; y: turns around it; z: how well scales show */
    MATERIAL_OWN_HEAD, /* a player's own head again, over all else */
    /* Hazards count as prey, so that they too are never hazed or hidden. */
    MATERIAL_PREY,     /* x: from -0.5 at the tail to 0.5; y and z: see draw/fish_shape.h */
    MATERIAL_FISH,     /* as prey */
    MATERIAL_CRAB,     /* x: gloss, from 0 to 1 */
    MATERIAL_PROP,     /* likewise: ornaments, obstacles, pebbles and food */
    MATERIAL_EMISSIVE, /* takes no light, and so shines at night */
    MATERIAL_OUTLINE,
    MATERIAL_TANK_FRAME,
    MATERIAL_PLANT,
    MATERIAL_BOULDER,      /* as sand */
    MATERIAL_TERRAIN,      /* x: a BiomeSample's cover; y: how far it is rock */
    MATERIAL_TERRAIN_SIDE, /* where it is pressed against the glass; x: along the pane; y: depth in
                              it */
    MATERIAL_BACKDROP,     /* the water before a far pane; x: along the pane */
    MATERIAL_WATER_UNDERSIDE, /* the water's surface from below */
    MATERIAL_WALL_DECOR,      /* on the back wall */
    MATERIAL_FURNITURE,       /* on the table, to the right of the tank */
    MATERIAL_LAMPSHADE,
    MATERIAL_TABLE,
    MATERIAL_WALL,
    MATERIAL_DEPTH_CUE, /* blended; x: opacity */
    MATERIAL_GIZMO,     /* blended; x: opacity; nothing hides it */
    MATERIAL_BUBBLE,    /* blended; x and y: from -1 to 1 across it; z: opacity */
    MATERIAL_PARTICLE,  /* blended; x: opacity */
    /* These lie over the finished picture of the rest, which the water bends. */
    MATERIAL_TANK_RIM,
    MATERIAL_WATER, /* blended; x: distance from the glass or the sand */
    MATERIAL_GLASS, /* blended; x: along the pane */
    MATERIAL_COUNT
} MaterialId;

/* All that the shaders know about a frame. */
typedef struct {
    Vec3 tank_size;      /* of the tank */
    float surface;       /* the height of the water */
    Vec3 rock, daylight; /* their colours */
    Vec3 lamp;
    float room_unit;
    Vec3 to_eye;
    float quality;        /* see view_quality() */
    float brightness;     /* from 0 to 1: how bright the scenery may be, without hiding a game */
    float texture_detail; /* from 0 to 1: how well the finest textures can be told apart */
    bool high_quality;    /* it is large enough to be worth the costly shading */
    bool few_colors, toon;
    Vec3 fog_direction;
    float fog_start; /* haze grows from 0 to 1 as dot(point, haze_direction) - haze_start does */
    float drift;     /* goes from 0 to 1 and wraps; whatever it moves repeats by then */
    Textures textures;

    /* The height of the highest thing that casts a shadow, over the tank's. It is laid once over
     * the square that holds the floor and a margin. */
    Texture shadow_map;
    float shadow_scale, shadow_margin;

    Framebuffer refraction_source; /* the picture under the overlaid surfaces */
    Mat4 to_clip;
} Uniforms;

typedef struct {
    Material of[MATERIAL_COUNT]; /* each to be given a Uniforms as its uniforms */
} Materials;

KERNEL_DECLARE(Materials, materials);
#endif
