/* draw/shader/common.h: what the shaders share: texture sampling, fog, caustics and shadow map
 * lookups.
 *
 * It is part of materials.kernel.c. Each function works on a SIMD vector of fragments (see
 * base/lanes.h). Colours are as the screen shows them, from 0 to 1. */
#ifndef EELTANK_DRAW_SHADER_COMMON_H
#define EELTANK_DRAW_SHADER_COMMON_H
#include "draw/shader/materials.h"
#include "raster/shader.h"

/* These read the interpolated attributes of the `fragment` in scope. */
#define POSITION fragment_attribute(fragment, ATTRIBUTE_POSITION)
#define COLOR fragment_attribute(fragment, ATTRIBUTE_COLOR)
#define NORMAL vec3s_normalize(fragment_attribute(fragment, ATTRIBUTE_NORMAL))
#define TEXCOORD fragment_attribute(fragment, ATTRIBUTE_TEXCOORD)

LANES_INLINE Vec3s rgb(float red, float green, float blue)
{
    return vec3s(floats_of(red), floats_of(green), floats_of(blue));
}

/* The four texels around a point, each from 0 to 255, and the point's fractional position among
 * them. */
typedef struct {
    Floats texels[4], across, down;
} TexelQuad;

/* Fetches the texels for bilinear filtering. The texture repeats at each whole `u` and `v`. */
LANES_INLINE TexelQuad texture_quad(const Texture *texture, Floats u, Floats v)
{
    const Floats x = u * (float)texture->side;
    const Floats y = v * (float)texture->side;
    const Ints column = floats_floor(x);
    const Ints row = floats_floor(y);
    const int32_t last = texture->side - 1;
    const Ints bytes = ints_gather_halves(texture->pairs,
                                          (row & last) * texture_stride(texture) + (column & last));
    TexelQuad quad;
    UNROLLED
    for (int i = 0; i < 4; i++)
        quad.texels[i] = floats_from_ints(bytes >> (i % 2 * 16 + i / 2 * 8) & 255);
    quad.across = x - floats_from_ints(column);
    quad.down = y - floats_from_ints(row);
    return quad;
}

LANES_INLINE Floats bilinear(const TexelQuad *quad)
{
    return floats_mix(floats_mix(quad->texels[0], quad->texels[1], quad->across),
                      floats_mix(quad->texels[2], quad->texels[3], quad->across), quad->down);
}

/* Returns a bilinear sample, from 0 to 1. */
LANES_INLINE Floats texture_sample(const Texture *texture, Floats u, Floats v)
{
    const TexelQuad quad = texture_quad(texture, u, v);
    return bilinear(&quad) * (1.0f / 255);
}

/* Samples a height map for bump mapping: y is the height, and x and z are how much it falls from
 * one texel to the next. */
LANES_INLINE Vec3s texture_bump(const Texture *texture, Floats u, Floats v)
{
    const TexelQuad q = texture_quad(texture, u, v);
    const Vec3s relief = vec3s(
        floats_mix(q.texels[0] - q.texels[1], q.texels[2] - q.texels[3], q.down), bilinear(&q),
        floats_mix(q.texels[0] - q.texels[2], q.texels[1] - q.texels[3], q.across));
    return vec3s_scale(relief, floats_of(1.0f / 255));
}

/* Cel shading: in the toon style, this quantizes a gradient into `bands` flat bands for each
 * unit. */
LANES_INLINE Floats toon_bands(const Uniforms *uniforms, Floats value, float bands)
{
    if (!uniforms->toon)
        return value;
    const Floats below = floats_from_ints(floats_floor(value * bands));
    return (below + floats_ramp(0.47f, 0.53f, value * bands - below)) * (1 / bands);
}

/* Returns the water's colour at a height. It is dark enough everywhere for red to stand out, which
 * red does not on a middling blue. */
LANES_INLINE Vec3s water_color(const Uniforms *uniforms, Floats height)
{
    const Floats up = floats_saturate(height * (1 / uniforms->surface));
    if (uniforms->few_colors)
        return vec3s_mix(rgb(0, 0, 0.3f), rgb(0, 0, 0.58f), up);
    const Vec3 shallow =
        vec3_mix(vec3(0.02f, 0.22f, 0.50f), vec3(0.03f, 0.44f, 0.66f), uniforms->quality);
    const Vec3 deep =
        vec3_mix(vec3(0.01f, 0.05f, 0.24f), vec3(0.01f, 0.13f, 0.31f), uniforms->quality);
    return vec3s_multiply(vec3s_mix(vec3s_of(deep), vec3s_of(shallow), up * (0.35f + 0.65f * up)),
                          vec3s_of(uniforms->water_tint));
}

/* Distance fog: fades a colour into the water's, by `max_fog` at the very back. Water absorbs red
 * first, so sand goes from gold to teal to blue, and never grey. */
LANES_INLINE Vec3s apply_fog(const Uniforms *uniforms, Vec3s color, Vec3s position, Floats max_fog)
{
    const Floats fog = floats_saturate(vec3s_dot(position, vec3s_of(uniforms->fog_direction)) -
                                       uniforms->fog_start);
    const Floats fogged =
        fog * (0.2f + 0.8f * fog) * (uniforms->few_colors ? floats_of(0.12f) : max_fog);
    const Vec3s water = water_color(uniforms, position.y + 4.0f);
    return vec3s(floats_mix(color.x, water.x, floats_saturate(1.25f * fogged)),
                 floats_mix(color.y, water.y, 0.82f * fogged),
                 floats_mix(color.z, water.z, fogged));
}

/* Shades the floor, and what walks on it, as if it lay far below the lanes. This is Reinhard's tone
 * curve, strongest in red, so that bright sand turns teal and a dark floor hardly changes. */
LANES_INLINE Vec3s darken_floor(const Uniforms *uniforms, Vec3s color)
{
    if (!uniforms->lanes)
        return color;
    const Floats excess = (color.x + color.y + color.z) * mix(0.4f, 0.22f, uniforms->quality);
    return vec3s(color.x / (1.0f + 4.4f * excess), color.y / (1.0f + 1.6f * excess),
                 color.z / (1.0f + 0.3f * excess));
}

/* Tints a colour with the light of the hour, by that `fraction`. */
LANES_INLINE Vec3s tint_by_daylight(const Uniforms *uniforms, Vec3s color, float fraction)
{
    return vec3s_multiply(color, vec3s_of(vec3_mix(vec3(1, 1, 1), uniforms->daylight, fraction)));
}

/* Returns the brightness of the caustics, from 0 to about 1. Two copies of the texture scroll over
 * each other, each distorted by ripples. */
LANES_INLINE Floats caustics_at(const Uniforms *uniforms, Vec3s position)
{
    const float t = uniforms->drift;
    const Texture *net = &uniforms->textures.caustics;
    const Floats u = position.x * (1.0f / 30);
    const Floats v = position.z * (1.0f / 30);
    const Floats sway_u = 0.014f * floats_fast_sine(v * 5.0f + 29 * t);
    const Floats sway_v = 0.014f * floats_fast_sine(u * 4.0f + 23 * t);
    const Floats first = texture_sample(net, u + sway_u + 2 * t, v + sway_v + t);
    if (uniforms->toon)
        return 0.5f * floats_ramp(0.4f, 0.46f, first);
    if (!uniforms->high_quality)
        return 0.8f * first;
    const Floats second = texture_sample(net, v * 1.3f - sway_v - t, u * 1.3f + sway_u - 3 * t);
    return 0.36f * (first + second) + 0.9f * first * second;
}

/* The caustics are projected from above, which would stretch them into streaks down an upright
 * face. There they fade to their average. `normal_y` is the upward part of the face's normal. */
LANES_INLINE Floats caustics_on(const Uniforms *uniforms, Vec3s position, Floats normal_y)
{
    const Floats average = floats_of(0.15f);
    const Floats level = floats_ramp(0.15f, 0.6f, normal_y);
    if (!lanes_bits(floats_less(floats_of(0), level)))
        return average;
    return floats_mix(average, caustics_at(uniforms, position), level);
}

/* Returns the brightness of the slanting light shafts (god rays), from 0 to 1, given the distance
 * along a pane and the height. */
LANES_INLINE Floats light_shafts_at(const Uniforms *uniforms, Floats along, Floats height)
{
    const Floats slant = (along - 0.3f * height) * 0.016f;
    const Floats beams = texture_sample(&uniforms->textures.clouds, slant + uniforms->drift,
                                        floats_of(3 * uniforms->drift));
    return toon_bands(uniforms, floats_smoothstep(0.4f, 0.9f, beams), 2) *
           floats_ramp(0.1f * uniforms->surface, uniforms->surface, height);
}

/* Percentage-closer filtering (PCF): compares four texels of the shadow map with the height, and
 * then blends the results. Returns 1 in full shadow. */
LANES_INLINE Floats shadow_tap(const Uniforms *uniforms, Floats x, Floats z, Floats height)
{
    TexelQuad quad =
        texture_quad(&uniforms->shadow_map, x * uniforms->shadow_scale + uniforms->shadow_margin,
                     z * uniforms->shadow_scale + uniforms->shadow_margin);
    UNROLLED
    for (int i = 0; i < 4; i++)
        quad.texels[i] = floats_saturate(quad.texels[i] * (uniforms->tank_size.y / 255) - height);
    return bilinear(&quad);
}

/* The shadow map lookup: returns how much of the light from above reaches a point, from 0 to 1.
 * Casters less than `bias` above the point are ignored, which prevents shadow acne. */
LANES_INLINE Floats shadow_visibility(const Uniforms *uniforms, Vec3s at, float bias)
{
    const Floats height = at.y + bias;
    if (!uniforms->high_quality)
        return 1.0f - floats_saturate(1.6f * shadow_tap(uniforms, at.x, at.z, height));
    const float aside = 0.6f / (uniforms->shadow_scale * (float)uniforms->shadow_map.side);
    return 1.0f - 0.5f * (shadow_tap(uniforms, at.x + aside, at.z + aside, height) +
                          shadow_tap(uniforms, at.x - aside, at.z - aside, height));
}
#endif
