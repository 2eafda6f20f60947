/* Estimates a scene's triangles, and sets the level of detail that keeps them within the budget. */
#include "draw/lod.h"

enum { MAX_SCENE_TRIANGLES = 2000000, MAX_MODEL_TRIANGLES = 2000000, MAX_DRAWN_LEAVES = 150000 };

/* These are about how many triangles each thing has at full detail. */
static const float FISH = 400, EEL_SPHERE = 150, LIMB = 60, BLADE = 2, LEAF = 10;
/* With this many fish, each would have no detail at all. */
static const float FISH_AT_NO_DETAIL = 200000;

/* Plants may cover three sides of the tank this many times over. Each part is binned to every tile
 * that it covers, so large ones cost more than their count suggests. */
static const float MAX_PLANT_OVERDRAW = 30;

typedef struct {
    float triangles, leaves, area;
} PlantCost;

static void add_plant_cost(PlantCost *cost, const Stage *stage, const Plant *plant)
{
    const PlantShape *shape = &stage->plant_shapes.items[plant->shape];
    const PlantKind *kind = &stage->scene.plants[plant->kind];
    const float stems = (float)shape->branches.count;
    const float leaves = (float)shape->leaves.count;
    const float polygons = (float)shape->triangles.count;
    cost->triangles += (kind->form == FORM_CORAL ? LIMB : BLADE) * stems + LEAF * leaves;
    cost->leaves += leaves + polygons / 4;
    cost->area +=
        (stems + polygons + leaves * kind->leaf * kind->leaf) * plant->scale * plant->scale;
}

static int model_triangles(const Scene *scene, int model)
{
    return scene->models[model].file.model->lods[0].triangles.count;
}

/* Returns the triangle limit for each of `count` models that have `polygons` triangles in all. */
static int triangles_each(float polygons, int count)
{
    return polygons > MAX_MODEL_TRIANGLES && count > 0 ? MAX_MODEL_TRIANGLES / count
                                                       : MAX_MODEL_TRIANGLES;
}

static void budget_models(LodBudget *budget, const Stage *stage)
{
    const Scene *scene = &stage->scene;
    float ornaments_total = 0;
    for (int i = 0; i < stage->ornaments.count; i++)
        ornaments_total += (float)model_triangles(scene, stage->ornaments.items[i].model);
    float fish_total = 0;
    int fish_count = 0;
    for (int i = 0; i < scene->species_count; i++) {
        const int model = scene_find_model(scene, scene->species[i].model);
        if (model != NOT_FOUND) {
            fish_count += scene->species[i].count;
            fish_total += (float)scene->species[i].count * (float)model_triangles(scene, model);
        }
    }
    budget->ornament_triangles = triangles_each(ornaments_total, stage->ornaments.count);
    budget->fish_model_triangles = triangles_each(fish_total, fish_count);
    budget->triangles += float_min(ornaments_total, MAX_MODEL_TRIANGLES) +
                         float_min(fish_total, MAX_MODEL_TRIANGLES);
}

LodBudget lod_budget(const Stage *stage, const Snapshot *snapshot)
{
    PlantCost cost = {0};
    for (int i = 0; i < stage->plants.count; i++)
        add_plant_cost(&cost, stage, &stage->plants.items[i]);
    const float triangles = FISH * (float)snapshot->fish.count +
                            EEL_SPHERE * (float)snapshot->spheres.count + cost.triangles;
    const Vec3 size = stage->size;
    const float overdraw = cost.area / (size.x * size.y + size.y * size.z + size.z * size.x);
    const float excess = float_max(overdraw / MAX_PLANT_OVERDRAW, cost.leaves / MAX_DRAWN_LEAVES);
    LodBudget budget = {.coarseness = float_max(triangles / MAX_SCENE_TRIANGLES, 1),
                        .fish_min_detail = (float)snapshot->fish.count / FISH_AT_NO_DETAIL,
                        .plant_fraction = 1 / float_max(excess, 1),
                        .triangles = float_min(triangles, MAX_SCENE_TRIANGLES)};
    budget_models(&budget, stage);
    return budget;
}
