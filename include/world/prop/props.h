/* world/prop/props.h: owns and steps what lives or lies on the sand: the crabs with their pearl,
 * the food and the pebbles. */
#ifndef EELTANK_WORLD_PROP_PROPS_H
#define EELTANK_WORLD_PROP_PROPS_H
#include "world/colliders.h"
#include "world/crab/colony.h"
#include "world/prop/pebble.h"

typedef struct {
    const Stage *stage;  /* Borrowed. */
    Colliders colliders; /* The one array of them in a world. */
    Food food;
    Colony *colony;   /* NULL when the scene has no crabs. */
    Pebbles *pebbles; /* NULL when the scene has no pebbles. */
} Props;

/* The stage must outlive the result. */
Props *props_create(const Stage *stage, const Zones *zones);
void props_destroy(Props *props);
/* Takes up new obstacles: refills the colliders, wakes pebbles and updates the crabs' navmesh. */
void props_set_obstacles(Props *props, const Zones *zones);
/* Simulates one tick. Returns whether a crab took the pearl, and if so sets `pearl` to where. */
bool props_step(Props *props, const Eel *eels, int eel_count, Vec3 *pearl);
/* Appends the crabs and the props to a snapshot. */
void props_snapshot(const Props *props, Snapshot *snapshot);
#endif
