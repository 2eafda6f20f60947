/* Random sites on the ground, and the weights by which one is picked. */
#include "world/terrain/site.h"

void weighted_pick_offer(WeightedPick *pick, Vec3 position, float weight, Rng *rng)
{
    pick->total += weight;
    if (rng_between(rng, 0, pick->total) <= weight)
        pick->position = position;
}

Vec3 site_random(const Stage *stage, float margin, Rng *rng)
{
    const Vec3 inset =
        vec3(float_min(margin, stage->size.x / 2), 0, float_min(margin, stage->size.z / 2));
    return stage_ground_point(stage, rng_in_box(rng, inset, vec3_sub(stage->size, inset)));
}

float site_space_weight(const Stage *stage, Vec3 position, float radius)
{
    if (track_covers(&stage->track, position, radius + 1))
        return 1e-6f;
    for (int i = 0; i < stage->solids.count; i++)
        if (vec3_distance(position, stage->solids.items[i].centre) <
            stage->solids.items[i].radius + radius)
            return 1e-6f;
    return 1e-4f +
           smoothstep(0.3f, 0.65f, terrain_normal(&stage->terrain, position.x, position.z).y);
}

float site_sand_weight(const Stage *stage, Vec3 position)
{
    return 1.0001f - stage->terrain.rock[terrain_nearest_index(&stage->terrain, position)];
}

float site_view_weight(const Stage *stage, Vec3 position)
{
    const Vec3 from_front =
        vec3(1.3f * (position.x / stage->size.x - 0.5f), 0, position.z / stage->size.z - 0.85f);
    return 0.01f + smoothstep(0.3f, 0.55f, vec3_length(from_front));
}
