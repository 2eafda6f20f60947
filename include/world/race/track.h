/* world/race/track.h: a closed course through the water, and where a racer is on it.
 *
 * A distance is measured along its middle from the gate, and goes on growing from lap to lap.
 * Rings are counted likewise: the gate is ring 0, and ring TRACK_RINGS, and so on. In a race an
 * eel's score is the last ring that it has passed, and it must pass each in turn. */
#ifndef EELTANK_WORLD_RACE_TRACK_H
#define EELTANK_WORLD_RACE_TRACK_H
#include "base/mat4.h"
#include "world/snapshot.h"

enum { TRACK_RINGS = 8 };
#define TRACK_RADIUS 4.6f /* of a ring, and from the middle to either fence */

/* Zeroed, there is none, and only track_covers() may be asked. */
typedef struct {
    LIST_OF(Vec3) points; /* evenly spaced, from the gate; the last leads back to the first */
    float length;
} Track;

Vec3 track_point(const Track *track, float distance);
/* They face the way that is swum. */
Basis track_basis(const Track *track, float distance);
/* Radians that it turns to the left in each unit, about there. */
float track_curvature(const Track *track, float distance);

float track_distance_of_ring(const Track *track, int ring);
/* Whether the point is just through that ring. */
bool track_passes_ring(const Track *track, int ring, Vec3 point);
/* The distance that is abreast of a point, on or about the stretch which follows that ring. */
float track_progress(const Track *track, int ring, Vec3 point);
float track_progress_of(const Track *track, const Snapshot *moment, int eel);

/* Whether any of a disc on the sand lies between the fences. */
bool track_covers(const Track *track, Vec3 centre, float radius);
#endif
