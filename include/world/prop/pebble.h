/* world/prop/pebble.h: stones that an eel scatters, and that roll and settle.
 *
 * One that has settled sleeps in a list for its patch of the floor. Only those that are awake, and
 * the patches under an eel that swims low, cost anything. */
#ifndef EELTANK_WORLD_PROP_PEBBLE_H
#define EELTANK_WORLD_PROP_PEBBLE_H
#include "base/rng.h"
#include "world/eel/eel.h"

typedef struct {
    Prop prop;
    Vec3 velocity;
    float spin;          /* of its roll, in radians a second */
    float awake_seconds; /* for so many seconds */
    int next;            /* asleep in the same patch, or NOT_FOUND */
} Pebble;

typedef struct {
    const Stage *stage; /* borrowed */
    LIST_OF(Pebble) all;
    LIST_OF(int) awake;
    int *patches; /* [z * columns + x]: the first that is asleep there, or NOT_FOUND */
    int columns, rows;
    Rng rng;
} Pebbles;

/* Strews them in drifts, clear of the solids. They are all asleep. */
Pebbles *pebbles_create(const Stage *stage, const Sphere *solids, int solid_count);
void pebbles_destroy(Pebbles *pebbles);
/* Wakes those that touch the sphere, as when it has come or is about to go. */
void pebbles_wake(Pebbles *pebbles, const Sphere *sphere);
/* Throws up those that the eel touches, or passes close above. */
void pebbles_stir(Pebbles *pebbles, const Eel *eel);
void pebbles_step(Pebbles *pebbles, const Sphere *solids, int solid_count);
void pebbles_snapshot(const Pebbles *pebbles, Snapshot *moment);
#endif
