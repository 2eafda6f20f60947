#include "draw/lod.h"

enum { MOST_TRIANGLES = 2000000, MOST_SCULPTED = 2000000, MOST_LEAVES = 150000 };

/* About how many triangles each has, when it is finely modelled. */
static const float FISH = 400, EEL_SPHERE = 150, LIMB = 60, BLADE = 2, LEAF = 10;
/* So many fish would leave each no detail at all. */
static const float BLURRING_SHOAL = 200000;

/* How many times over plants may cover three sides of the tank. Each part is binned to every tile
 * that it covers, so large ones cost more than their count would say. */
static const float DEEPEST_THICKET = 30;

typedef struct {
    float triangles, leaves, area;
} Greenery;

static void add_greenery(Greenery *greenery, const Stage *stage, const Plant *plant)
{
    const PlantShape *drawing = &stage->plant_shapes.items[plant->shape];
    const PlantKind *kind = &stage->scene.plants[plant->kind];
    const float stems = (float)drawing->branches.count;
    const float leaves = (float)drawing->leaves.count;
    const float facets = (float)drawing->triangles.count;
    greenery->triangles += (kind->form == FORM_CORAL ? LIMB : BLADE) * stems + LEAF * leaves;
    greenery->leaves += leaves + facets / 4;
    greenery->area +=
        (stems + facets + leaves * kind->leaf * kind->leaf) * plant->scale * plant->scale;
}

static int facets_of(const Scene *scene, int model)
{
    return scene->models[model].file.model->lods[0].triangles.count;
}

/* For each of so many, that would have those facets between them. */
static int share_of(float facets, int count)
{
    return facets > MOST_SCULPTED && count > 0 ? MOST_SCULPTED / count : MOST_SCULPTED;
}

static void share_out_facets(LodBudget *burden, const Stage *stage)
{
    const Scene *scene = &stage->scene;
    float standing = 0;
    for (int i = 0; i < stage->ornaments.count; i++)
        standing += (float)facets_of(scene, stage->ornaments.items[i].model);
    float worn = 0;
    int wearers = 0;
    for (int i = 0; i < scene->species_count; i++) {
        const int model = scene_find_model(scene, scene->species[i].model);
        if (model != NOT_FOUND) {
            wearers += scene->species[i].count;
            worn += (float)scene->species[i].count * (float)facets_of(scene, model);
        }
    }
    burden->ornament_triangles = share_of(standing, stage->ornaments.count);
    burden->fish_model_triangles = share_of(worn, wearers);
    burden->triangles += float_min(standing, MOST_SCULPTED) + float_min(worn, MOST_SCULPTED);
}

LodBudget lod_budget(const Stage *stage, const Snapshot *moment)
{
    Greenery greenery = {0};
    for (int i = 0; i < stage->plants.count; i++)
        add_greenery(&greenery, stage, &stage->plants.items[i]);
    const float triangles = FISH * (float)moment->fish.count +
                            EEL_SPHERE * (float)moment->spheres.count + greenery.triangles;
    const Vec3 size = stage->size;
    const float thicket = greenery.area / (size.x * size.y + size.y * size.z + size.z * size.x);
    const float excess = float_max(thicket / DEEPEST_THICKET, greenery.leaves / MOST_LEAVES);
    LodBudget burden = {.coarseness = float_max(triangles / MOST_TRIANGLES, 1),
                        .fish_min_detail = (float)moment->fish.count / BLURRING_SHOAL,
                        .plant_fraction = 1 / float_max(excess, 1),
                        .triangles = float_min(triangles, MOST_TRIANGLES)};
    share_out_facets(&burden, stage);
    return burden;
}
