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
} Seabed;

Seabed *seabed_create(const Stage *stage, const Furnishing *furnishing);
void seabed_destroy(Seabed *seabed);
/* To be called when the obstacles have changed. */
void seabed_furnish(Seabed *seabed, const Furnishing *furnishing);
/* One tick. Returns whether a crab took the pearl, and if so where. */
bool seabed_step(Seabed *seabed, const Eel *eels, int eel_count, Vec3 *pearl);
/* Adds the crabs and the props. */
void seabed_capture(const Seabed *seabed, Moment *moment);
#endif
