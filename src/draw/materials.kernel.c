/* A shader for each Surface. Colours are as the screen shows them, from 0 to 1. */
#include "draw/shading.h"

#define POSITION fragment_attribute(fragment, ATTRIBUTE_POSITION)
#define COLOR fragment_attribute(fragment, ATTRIBUTE_COLOR)
#define NORMAL vec3s_unit(fragment_attribute(fragment, ATTRIBUTE_NORMAL))
#define TEXTURE fragment_attribute(fragment, ATTRIBUTE_TEXTURE)

/* A small picture flattens the light, for there a shaded side only makes a creature smaller. */
LANES_INLINE Vec3s creature(const Look *look, Fragment fragment)
{
    const Light light = light_on(look, NORMAL);
    const float ambient = mix(0.8f, 0.3f, look->luxury);
    const Vec3s lit = vec3s_scale(COLOR, ambient + (1.2f - ambient) * light.diffuse);
    return vec3s_along(lit, vec3(1, 1, 0.95f), light.highlight * (0.5f * look->luxury));
}

LANES_INLINE Vec3s bystander(const Look *look, Fragment fragment)
{
    return through_water(look, creature(look, fragment), POSITION, 0.6f);
}

LANES_INLINE Vec3s ink(const Look *look, Fragment fragment)
{
    (void)look;
    return COLOR;
}

LANES_INLINE Vec3s plant(const Look *look, Fragment fragment)
{
    const Vec3s dimmed =
        vec3s_scale(COLOR, floats_of(look->few_colors ? 0.75f : mix(0.72f, 1.15f, look->luxury)));
    return through_water(look, dimmed, POSITION, 0.45f);
}

LANES_INLINE Vec3s sand(const Look *look, Fragment fragment)
{
    const Vec3s at = POSITION;
    const Vec3s normal = NORMAL;
    const Floats open = 1.0f - floats_saturate(shadow_at(look, at) * mix(1.9f, 1, look->luxury));
    Floats slope = floats_saturate(vec3s_dot(normal, rgb(-0.55f, 0.78f, 0.3f)));
    Floats sun = slope * slope * 0.8f;
    if (look->luxury > 0) {
        const Floats patches = texture_sample(&look->clouds, at.x * 0.013f, at.z * 0.013f);
        const Floats grain = texture_sample(&look->clouds, at.x * 0.37f, at.z * 0.29f);
        const Floats ripples = floats_wave(at.x * 0.22f + at.z * 0.5f + patches * 2.2f);
        sun += look->luxury * (0.035f * ripples + 0.2f * (grain - 0.5f));
    }
    sun += caustics_at(look, at) * mix(0.2f, 0.5f, look->luxury);
    if (look->few_colors)
        return vec3s_scale(rgb(0.6f, 0.59f, 0.425f), (0.42f + 0.58f * open) * (0.62f + 0.6f * sun));
    const Vec3s light = vec3s_along(rgb(0.14f, 0.19f, 0.31f), vec3(0.86f, 0.86f, 0.78f),
                                    sun * (0.12f + 0.88f * open) * mix(0.92f, 1.1f, look->luxury));
    return through_water(look, vec3s_multiply(COLOR, light), at, 0.9f);
}

LANES_INLINE Vec3s sand_cut(const Look *look, Fragment fragment)
{
    const Vec3s place = TEXTURE;
    const Floats grain = texture_sample(&look->clouds, place.x * 0.21f, place.y * 0.21f);
    const Floats strata = texture_sample(&look->clouds, place.x * 0.004f, place.y * 0.09f);
    const Floats facing = floats_abs(vec3s_dot(NORMAL, vec3s_of(look->to_eye)));
    const Floats light = (0.2f + 0.22f * facing) * (1.0f - 0.45f * floats_ramp(0, 3, place.y)) *
                         (0.8f + 0.4f * strata + 0.7f * look->luxury * (grain - 0.5f));
    return vec3s_scale(vec3s_multiply(COLOR, rgb(1, 0.92f, 0.9f)), light);
}

LANES_INLINE Vec3s backdrop(const Look *look, Fragment fragment)
{
    const Floats height = POSITION.y;
    Vec3s color = vec3s_multiply(water_color(look, height), COLOR);
    if (look->luxury > 0) {
        const Floats slant = (TEXTURE.x - 0.3f * height) * 0.016f;
        const Floats beams =
            texture_sample(&look->clouds, slant + look->drift, floats_of(3 * look->drift));
        const Floats fade = floats_ramp(0.15f * look->surface, look->surface, height);
        color = vec3s_along(color, vec3(0.1f, 0.19f, 0.17f),
                            floats_smoothstep(0.4f, 0.9f, beams) * fade * look->luxury);
    }
    return color;
}

LANES_INLINE Vec3s frame(const Look *look, Fragment fragment)
{
    return vec3s_scale(
        COLOR, 0.1f + 2.2f * floats_ramp(0.45f, 0.85f, light_on(look, NORMAL).diffuse) + 0.5f);
}

/* The room is lit by the tank, so its light falls off with distance from the glass. */
LANES_INLINE Vec3s room_light(const Look *look, Vec3s at)
{
    const Vec3s half = vec3s_of(vec3_scale(look->size, 0.5f));
    const Floats zero = floats_of(0);
    const Vec3s outside = vec3s(floats_max(floats_abs(at.x - half.x) - half.x, zero),
                                floats_max(floats_abs(at.y - half.y) - half.y, zero),
                                floats_max(floats_abs(at.z - half.z) - half.z, zero));
    const float reach = 0.22f * (look->size.x + look->size.z);
    const Floats glow = 1.0f / (1.0f + vec3s_dot(outside, outside) * (1 / (reach * reach)));
    const Vec3s light = vec3s_along(rgb(0.2f, 0.17f, 0.17f), vec3(0.42f, 0.6f, 0.8f), glow);
    return vec3s_scale(light, floats_of(look->luxury));
}

LANES_INLINE Vec3s table(const Look *look, Fragment fragment)
{
    const Vec3s at = POSITION;
    const Floats across = at.z + at.y;
    const Floats figure = texture_sample(&look->clouds, at.x * 0.0016f, across * 0.012f);
    const Floats fibre = texture_sample(&look->clouds, at.x * 0.006f, across * 0.22f);
    const Floats rings = floats_wave(figure * 5.0f + across * 0.3f);
    const Floats shade = (0.92f + 0.08f * rings + 0.3f * fibre) * (0.6f + 0.4f * NORMAL.y);
    return vec3s_scale(vec3s_multiply(COLOR, room_light(look, at)), shade);
}

LANES_INLINE Vec3s wall(const Look *look, Fragment fragment)
{
    const Floats shade = 0.8f - 0.2f * floats_abs(NORMAL.x) - 0.4f * floats_abs(NORMAL.y);
    return vec3s_scale(vec3s_multiply(COLOR, room_light(look, POSITION)), shade);
}

LANES_INLINE Vec3s veil(const Look *look, Fragment fragment)
{
    (void)look;
    return vec3s_mix(fragment_behind(fragment), COLOR, floats_saturate(TEXTURE.x));
}

LANES_INLINE Vec3s water(const Look *look, Fragment fragment)
{
    const Vec3s at = POSITION;
    const Floats glitter = caustics_at(look, vec3s(at.x * 0.55f, at.y, at.z * 0.9f));
    return vec3s_mix(fragment_behind(fragment), rgb(0.55f, 0.85f, 1),
                     (0.05f + 0.2f * glitter * glitter) * look->luxury);
}

LANES_INLINE Vec3s glass(const Look *look, Fragment fragment)
{
    const Floats slant = (TEXTURE.x - 0.55f * POSITION.y) * (1 / look->size.x);
    const Floats glint = floats_smoothstep(0.07f, 0.04f, floats_abs(slant - 0.02f)) +
                         floats_smoothstep(0.018f, 0.008f, floats_abs(slant - 0.125f));
    const Floats high = floats_ramp(0, look->size.y, POSITION.y);
    return vec3s_mix(fragment_behind(fragment), rgb(0.6f, 0.85f, 1),
                     (0.025f + 0.07f * glint * high) * look->luxury);
}

DEFINE_SHADER(shade_creature, creature)
DEFINE_SHADER(shade_bystander, bystander)
DEFINE_SHADER(shade_ink, ink)
DEFINE_SHADER(shade_plant, plant)
DEFINE_SHADER(shade_sand, sand)
DEFINE_SHADER(shade_sand_cut, sand_cut)
DEFINE_SHADER(shade_backdrop, backdrop)
DEFINE_SHADER(shade_frame, frame)
DEFINE_SHADER(shade_table, table)
DEFINE_SHADER(shade_wall, wall)
DEFINE_SHADER(shade_veil, veil)
DEFINE_SHADER(shade_water, water)
DEFINE_SHADER(shade_glass, glass)

enum {
    P = 1 << ATTRIBUTE_POSITION,
    C = 1 << ATTRIBUTE_COLOR,
    N = 1 << ATTRIBUTE_NORMAL,
    T = 1 << ATTRIBUTE_TEXTURE,
};

/* clang-format off */
const Materials KERNEL(materials) = {{
    [SURFACE_EEL]      = {shade_creature,  .attributes = C | N,     .importance = 255, .front_only = true},
    [SURFACE_BEACON]   = {shade_creature,  .attributes = C | N,     .importance = 255, .front_only = true},
    [SURFACE_PREY]     = {shade_creature,  .attributes = C | N,     .importance = 255},
    [SURFACE_FISH]     = {shade_bystander, .attributes = P | C | N, .importance = 96},
    [SURFACE_OUTLINE]  = {shade_ink,       .attributes = C,         .importance = 64},
    [SURFACE_FRAME]    = {shade_frame,     .attributes = C | N,     .front_only = true},
    [SURFACE_PLANT]    = {shade_plant,     .attributes = P | C,     .importance = 16},
    [SURFACE_SAND]     = {shade_sand,      .attributes = P | C | N},
    [SURFACE_SAND_CUT] = {shade_sand_cut,  .attributes = C | N | T, .front_only = true},
    [SURFACE_BACKDROP] = {shade_backdrop,  .attributes = P | C | T},
    [SURFACE_TABLE]    = {shade_table,     .attributes = P | C | N, .front_only = true},
    [SURFACE_WALL]     = {shade_wall,      .attributes = P | C | N, .front_only = true},
    [SURFACE_CUE]      = {shade_veil,      .attributes = C | T,     .blended = true, .importance = 32},
    [SURFACE_WATER]    = {shade_water,     .attributes = P,         .blended = true},
    [SURFACE_GLASS]    = {shade_glass,     .attributes = P | T,     .blended = true},
    [SURFACE_SPARK]    = {shade_veil,      .attributes = C | T,     .blended = true, .importance = 64},
}};
/* clang-format on */
