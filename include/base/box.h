/* base/box.h: bounds, with their sides along the axes. */
#ifndef EELTANK_BASE_BOX_H
#define EELTANK_BASE_BOX_H
#include <stdbool.h>

#include "base/vec3.h"

typedef struct {
    Vec3 low, high;
} Box3;

static inline Box3 box_empty(void)
{
    const Box3 box = {vec3(1e30f, 1e30f, 1e30f), vec3(-1e30f, -1e30f, -1e30f)};
    return box;
}

static inline bool box_is_empty(const Box3 *box)
{
    return box->low.x > box->high.x;
}

static inline void box_include(Box3 *box, Vec3 p)
{
    box->low = vec3(lesser(box->low.x, p.x), lesser(box->low.y, p.y), lesser(box->low.z, p.z));
    box->high =
        vec3(greater(box->high.x, p.x), greater(box->high.y, p.y), greater(box->high.z, p.z));
}

/* The point of the box that is nearest to `p`. */
static inline Vec3 box_confine(const Box3 *box, Vec3 p)
{
    return vec3(clamp(p.x, box->low.x, box->high.x), clamp(p.y, box->low.y, box->high.y),
                clamp(p.z, box->low.z, box->high.z));
}

static inline Vec3 box_centre(const Box3 *box)
{
    return vec3_mix(box->low, box->high, 0.5f);
}

static inline Vec3 box_size(const Box3 *box)
{
    return vec3_sub(box->high, box->low);
}

/* Never zero, so that it can be divided by. */
static inline float box_longest_side(const Box3 *box)
{
    const Vec3 size = box_size(box);
    return greater(greater(size.x, size.y), greater(size.z, 1e-9f));
}
#endif
