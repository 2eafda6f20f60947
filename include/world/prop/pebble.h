/* world/prop/pebble.h: simple rigid-body physics for stones that an eel scatters, and that roll and
 * settle.
 *
 * A pebble that has settled sleeps, in a linked list for its patch of a uniform grid over the
 * floor. Only pebbles that are awake, and the patches under a low eel, cost any time. */
#ifndef EELTANK_WORLD_PROP_PEBBLE_H
#define EELTANK_WORLD_PROP_PEBBLE_H
#include "base/rng.h"
#include "world/eel/eel.h"

typedef struct {
    Prop prop;
    Vec3 velocity;
    float spin;          /* The rate of its roll, in radians a second. */
    float awake_seconds; /* The time since it woke. */
    int next;            /* The next pebble asleep in the same patch, or NOT_FOUND. */
} Pebble;

typedef struct {
    const Stage *stage; /* Borrowed. */
    LIST_OF(Pebble) all;
    LIST_OF(int) awake;
    int *patches; /* At [z * columns + x], the first pebble asleep there, or NOT_FOUND. */
    int columns, rows;
    Rng rng;
} Pebbles;

/* Scatters the scene's pebbles in clusters, clear of the solids. They all start asleep. */
Pebbles *pebbles_create(const Stage *stage, const Sphere *solids, int solid_count);
void pebbles_destroy(Pebbles *pebbles);
/* Wakes the pebbles that touch the sphere, such as an obstacle that has come or is about to go. */
void pebbles_wake(Pebbles *pebbles, const Sphere *sphere);
/* Kicks up the pebbles that the eel touches, or passes close above. */
void pebbles_stir(Pebbles *pebbles, const Eel *eel);
/* Simulates one tick for the pebbles that are awake. */
void pebbles_step(Pebbles *pebbles, const Sphere *solids, int solid_count);
void pebbles_snapshot(const Pebbles *pebbles, Snapshot *snapshot);
#endif
