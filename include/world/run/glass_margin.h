/* world/run/glass_margin.h: keeps a thing far enough from the glass for a loop to fit round it. */
#ifndef EELTANK_WORLD_RUN_GLASS_MARGIN_H
#define EELTANK_WORLD_RUN_GLASS_MARGIN_H
#include "world/stage.h"

/* Returns the nearest point that is `margin` from the glass, or as far as the tank allows. */
static inline Vec3 clamp_from_glass(const Stage *stage, Vec3 point, float margin)
{
    const float x = float_min(margin, stage->size.x / 2);
    const float z = float_min(margin, stage->size.z / 2);
    return vec3(clamp(point.x, x, stage->size.x - x), point.y,
                clamp(point.z, z, stage->size.z - z));
}
#endif
