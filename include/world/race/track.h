/* world/race/track.h: the race track, a closed polyline through the water, and queries of where a
 * racer is on it.
 *
 * A distance is an arc length along the centre line from the start gate, and keeps growing from lap
 * to lap. Rings are numbered likewise: the gate is ring 0, then ring TRACK_RINGS, and so on. A
 * racer must pass each ring in turn; EelPose.ring is the last that it has passed. */
#ifndef EELTANK_WORLD_RACE_TRACK_H
#define EELTANK_WORLD_RACE_TRACK_H
#include "base/mat4.h"
#include "world/snapshot.h"

enum { TRACK_RINGS = 8 };
#define TRACK_RADIUS 4.6f /* The radius of a ring, and half the width between the fences. */

/* A zeroed track means that there is none; only track_covers() accepts it. */
typedef struct {
    LIST_OF(Vec3) points; /* Evenly spaced from the gate. The last joins the first. */
    float length;
} Track;

/* Returns the point of the centre line at that distance. */
Vec3 track_point(const Track *track, float distance);
/* Returns the orthonormal frame at that distance, facing in the direction of the race. */
Basis track_basis(const Track *track, float distance);
/* Returns the smoothed curvature there, in radians to the left for each unit of distance. */
float track_curvature(const Track *track, float distance);

float track_distance_of_ring(const Track *track, int ring);
/* Returns whether the point is inside that ring and just past it. */
bool track_passes_ring(const Track *track, int ring, Vec3 point);
/* Projects a point onto the centre line and returns its distance. It searches only the section
 * after that ring, and a little beyond each end. */
float track_progress(const Track *track, int ring, Vec3 point);
/* Returns track_progress() for an eel's head and its last ring. */
float track_progress_of(const Track *track, const Snapshot *snapshot, int eel);

/* Returns whether any part of a disc, seen from above, lies between the fences. */
bool track_covers(const Track *track, Vec3 centre, float radius);

/* Returns whether a greedy racer would eat a fish of that species. */
static inline bool race_is_snack(const Species *species)
{
    return species->prey || species->length <= 2;
}
#endif
