/* Generates a stage from a scene and a seed. It is apart from stage.c because the generators that
 * it calls use the queries there. */
#include "world/model/ornament.h"
#include "world/stage.h"
#include "world/terrain/scatter.h"

static const float WATER_FILL = 0.94f;  /* The height of the water, as a fraction of the tank's. */
static const float MIN_WATER_DEPTH = 3; /* In eel radii, so that an eel can cross any hill. */

Stage *stage_generate(const Scene *scene, int32_t seed, StageBuilder *builder)
{
    Stage *stage = memory_zeroed(1, sizeof *stage);
    stage->scene = *scene;
    scene_copy_models(&stage->scene, &stage->models);
    stage->seed = seed;
    stage->size = scene->tank.size;
    stage->surface = WATER_FILL * stage->size.y;
    const float highest = stage->surface - MIN_WATER_DEPTH * scene->eel.radius;
    stage->terrain = terrain_create(scene, highest, seed);
    stage->habitats = biome_map_create(scene, &stage->terrain, seed);
    ornaments_place(stage);
    if (builder)
        builder(stage);
    scatter_scenery(stage);
    return stage;
}
