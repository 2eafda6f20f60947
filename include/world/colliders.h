/* world/colliders.h: the spheres that nothing can pass through. They are the stage's solids, which
 * never change, followed by the obstacles, which the editor can move. */
#ifndef EELTANK_WORLD_COLLIDERS_H
#define EELTANK_WORLD_COLLIDERS_H
#include "world/stage.h"
#include "world/zones.h"

/* The colliders as one array. A zeroed list is empty; its owner frees `items`. */
typedef LIST_OF(Sphere) Colliders;

/* Returns the collider with that index, or NULL past the last one. It needs no World, so code that
 * has only a snapshot can use it. `zones` may be NULL, which means that there are no obstacles. */
static inline const Sphere *colliders_get(const Stage *stage, const Zones *zones, int index)
{
    if (index < stage->solids.count)
        return &stage->solids.items[index];
    index -= stage->solids.count;
    return zones && index < zones->obstacle_count ? &zones->obstacles[index].sphere : NULL;
}

/* Refills the list, in the order of colliders_get(). */
void colliders_update(Colliders *colliders, const Stage *stage, const Zones *zones);
#endif
