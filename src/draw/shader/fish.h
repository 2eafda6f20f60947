/* draw/shader/fish.h: the shaders of fish, with procedural markings. It is part of
 * materials.kernel.c. */
#ifndef EELTANK_DRAW_SHADER_FISH_H
#define EELTANK_DRAW_SHADER_FISH_H
#include "draw/creature/fish_texcoord.h"
#include "lit.h"

LANES_INLINE Floats if_marked(Floats marking, Marking kind, Floats pattern)
{
    return floats_select(floats_less(floats_abs(marking - (float)kind), floats_of(0.5f)), pattern,
                         floats_of(0));
}

/* Returns 0 where the skin is bare and 1 where it has the accent colour. */
LANES_INLINE Floats marking_at(Vec3s skin)
{
    const Floats marking = fish_unpack_marking(skin);
    const Floats around = skin.y - marking * (float)MARKING_STEP;
    /* This is 0 along each flank. */
    const Floats side = floats_abs(floats_abs(around - 0.5f) - 0.25f);
    const Floats bars =
        floats_smoothstep(0.68f, 0.88f,
                          floats_fast_sine(skin.x * 4.3f + 0.25f + 3.0f * side * side)) *
        floats_ramp(0.36f, 0.3f, skin.x);
    const Floats stripe = floats_smoothstep(0.06f, 0.035f, side);
    const Floats spots = floats_smoothstep(
        0.5f, 0.7f, floats_fast_sine(skin.x * 6.0f) * floats_fast_sine(around * 7.0f));
    return if_marked(marking, MARKING_BARS, bars) + if_marked(marking, MARKING_STRIPE, stripe) +
           if_marked(marking, MARKING_SPOTS, spots);
}

LANES_INLINE Vec3s lit_with_marking(const Uniforms *uniforms, Fragment fragment, float boldness)
{
    const Vec3s skin = TEXCOORD;
    const Vec3s color = vec3s_mix(COLOR, fish_unpack_accent(skin), marking_at(skin) * boldness);
    /* A fin has no specular highlight, because it is flat and would flash all over at once. */
    return blinn_phong(uniforms, fragment, color, floats_of(1), floats_ramp(-1, 0, skin.z));
}

LANES_INLINE Vec3s shade_prey(const Uniforms *uniforms, Fragment fragment)
{
    if (!uniforms->high_quality)
        return blinn_phong(uniforms, fragment, COLOR, floats_of(1), floats_of(0));
    return lit_with_marking(uniforms, fragment, 0.85f * uniforms->quality * uniforms->quality);
}

/* What is out of reach is darkened toward the colour of deep water, but keeps its hue. */
LANES_INLINE Vec3s shade_other_lane(const Uniforms *uniforms, Fragment fragment)
{
    return vec3s_mix(shade_prey(uniforms, fragment), vec3s_of(OTHER_LANE_TINT),
                     floats_of(OTHER_LANE_DIMMING));
}

LANES_INLINE Vec3s shade_fish(const Uniforms *uniforms, Fragment fragment)
{
    return apply_fog(uniforms, lit_with_marking(uniforms, fragment, 0.95f), POSITION,
                     floats_of(0.4f));
}
#endif
