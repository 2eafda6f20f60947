/* raster/material.h: a mesh's fragment shader, and its settings for blending, culling and depth. */
#ifndef EELTANK_RASTER_MATERIAL_H
#define EELTANK_RASTER_MATERIAL_H
#include <stdbool.h>

#include "base/simd.h"
#include "raster/framebuffer.h"
#include "raster/mesh.h"

enum {
    MAX_FRAGMENTS = 256,
    /* Each array has room for a vector that starts at the last fragment. */
    FRAGMENT_STRIDE = MAX_FRAGMENTS + MAX_LANES,
    FRAGMENT_TEMPORARIES = 3,
};

/* A batch of samples for a shader to colour, as a structure of arrays. The last vector may reach
 * past `count`. The lanes there have arbitrary attributes, even NaN, and their colour is
 * discarded. */
typedef struct {
    float attributes[ATTRIBUTE_COUNT][3][FRAGMENT_STRIDE];
    /* The shader's output. The top byte is the transparency, from 0 for opaque to 255. It must be 0
     * unless the material is blended. */
    Pixel colors[MAX_FRAGMENTS];
    float temporaries[FRAGMENT_TEMPORARIES][MAX_FRAGMENTS]; /* These are for the shader to use. */
    int count;
} Fragments;

/* A fragment shader. It is defined in a kernel file (see raster/shader.h), and runs on many threads
 * at once. */
typedef void Shader(const void *uniforms, Fragments *fragments);

/* How often a shader runs. A quad is 2x2 samples; see src/raster/quads.h. */
typedef enum {
    SHADE_EACH_SAMPLE,
    SHADE_QUADS_IN_TRIANGLE, /* Once for a quad that lies within one triangle. */
    SHADE_QUADS_IN_SURFACE,  /* Also once where triangles meet, for a mesh that has no creases. */
} ShadingRate;

typedef struct {
    Shader *shader;
    const void *uniforms;
    unsigned attributes; /* The attributes that the shader reads, each as 1 << Attribute. */
    /* A blended mesh is drawn over all opaque meshes and earlier blended ones, as a single layer:
     * where it overlaps itself, only its last triangle counts. It does not write depth. */
    bool blended;
    bool cull_back_faces;
    float depth_bias; /* This is subtracted from the mesh's depth, to prevent z-fighting. */
    /* The top byte of its Pixels. A blended mesh keeps the importance behind it if that is
     * greater. */
    uint8_t importance;
    ShadingRate shading_rate;
} Material;
#endif
