/* world/mode/restock.h: what the endless modes share: there is always prey to be had, and an eel
 * can eat any number without outgrowing its tank. */
#ifndef EELTANK_WORLD_MODE_RESTOCK_H
#define EELTANK_WORLD_MODE_RESTOCK_H
#include "world/world.h"

/* A fish that is being tipped in from above. Zeroed, there is none. */
typedef struct {
    int ticks_left;
    int species;
    Vec3 goal; /* where it levels out, and joins the shoal */
    float yaw;
} IncomingFish;

/* Sees to it that a scene has prey, and leaves the growing of its eels to restock_eel_length(). */
void restock_configure(Scene *scene);
/* In segments, after so many fish. It levels off. */
float restock_eel_length(const Scene *scene, int eaten);

/* One tick. It tips in a fish whenever there are fewer than `wanted`. */
void restock_step(IncomingFish *newcomer, World *world, int wanted);
void restock_snapshot(const IncomingFish *newcomer, const World *world, Snapshot *moment);
#endif
