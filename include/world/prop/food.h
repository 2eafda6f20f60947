/* world/prop/food.h: flakes that sink, and morsels that lie on the sand. */
#ifndef EELTANK_WORLD_PROP_FOOD_H
#define EELTANK_WORLD_PROP_FOOD_H
#include "world/crab/navmesh.h"
#include "world/snapshot.h"

enum { MAX_FLAKES = 60, MAX_FOOD = 640 /* flakes and morsels together */ };

typedef struct {
    Prop prop;
    float seconds_left; /* seconds until it is gone */
    float fade_seconds; /* for how many of the last of those it shrinks */
    bool grown;         /* rather than sprinkled */
    bool taken;         /* something is eating it */
} Morsel;

/* Zeroed, it is empty. Both lists are in order of id. */
typedef struct {
    LIST_OF(Prop) flakes; /* those that are still sinking */
    Morsel morsels[MAX_FOOD];
    int morsel_count;
    int next_id;
    Rng rng;
} Food;

void food_release(Food *food);
/* One tick. Flakes slide off the solids. */
void food_step(Food *food, const Stage *stage, const Sphere *solids, int solid_count);
void food_snapshot(const Food *food, Snapshot *moment);

/* Sprinkles a pinch on the water, over that point, or as much of it as there is room for. */
void food_sprinkle(Food *food, const Stage *stage, Vec3 over);
/* The place in the list of the nearest flake within reach, or NOT_FOUND. */
int food_nearest_flake(const Food *food, Vec3 point, float reach);
void food_eat_flake(Food *food, int flake);

/* How many of the morsels grew where they lie. */
int food_count_grown(const Food *food);
/* Tries a few places in the region, each by its fertility. Returns what sprouts, or NULL. */
Morsel *food_sprout(Food *food, const Navmesh *mesh, int region);
/* Has it lie there at its full size, as if it had long since sprouted. */
void food_ripen(Morsel *morsel);
/* NULL once it is taken or gone. It is good until the food next changes. */
Morsel *food_find_morsel(Food *food, int id);
/* It is taken at once, and dwindles for so long. */
void food_eat_morsel(Morsel *morsel, float seconds);
#endif
