/* Chooses start positions for eels and fish. */
#include "world/spawn.h"

enum { MAX_GROUP_SIZE = 150 };

static Vec3 random_open_water(const Stage *stage, Rng *rng)
{
    return stage_water_point(stage,
                             rng_in_box(rng, vec3(0.12f, 0.2f, 0.2f), vec3(0.88f, 0.8f, 0.88f)));
}

/* Lays a crawling eel on top of those before it. `pile` is their height map, with a value for each
 * point of the terrain's grid. If collisions had to part them, they would weave into knots. */
static void lay_on_pile(Eel *eel, const Stage *stage, float *pile)
{
    enum { LAG = 8 }; /* The body can cross itself after this many spheres. */
    Sphere *body = eel->body.items;
    const float radius = body->radius;
    for (int i = 0; i < eel->body.count + LAG; i++) {
        if (i < eel->body.count)
            body[i].centre.y = float_max(
                body[i].centre.y,
                pile[terrain_nearest_index(&stage->terrain, body[i].centre)] + body[i].radius);
        for (int j = int_min(i, eel->body.count - 1); j > int_max(i - LAG + 1, 0); j--)
            body[j - 1].centre.y =
                float_max(body[j - 1].centre.y, body[j].centre.y - 0.5f * radius);
        if (i + 1 < eel->body.count)
            body[i + 1].centre.y =
                float_max(body[i + 1].centre.y, body[i].centre.y - 0.5f * radius);
        for (int near = 0; i >= LAG && near < 9; near++) {
            const Sphere *sphere = &body[i - LAG];
            const div_t step = div(near, 3);
            const Vec3 over = vec3_add_scaled(
                sphere->centre, vec3((float)step.rem - 1, 0, (float)step.quot - 1), radius);
            float *height = &pile[terrain_nearest_index(&stage->terrain, over)];
            *height = float_max(*height, sphere->centre.y + 0.8f * sphere->radius);
        }
    }
    eel_finish_step(eel, stage);
}

void spawn_eels(World *world)
{
    const Stage *stage = world->stage;
    const EelSettings *settings = &stage->scene.eel;
    Rng rng = rng_seeded(stage->seed, STREAM_EELS);
    float *pile = memory_zeroed(stage->terrain.columns * stage->terrain.rows, sizeof *pile);
    for (int i = 0; i < settings->count; i++) {
        Vec3 position = vec3(0.36f * stage->size.x, 0.5f * stage->size.y, 0.6f * stage->size.z);
        float yaw = settings->heading * DEGREE;
        if (i < settings->start.count) {
            position = settings->start.at[i];
        } else if (i > 0) {
            position = random_open_water(stage, &rng);
            yaw = rng_angle(&rng);
        }
        LIST_APPEND(world->eels, eel_create(&stage->scene, i));
        eel_place(&world->eels.items[i], stage, position, yaw);
        if (stage->scene.pilot.crawl)
            lay_on_pile(&world->eels.items[i], stage, pile);
    }
    free(pile);
}

/* Rejection sampling gives a uniform distribution. */
static Vec3 random_in_sphere(Sphere sphere, Rng *rng)
{
    for (;;) {
        const Vec3 offset = rng_in_cube(rng);
        if (vec3_dot(offset, offset) <= 1)
            return vec3_add_scaled(sphere.centre, offset, sphere.radius);
    }
}

/* Best-candidate sampling: of a few random points, takes the one farthest from the eels and the
 * newest fish. */
static Vec3 away_from_others(const World *world, const Sphere *bowl, Rng *rng)
{
    const Shoal *shoal = world->shoal;
    Vec3 best = {0};
    float best_clearance = -1;
    for (int try = 0; try < 12; try++) {
        const Vec3 candidate =
            bowl ? random_in_sphere(*bowl, rng) : random_open_water(world->stage, rng);
        float clearance = HUGE_VALF;
        for (int i = 0; i < world->eels.count; i++)
            clearance =
                float_min(clearance, vec3_distance(candidate, world->eels.items[i].head.position));
        for (int i = int_max(shoal->fish.count - 4, 0); i < shoal->fish.count; i++)
            clearance =
                float_min(clearance, vec3_distance(candidate, shoal->fish.items[i].pose.position));
        if (clearance > best_clearance) {
            best_clearance = clearance;
            best = candidate;
        }
    }
    return best;
}

Vec3 spawn_open_position(const World *world, Rng *rng)
{
    return away_from_others(world, NULL, rng);
}

/* Where a shoal starts, or a single fish that does not shoal. */
typedef struct {
    Sphere sphere;
    float yaw;
} SpawnGroup;

/* Returns the radius of a sphere in which that many fish have space to swim. */
static float group_radius(int count, float length)
{
    float radius = 0;
    while (1.3f * radius * radius * radius < (float)(count - 1))
        radius += 0.1f;
    return radius * length;
}

static SpawnGroup place_group(const World *world, int species_index, int count, Rng *rng)
{
    const Stage *stage = world->stage;
    const Species *species = &stage->scene.species[species_index];
    const int bowl = world->zones.bowl_of[species_index];
    SpawnGroup group = {0};
    group.sphere.radius = group_radius(count, species->length);
    Sphere within = {0};
    if (bowl != NOT_FOUND) {
        within = world->zones.bowls[bowl].sphere;
        group.sphere.radius = float_min(group.sphere.radius, within.radius);
        within.radius -= group.sphere.radius;
    }
    const Vec3 size = stage->size;
    const float margin =
        float_min(group.sphere.radius, 0.4f * float_min(size.y, float_min(size.x, size.z)));
    const Vec3 centre = away_from_others(world, bowl == NOT_FOUND ? NULL : &within, rng);
    group.sphere.centre = stage_clamp_sphere(stage, centre, margin);
    group.yaw = rng_angle(rng);
    return group;
}

static void spawn_one(World *world, int species_index, int number, const SpawnGroup *group,
                      Rng *rng)
{
    const Stage *stage = world->stage;
    const Species *species = &stage->scene.species[species_index];
    Vec3 position = group->sphere.centre;
    float yaw = group->yaw;
    if (group->sphere.radius > 0) {
        position = random_in_sphere(group->sphere, rng);
        yaw += rng_between(rng, -0.4f, 0.4f);
    }
    if (number < species->start.count) {
        position = species->start.at[number];
    } else if (species->prey && world->match.prey_left == 0 && world->eels.count > 0) {
        const Head *head = &world->eels.items[0].head;
        const Vec3 ahead = vec3_heading(head->yaw + rng_between(rng, -0.08f, 0.08f), 0);
        position = vec3_add_scaled(head->position, ahead, 0.3f * float_min(stage->size.x, 50));
        yaw = head->yaw + PI + rng_between(rng, -0.2f, 0.2f);
    }
    shoal_add(world->shoal, species_index, position, yaw, rng_seeded(rng_next(rng), STREAM_FISH));
    world->match.prey_left += species->prey;
}

void spawn_fish(World *world)
{
    const Scene *scene = &world->stage->scene;
    Rng rng = rng_seeded(world->stage->seed, STREAM_FISH);
    for (int index = 0; index < scene->species_count; index++) {
        const Species *species = &scene->species[index];
        if (species->prey && world->rules->coil.enabled)
            continue; /* The mode stocks the lanes; see world/coil/prey.h. */
        const int group_size = species->cohesion > 0 ? MAX_GROUP_SIZE : 1;
        for (int first = 0; first < species->count; first += group_size) {
            const int count = int_min(group_size, species->count - first);
            const SpawnGroup group = place_group(world, index, count, &rng);
            for (int number = first; number < first + count; number++)
                spawn_one(world, index, number, &group, &rng);
        }
    }
}
