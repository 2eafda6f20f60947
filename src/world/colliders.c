/* Gathers the stage's solids and the obstacles into one array. */
#include "world/colliders.h"

void colliders_update(Colliders *colliders, const Stage *stage, const Zones *zones)
{
    LIST_RESIZE(*colliders, stage->solids.count + zones->obstacle_count);
    for (int i = 0; i < colliders->count; i++)
        colliders->items[i] = *colliders_get(stage, zones, i);
}
