#include "world/stage.h"

#include "base/rng.h"
#include "world/lsystem.h"
#include "world/ornament.h"

/* A plant above this share of the tank's height would hide the game, if it stood in front. */
static const float TALL = 0.2f;

/* A place along the back or the sides: `share` runs from 0 to 1 around the three. */
static Vec3 along_the_glass(Vec3 size, float share, float inset)
{
    const float side = size.z * 0.55f;
    const float back = size.x - 2 * inset;
    const float along = share * (back + 2 * side);
    if (along < side)
        return vec3(inset, 0, inset + side - along);
    if (along < side + back)
        return vec3(inset + along - side, 0, inset);
    return vec3(size.x - inset, 0, inset + along - side - back);
}

static Plant sow(const Stage *stage, int kind_index, int number, Rng *rng)
{
    const PlantKind *kind = &stage->scene.plants[kind_index];
    const Vec3 size = stage->size;
    Plant plant = {.kind = kind_index};
    float height = kind->height;
    if (number < kind->start.count) {
        plant.root = kind->start.at[number];
    } else if (kind->height > TALL * size.y) {
        const float share = ((float)number + rng_between(rng, 0, 1)) / (float)kind->count;
        plant.root = along_the_glass(size, share, rng_between(rng, 0.04f, 0.13f) * size.z);
        /* They grow shorter toward the front, as an aquarist would have it. */
        height *=
            rng_between(rng, 0.6f, 1) * mix(1, 0.4f, smoothstep(0.1f, 0.6f, plant.root.z / size.z));
        plant.yaw = rng_between(rng, -0.7f, 0.7f);
        plant.yaw += rng_next(rng) % 2 ? PI : 0;
    } else {
        plant.root = rng_in_box(rng, vec3_scale(size, 0.04f), vec3_scale(size, 0.96f));
        height *= rng_between(rng, 0.6f, 1);
        plant.yaw = rng_between(rng, -PI, PI);
    }
    plant.root.x = clamp(plant.root.x, 0, size.x);
    plant.root.z = clamp(plant.root.z, 0, size.z);
    plant.root.y = terrain_height(&stage->terrain, plant.root.x, plant.root.z);

    const Drawing *drawing = &stage->drawings[kind_index];
    const float span = vec3_distance(drawing->low, drawing->high);
    const float headroom = 0.95f * (stage->surface - plant.root.y);
    plant.scale = lesser(height, headroom) / greater(drawing->high.y, greater(span / 3, 1));
    return plant;
}

static void grow_plants(Stage *stage)
{
    Rng rng = rng_seeded(stage->seed, STREAM_PLANTS);
    for (int i = 0; i < stage->scene.plant_count; i++) {
        const PlantKind *kind = &stage->scene.plants[i];
        char *symbols = lsystem_grow(kind);
        stage->drawings[i] = turtle_draw(symbols, kind->angle * DEGREE);
        free(symbols);
        for (int number = 0; number < kind->count; number++)
            LIST_APPEND(stage->plants, sow(stage, i, number, &rng));
    }
}

static void place_vents(Stage *stage)
{
    Rng rng = rng_seeded(stage->seed, STREAM_BUBBLES);
    for (int i = 0; i < stage->scene.tank.vents; i++) {
        Vec3 foot = rng_in_box(&rng, vec3(0.08f, 0, 0.25f), vec3(0.22f, 0, 0.55f));
        foot = vec3((i % 2 ? 1 - foot.x : foot.x) * stage->size.x, 0, foot.z * stage->size.z);
        foot.y = terrain_height(&stage->terrain, foot.x, foot.z);
        LIST_APPEND(stage->vents, foot);
    }
}

Stage *stage_create(const Scene *scene, int32_t seed)
{
    Stage *stage = memory_zeroed(1, sizeof *stage);
    scene_copy(&stage->scene, scene);
    stage->seed = seed;
    stage->size = scene->tank.size;
    stage->surface = 0.94f * stage->size.y;
    /* However high the sand is piled, an eel can pass over it. */
    const float highest = stage->surface - 3 * scene->eel.radius;
    stage->terrain = terrain_create(&scene->terrain, stage->size, highest, seed);
    ornaments_place(stage);
    place_vents(stage);
    grow_plants(stage);
    return stage;
}

void stage_destroy(Stage *stage)
{
    terrain_destroy(&stage->terrain);
    for (int i = 0; i < stage->scene.plant_count; i++)
        drawing_destroy(&stage->drawings[i]);
    free(stage->plants.items);
    free(stage->ornaments.items);
    free(stage->solids.items);
    free(stage->vents.items);
    scene_release(&stage->scene);
    free(stage);
}

float stage_fertility(const Stage *stage, Vec3 over)
{
    return over.x <= stage->size.x;
}

float stage_floor(const Stage *stage, Vec3 over, float radius)
{
    /* A sphere rests on a slope at its side, and so sits higher than on the flat. */
    const float upright = greater(terrain_normal(&stage->terrain, over.x, over.z).y, 0.5f);
    return terrain_height(&stage->terrain, over.x, over.z) + radius / upright;
}

Vec3 stage_confine(const Stage *stage, Vec3 centre, float radius)
{
    centre.x = clamp(centre.x, radius, stage->size.x - radius);
    centre.z = clamp(centre.z, radius, stage->size.z - radius);
    centre.y = clamp(centre.y, stage_floor(stage, centre, radius), stage->surface - radius);
    return centre;
}
