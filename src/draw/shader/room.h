/* draw/shader/room.h: the shaders of what is outside the tank. It is part of materials.kernel.c. */
#ifndef EELTANK_DRAW_SHADER_ROOM_H
#define EELTANK_DRAW_SHADER_ROOM_H
#include "common.h"

/* Returns the light from the lamp and the tank, each attenuated with distance. It fades out as the
 * quality falls. */
LANES_INLINE Vec3s room_light(const Uniforms *uniforms, Vec3s at, Vec3s normal)
{
    const float unit = uniforms->room_unit;
    const Vec3s half = vec3s_of(vec3_scale(uniforms->tank_size, 0.5f));
    const Floats zero = floats_of(0);
    const Vec3s outside = vec3s(floats_max(floats_abs(at.x - half.x) - half.x, zero),
                                floats_max(floats_abs(at.y - half.y) - half.y, zero),
                                floats_max(floats_abs(at.z - half.z) - half.z, zero));
    const Floats glow = 1.0f / (1.0f + vec3s_dot(outside, outside) * (1 / (260 * unit * unit)));

    /* The lampshade lets light out above and below. */
    const Vec3s to_lamp = vec3s_sub(vec3s_of(uniforms->lamp), at);
    const Vec3s way = vec3s_normalize(to_lamp);
    const Floats beam = 0.4f + 0.6f * floats_smoothstep(0.42f, 0.6f, floats_abs(way.y));
    const Floats lamp = beam * (0.25f + 0.75f * floats_saturate(vec3s_dot(way, normal))) /
                        (1.0f + vec3s_dot(to_lamp, to_lamp) * (1 / (520 * unit * unit)));

    const Floats turned = 0.75f + 0.25f * normal.y - 0.12f * floats_abs(normal.x);
    const Vec3s soft = vec3s_add_scaled(rgb(0.25f, 0.22f, 0.24f),
                                        vec3_scale(vec3(0.26f, 0.45f, 0.62f), uniforms->daylight.y),
                                        toon_bands(uniforms, glow, 5));
    const Vec3s light = vec3s_add_scaled(vec3s_scale(soft, turned), vec3(1.6f, 1.3f, 0.8f),
                                         toon_bands(uniforms, lamp, 8));
    return vec3s_scale(light, floats_of(uniforms->quality));
}

LANES_INLINE Vec3s shade_furniture(const Uniforms *uniforms, Fragment fragment)
{
    return vec3s_multiply(COLOR, room_light(uniforms, POSITION, NORMAL));
}

LANES_INLINE Vec3s shade_table(const Uniforms *uniforms, Fragment fragment)
{
    if (uniforms->toon || !uniforms->high_quality)
        return shade_furniture(uniforms, fragment);
    const Vec3s at = POSITION;
    const Floats across = at.z + at.y;
    const Floats figure =
        texture_sample(&uniforms->textures.clouds, at.x * 0.0016f, across * 0.012f);
    const Floats fibre = texture_sample(&uniforms->textures.clouds, at.x * 0.005f, across * 0.11f);
    const Floats rings = floats_fast_sine(figure * 5.0f + across * 0.3f);
    return vec3s_scale(shade_furniture(uniforms, fragment),
                       1.0f + uniforms->texture_detail * (0.07f * rings + 0.3f * (fibre - 0.5f)));
}

LANES_INLINE Vec3s shade_wall(const Uniforms *uniforms, Fragment fragment)
{
    const Vec3s at = POSITION;
    const Floats stripes = floats_ramp(
        -0.15f, 0.15f,
        floats_fast_sine((at.x + at.z) * (17 / (uniforms->tank_size.x + uniforms->tank_size.z))));
    return vec3s_scale(shade_furniture(uniforms, fragment), 0.95f + 0.1f * stripes);
}

LANES_INLINE Vec3s shade_lampshade(const Uniforms *uniforms, Fragment fragment)
{
    const Floats facing = floats_abs(vec3s_dot(NORMAL, vec3s_of(uniforms->to_eye)));
    return vec3s_scale(COLOR,
                       (0.72f + 0.36f * toon_bands(uniforms, facing, 2)) * uniforms->quality);
}

LANES_INLINE Vec3s shade_tank_frame(const Uniforms *uniforms, Fragment fragment)
{
    const Vec3s normal = NORMAL;
    const Floats facing = floats_abs(vec3s_dot(normal, vec3s_of(uniforms->to_eye)));
    return vec3s_scale(COLOR, 0.5f + 1.5f * floats_saturate(normal.y) + 0.7f * facing);
}
#endif
