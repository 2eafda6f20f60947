/* Chooses where new prey starts, and adds it to the shoal in schools. */
#include "world/coil/prey.h"

#include "world/coil/lanes.h"
#include "world/world.h"

enum { PLACE_TRIES = 24, RESTOCK_TICKS = TICK_RATE, STRAY_TICKS = 15 * TICK_RATE };

static int species_for(const Scene *scene, int wanted)
{
    if (wanted < scene->species_count && scene->species[wanted].prey)
        return wanted;
    for (int i = 0; i < scene->species_count; i++)
        if (scene->species[i].prey)
            return i;
    return NOT_FOUND;
}

/* Best-candidate sampling: takes the random point that is farthest from heads, prey and rocks. */
static Vec3 emptiest_water(const World *world, Rng *rng)
{
    const Stage *stage = world->stage;
    const Bait *bait = &world->shoal->bait;
    Vec3 best = {0};
    float best_clearance = -HUGE_VALF;
    for (int try = 0; try < PLACE_TRIES; try++) {
        const Vec3 at =
            stage_water_point(stage, rng_in_box(rng, vec3(0.2f, 0, 0.28f), vec3(0.8f, 1, 0.72f)));
        float clearance = 1000;
        for (int i = 0; i < world->eels.count; i++)
            clearance = float_min(clearance,
                                  vec3_horizontal_distance(at, world->eels.items[i].head.position));
        for (const School *school = bait->schools.items;
             school && school < bait->schools.items + bait->schools.count; school++)
            if (school->count > 0)
                clearance = float_min(clearance, vec3_horizontal_distance(at, school->centre));
        for (int i = 0; i < stage->solids.count; i++) {
            const Sphere *solid = &stage->solids.items[i];
            clearance = float_min(
                clearance, 3 * (vec3_horizontal_distance(at, solid->centre) - solid->radius));
        }
        if (clearance > best_clearance) {
            best_clearance = clearance;
            best = at;
        }
    }
    return best;
}

static void add_school(World *world, const PreySpawn *spawn, int species, int count)
{
    const Stage *stage = world->stage;
    Shoal *shoal = world->shoal;
    Rng rng = rng_seeded((int64_t)(shoal->next_id + 1) * INT32_MAX + stage->seed, STREAM_FISH);
    Vec3 centre = spawn->placed ? spawn->at : emptiest_water(world, &rng);
    centre.y = spawn->dropped ? stage->surface : lane_height(stage, spawn->lane);
    const float yaw = spawn->placed ? spawn->yaw : rng_angle(&rng);
    const School school = {.kind = spawn->kind,
                           .lane = spawn->lane,
                           .haste = spawn->haste,
                           .anchored = spawn->anchored,
                           .home = centre,
                           .heading = vec3_heading(yaw, 0),
                           .wander = wander_create(rng_seeded(rng_next(&rng), STREAM_FISH), 0),
                           .count = count,
                           .centre = centre};
    const int index = bait_add_school(&shoal->bait, school);
    for (int i = 0; i < count; i++) {
        const Vec3 out = vec3_heading(TAU * (float)i / (float)count, 0);
        shoal_add(shoal, species, vec3_add_scaled(centre, out, sqrtf((float)(count - 1))), yaw,
                  rng_seeded(rng_next(&rng), STREAM_FISH));
        Fish *fish = &shoal->fish.items[shoal->fish.count - 1];
        fish->pose.kind = spawn->kind;
        fish->school = index;
    }
    world->match.prey_left += spawn->kind == PREY_GOLD ? 0 : count;
}

void prey_add(World *world, PreySpawn spawn)
{
    const int species = species_for(&world->stage->scene, spawn.species);
    if (species == NOT_FOUND || spawn.count <= 0)
        return;
    if (spawn.kind == PREY_SHOAL || spawn.kind == PREY_DIVER)
        add_school(world, &spawn, species, spawn.count);
    else
        for (int i = 0; i < spawn.count; i++)
            add_school(world, &spawn, species, 1);
}

/* Returns the lane with the fewest prey. Of equal lanes, the first eel's comes first. */
static int emptiest_lane(const World *world)
{
    const Bait *bait = &world->shoal->bait;
    int counts[LANE_COUNT] = {0};
    for (int i = 0; i < bait->schools.count; i++)
        counts[bait->schools.items[i].lane] += bait->schools.items[i].count;
    int best = world->eels.count > 0 ? world->eels.items[0].head.lane : 0;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        if (counts[lane] < counts[best])
            best = lane;
    return best;
}

void prey_stock(World *world, int count)
{
    for (int left = int_min(count, MAX_PREY); left > 0; left -= SHOAL_SIZE)
        prey_add(world,
                 (PreySpawn){PREY_SHOAL, int_min(left, SHOAL_SIZE), .lane = emptiest_lane(world)});
}

static bool has_kind(const World *world, PreyKind kind)
{
    for (int i = 0; i < world->shoal->fish.count; i++)
        if (world->shoal->fish.items[i].pose.kind == kind)
            return true;
    return false;
}

void prey_restock(World *world, int wanted)
{
    if (world->tick % RESTOCK_TICKS != 0)
        return;
    const int missing = int_min(wanted, MAX_PREY) - world->match.prey_left;
    const int lane = emptiest_lane(world);
    /* A stray that is about must not keep a shoal away. */
    if (missing > 0 && missing >= int_min(SHOAL_SIZE - 1, wanted))
        prey_add(world, (PreySpawn){PREY_SHOAL, int_min(SHOAL_SIZE, wanted), .lane = lane,
                                    .dropped = true});
    else if (world->tick % STRAY_TICKS == 0 && !has_kind(world, PREY_STRAY))
        prey_add(world, (PreySpawn){PREY_STRAY, 1, .lane = lane, .dropped = true});
}

static bool is_prey(void *context, const FishPose *fish)
{
    (void)context;
    return fish->kind != PREY_PLAIN;
}

void prey_clear(World *world)
{
    shoal_remove(world->shoal, is_prey, NULL);
    world->shoal->bait.schools.count = 0;
    world->match.prey_left = 0;
}
