#include "world/mode/restock.h"

#include "world/spawn.h"

enum { PLUNGE_TICKS = 90, LONGEST_AT_BIRTH = 40 };

static const float MOST_GROWTH = 48; /* segments */
static const float HALF_GROWN = 22;  /* fish */

/* The kind that has fewest in the shoal, for the number that the scene gives it. */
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

static Species red_fish(void)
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
    scene->eel.segments = int_min(scene->eel.segments, LONGEST_AT_BIRTH);
    scene->eel.growth = 0;
    for (int i = 0; i < scene->species_count; i++)
        if (scene->species[i].prey && scene->species[i].count > 0)
            return;
    scene->species_count = int_min(scene->species_count + 1, MAX_SPECIES);
    scene->species[scene->species_count - 1] = red_fish();
}

float restock_eel_length(const Scene *scene, int eaten)
{
    return (float)scene->eel.segments + MOST_GROWTH * (float)eaten / ((float)eaten + HALF_GROWN);
}

static IncomingFish tip_in(const World *world, Rng *rng)
{
    const Stage *stage = world->stage;
    Vec3 goal = spawn_open_position(world, rng);
    goal.y = stage->surface * rng_between(rng, 0.6f, 0.75f);
    goal = avoid_find_open_water(&world->shoal->avoidance, goal, stage->scene.eel.radius);
    /* It comes from over the middle, so as to miss the rim. */
    const float yaw = vec3_yaw(vec3_sub(goal, stage_centre(stage)));
    return (IncomingFish){PLUNGE_TICKS, scarcest_prey(world), goal, yaw};
}

void restock_step(IncomingFish *newcomer, World *world, int wanted)
{
    Rng rng = rng_seeded(world->tick * INT32_MAX + world->stage->seed, STREAM_FISH);
    if (newcomer->ticks_left == 0) {
        if (world->match.prey_left < wanted)
            *newcomer = tip_in(world, &rng);
    } else if (--newcomer->ticks_left == 0) {
        shoal_add(world->shoal, newcomer->species, newcomer->goal, newcomer->yaw, rng);
        world->match.prey_left++;
    }
}

/* It dives from the surface along a parabola that is level at its goal, and has the id that it will
 * be given. */
void restock_snapshot(const IncomingFish *newcomer, const World *world, Snapshot *moment)
{
    if (newcomer->ticks_left == 0)
        return;
    const float left = (float)newcomer->ticks_left * TICK;
    const float plunge = PLUNGE_TICKS * TICK;
    const float steepness =
        float_max(world->stage->surface - 0.1f - newcomer->goal.y, 0) / (plunge * plunge);
    const float speed = float_min(world->stage->scene.species[newcomer->species].speed, 3);
    FishPose fish = {world->shoal->next_id, newcomer->species, .stroke = fract(-3 * left)};
    fish.velocity = vec3_scale(vec3_heading(newcomer->yaw, 0), speed);
    fish.position = vec3_add_scaled(newcomer->goal, fish.velocity, -left);
    fish.position.y += steepness * left * left;
    fish.position = stage_clamp_sphere(world->stage, fish.position, 0.1f);
    fish.velocity.y = -2 * steepness * left;
    LIST_APPEND(moment->fish, fish);
}
