/* draw/shader/lit.h: the lighting model, and the shaders of eels, props and plants. It is part of
 * materials.kernel.c. */
#ifndef EELTANK_DRAW_SHADER_LIT_H
#define EELTANK_DRAW_SHADER_LIT_H
#include "common.h"

/* An eel's skin catches the light where the scales' height map is above this. */
#define SCALE_THRESHOLD 0.3f

/* The Blinn-Phong specular term, dot(normal, halfway) to the power of 32, by five squarings. */
LANES_INLINE Floats specular(Vec3s normal, Vec3 halfway)
{
    Floats highlight = floats_saturate(vec3s_dot(normal, vec3s_of(halfway)));
    UNROLLED
    for (int i = 0; i < 5; i++)
        highlight *= highlight;
    return highlight;
}

/* Ambient, diffuse and specular lighting from two lights, one overhead and one at the camera.
 * `fraction` scales the light that the surface takes, and `gloss` its highlight. Low quality
 * flattens the lighting, because in a small picture a shaded side only makes a creature look
 * smaller. */
LANES_INLINE Vec3s blinn_phong(const Uniforms *uniforms, Fragment fragment, Vec3s color,
                               Floats fraction, Floats gloss)
{
    const Vec3s normal = NORMAL;
    Floats daylight = floats_of(1);
    Floats caustic_light = floats_of(0);
    if (uniforms->high_quality) {
        const Vec3s outside = vec3s_add(POSITION, vec3s_scale(normal, floats_of(0.3f)));
        daylight = shadow_visibility(uniforms, outside, 0.5f);
        caustic_light =
            uniforms->toon ? caustic_light : 0.45f * caustics_on(uniforms, outside, normal.y);
    }
    const Floats overhead = floats_saturate(0.35f + 0.65f * normal.y) * (0.25f + 0.75f * daylight);
    const Floats facing = floats_abs(vec3s_dot(normal, vec3s_of(uniforms->to_eye)));
    const Floats diffuse =
        toon_bands(uniforms, overhead * (0.6f + caustic_light) + 0.42f * facing, 2.5f);
    const Floats highlight =
        specular(normal, vec3_normalize(vec3_add(uniforms->to_eye, VEC3_UP))) * daylight +
        0.25f * specular(normal, uniforms->to_eye);

    const float ambient = mix(0.82f, uniforms->toon ? 0.6f : 0.46f, uniforms->quality);
    const Vec3s body = vec3s_scale(color, ambient + (1.2f - ambient) * diffuse * fraction);
    return vec3s_add_scaled(body, vec3(1, 1, 0.95f),
                            toon_bands(uniforms, highlight, 1) * fraction * gloss *
                                (0.45f * uniforms->quality));
}

LANES_INLINE Vec3s shade_eel(const Uniforms *uniforms, Fragment fragment)
{
    if (!uniforms->high_quality)
        return blinn_phong(uniforms, fragment, COLOR, floats_of(1), floats_of(0));
    const Vec3s skin = TEXCOORD;
    const Floats height = texture_sample(&uniforms->textures.scales, skin.x * 0.36f, skin.y * 3.0f);
    const Floats raised = floats_smoothstep(SCALE_THRESHOLD - 0.2f, SCALE_THRESHOLD + 0.2f, height);
    /* Amber blotches run down the back. */
    const Floats blotch =
        texture_sample(&uniforms->textures.clouds, skin.x * 0.05f, skin.y * 0.5f + 0.03f);
    const Floats side = floats_abs(skin.y - 0.5f);
    const Floats mottle = floats_smoothstep(0.52f, 0.64f, blotch) * floats_ramp(0.2f, 0.3f, side) *
                          floats_ramp(0.5f, 3, skin.x) * uniforms->quality;
    const Vec3s color = vec3s_multiply(
        COLOR, vec3s_mix(rgb(1, 1, 1), rgb(0.93f, 0.68f, 0.5f), toon_bands(uniforms, mottle, 1)));
    return blinn_phong(uniforms, fragment, color,
                       floats_mix(floats_of(1), raised, uniforms->toon ? floats_of(0) : skin.z),
                       floats_of(1));
}

LANES_INLINE Vec3s shade_prop(const Uniforms *uniforms, Fragment fragment)
{
    return apply_fog(uniforms, blinn_phong(uniforms, fragment, COLOR, floats_of(1), TEXCOORD.x),
                     POSITION, floats_of(0.75f));
}

LANES_INLINE Vec3s shade_crab(const Uniforms *uniforms, Fragment fragment)
{
    return darken_floor(uniforms, shade_prop(uniforms, fragment));
}

LANES_INLINE Vec3s shade_plant(const Uniforms *uniforms, Fragment fragment)
{
    const Vec3s at = POSITION;
    Floats light = floats_of(uniforms->few_colors ? 0.75f : mix(0.72f, 1.2f, uniforms->brightness));
    if (uniforms->high_quality && !uniforms->toon)
        light *= 0.72f + 0.28f * shadow_visibility(uniforms, at, 2);
    return apply_fog(uniforms, vec3s_scale(COLOR, light), at, floats_of(0.45f));
}
#endif
