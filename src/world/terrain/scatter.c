#include "world/terrain/scatter.h"

#include "world/plant/lsystem.h"

enum { TRIES = 60 };

/* A plant above this share of the tank's height would hide the game, if it stood in front. */
static const float TALL = 0.25f;

/* A weighted choice among places that come one at a time. */
typedef struct {
    Vec3 place;
    float total;
} Lottery;

/* The first place stands in, should none have any weight. */
static void offer(Lottery *lottery, Vec3 place, float weight, Rng *rng)
{
    lottery->total += weight;
    if (rng_between(rng, 0, lottery->total) <= weight)
        lottery->place = place;
}

static Vec3 anywhere(const Stage *stage, float margin, Rng *rng)
{
    const Vec3 inset =
        vec3(float_min(margin, stage->size.x / 2), 0, float_min(margin, stage->size.z / 2));
    return stage_ground_point(stage, rng_in_box(rng, inset, vec3_sub(stage->size, inset)));
}

/* From 1 on level ground that has room for a thing of that radius, to next to nothing. */
static float room_at(const Stage *stage, Vec3 place, float radius)
{
    if (track_covers(&stage->track, place, radius + 1))
        return 1e-6f;
    for (int i = 0; i < stage->solids.count; i++)
        if (vec3_distance(place, stage->solids.items[i].centre) <
            stage->solids.items[i].radius + radius)
            return 1e-6f;
    return 1e-4f + smoothstep(0.3f, 0.65f, terrain_normal(&stage->terrain, place.x, place.z).y);
}

static float sandiness_at(const Stage *stage, Vec3 place)
{
    return 1.0001f - stage->terrain.rock[terrain_nearest_index(&stage->terrain, place)];
}

/* An aquarist leaves a clearing at the front, to look in by. This is near 0 there, and 1 beyond. */
static float seclusion_of(const Stage *stage, Vec3 place)
{
    const Vec3 from_front =
        vec3(1.3f * (place.x / stage->size.x - 0.5f), 0, place.z / stage->size.z - 0.85f);
    return 0.01f + smoothstep(0.3f, 0.55f, vec3_length(from_front));
}

static void drop_boulder(Stage *stage, int number, Rng *rng)
{
    const RockSettings *settings = &stage->scene.rock;
    const float whim = number < settings->start.count || number == 0 ? 1 : rng_between(rng, 0, 1);
    const float largest =
        float_min(settings->size, 0.5f * float_min(stage->size.x, stage->size.z)) / 2;
    const float radius = largest * mix(0.35f, 1, whim * whim);
    Lottery lottery = {0};
    for (int try = 0; try < TRIES; try++) {
        const Vec3 place = anywhere(stage, radius, rng);
        offer(&lottery, place,
              stage_habitat(stage, place)->rocks * room_at(stage, place, 0.4f * radius) *
                  sandiness_at(stage, place) * seclusion_of(stage, place),
              rng);
    }
    Vec3 centre = number < settings->start.count
                      ? stage_ground_point(stage, settings->start.at[number])
                      : lottery.place;
    centre = stage_ground_point(stage, vec3(clamp(centre.x, radius, stage->size.x - radius), 0,
                                            clamp(centre.z, radius, stage->size.z - radius)));
    /* However large it is, an eel can pass over it. */
    centre.y =
        float_min(centre.y + 0.3f * radius, stage->surface - 3 * stage->scene.eel.radius - radius);
    if (track_covers(&stage->track, centre, radius))
        return;
    const Sphere boulder = {centre, radius};
    LIST_APPEND(stage->boulders, boulder);
    LIST_APPEND(stage->solids, boulder);
}

/* They take turns to the left and the right, where their bubbles frame the tank. */
static void open_vent(Stage *stage, int number, Rng *rng)
{
    Lottery lottery = {0};
    for (int try = 0; try < TRIES; try++) {
        const Vec3 share = rng_in_box(rng, vec3(0.08f, 0, 0.25f), vec3(0.3f, 0, 0.7f));
        const Vec3 place =
            stage_ground_point(stage, vec3((number % 2 ? 1 - share.x : share.x) * stage->size.x, 0,
                                           share.z * stage->size.z));
        offer(&lottery, place, room_at(stage, place, 2.5f) * sandiness_at(stage, place), rng);
    }
    LIST_APPEND(stage->vents, lottery.place);
}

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

static float welcome_for(const Stage *stage, const PlantKind *kind, Vec3 place)
{
    const BiomeSample *habitat = stage_habitat(stage, place);
    const bool astray =
        kind->biome[0] && habitat->biome != scene_find_biome(&stage->scene, kind->biome);
    const float density = kind->form == FORM_GRASS ? habitat->grass * sandiness_at(stage, place)
                                                   : habitat->plants * seclusion_of(stage, place);
    return density * room_at(stage, place, 0.3f) * (astray ? 1e-3f : 1);
}

/* Tall ones each have their stretch of the glass, unless they must find their biome. */
static Vec3 choose_root(const Stage *stage, const PlantKind *kind, int number, bool tall, Rng *rng)
{
    Lottery lottery = {0};
    for (int try = 0; try < TRIES; try++) {
        Vec3 place = anywhere(stage, 0.04f * stage->size.z, rng);
        if (tall) {
            const Vec3 whim = rng_in_box(rng, vec3(0, 0, 0.04f), vec3(1, 1, 0.13f));
            const float share =
                kind->biome[0] ? whim.x : ((float)number + whim.x) / (float)kind->count;
            const float inset = whim.z * stage->size.z +
                                (stage->scene.rim.height > 0 ? whim.y * stage->scene.rim.width : 0);
            place = stage_ground_point(stage, along_the_glass(stage->size, share, inset));
        }
        offer(&lottery, place, welcome_for(stage, kind, place), rng);
    }
    return lottery.place;
}

static Plant sow(const Stage *stage, int kind_index, int number, Rng *rng)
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
        /* A flat one shows its face. */
        plant.yaw = rng_between(rng, -0.7f, 0.7f);
        plant.yaw += rng_next(rng) % 2 ? PI : 0;
    }
    const PlantShape *drawing = &stage->plant_shapes.items[plant.shape];
    const float span = vec3_distance(drawing->low, drawing->high);
    const float headroom = 0.95f * (stage->surface - plant.root.y);
    plant.scale = float_min(height, headroom) / float_max(drawing->high.y, float_max(span / 3, 1));
    return plant;
}

static void grow_kind(Stage *stage, int kind_index)
{
    const PlantKind *kind = &stage->scene.plants[kind_index];
    const bool varies = lsystem_estimate(kind).stochastic;
    Rng rng = rng_seeded((int64_t)stage->seed * MAX_PLANT_KINDS + kind_index, STREAM_PLANTS);
    for (int number = 0; number < kind->count; number++) {
        if (number == 0 || varies) {
            char *symbols = lsystem_grow(kind, &rng);
            LIST_APPEND(stage->plant_shapes,
                        turtle_draw(symbols, kind->angle * DEGREE, kind->jitter, &rng));
            free(symbols);
        }
        const Plant plant = sow(stage, kind_index, number, &rng);
        if (!track_covers(&stage->track, plant.root, 0))
            LIST_APPEND(stage->plants, plant);
    }
}

void scatter_scenery(Stage *stage)
{
    Rng rng = rng_seeded(stage->seed, STREAM_ROCKS);
    for (int i = 0; i < stage->scene.rock.count; i++)
        drop_boulder(stage, i, &rng);
    for (int i = 0; i < stage->scene.tank.vents; i++)
        open_vent(stage, i, &rng);
    for (int i = 0; i < stage->scene.plant_count; i++)
        grow_kind(stage, i);
}
