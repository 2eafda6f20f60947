/* world/mode/restock.h: what the endless modes share: there is always prey to be had, and an eel can
 * eat any number without outgrowing its tank. */
#ifndef EELTANK_WORLD_MODE_RESTOCK_H
#define EELTANK_WORLD_MODE_RESTOCK_H
#include "world/world.h"

/* A fish that is being tipped in from above. Zeroed, there is none. */
typedef struct {
    int ticks_left;
    int species;
    Vec3 goal; /* where it levels out, and joins the shoal */
    float yaw;
} Newcomer;

/* Sees to it that a scene has prey, and leaves the growing of its eels to larder_length(). */
void larder_dress(Scene *scene);
/* In segments, after so many fish. It levels off. */
float larder_length(const Scene *scene, int eaten);

/* One tick. It tips in a fish whenever there are fewer than `wanted`. */
void larder_stock(Newcomer *newcomer, World *world, int wanted);
void larder_capture(const Newcomer *newcomer, const World *world, Moment *moment);
#endif
