/* world/mode/restock.h: what the endless modes share. Prey respawns, and growth is capped, so that
 * an eel can eat any number of fish without outgrowing its tank. */
#ifndef EELTANK_WORLD_MODE_RESTOCK_H
#define EELTANK_WORLD_MODE_RESTOCK_H
#include "world/world.h"

/* A respawning fish on its way down from the surface. A zeroed one means that there is none. */
typedef struct {
    int ticks_left;
    int species;
    Vec3 goal; /* Where it levels out and joins the shoal. */
    float yaw;
} IncomingFish;

/* Makes sure that the scene has prey, and turns off its growth in favour of
 * restock_eel_length(). */
void restock_configure(Scene *scene);
/* Returns an eel's length in segments after it has eaten that many fish. The curve saturates. */
float restock_eel_length(const Scene *scene, int eaten);

/* Advances the incoming fish by a tick. If there is none, and fewer than `wanted` prey are left, it
 * starts one. */
void restock_step(IncomingFish *incoming, World *world, int wanted);
/* Appends the incoming fish, if there is one, to a snapshot. */
void restock_snapshot(const IncomingFish *incoming, const World *world, Snapshot *snapshot);
#endif
