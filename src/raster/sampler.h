/* raster/sampler.h: trilinear texture filtering (step 9 of reference.c). It is part of
 * tile.kernel.c.
 *
 * A graphics card chooses one mipmap level for each 2 x 2 block. Here each lane has its own, so
 * that the result does not depend on LANES. */
#ifndef EELTANK_RASTER_SAMPLER_H
#define EELTANK_RASTER_SAMPLER_H
#include "raster/shader.h"
#include "raster/surface.h"

typedef struct {
    Floats u, v;
} TexCoords;

/* The colour is premultiplied, and everything is from 0 to 1. */
typedef struct {
    Vec3s color;
    Floats alpha;
} Texels;

LANES_INLINE Texels texels_at(const Mipmap *mipmap, Ints index)
{
    const Ints packed = ints_gather(mipmap->texels, index);
    return (Texels){pixel_to_color(packed), floats_from_ints(packed >> 24 & 255) * (1.0f / 255)};
}

LANES_INLINE Texels texels_mix(Texels a, Texels b, Floats t)
{
    return (Texels){vec3s_mix(a.color, b.color, t), floats_mix(a.alpha, b.alpha, t)};
}

/* Returns the fractional part. Even NaN, from a lane outside its triangle, gives 0 to 1. */
LANES_INLINE Floats repeat(Floats coordinate)
{
    const Floats bounded = floats_min(floats_max(coordinate, floats_of(-1e6f)), floats_of(1e6f));
    return bounded - floats_from_ints(floats_floor(bounded));
}

/* The two columns or rows on either side of a coordinate, and its position between them. */
typedef struct {
    Ints before, after;
    Floats fraction;
} TexelPair;

LANES_INLINE TexelPair texel_pair(Floats coordinate, Ints size)
{
    const Floats at = coordinate * floats_from_ints(size) - 0.5f;
    const Ints before = floats_floor(at);
    return (TexelPair){before + (size & before >> 31), (before + 1) & ints_less(before + 1, size),
                       at - floats_from_ints(before)};
}

LANES_INLINE Texels sample_bilinear(const Mipmap *mipmap, Ints level, TexCoords at)
{
    const Ints first = ints_gather(mipmap->first, level);
    const Ints width = ints_gather(mipmap->width, level);
    const TexelPair x = texel_pair(at.u, width);
    const TexelPair y = texel_pair(at.v, ints_gather(mipmap->height, level));
    const Ints above = first + y.before * width;
    const Ints below = first + y.after * width;
    return texels_mix(texels_mix(texels_at(mipmap, above + x.before),
                                 texels_at(mipmap, above + x.after), x.fraction),
                      texels_mix(texels_at(mipmap, below + x.before),
                                 texels_at(mipmap, below + x.after), x.fraction),
                      y.fraction);
}

LANES_INLINE Floats texel_distance_squared(const Mipmap *mipmap, TexCoords a, TexCoords b)
{
    const Floats across = (b.u - a.u) * (float)mipmap->width[0];
    const Floats down = (b.v - a.v) * (float)mipmap->height[0];
    return across * across + down * down;
}

/* `right` and `below` are the coordinates at the neighbouring samples. */
LANES_INLINE Texels sample_trilinear(const Mipmap *mipmap, TexCoords at, TexCoords right,
                                     TexCoords below)
{
    const int last = mipmap->level_count - 1;
    const Floats step = floats_sqrt(floats_max(texel_distance_squared(mipmap, at, right),
                                               texel_distance_squared(mipmap, at, below)));
    const Floats footprint =
        floats_min(floats_max(step, floats_of(1)), floats_of((float)(1 << last)));
    /* A float's exponent is the level, and its mantissa is the way to the next one. */
    const Ints bits = ints_load(&footprint);
    const Ints level = (bits >> 23) - 127;
    const Floats fraction = floats_from_ints(bits & 0x7fffff) * (1.0f / 0x800000);
    const TexCoords repeated = {repeat(at.u), repeat(at.v)};
    return texels_mix(sample_bilinear(mipmap, level, repeated),
                      sample_bilinear(mipmap, ints_min(level + 1, ints_of(last)), repeated),
                      fraction);
}

LANES_INLINE Texels sample_nearest(const Mipmap *mipmap, TexCoords at)
{
    const int32_t width = (int32_t)mipmap->width[0];
    const int32_t height = (int32_t)mipmap->height[0];
    const Ints x = ints_min(floats_floor(repeat(at.u) * (float)width), ints_of(width - 1));
    const Ints y = ints_min(floats_floor(repeat(at.v) * (float)height), ints_of(height - 1));
    return texels_at(mipmap, y * width + x);
}
#endif
