/* The lifetime of a stage, and queries of its geometry. stage_gen.c generates it. */
#include "world/stage.h"

#include <pthread.h>

/* Returns the count after the change. It takes a mutex, as not every C11 compiler has atomics. */
static int add_references(const Stage *stage, int change)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    const int count = ((Stage *)stage)->extra_references += change;
    pthread_mutex_unlock(&lock);
    return count;
}

const Stage *stage_retain(const Stage *stage)
{
    add_references(stage, 1);
    return stage;
}

static void free_stage(Stage *stage)
{
    terrain_destroy(&stage->terrain);
    free(stage->habitats);
    for (int i = 0; i < stage->plant_shapes.count; i++)
        plant_shape_destroy(&stage->plant_shapes.items[i]);
    free(stage->plant_shapes.items);
    free(stage->boulders.items);
    free(stage->plants.items);
    free(stage->ornaments.items);
    free(stage->solids.items);
    free(stage->vents.items);
    free(stage->track.points.items);
    model_store_release(&stage->models);
    free(stage);
}

void stage_destroy(const Stage *stage)
{
    if (stage && add_references(stage, -1) < 0)
        free_stage((Stage *)stage);
}

Vec3 stage_ground_point(const Stage *stage, Vec3 over)
{
    return terrain_ground_point(
        &stage->terrain, vec3(clamp(over.x, 0, stage->size.x), 0, clamp(over.z, 0, stage->size.z)));
}

Vec3 stage_water_point(const Stage *stage, Vec3 fraction)
{
    const float x = fraction.x * stage->size.x;
    const float z = fraction.z * stage->size.z;
    return vec3(x, mix(terrain_height(&stage->terrain, x, z), stage->surface, fraction.y), z);
}

const BiomeSample *stage_habitat(const Stage *stage, Vec3 over)
{
    return &stage->habitats[terrain_nearest_index(&stage->terrain, over)];
}

float stage_fertility(const Stage *stage, Vec3 over)
{
    return stage_habitat(stage, over)->food;
}

float stage_floor_height(const Stage *stage, Vec3 over, float radius)
{
    return terrain_rest_height(&stage->terrain, over.x, over.z, radius);
}

Vec3 stage_clamp_sphere(const Stage *stage, Vec3 centre, float radius)
{
    centre = stage_clamp_above(stage, centre, radius, 0);
    return stage_clamp_above(stage, centre, radius, stage_floor_height(stage, centre, radius));
}
