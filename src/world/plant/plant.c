/* Grows each plant from its L-system, and chooses where it stands. */
#include "world/plant/plant.h"

#include "world/plant/lsystem.h"
#include "world/terrain/site.h"

/* A plant above this fraction of the tank's height would hide the game, if it stood in front. */
static const float TALL = 0.25f;

/* Returns a point along the back or the sides. `t` runs from 0 to 1 around the three. */
static Vec3 along_the_glass(Vec3 size, float t, float inset)
{
    const float side = size.z * 0.55f;
    const float back = size.x - 2 * inset;
    const float along = t * (back + 2 * side);
    if (along < side)
        return vec3(inset, 0, inset + side - along);
    if (along < side + back)
        return vec3(inset + along - side, 0, inset);
    return vec3(size.x - inset, 0, inset + along - side - back);
}

static float plant_site_weight(const Stage *stage, const PlantKind *kind, Vec3 position)
{
    const BiomeSample *sample = stage_habitat(stage, position);
    const bool wrong_biome =
        kind->biome[0] && sample->biome != scene_find_biome(&stage->scene, kind->biome);
    const float density = kind->form == FORM_GRASS
                              ? sample->grass * site_sand_weight(stage, position)
                              : sample->plants * site_view_weight(stage, position);
    return density * site_space_weight(stage, position, 0.3f) * (wrong_biome ? 1e-3f : 1);
}

/* Each tall plant has its own stretch of the glass, unless it must find its biome. */
static Vec3 choose_root(const Stage *stage, const PlantKind *kind, int number, bool tall, Rng *rng)
{
    WeightedPick pick = {0};
    for (int try = 0; try < SITE_CANDIDATES; try++) {
        Vec3 position = site_random(stage, 0.04f * stage->size.z, rng);
        if (tall) {
            const Vec3 random = rng_in_box(rng, vec3(0, 0, 0.04f), vec3(1, 1, 0.13f));
            const float t =
                kind->biome[0] ? random.x : ((float)number + random.x) / (float)kind->count;
            const float inset =
                random.z * stage->size.z +
                (stage->scene.rim.height > 0 ? random.y * stage->scene.rim.width : 0);
            position = stage_ground_point(stage, along_the_glass(stage->size, t, inset));
        }
        weighted_pick_offer(&pick, position, plant_site_weight(stage, kind, position), rng);
    }
    return pick.position;
}

static Plant place_plant(const Stage *stage, int kind_index, int number, Rng *rng)
{
    const PlantKind *kind = &stage->scene.plants[kind_index];
    Plant plant = {.kind = kind_index, .shape = stage->plant_shapes.count - 1};
    float height = kind->height;
    if (number < kind->start.count) {
        plant.root = stage_ground_point(stage, kind->start.at[number]);
    } else {
        const bool tall = height > TALL * stage->size.y && kind->form == FORM_WEED;
        plant.root = choose_root(stage, kind, number, tall, rng);
        /* They grow shorter toward the front, as an aquarist would have it. */
        height *= rng_between(rng, 0.6f, 1) *
                  mix(1, tall ? 0.4f : 0.7f,
                      smoothstep(0.1f, tall ? 0.6f : 0.9f, plant.root.z / stage->size.z));
        /* A flat plant is turned to face the front or the back. */
        plant.yaw = rng_between(rng, -0.7f, 0.7f);
        plant.yaw += rng_next(rng) % 2 ? PI : 0;
    }
    const PlantShape *shape = &stage->plant_shapes.items[plant.shape];
    const float span = vec3_distance(shape->low, shape->high);
    const float headroom = 0.95f * (stage->surface - plant.root.y);
    plant.scale = float_min(height, headroom) / float_max(shape->high.y, float_max(span / 3, 1));
    return plant;
}

void plant_grow_kind(Stage *stage, int kind_index)
{
    const PlantKind *kind = &stage->scene.plants[kind_index];
    const bool stochastic = lsystem_estimate(kind).stochastic;
    Rng rng = rng_seeded((int64_t)stage->seed * MAX_PLANT_KINDS + kind_index, STREAM_PLANTS);
    for (int number = 0; number < kind->count; number++) {
        if (number == 0 || stochastic) {
            char *symbols = lsystem_grow(kind, &rng);
            LIST_APPEND(stage->plant_shapes,
                        turtle_draw(symbols, kind->angle * DEGREE, kind->jitter, &rng));
            free(symbols);
        }
        const Plant plant = place_plant(stage, kind_index, number, &rng);
        if (!track_covers(&stage->track, plant.root, 0))
            LIST_APPEND(stage->plants, plant);
    }
}
