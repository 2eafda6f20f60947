/* draw/creature/fish_texcoord.h: how a fish's marking and accent colour reach its shader.
 *
 * A vertex has no spare attribute, so both are packed into the texture coordinate. They are the
 * same at every vertex of a body, so interpolation leaves them as they are.
 *   y: the turns around the body, from 0 to 1, plus MARKING_STEP times the Marking.
 *   z: the accent colour as 15-bit RGB with red lowest, or -1 on a fin, which has no marking. */
#ifndef EELTANK_DRAW_CREATURE_FISH_TEXCOORD_H
#define EELTANK_DRAW_CREATURE_FISH_TEXCOORD_H
#include "base/lanes_vec3.h"
#include "world/scene.h"

enum { MARKING_STEP = 2, ACCENT_BITS = 5 };

/* Returns the amount to add to the coordinate's y. */
static inline float fish_pack_marking(Marking marking)
{
    return (float)(MARKING_STEP * marking);
}

/* Returns each lane's Marking, as a float. */
LANES_INLINE Floats fish_unpack_marking(Vec3s texcoord)
{
    return floats_from_ints(floats_floor((texcoord.y + 0.5f) * (1.0f / MARKING_STEP)));
}

/* Returns the coordinate's z. */
static inline float fish_pack_accent(Vec3 color)
{
    const float levels = 1 << ACCENT_BITS;
    const Vec3 scaled = vec3_add_scaled(vec3(0.5f, 0.5f, 0.5f), color, levels - 1);
    return floorf(scaled.x) + levels * (floorf(scaled.y) + levels * floorf(scaled.z));
}

LANES_INLINE Vec3s fish_unpack_accent(Vec3s texcoord)
{
    const int32_t full = (1 << ACCENT_BITS) - 1;
    const Ints bits = floats_round(texcoord.z);
    return vec3s_scale(vec3s(floats_from_ints(bits & full),
                             floats_from_ints(bits >> ACCENT_BITS & full),
                             floats_from_ints(bits >> 2 * ACCENT_BITS & full)),
                       floats_of(1 / (float)full));
}
#endif
