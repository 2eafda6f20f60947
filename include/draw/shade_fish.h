/* draw/shade_fish.h: fish, with their markings. Part of materials.kernel.c. */
#ifndef EELTANK_DRAW_SHADE_FISH_H
#define EELTANK_DRAW_SHADE_FISH_H
#include "draw/shade_life.h"
#include "world/scene.h"

LANES_INLINE Floats if_marked(Floats marking, Marking kind, Floats pattern)
{
    return floats_select(floats_less(floats_abs(marking - (float)kind), floats_of(0.5f)), pattern,
                         floats_of(0));
}

LANES_INLINE Vec3s prey(const Look *look, Fragment fragment)
{
    if (!look->film)
        return lit(look, fragment, COLOR, floats_of(1), floats_of(0));
    const Vec3s skin = TEXTURE;
    const Floats side = floats_abs(floats_abs(skin.y - 0.5f) - 0.25f); /* 0 along each flank */
    const Floats bars =
        floats_smoothstep(0.68f, 0.88f, floats_wave(skin.x * 4.3f + 0.25f + 3.0f * side * side)) *
        floats_ramp(0.36f, 0.3f, skin.x);
    const Floats stripe = floats_smoothstep(0.045f, 0.025f, side);
    const Floats spots =
        floats_smoothstep(0.5f, 0.7f, floats_wave(skin.x * 6.0f) * floats_wave(skin.y * 5.0f));
    const Floats pale = if_marked(skin.z, MARKING_BARS, bars) +
                        if_marked(skin.z, MARKING_STRIPE, stripe) +
                        if_marked(skin.z, MARKING_SPOTS, spots);
    const Vec3s color =
        vec3s_mix(COLOR, rgb(1, 0.96f, 0.9f), pale * (0.85f * look->luxury * look->luxury));
    /* A fin is flat, and would flash all over at once. */
    return lit(look, fragment, color, floats_of(1), floats_ramp(-1, 0, skin.z));
}

LANES_INLINE Vec3s bystander(const Look *look, Fragment fragment)
{
    return through_water(look, prey(look, fragment), POSITION, floats_of(0.6f));
}
#endif
