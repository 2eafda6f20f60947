/* Sinks flakes, and grows and ages morsels. */
#include "world/prop/food.h"

#include <string.h>

enum { PINCH_FLAKES = 12, SPROUTING_TRIES = 6 };
static const float RADIUS = 0.36f;
static const float SPREAD = 2.6f; /* The radius over which a pinch is sprinkled. */
static const float GULP_SECONDS = 0.12f;
static const float FADE_SECONDS = 3;
static const float MORSEL_SECONDS = 45;

void food_release(Food *food)
{
    free(food->flakes.items);
}

static bool has_capacity(const Food *food)
{
    return food->flakes.count + food->morsel_count < MAX_FOOD;
}

static Prop new_prop(Food *food, Vec3 at)
{
    Prop prop = {.kind = PROP_FOOD, .id = food->next_id++};
    prop.sphere.centre = at;
    prop.yaw = rng_angle(&food->rng);
    prop.roll = rng_angle(&food->rng);
    return prop;
}

static Morsel *add_morsel(Food *food, const Prop *prop, float seconds)
{
    int at = food->morsel_count++;
    for (; at > 0 && food->morsels[at - 1].prop.id > prop->id; at--)
        food->morsels[at] = food->morsels[at - 1];
    food->morsels[at] =
        (Morsel){.prop = *prop, .seconds_left = seconds, .fade_seconds = FADE_SECONDS};
    return &food->morsels[at];
}

void food_sprinkle(Food *food, const Stage *stage, Vec3 over)
{
    const Vec3 middle = vec3(clamp(over.x, SPREAD + RADIUS, stage->size.x - SPREAD - RADIUS),
                             stage->surface - RADIUS,
                             clamp(over.z, SPREAD + RADIUS, stage->size.z - SPREAD - RADIUS));
    LIST_RESERVE(food->flakes, MAX_FLAKES);
    for (int i = 0; i < PINCH_FLAKES && food->flakes.count < MAX_FLAKES && has_capacity(food);
         i++) {
        const Vec3 way = vec3_heading(rng_angle(&food->rng), 0);
        const float out = SPREAD * sqrtf((float)i / PINCH_FLAKES);
        const Prop flake = new_prop(food, vec3_add_scaled(middle, way, out));
        LIST_APPEND(food->flakes, flake);
    }
}

int food_nearest_flake(const Food *food, Vec3 point, float reach)
{
    int nearest = NOT_FOUND;
    for (int i = 0; i < food->flakes.count; i++) {
        const float distance = vec3_distance(food->flakes.items[i].sphere.centre, point);
        if (distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

static Morsel *turn_to_morsel(Food *food, int flake)
{
    Prop *prop = &food->flakes.items[flake];
    Morsel *morsel = add_morsel(food, prop, MORSEL_SECONDS);
    memmove(prop, prop + 1, (size_t)(--food->flakes.count - flake) * sizeof *prop);
    return morsel;
}

void food_eat_flake(Food *food, int flake)
{
    food_eat_morsel(turn_to_morsel(food, flake), GULP_SECONDS);
}

/* A flake swings to and fro like a leaf, and falls fastest in the middle of a swing. Its id seeds
 * its rates of sinking (x), swinging (y) and turning (z). */
static void flutter(Prop *flake)
{
    Rng rng = rng_seeded(flake->id, STREAM_FOOD);
    const Vec3 rates = rng_in_box(&rng, vec3(0.7f, 2, -1), vec3(1.5f, 3.5f, 1));
    const float swing = cosine(flake->roll);
    Sphere *sphere = &flake->sphere;
    sphere->centre =
        vec3_add_scaled(sphere->centre, vec3_heading(flake->yaw, 0), 1.1f * swing * TICK);
    sphere->centre.y -= rates.x * (0.6f + 0.8f * swing * swing) * TICK;
    sphere->radius = move_toward(sphere->radius, RADIUS, 4 * RADIUS * TICK);
    flake->roll = wrap_angle(flake->roll + rates.y * TICK);
    flake->yaw = wrap_angle(flake->yaw + rates.z * TICK);
}

/* Colliders push a flake only sideways, so no crevice can hold it up. */
static void slide_off(Vec3 *flake, const Sphere *solids, int solid_count)
{
    for (int i = 0; i < solid_count; i++) {
        const Vec3 out = vec3_sub(*flake, solids[i].centre);
        const float clear = solids[i].radius + 2 * RADIUS;
        if (vec3_dot(out, out) < clear * clear)
            *flake = vec3_add_scaled(*flake, vec3_normalize(vec3_horizontal(out)),
                                     float_min(clear - vec3_length(out), 5 * TICK));
    }
}

static void sink_flakes(Food *food, const Stage *stage, const Sphere *solids, int solid_count)
{
    for (int i = food->flakes.count - 1; i >= 0; i--) {
        Vec3 *at = &food->flakes.items[i].sphere.centre;
        flutter(&food->flakes.items[i]);
        slide_off(at, solids, solid_count);
        at->x = clamp(at->x, RADIUS, stage->size.x - RADIUS);
        at->z = clamp(at->z, RADIUS, stage->size.z - RADIUS);
        const float sand = terrain_height(&stage->terrain, at->x, at->z);
        if (at->y <= sand) {
            at->y = sand;
            turn_to_morsel(food, i);
        }
    }
}

static void age_morsels(Food *food)
{
    int kept = 0;
    for (int i = 0; i < food->morsel_count; i++) {
        Morsel *morsel = &food->morsels[i];
        float *radius = &morsel->prop.sphere.radius;
        morsel->seconds_left -= TICK;
        *radius = RADIUS * float_min(*radius / RADIUS + TICK / FADE_SECONDS,
                                     smoothstep(0, morsel->fade_seconds, morsel->seconds_left));
        if (morsel->seconds_left > 0)
            food->morsels[kept++] = *morsel;
    }
    food->morsel_count = kept;
}

void food_step(Food *food, const Stage *stage, const Sphere *solids, int solid_count)
{
    sink_flakes(food, stage, solids, solid_count);
    age_morsels(food);
}

void food_snapshot(const Food *food, Snapshot *snapshot)
{
    int flake = 0;
    for (int i = 0; i < food->morsel_count; i++) {
        const Prop *morsel = &food->morsels[i].prop;
        for (; flake < food->flakes.count && food->flakes.items[flake].id < morsel->id; flake++)
            LIST_APPEND(snapshot->props, food->flakes.items[flake]);
        LIST_APPEND(snapshot->props, *morsel);
    }
    for (; flake < food->flakes.count; flake++)
        LIST_APPEND(snapshot->props, food->flakes.items[flake]);
}

int food_count_grown(const Food *food)
{
    int count = 0;
    for (int i = 0; i < food->morsel_count; i++)
        count += food->morsels[i].grown;
    return count;
}

Morsel *food_sprout(Food *food, const Navmesh *mesh, int region)
{
    for (int i = 0; i < SPROUTING_TRIES && has_capacity(food); i++) {
        const Vec3 at = navmesh_random_point(mesh, region, &food->rng);
        if (rng_between(&food->rng, 0, 1) < stage_fertility(mesh->stage, at)) {
            const Prop prop = new_prop(food, at);
            /* A morsel withers in time, or all of them would end up where no crab goes. */
            Morsel *morsel = add_morsel(food, &prop, rng_between(&food->rng, 90, 180));
            morsel->grown = true;
            return morsel;
        }
    }
    return NULL;
}

void food_ripen(Morsel *morsel)
{
    morsel->prop.sphere.radius = RADIUS;
}

Morsel *food_find_morsel(Food *food, int id)
{
    for (int i = 0; i < food->morsel_count; i++)
        if (food->morsels[i].prop.id == id && !food->morsels[i].taken)
            return &food->morsels[i];
    return NULL;
}

void food_eat_morsel(Morsel *morsel, float seconds)
{
    morsel->taken = true;
    morsel->seconds_left = morsel->fade_seconds = seconds;
}
