/* world/coil/loop.h: the loop that an eel's body makes, seen from above. It is a pure function of a
 * snapshot, so the rules, the HUD, the drawing and the bots agree on it.
 *
 * A loop is the polygon of the spheres from the head to `last_sphere`, closed by a straight gap. */
#ifndef EELTANK_WORLD_COIL_LOOP_H
#define EELTANK_WORLD_COIL_LOOP_H
#include "world/snapshot.h"
#include "world/stage.h"

#define COIL_CLOSING_GAP 6.0f  /* A loop closes at this gap, before perks. */
#define COIL_FORMING_GAP 12.0f /* A loop shows from this gap. */
#define COIL_MIN_AREA 40.0f    /* A smaller loop catches nothing. */
#define COIL_WIDE_AREA 75.0f   /* Only a loop this large holds a puffer. */

/* A zeroed loop means that there is none. */
typedef struct {
    bool forming; /* It is near enough to closing to be shown. A closed loop is also forming. */
    bool closed;
    int last_sphere; /* The index in the eel's body of the sphere that the head is to meet. */
    float gap;       /* The horizontal distance from the head to that sphere. */
    float area;
} CoilLoop;

CoilLoop coil_loop(const Stage *stage, const Snapshot *snapshot, int eel);
/* Returns whether the point is inside a loop that is forming, at any height. */
bool coil_loop_holds(CoilLoop loop, const Snapshot *snapshot, int eel, Vec3 point);
/* Returns whether closing the loop catches the fish: it is prey, inside, in the head's lane, and
 * not a puffer in a narrow loop. */
bool coil_loop_catches(CoilLoop loop, const Stage *stage, const Snapshot *snapshot, int eel,
                       const FishPose *fish);
/* Counts the fish that closing the loop catches. */
int coil_loop_count(CoilLoop loop, const Stage *stage, const Snapshot *snapshot, int eel);
#endif
