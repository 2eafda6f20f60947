/* world/prop/food.h: fish food. A flake sinks through the water, and becomes a morsel when it lands
 * on the sand. Morsels also grow there, for the crabs. */
#ifndef EELTANK_WORLD_PROP_FOOD_H
#define EELTANK_WORLD_PROP_FOOD_H
#include "world/crab/navmesh.h"
#include "world/snapshot.h"

/* MAX_FOOD limits flakes and morsels together. */
enum { MAX_FLAKES = 60, MAX_FOOD = 640 };

typedef struct {
    Prop prop;
    float seconds_left; /* The time until the morsel is gone. */
    float fade_seconds; /* It shrinks during this many of its last seconds. */
    bool grown;         /* It grew on the sand, and was not sprinkled. */
    bool taken;         /* A creature is eating it. */
} Morsel;

/* A zeroed Food is empty. Both lists are sorted by id. */
typedef struct {
    LIST_OF(Prop) flakes; /* The food that is still sinking. */
    Morsel morsels[MAX_FOOD];
    int morsel_count;
    int next_id;
    Rng rng;
} Food;

void food_release(Food *food);
/* Simulates one tick: flakes sink and slide off the solids, and morsels age. */
void food_step(Food *food, const Stage *stage, const Sphere *solids, int solid_count);
void food_snapshot(const Food *food, Snapshot *snapshot);

/* Sprinkles a pinch on the water above that point, as far as MAX_FLAKES and MAX_FOOD allow. */
void food_sprinkle(Food *food, const Stage *stage, Vec3 over);
/* Returns the index of the nearest flake within `reach`, or NOT_FOUND. */
int food_nearest_flake(const Food *food, Vec3 point, float reach);
/* Removes the flake with that index at once. It stays visible briefly, as a shrinking morsel. */
void food_eat_flake(Food *food, int flake);

/* Counts the morsels that grew on the sand. */
int food_count_grown(const Food *food);
/* Tries a few random points of a navmesh region, and accepts one with the probability of its
 * fertility (rejection sampling). Returns the new morsel, or NULL. */
Morsel *food_sprout(Food *food, const Navmesh *mesh, int region);
/* Gives a new morsel its full size at once. */
void food_ripen(Morsel *morsel);
/* Returns NULL once the morsel is taken or gone. The pointer is valid until the food next
 * changes. */
Morsel *food_find_morsel(Food *food, int id);
/* Marks the morsel as taken, and shrinks it away over that many seconds. */
void food_eat_morsel(Morsel *morsel, float seconds);
#endif
