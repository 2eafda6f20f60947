/* raster/shader.h: helpers for writing a fragment shader in a kernel file (see base/simd.h).
 * src/raster/vertex_color.kernel.c is the smallest example. */
#ifndef EELTANK_RASTER_SHADER_H
#define EELTANK_RASTER_SHADER_H
#include "base/lanes_shuffle.h"
#include "base/lanes_vec3.h"
#include "raster/material.h"

/* LANES fragments of a batch, starting at index `first`. */
typedef struct {
    Fragments *all;
    int first;
} Fragment;

LANES_INLINE Vec3s fragment_attribute(Fragment fragment, Attribute attribute)
{
    float(*planes)[FRAGMENT_STRIDE] = fragment.all->attributes[attribute];
    return vec3s(floats_load(&planes[0][fragment.first]), floats_load(&planes[1][fragment.first]),
                 floats_load(&planes[2][fragment.first]));
}

LANES_INLINE Vec3s pixel_to_color(Ints pixel)
{
    const Vec3s bytes = vec3s(floats_from_ints(pixel >> 16 & 255),
                              floats_from_ints(pixel >> 8 & 255), floats_from_ints(pixel & 255));
    return vec3s_scale(bytes, floats_of(1.0f / 255));
}

LANES_INLINE Ints color_to_byte(Floats channel)
{
    return floats_round(floats_saturate(channel) * 255.0f);
}

LANES_INLINE Ints color_to_pixel(Vec3s color)
{
    return color_to_byte(color.x) << 16 | color_to_byte(color.y) << 8 | color_to_byte(color.z);
}

/* What a blended material's shader returns. */
typedef struct {
    Vec3s color;
    Floats opacity;
} Translucent;

LANES_INLINE Ints translucent_to_pixel(Translucent shade)
{
    return color_to_pixel(shade.color) | (Ints)((Uints)color_to_byte(1.0f - shade.opacity) << 24);
}

LANES_INLINE Floats fragment_temporary(Fragment fragment, int index)
{
    return floats_load(&fragment.all->temporaries[index][fragment.first]);
}

LANES_INLINE void fragment_set_temporary(Fragment fragment, int index, Floats value)
{
    floats_store(&fragment.all->temporaries[index][fragment.first], value);
}

LANES_INLINE void fragment_set_attribute(Fragment fragment, Attribute attribute, Vec3s value)
{
    float(*planes)[FRAGMENT_STRIDE] = fragment.all->attributes[attribute];
    floats_store(&planes[0][fragment.first], value.x);
    floats_store(&planes[1][fragment.first], value.y);
    floats_store(&planes[2][fragment.first], value.z);
}

LANES_INLINE bool fragment_exists(Fragment fragment)
{
    return fragment.first < fragment.all->count;
}

/* Defines a Shader. The statement `prepare` runs first, and can hand values on in the batch's
 * temporaries. That is loop fission: a processor overlaps the turns of several short loops, but
 * waits on each texture in one long one. */
#define DEFINE_SHADER_LOOP(name, prepare, pixel)                                   \
    static void name(const void *restrict uniforms, Fragments *restrict fragments) \
    {                                                                              \
        prepare;                                                                   \
        for (Fragment fragment = {fragments, 0}; fragment_exists(fragment);        \
             fragment.first += LANES)                                              \
            ints_store(&fragments->colors[fragment.first], pixel);                 \
    }

/* These define the Shader `name` from a function `Vec3s color(const Uniforms *, Fragment)`. */
#define DEFINE_STAGED_SHADER(name, prepare, color) \
    DEFINE_SHADER_LOOP(name, prepare, color_to_pixel(color(uniforms, fragment)))
#define DEFINE_SHADER(name, color) DEFINE_STAGED_SHADER(name, (void)0, color)

/* The same, from a function that returns a Translucent. */
#define DEFINE_BLENDED_SHADER(name, prepare, shade) \
    DEFINE_SHADER_LOOP(name, prepare, translucent_to_pixel(shade(uniforms, fragment)))
#endif
