/* draw/shader/lit.h: eels and plants, and the light on all that has body.
 * Part of materials.kernel.c. */
#ifndef EELTANK_DRAW_SHADER_LIT_H
#define EELTANK_DRAW_SHADER_LIT_H
#include "common.h"

/* The height, in the texture of scales, above which an eel's skin catches the light. */
#define SCALE_THRESHOLD 0.3f

LANES_INLINE Floats gleam_of(Vec3s normal, Vec3 halfway)
{
    Floats gleam = floats_saturate(vec3s_dot(normal, vec3s_of(halfway)));
    UNROLLED
    for (int i = 0; i < 5; i++)
        gleam *= gleam;
    return gleam;
}

/* By two lamps, one overhead and one at the camera, of whose light the skin takes a `share`,
 * and gleams by its `gloss`.
 * A small picture flattens the light, for there a shaded side only makes a creature smaller. */
LANES_INLINE Vec3s lit(const Uniforms *look, Fragment fragment, Vec3s color, Floats share,
                       Floats gloss)
{
    const Vec3s normal = NORMAL;
    Floats daylight = floats_of(1);
    Floats dapple = floats_of(0);
    if (look->high_quality) {
        const Vec3s outside = vec3s_add(POSITION, vec3s_scale(normal, floats_of(0.3f)));
        daylight = daylight_at(look, outside, 0.5f);
        dapple = look->toon ? dapple : 0.45f * caustics_at(look, outside);
    }
    const Floats overhead = floats_saturate(0.35f + 0.65f * normal.y) * (0.25f + 0.75f * daylight);
    const Floats facing = floats_abs(vec3s_dot(normal, vec3s_of(look->to_eye)));
    const Floats diffuse = banded(look, overhead * (0.6f + dapple) + 0.42f * facing, 2.5f);
    const Floats gleam =
        gleam_of(normal, vec3_normalize(vec3_add(look->to_eye, VEC3_UP))) * daylight +
        0.25f * gleam_of(normal, look->to_eye);

    const float ambient = mix(0.82f, look->toon ? 0.6f : 0.46f, look->quality);
    const Vec3s body = vec3s_scale(color, ambient + (1.2f - ambient) * diffuse * share);
    return vec3s_add_scaled(body, vec3(1, 1, 0.95f),
                            banded(look, gleam, 1) * share * gloss * (0.45f * look->quality));
}

LANES_INLINE Vec3s eel(const Uniforms *look, Fragment fragment)
{
    if (!look->high_quality)
        return lit(look, fragment, COLOR, floats_of(1), floats_of(0));
    const Vec3s skin = TEXTURE;
    const Floats height = texture_sample(&look->textures.scales, skin.x * 0.36f, skin.y * 3.0f);
    const Floats raised = floats_smoothstep(SCALE_THRESHOLD - 0.2f, SCALE_THRESHOLD + 0.2f, height);
    /* Amber blotches down its back. */
    const Floats blotch =
        texture_sample(&look->textures.clouds, skin.x * 0.05f, skin.y * 0.5f + 0.03f);
    const Floats side = floats_abs(skin.y - 0.5f);
    const Floats mottle = floats_smoothstep(0.52f, 0.64f, blotch) * floats_ramp(0.2f, 0.3f, side) *
                          floats_ramp(0.5f, 3, skin.x) * look->quality;
    const Vec3s color = vec3s_multiply(
        COLOR, vec3s_mix(rgb(1, 1, 1), rgb(0.93f, 0.68f, 0.5f), banded(look, mottle, 1)));
    return lit(look, fragment, color,
               floats_mix(floats_of(1), raised, look->toon ? floats_of(0) : skin.z), floats_of(1));
}

LANES_INLINE Vec3s solid(const Uniforms *look, Fragment fragment)
{
    return through_water(look, lit(look, fragment, COLOR, floats_of(1), TEXTURE.x), POSITION,
                         floats_of(0.75f));
}

LANES_INLINE Vec3s plant(const Uniforms *look, Fragment fragment)
{
    const Vec3s at = POSITION;
    Floats light = floats_of(look->few_colors ? 0.75f : mix(0.72f, 1.2f, look->brightness));
    if (look->high_quality && !look->toon)
        light *= 0.72f + 0.28f * daylight_at(look, at, 2);
    return through_water(look, vec3s_scale(COLOR, light), at, floats_of(0.45f));
}
#endif
