/* Keeps the list of fish and its spatial grids, and schedules neighbour searches and steering. */
#include "world/fish/shoal.h"

#include <stddef.h>

/* The ticks between one fish's steerings, between its neighbour searches, and between rebuilds
 * of the flocks' grids. */
enum { STEER_TICKS = 4, NEIGHBOUR_TICKS = 3 * STEER_TICKS, GROUP_TICKS = 4 };

Shoal *shoal_create(const Stage *stage, const Zones *zones)
{
    Shoal *shoal = memory_zeroed(1, sizeof *shoal);
    shoal->zones = zones;
    avoid_set_obstacles(&shoal->avoidance, stage, zones);
    for (int i = 0; i < MAX_SPECIES; i++)
        shoal->flocks[i].wander = wander_create(
            rng_seeded((int64_t)stage->seed * MAX_SPECIES + i + 1, STREAM_FISH), 0.5f);
    return shoal;
}

void shoal_destroy(Shoal *shoal)
{
    for (int i = 0; i < MAX_SPECIES; i++)
        spatial_grid_release(&shoal->flocks[i].grid);
    spatial_grid_release(&shoal->eel_grid);
    avoid_release(&shoal->avoidance);
    bait_release(&shoal->bait);
    free(shoal->fish.items);
    free(shoal->eel_spheres.items);
    free(shoal->new_indices.items);
    free(shoal);
}

void shoal_set_obstacles(Shoal *shoal)
{
    avoid_set_obstacles(&shoal->avoidance, shoal->avoidance.stage, shoal->zones);
    for (int i = 0; i < shoal->fish.count; i++)
        fish_move_to_open_water(&shoal->fish.items[i], &shoal->avoidance);
}

void shoal_add(Shoal *shoal, int species, Vec3 position, float yaw, Rng rng)
{
    const Fish fish = fish_create(&shoal->avoidance, shoal->next_id++, species, position, yaw, rng);
    LIST_APPEND(shoal->fish, fish);
    shoal->flocks_stale = true;
}

static void renumber_neighbours(Fish *fish, const int *new_indices)
{
    int kept = 0;
    for (int i = 0; i < fish->neighbour_count; i++)
        if (new_indices[fish->neighbours[i]] != NOT_FOUND)
            fish->neighbours[kept++] = new_indices[fish->neighbours[i]];
    fish->neighbour_count = kept;
}

void shoal_remove(Shoal *shoal, bool (*gone)(void *context, const FishPose *fish), void *context)
{
    Fish *fish = shoal->fish.items;
    LIST_RESIZE(shoal->new_indices, shoal->fish.count);
    int *new_indices = shoal->new_indices.items;
    int kept = 0;
    for (int i = 0; i < shoal->fish.count; i++)
        new_indices[i] = gone(context, &fish[i].pose) ? NOT_FOUND : kept++;
    if (kept == shoal->fish.count)
        return;
    for (int i = 0; i < shoal->fish.count; i++) {
        renumber_neighbours(&fish[i], new_indices);
        if (new_indices[i] != NOT_FOUND)
            fish[new_indices[i]] = fish[i];
    }
    shoal->fish.count = kept;
    shoal->flocks_stale = true;
}

const School *shoal_school_of(const Shoal *shoal, const FishPose *fish)
{
    _Static_assert(offsetof(Fish, pose) == 0, "a pose has the address of its fish");
    return &shoal->bait.schools.items[((const Fish *)fish)->school];
}

static void build_flocks(Shoal *shoal)
{
    const Scene *scene = &shoal->avoidance.stage->scene;
    for (int i = 0; i < scene->species_count; i++) {
        spatial_grid_clear(&shoal->flocks[i].grid);
        shoal->flocks[i].centre = vec3(0, 0, 0);
    }
    for (int i = 0; i < shoal->fish.count; i++) {
        const FishPose *pose = &shoal->fish.items[i].pose;
        Flock *flock = &shoal->flocks[pose->species];
        spatial_grid_add(&flock->grid, pose->position, i);
        flock->centre = vec3_add(flock->centre, pose->position);
    }
    for (int i = 0; i < scene->species_count; i++) {
        Flock *flock = &shoal->flocks[i];
        flock->count = flock->grid.added.count;
        flock->centre = vec3_scale(flock->centre, 1 / (float)int_max(flock->count, 1));
        spatial_grid_build(&flock->grid, scene->species[i].sight * scene->species[i].length);
    }
    shoal->flocks_stale = false;
}

/* The spheres of a body overlap, so every other one will do. */
static void build_eel_grid(Shoal *shoal, const Eel *eels, int eel_count)
{
    shoal->eel_spheres.count = 0;
    spatial_grid_clear(&shoal->eel_grid);
    for (int i = 0; i < eel_count; i++) {
        for (int j = NECK_SPHERES; j < eels[i].body.count; j += 2) {
            spatial_grid_add(&shoal->eel_grid, eels[i].body.items[j].centre,
                             shoal->eel_spheres.count);
            LIST_APPEND(shoal->eel_spheres, eels[i].body.items[j]);
        }
    }
    spatial_grid_build(&shoal->eel_grid, boids_eel_range(&shoal->avoidance.stage->scene));
}

static void find_neighbours(Shoal *shoal, int index)
{
    Fish *fish = &shoal->fish.items[index];
    const int turn = (int)((fish->pose.id + shoal->tick) % INT32_MAX);
    int found[MAX_NEIGHBOURS + 1];
    const int count = spatial_grid_nearest(&shoal->flocks[fish->pose.species].grid,
                                           fish->pose.position, turn, found, COUNT_OF(found));
    fish->neighbour_count = 0;
    for (int i = 0; i < count && fish->neighbour_count < MAX_NEIGHBOURS; i++)
        if (found[i] != index)
            fish->neighbours[fish->neighbour_count++] = found[i];
}

static void step_fish(Shoal *shoal, const BoidContext *context)
{
    const Species *species = shoal->avoidance.stage->scene.species;
    const unsigned phase = (unsigned)(shoal->tick % NEIGHBOUR_TICKS);
    for (int i = 0; i < shoal->fish.count; i++) {
        Fish *fish = &shoal->fish.items[i];
        if (fish->pose.kind != PREY_PLAIN)
            continue;
        const unsigned turn = (unsigned)fish->pose.id + phase;
        if (turn % NEIGHBOUR_TICKS == 0)
            find_neighbours(shoal, i);
        /* Prey steers on every tick, because a chase is decided by single ticks. */
        if (species[fish->pose.species].prey)
            boids_steer(fish, context, 1);
        else if (turn % STEER_TICKS == 0)
            boids_steer(fish, context, STEER_TICKS);
        fish_step(fish, &shoal->avoidance);
    }
}

void shoal_step(Shoal *shoal, const Eel *eels, int eel_count, Food *food)
{
    if (shoal->flocks_stale || shoal->tick % GROUP_TICKS == 0)
        build_flocks(shoal);
    if (shoal->tick % 2 == 0)
        build_eel_grid(shoal, eels, eel_count);
    for (int i = 0; i < shoal->avoidance.stage->scene.species_count; i++)
        wander_advance(&shoal->flocks[i].wander, TICK / 2);
    const BoidContext context = {&shoal->avoidance,
                                 shoal->zones,
                                 shoal->fish.items,
                                 shoal->flocks,
                                 eels,
                                 eel_count,
                                 shoal->eel_spheres.items,
                                 &shoal->eel_grid,
                                 food};
    step_fish(shoal, &context);
    if (shoal->bait.schools.count > 0)
        bait_step(&shoal->bait, &(BaitContext){&shoal->avoidance, shoal->fish.items,
                                               shoal->fish.count, eels, eel_count});
    shoal->tick++;
}

static void snapshot_links(const Shoal *shoal, int index, Snapshot *snapshot)
{
    const Fish *fish = &shoal->fish.items[index];
    for (int i = -1; i < fish->neighbour_count; i++) {
        const NeighbourLink link = {index, i < 0 ? index : fish->neighbours[i]};
        LIST_APPEND(snapshot->neighbour_links, link);
    }
}

void shoal_snapshot(const Shoal *shoal, const int *selected, int selected_count, Snapshot *snapshot)
{
    LIST_RESIZE(snapshot->fish, shoal->fish.count);
    for (int i = 0; i < shoal->fish.count; i++) {
        snapshot->fish.items[i] = shoal->fish.items[i].pose;
        for (int j = 0; j < selected_count; j++)
            if (selected[j] == shoal->fish.items[i].pose.id)
                snapshot_links(shoal, i, snapshot);
    }
}
