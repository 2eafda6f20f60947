#include "world/spawn.h"

static Vec3 in_open_water(const Stage *stage, Rng *rng)
{
    const Vec3 share = rng_in_box(rng, vec3(0.12f, 0.2f, 0.2f), vec3(0.88f, 0.8f, 0.88f));
    const float x = share.x * stage->size.x;
    const float z = share.z * stage->size.z;
    return vec3(x, mix(terrain_height(&stage->terrain, x, z), stage->surface, share.y), z);
}

void spawn_eels(World *world)
{
    const Stage *stage = world->stage;
    const EelSettings *settings = &stage->scene.eel;
    Rng rng = rng_seeded(stage->seed, STREAM_EELS);
    for (int i = 0; i < settings->count; i++) {
        Vec3 position = vec3(0.36f * stage->size.x, 0.5f * stage->size.y, 0.6f * stage->size.z);
        float yaw = settings->heading * DEGREE;
        if (i < settings->start.count) {
            position = settings->start.at[i];
        } else if (i > 0) {
            position = in_open_water(stage, &rng);
            yaw = rng_between(&rng, -PI, PI);
        }
        LIST_APPEND(world->eels, eel_create(stage, position, yaw));
    }
}

/* The best of a few tries at a place that is far from the eels and the last few fish. */
static Vec3 away_from_others(const World *world, Rng *rng)
{
    Vec3 best = {0};
    float most_room = -1;
    for (int try = 0; try < 12; try++) {
        const Vec3 place = in_open_water(world->stage, rng);
        float room = HUGE_VALF;
        for (int i = 0; i < world->eels.count; i++)
            room = lesser(room, vec3_distance(place, world->eels.items[i].head.position));
        for (int i = int_max(world->fish.count - 4, 0); i < world->fish.count; i++)
            room = lesser(room, vec3_distance(place, world->fish.items[i].pose.position));
        if (room > most_room) {
            most_room = room;
            best = place;
        }
    }
    return best;
}

static Fish spawn_one(const World *world, int species_index, int number, Rng *rng)
{
    const Stage *stage = world->stage;
    const Species *species = &stage->scene.species[species_index];
    Vec3 position = away_from_others(world, rng);
    float yaw = rng_between(rng, -PI, PI);
    if (number < species->start.count) {
        position = species->start.at[number];
    } else if (species->prey && world->prey_left == 0 && world->eels.count > 0) {
        const Head *head = &world->eels.items[0].head;
        const Vec3 ahead = vec3_heading(head->yaw + rng_between(rng, -0.08f, 0.08f), 0);
        position = vec3_along(head->position, ahead, 0.3f * lesser(stage->size.x, 50));
        yaw = head->yaw + PI + rng_between(rng, -0.2f, 0.2f);
    }
    return fish_create(stage, world->fish.count, species_index, position, yaw,
                       rng_seeded(rng_next(rng), STREAM_FISH));
}

void spawn_fish(World *world)
{
    const Scene *scene = &world->stage->scene;
    Rng rng = rng_seeded(world->stage->seed, STREAM_FISH);
    for (int species = 0; species < scene->species_count; species++) {
        for (int number = 0; number < scene->species[species].count; number++) {
            const Fish fish = spawn_one(world, species, number, &rng);
            LIST_APPEND(world->fish, fish);
            world->prey_left += scene->species[species].prey;
        }
    }
}
