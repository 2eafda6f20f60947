/* Respawns prey, and limits growth, for the endless modes. */
#include "world/mode/restock.h"

#include "world/spawn.h"

enum { DIVE_TICKS = 90, MAX_START_SEGMENTS = 40 };

static const float MAX_GROWTH = 48; /* In segments. */
static const float HALF_GROWTH_MEALS =
    22; /* After this many fish, an eel has half of that growth. */

/* Returns the prey species that is furthest below the count that the scene gives it. */
static int scarcest_prey(const World *world)
{
    const Scene *scene = &world->stage->scene;
    int scarcest = NOT_FOUND;
    int most_missing = INT32_MIN;
    for (int i = 0; i < scene->species_count; i++) {
        const int missing = scene->species[i].count - world->shoal->flocks[i].count;
        if (scene->species[i].prey && scene->species[i].count > 0 && missing > most_missing) {
            most_missing = missing;
            scarcest = i;
        }
    }
    return scarcest;
}

static Species default_prey(void)
{
    Species red = {"prey",
                   5,
                   .prey = true,
                   .wary = true,
                   .marking = MARKING_BARS,
                   .length = 3.8f,
                   .speed = 2.8f,
                   .burst = 9.6f,
                   .sway = 0.015f,
                   .wag = 0.11f,
                   .roll = 16,
                   .beat = 1,
                   .wander = 1,
                   .separation = 1.5f,
                   .sight = 3};
    red.color = vec3_rgb(0xff4f4a);
    red.accent = vec3_rgb(0xfff5e6);
    red.fins = vec3_rgb(0xffccb3);
    return red;
}

void restock_configure(Scene *scene)
{
    scene->eel.segments = int_min(scene->eel.segments, MAX_START_SEGMENTS);
    scene->eel.growth = 0;
    for (int i = 0; i < scene->species_count; i++)
        if (scene->species[i].prey && scene->species[i].count > 0)
            return;
    scene->species_count = int_min(scene->species_count + 1, MAX_SPECIES);
    scene->species[scene->species_count - 1] = default_prey();
}

float restock_eel_length(const Scene *scene, int eaten)
{
    return (float)scene->eel.segments +
           MAX_GROWTH * (float)eaten / ((float)eaten + HALF_GROWTH_MEALS);
}

static IncomingFish start_dive(const World *world, Rng *rng)
{
    const Stage *stage = world->stage;
    Vec3 goal = spawn_open_position(world, rng);
    goal.y = stage->surface * rng_between(rng, 0.6f, 0.75f);
    goal = avoid_find_open_water(&world->shoal->avoidance, goal, stage->scene.eel.radius);
    /* The fish dives outward from the middle of the tank, so as to miss the rim. */
    const float yaw = vec3_yaw(vec3_sub(goal, stage_centre(stage)));
    return (IncomingFish){DIVE_TICKS, scarcest_prey(world), goal, yaw};
}

void restock_step(IncomingFish *incoming, World *world, int wanted)
{
    Rng rng = rng_seeded(world->tick * INT32_MAX + world->stage->seed, STREAM_FISH);
    if (incoming->ticks_left == 0) {
        if (world->match.prey_left < wanted)
            *incoming = start_dive(world, &rng);
    } else if (--incoming->ticks_left == 0) {
        shoal_add(world->shoal, incoming->species, incoming->goal, incoming->yaw, rng);
        world->match.prey_left++;
    }
}

/* The fish dives from the surface along a parabola that is horizontal at its goal. It already has
 * the id that the shoal will give it, so that interpolation is continuous. */
void restock_snapshot(const IncomingFish *incoming, const World *world, Snapshot *snapshot)
{
    if (incoming->ticks_left == 0)
        return;
    const float left = (float)incoming->ticks_left * TICK;
    const float duration = DIVE_TICKS * TICK;
    const float steepness =
        float_max(world->stage->surface - 0.1f - incoming->goal.y, 0) / (duration * duration);
    const float speed = float_min(world->stage->scene.species[incoming->species].speed, 3);
    FishPose fish = {world->shoal->next_id, incoming->species, .stroke = fract(-3 * left)};
    fish.velocity = vec3_scale(vec3_heading(incoming->yaw, 0), speed);
    fish.position = vec3_add_scaled(incoming->goal, fish.velocity, -left);
    fish.position.y += steepness * left * left;
    fish.position = stage_clamp_sphere(world->stage, fish.position, 0.1f);
    fish.velocity.y = -2 * steepness * left;
    LIST_APPEND(snapshot->fish, fish);
}
