/* draw/shading.h: the light and the water, as every shader sees them. For kernel files. */
#ifndef EELTANK_DRAW_SHADING_H
#define EELTANK_DRAW_SHADING_H
#include "draw/surfaces.h"
#include "raster/shader.h"

LANES_INLINE Vec3s rgb(float red, float green, float blue)
{
    return vec3s(floats_of(red), floats_of(green), floats_of(blue));
}

/* A bilinear sample from 0 to 1. The texture repeats at each whole `u` and `v`. */
LANES_INLINE Floats texture_sample(const Texture *texture, Floats u, Floats v)
{
    const Floats x = u * (float)texture->side;
    const Floats y = v * (float)texture->side;
    const Ints column = floats_floor(x);
    const Ints row = floats_floor(y);
    const int32_t last = texture->side - 1;
    const Ints quad = ints_gather(texture->quads, (row & last) * texture->side + (column & last));
    const Floats across = x - floats_from_ints(column);
    const Floats upper =
        floats_mix(floats_from_ints(quad & 255), floats_from_ints(quad >> 8 & 255), across);
    const Floats lower =
        floats_mix(floats_from_ints(quad >> 16 & 255), floats_from_ints(quad >> 24 & 255), across);
    return floats_mix(upper, lower, y - floats_from_ints(row)) * (1.0f / 255);
}

/* Dark enough everywhere for red to stand out, which it does not on a middling blue. */
LANES_INLINE Vec3s water_color(const Look *look, Floats height)
{
    const Floats up = floats_saturate(height * (1 / look->surface));
    const Vec3 shallow =
        vec3_mix(vec3(0.02f, 0.22f, 0.50f), vec3(0.04f, 0.42f, 0.66f), look->luxury);
    const Vec3 deep = vec3_mix(vec3(0.01f, 0.05f, 0.24f), vec3(0.01f, 0.11f, 0.30f), look->luxury);
    if (look->few_colors)
        return vec3s_mix(rgb(0, 0, 0.3f), rgb(0, 0, 0.58f), up);
    return vec3s_mix(vec3s_of(deep), vec3s_of(shallow), up * (0.35f + 0.65f * up));
}

/* Fades a colour into the water with distance; at the very back, by `most`. */
LANES_INLINE Vec3s through_water(const Look *look, Vec3s color, Vec3s position, float most)
{
    Floats haze =
        floats_saturate(vec3s_dot(position, vec3s_of(look->haze_direction)) - look->haze_start);
    haze *= 0.2f + 0.8f * haze;
    /* Water takes the red first, so that sand goes from gold to teal to blue, and never grey. */
    const Floats lost = haze * (look->few_colors ? 0.12f : most);
    const Vec3s water = water_color(look, position.y + 4.0f);
    return vec3s(floats_mix(color.x, water.x, floats_saturate(1.25f * lost)),
                 floats_mix(color.y, water.y, 0.82f * lost), floats_mix(color.z, water.z, lost));
}

/* Two nets that slide over each other, each swayed by the ripples. From 0 to about 1. */
LANES_INLINE Floats caustics_at(const Look *look, Vec3s position)
{
    const float t = look->drift;
    const Floats u = position.x * (1.0f / 30);
    const Floats v = position.z * (1.0f / 30);
    const Floats sway_u = 0.014f * floats_wave(v * 5.0f + 29 * t);
    const Floats sway_v = 0.014f * floats_wave(u * 4.0f + 23 * t);
    const Floats first = texture_sample(&look->caustics, u + sway_u + 2 * t, v + sway_v + t);
    const Floats second =
        texture_sample(&look->caustics, v * 1.3f - sway_v - t, u * 1.3f + sway_u - 3 * t);
    return 0.36f * (first + second) + 0.9f * first * second;
}

/* From 0 in the open to 1 in full shadow. */
LANES_INLINE Floats shadow_at(const Look *look, Vec3s position)
{
    return texture_sample(&look->shadows, position.x * look->shadow_scale + look->shadow_margin,
                          position.z * look->shadow_scale + look->shadow_margin);
}

/* What a surface takes from the lamp overhead and from the one at the camera. */
typedef struct {
    Floats diffuse, highlight;
} Light;

LANES_INLINE Light light_on(const Look *look, Vec3s normal)
{
    const Vec3 halfway = vec3_unit(vec3_add(look->to_eye, VEC3_UP));
    const Floats overhead = floats_saturate(0.5f + 0.5f * normal.y);
    const Floats facing = floats_abs(vec3s_dot(normal, vec3s_of(look->to_eye)));
    Floats gleam = floats_saturate(vec3s_dot(normal, vec3s_of(halfway)));
    for (int i = 0; i < 5; i++)
        gleam *= gleam;
    return (Light){0.62f * overhead + 0.38f * facing, gleam};
}
#endif
