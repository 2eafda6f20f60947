/* world/prop/props.h: what lives and lies on the sand: crabs, their food, the pearl and pebbles. */
#ifndef EELTANK_WORLD_PROP_PROPS_H
#define EELTANK_WORLD_PROP_PROPS_H
#include "world/crab/colony.h"
#include "world/prop/pebble.h"

typedef struct {
    const Stage *stage;     /* borrowed */
    LIST_OF(Sphere) solids; /* the stage's, and then the obstacles */
    Food food;
    Colony *colony;   /* NULL when there are no crabs */
    Pebbles *pebbles; /* likewise */
} Props;

Props *props_create(const Stage *stage, const Zones *furnishing);
void props_destroy(Props *seabed);
/* To be called when the obstacles have changed. */
void props_set_obstacles(Props *seabed, const Zones *furnishing);
/* One tick. Returns whether a crab took the pearl, and if so where. */
bool props_step(Props *seabed, const Eel *eels, int eel_count, Vec3 *pearl);
/* Adds the crabs and the props. */
void props_snapshot(const Props *seabed, Snapshot *moment);
#endif
