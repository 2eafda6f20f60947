/* world/prop/pearl.h: the magic pearl, whose shell rises out of the sand now and then, and
 * opens. */
#ifndef EELTANK_WORLD_PROP_PEARL_H
#define EELTANK_WORLD_PROP_PEARL_H
#include "base/rng.h"
#include "world/snapshot.h"

/* A zeroed pearl is due to appear. */
typedef struct {
    Vec3 position;      /* A point on the sand. */
    bool offered;       /* The shell is rising, or lies open. */
    float openness;     /* From 0, when it is gone, to 1, when it lies open. */
    float seconds_left; /* The time until it is withdrawn, or is due again. */
    int id;             /* It changes with each appearance, so that two are never interpolated. */
} Pearl;

bool pearl_is_due(const Pearl *pearl);
/* Returns whether a crab can take the pearl. */
bool pearl_is_open(const Pearl *pearl);
/* Starts the shell rising at that point of the sand. */
void pearl_offer(Pearl *pearl, Vec3 position);
/* Starts the shell closing, and draws the time until it is due again. */
void pearl_withdraw(Pearl *pearl, Rng *rng);
void pearl_step(Pearl *pearl, Rng *rng);
/* Appends the pearl's prop, if it shows. The prop's roll is the angle by which the shell is
 * open. */
void pearl_snapshot(const Pearl *pearl, float radius, Snapshot *snapshot);
#endif
