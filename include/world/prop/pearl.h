/* world/prop/pearl.h: the magic pearl, whose shell comes up out of the sand now and then, and
 * opens. */
#ifndef EELTANK_WORLD_PROP_PEARL_H
#define EELTANK_WORLD_PROP_PEARL_H
#include "base/rng.h"
#include "world/snapshot.h"

/* Zeroed, it is due. */
typedef struct {
    Vec3 position;      /* on the sand */
    bool offered;       /* it is coming up, or lies open */
    float openness;     /* from 0, when it is gone, to 1, when it lies open */
    float seconds_left; /* seconds until it is withdrawn, or is due again */
    int id;             /* changes with each appearance */
} Pearl;

bool pearl_is_due(const Pearl *pearl);
/* Whether it can be taken. */
bool pearl_is_open(const Pearl *pearl);
void pearl_offer(Pearl *pearl, Vec3 position);
void pearl_withdraw(Pearl *pearl, Rng *rng);
void pearl_step(Pearl *pearl, Rng *rng);
/* Its prop's roll is the angle by which the shell gapes. */
void pearl_snapshot(const Pearl *pearl, float radius, Snapshot *moment);
#endif
