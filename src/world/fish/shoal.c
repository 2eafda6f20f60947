#include "world/fish/shoal.h"

enum { THINK_TICKS = 4, LOOK_TICKS = 3 * THINK_TICKS, GROUP_TICKS = 4 };

Shoal *shoal_create(const Stage *stage, const Furnishing *furnishing)
{
    Shoal *shoal = memory_zeroed(1, sizeof *shoal);
    shoal->furnishing = furnishing;
    bounds_furnish(&shoal->bounds, stage, furnishing);
    for (int i = 0; i < MAX_SPECIES; i++)
        shoal->kin[i].whim =
            whim_create(rng_seeded((int64_t)stage->seed * MAX_SPECIES + i + 1, STREAM_FISH), 0.5f);
    return shoal;
}

void shoal_destroy(Shoal *shoal)
{
    for (int i = 0; i < MAX_SPECIES; i++)
        grid_release(&shoal->kin[i].grid);
    grid_release(&shoal->coil_grid);
    bounds_release(&shoal->bounds);
    free(shoal->fish.items);
    free(shoal->coils.items);
    free(shoal->new_places.items);
    free(shoal);
}

void shoal_furnish(Shoal *shoal)
{
    bounds_furnish(&shoal->bounds, shoal->bounds.stage, shoal->furnishing);
    for (int i = 0; i < shoal->fish.count; i++)
        fish_make_way(&shoal->fish.items[i], &shoal->bounds);
}

void shoal_add(Shoal *shoal, int species, Vec3 position, float yaw, Rng rng)
{
    const Fish fish = fish_create(&shoal->bounds, shoal->next_id++, species, position, yaw, rng);
    LIST_APPEND(shoal->fish, fish);
    shoal->regroup = true;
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
    LIST_RESIZE(shoal->new_places, shoal->fish.count);
    int *new_places = shoal->new_places.items;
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
    shoal->regroup = true;
}

static void group_kin(Shoal *shoal)
{
    const Scene *scene = &shoal->bounds.stage->scene;
    for (int i = 0; i < scene->species_count; i++) {
        grid_clear(&shoal->kin[i].grid);
        shoal->kin[i].centre = vec3(0, 0, 0);
    }
    for (int i = 0; i < shoal->fish.count; i++) {
        const FishPose *pose = &shoal->fish.items[i].pose;
        Kin *kin = &shoal->kin[pose->species];
        grid_add(&kin->grid, pose->position, i);
        kin->centre = vec3_add(kin->centre, pose->position);
    }
    for (int i = 0; i < scene->species_count; i++) {
        Kin *kin = &shoal->kin[i];
        kin->count = kin->grid.added.count;
        kin->centre = vec3_scale(kin->centre, 1 / (float)int_max(kin->count, 1));
        grid_sort(&kin->grid, scene->species[i].sight * scene->species[i].length);
    }
    shoal->regroup = false;
}

/* The spheres of a body overlap, so every other one will do. */
static void find_coils(Shoal *shoal, const Eel *eels, int eel_count)
{
    shoal->coils.count = 0;
    grid_clear(&shoal->coil_grid);
    for (int i = 0; i < eel_count; i++) {
        for (int j = NECK_SPHERES; j < eels[i].body.count; j += 2) {
            grid_add(&shoal->coil_grid, eels[i].body.items[j].centre, shoal->coils.count);
            LIST_APPEND(shoal->coils, eels[i].body.items[j]);
        }
    }
    grid_sort(&shoal->coil_grid, instinct_coil_reach(&shoal->bounds.stage->scene));
}

static void look_round(Shoal *shoal, int place)
{
    Fish *fish = &shoal->fish.items[place];
    const int turn = (int)((fish->pose.id + shoal->tick) % INT32_MAX);
    int found[MAX_NEIGHBOURS + 1];
    const int count = grid_nearest(&shoal->kin[fish->pose.species].grid, fish->pose.position, turn,
                                   found, COUNT_OF(found));
    fish->neighbour_count = 0;
    for (int i = 0; i < count && fish->neighbour_count < MAX_NEIGHBOURS; i++)
        if (found[i] != place)
            fish->neighbours[fish->neighbour_count++] = found[i];
}

static void take_turns(Shoal *shoal, const Senses *senses)
{
    const Species *species = shoal->bounds.stage->scene.species;
    const unsigned beat = (unsigned)(shoal->tick % LOOK_TICKS);
    for (int i = 0; i < shoal->fish.count; i++) {
        Fish *fish = &shoal->fish.items[i];
        const unsigned turn = (unsigned)fish->pose.id + beat;
        if (turn % LOOK_TICKS == 0)
            look_round(shoal, i);
        /* A chase is decided by single ticks. */
        if (species[fish->pose.species].prey)
            instinct_think(fish, senses, 1);
        else if (turn % THINK_TICKS == 0)
            instinct_think(fish, senses, THINK_TICKS);
        fish_swim(fish, &shoal->bounds);
    }
}

void shoal_step(Shoal *shoal, const Eel *eels, int eel_count, Food *food)
{
    if (shoal->regroup || shoal->tick % GROUP_TICKS == 0)
        group_kin(shoal);
    if (shoal->tick % 2 == 0)
        find_coils(shoal, eels, eel_count);
    for (int i = 0; i < shoal->bounds.stage->scene.species_count; i++)
        whim_advance(&shoal->kin[i].whim, TICK / 2);
    const Senses senses = {&shoal->bounds, shoal->furnishing,  shoal->fish.items, shoal->kin, eels,
                           eel_count,      shoal->coils.items, &shoal->coil_grid, food};
    take_turns(shoal, &senses);
    shoal->tick++;
}

static void capture_bonds(const Shoal *shoal, int place, Moment *moment)
{
    const Fish *fish = &shoal->fish.items[place];
    for (int i = -1; i < fish->neighbour_count; i++) {
        const Bond bond = {place, i < 0 ? place : fish->neighbours[i]};
        LIST_APPEND(moment->bonds, bond);
    }
}

void shoal_capture(const Shoal *shoal, const int *chosen, int chosen_count, Moment *moment)
{
    LIST_RESIZE(moment->fish, shoal->fish.count);
    for (int i = 0; i < shoal->fish.count; i++) {
        moment->fish.items[i] = shoal->fish.items[i].pose;
        for (int j = 0; j < chosen_count; j++)
            if (chosen[j] == shoal->fish.items[i].pose.id)
                capture_bonds(shoal, i, moment);
    }
}
