/* draw/shader/materials.h: the materials, and the uniforms that their shaders read.
 *
 * Each MaterialId has one mesh and one Material. The table is in
 * src/draw/shader/materials.kernel.c, and the shaders are in the headers beside it. */
#ifndef EELTANK_DRAW_SHADER_MATERIALS_H
#define EELTANK_DRAW_SHADER_MATERIALS_H
#include "base/mat4.h"
#include "base/simd.h"
#include "draw/shader/texture.h"
#include "raster/material.h"

/* Materials are drawn in this order: opaque ones that are likely to hide the rest, and then blended
 * ones from far to near. The comments say what x, y and z of a vertex's texture coordinate mean. */
typedef enum {
    MATERIAL_EEL, /* x: segments along the body; y: turns around it; z: how well scales show */
    /* Hazards use the material of prey, so that they too are never fogged or hidden. */
    MATERIAL_PREY,       /* x: from -0.5 at the tail to 0.5; y and z: see fish_texcoord.h */
    MATERIAL_OTHER_LANE, /* Prey and hazards that are out of reach; see lane_cue.h. */
    MATERIAL_FISH,       /* Other fish, with the same coordinates as prey. */
    MATERIAL_CRAB,       /* x: gloss, from 0 to 1 */
    MATERIAL_PROP,       /* Ornaments, obstacles, pebbles and food; x: gloss */
    MATERIAL_EMISSIVE,   /* This is unlit, and so shines at night. */
    MATERIAL_OUTLINE,
    MATERIAL_TANK_FRAME,
    MATERIAL_PLANT,
    MATERIAL_BOULDER, /* The coordinates are those of the terrain. */
    MATERIAL_TERRAIN, /* x: the biome's cover; y: the fraction that is rock */
    /* The terrain against the glass; x: along the pane; y: depth below its top */
    MATERIAL_TERRAIN_SIDE,
    /* The water in front of a far pane; x: along the pane; y: height; z: brightness */
    MATERIAL_BACKDROP,
    MATERIAL_WATER_UNDERSIDE, /* The water's surface, seen from below. */
    MATERIAL_WALL_DECOR,      /* The painting and the clock. */
    MATERIAL_FURNITURE,       /* The lamp and books, to the right of the tank. */
    MATERIAL_LAMPSHADE,
    MATERIAL_TABLE,
    MATERIAL_WALL,
    /* These are blended, and take the triangles of their opaque namesakes; see occluders.h. */
    MATERIAL_FADED_BOULDER,
    MATERIAL_FADED_PROP,
    MATERIAL_FADED_PLANT,
    MATERIAL_FADED_FISH,
    MATERIAL_FADED_OUTLINE,
    MATERIAL_FADED_EEL,
    MATERIAL_DEPTH_CUE, /* blended; x: opacity */
    MATERIAL_GIZMO,     /* blended; x: opacity; nothing hides it */
    MATERIAL_BUBBLE,    /* blended; x and y: from -1 to 1 across it; z: opacity */
    MATERIAL_PARTICLE,  /* blended; x: opacity */
    /* These are drawn in the overlay pass, over the picture that the water refracts. */
    MATERIAL_TANK_RIM,
    MATERIAL_WATER, /* blended; x: distance from the glass or the sand */
    MATERIAL_GLASS, /* blended; x: along the pane; y: height */
    MATERIAL_COUNT
} MaterialId;

/* What is in another lane is mixed with the colour of deep water, by this fraction. */
#define OTHER_LANE_TINT vec3(0.06f, 0.14f, 0.3f)
#define OTHER_LANE_DIMMING 0.5f

/* The volume between the camera and the followed eel's head, in which occluders fade. It is a
 * cylinder about the line of sight, or in perspective a cone. */
typedef struct {
    Vec3 centre; /* The middle of the head. */
    Vec3 to_eye; /* A unit vector along the line of sight. */
    /* Scenery and eels start to fade this far from the centre, toward the eye. */
    float start, eel_start;
    float radius;   /* The radius at the centre. */
    float taper;    /* The fraction of the radius that is lost in each unit toward the eye. */
    float eel_fade; /* How much eels fade, from 0 to 1. It is 0 while none hides the head. */
} Cutaway;

/* The shaders' uniforms: all that they know about a frame. Lengths are in world units. */
typedef struct {
    Vec3 tank_size;      /* The tank spans from the origin to this corner. */
    float surface;       /* The height of the water's surface. */
    Vec3 rock, daylight; /* The colours of rock and of the light. */
    Vec3 water_tint;     /* See water_tint_of(). */
    Vec3 lamp;           /* The lamp's position; see room_lamp(). */
    float room_unit;
    Vec3 to_eye;          /* A unit vector opposite to the camera's forward axis. */
    float quality;        /* This is from 0 to 1; see view_quality(). */
    float brightness;     /* How bright scenery may be without hiding the game, from 0 to 1. */
    float texture_detail; /* How well the finest textures can be resolved, from 0 to 1. */
    bool high_quality;    /* The picture is large enough to be worth the costly shading. */
    bool few_colors, toon;
    bool lanes; /* Brightness tells a player what is within reach; see lane_cue.h. */
    Vec3 fog_direction;
    float fog_start; /* Fog grows from 0 to 1 as dot(point, fog_direction) - fog_start does. */
    float drift;     /* The animation phase wraps from 1 to 0, when all that it moves repeats. */
    Textures textures;
    Cutaway cutaway;

    /* Each texel is the height of the highest caster, as a fraction of the tank's. A point's
     * texture coordinates are its x and z, times shadow_scale, plus shadow_margin. */
    Texture shadow_map;
    float shadow_scale, shadow_margin;

    Framebuffer refraction_source; /* A copy of the main pass, which the water refracts. */
    Mat4 to_clip;
} Uniforms;

typedef struct {
    Material of[MATERIAL_COUNT]; /* The caller sets each one's `uniforms` to a Uniforms. */
} Materials;

KERNEL_DECLARE(Materials, materials);
#endif
