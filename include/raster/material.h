/* raster/material.h: how a mesh is coloured, once the rasterizer knows where it can be seen. */
#ifndef EELTANK_RASTER_MATERIAL_H
#define EELTANK_RASTER_MATERIAL_H
#include <stdbool.h>

#include "raster/framebuffer.h"
#include "raster/mesh.h"

enum { MAX_FRAGMENTS = 256 };

/* Samples that await their colour. They come in whole vectors, so some may lie outside their
 * triangle: those have wild attributes, even NaN, and their colour is thrown away. */
typedef struct {
    float attributes[ATTRIBUTE_COUNT][3][MAX_FRAGMENTS];
    /* The shader's answer. For a blended material it arrives holding what lies behind. */
    Pixel colors[MAX_FRAGMENTS];
    int count;
} Fragments;

/* Lives in a kernel file (see raster/shader.h), and runs on many threads at once. */
typedef void Shader(const void *uniforms, Fragments *fragments);

typedef struct {
    Shader *shader;
    const void *uniforms;
    unsigned attributes; /* those that it reads, each as 1 << Attribute */
    /* A blended mesh is laid over all opaque ones and earlier blended ones, as a single coat:
     * where it overlaps itself its last triangle counts. It leaves depth as it was. */
    bool blended;
    bool cull_back_faces;
    float depth_bias;   /* it hides, and is hidden, as if it were this much nearer */
    uint8_t importance; /* a blended mesh keeps that of what lies behind it, if that is greater */
} Material;
#endif
