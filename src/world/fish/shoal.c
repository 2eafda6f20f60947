#include "world/fish/shoal.h"

enum { THINK_TICKS = 4, LOOK_TICKS = 3 * THINK_TICKS, GROUP_TICKS = 4 };

Shoal *shoal_create(const Stage *stage, const Zones *furnishing)
{
    Shoal *shoal = memory_zeroed(1, sizeof *shoal);
    shoal->zones = furnishing;
    avoid_set_obstacles(&shoal->avoidance, stage, furnishing);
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

static void renumber_neighbours(Fish *fish, const int *new_places)
{
    int kept = 0;
    for (int i = 0; i < fish->neighbour_count; i++)
        if (new_places[fish->neighbours[i]] != NOT_FOUND)
            fish->neighbours[kept++] = new_places[fish->neighbours[i]];
    fish->neighbour_count = kept;
}

void shoal_remove(Shoal *shoal, bool (*gone)(void *context, const FishPose *fish), void *context)
{
    Fish *fish = shoal->fish.items;
    LIST_RESIZE(shoal->new_indices, shoal->fish.count);
    int *new_places = shoal->new_indices.items;
    int kept = 0;
    for (int i = 0; i < shoal->fish.count; i++)
        new_places[i] = gone(context, &fish[i].pose) ? NOT_FOUND : kept++;
    if (kept == shoal->fish.count)
        return;
    for (int i = 0; i < shoal->fish.count; i++) {
        renumber_neighbours(&fish[i], new_places);
        if (new_places[i] != NOT_FOUND)
            fish[new_places[i]] = fish[i];
    }
    shoal->fish.count = kept;
    shoal->flocks_stale = true;
}

static void group_kin(Shoal *shoal)
{
    const Scene *scene = &shoal->avoidance.stage->scene;
    for (int i = 0; i < scene->species_count; i++) {
        spatial_grid_clear(&shoal->flocks[i].grid);
        shoal->flocks[i].centre = vec3(0, 0, 0);
    }
    for (int i = 0; i < shoal->fish.count; i++) {
        const FishPose *pose = &shoal->fish.items[i].pose;
        Flock *kin = &shoal->flocks[pose->species];
        spatial_grid_add(&kin->grid, pose->position, i);
        kin->centre = vec3_add(kin->centre, pose->position);
    }
    for (int i = 0; i < scene->species_count; i++) {
        Flock *kin = &shoal->flocks[i];
        kin->count = kin->grid.added.count;
        kin->centre = vec3_scale(kin->centre, 1 / (float)int_max(kin->count, 1));
        spatial_grid_build(&kin->grid, scene->species[i].sight * scene->species[i].length);
    }
    shoal->flocks_stale = false;
}

/* The spheres of a body overlap, so every other one will do. */
static void find_coils(Shoal *shoal, const Eel *eels, int eel_count)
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

static void look_round(Shoal *shoal, int place)
{
    Fish *fish = &shoal->fish.items[place];
    const int turn = (int)((fish->pose.id + shoal->tick) % INT32_MAX);
    int found[MAX_NEIGHBOURS + 1];
    const int count = spatial_grid_nearest(&shoal->flocks[fish->pose.species].grid,
                                           fish->pose.position, turn, found, COUNT_OF(found));
    fish->neighbour_count = 0;
    for (int i = 0; i < count && fish->neighbour_count < MAX_NEIGHBOURS; i++)
        if (found[i] != place)
            fish->neighbours[fish->neighbour_count++] = found[i];
}

static void take_turns(Shoal *shoal, const BoidContext *senses)
{
    const Species *species = shoal->avoidance.stage->scene.species;
    const unsigned beat = (unsigned)(shoal->tick % LOOK_TICKS);
    for (int i = 0; i < shoal->fish.count; i++) {
        Fish *fish = &shoal->fish.items[i];
        const unsigned turn = (unsigned)fish->pose.id + beat;
        if (turn % LOOK_TICKS == 0)
            look_round(shoal, i);
        /* A chase is decided by single ticks. */
        if (species[fish->pose.species].prey)
            boids_steer(fish, senses, 1);
        else if (turn % THINK_TICKS == 0)
            boids_steer(fish, senses, THINK_TICKS);
        fish_step(fish, &shoal->avoidance);
    }
}

void shoal_step(Shoal *shoal, const Eel *eels, int eel_count, Food *food)
{
    if (shoal->flocks_stale || shoal->tick % GROUP_TICKS == 0)
        group_kin(shoal);
    if (shoal->tick % 2 == 0)
        find_coils(shoal, eels, eel_count);
    for (int i = 0; i < shoal->avoidance.stage->scene.species_count; i++)
        wander_advance(&shoal->flocks[i].wander, TICK / 2);
    const BoidContext senses = {&shoal->avoidance,
                                shoal->zones,
                                shoal->fish.items,
                                shoal->flocks,
                                eels,
                                eel_count,
                                shoal->eel_spheres.items,
                                &shoal->eel_grid,
                                food};
    take_turns(shoal, &senses);
    shoal->tick++;
}

static void capture_bonds(const Shoal *shoal, int place, Snapshot *moment)
{
    const Fish *fish = &shoal->fish.items[place];
    for (int i = -1; i < fish->neighbour_count; i++) {
        const NeighbourLink bond = {place, i < 0 ? place : fish->neighbours[i]};
        LIST_APPEND(moment->neighbour_links, bond);
    }
}

void shoal_snapshot(const Shoal *shoal, const int *chosen, int chosen_count, Snapshot *moment)
{
    LIST_RESIZE(moment->fish, shoal->fish.count);
    for (int i = 0; i < shoal->fish.count; i++) {
        moment->fish.items[i] = shoal->fish.items[i].pose;
        for (int j = 0; j < chosen_count; j++)
            if (chosen[j] == shoal->fish.items[i].pose.id)
                capture_bonds(shoal, i, moment);
    }
}
