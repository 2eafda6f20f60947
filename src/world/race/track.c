/* Samples the track's centre line by arc length, and projects points onto it. */
#include "world/race/track.h"

static const float RING_DEPTH = 2.5f; /* It is more than any eel swims in a tick. */
static const float RING_TOLERANCE =
    1.6f;                             /* A head that is jostled against a ring still passes it. */
static const float SEARCH_MARGIN = 8; /* A racer is looked for this far beyond its section. */

Vec3 track_point(const Track *track, float distance)
{
    const int count = track->points.count;
    const float position = fract(distance / track->length) * (float)count;
    const int index = (int)position;
    return vec3_mix(track->points.items[index % count], track->points.items[(index + 1) % count],
                    position - (float)index);
}

static Vec3 direction_at(const Track *track, float distance)
{
    return vec3_normalize_or(
        vec3_sub(track_point(track, distance + 1), track_point(track, distance - 1)),
        vec3(1, 0, 0));
}

Basis track_basis(const Track *track, float distance)
{
    return basis_facing(track_point(track, distance), direction_at(track, distance));
}

float track_curvature(const Track *track, float distance)
{
    const float reach = 4;
    return wrap_angle(vec3_yaw(direction_at(track, distance + reach)) -
                      vec3_yaw(direction_at(track, distance - reach))) /
           (2 * reach);
}

float track_distance_of_ring(const Track *track, int ring)
{
    return (float)ring * track->length / TRACK_RINGS;
}

bool track_passes_ring(const Track *track, int ring, Vec3 point)
{
    const Basis basis = track_basis(track, track_distance_of_ring(track, ring));
    const float beyond = vec3_dot(vec3_sub(point, basis.origin), basis.forward);
    return beyond >= 0 && beyond < RING_DEPTH &&
           vec3_distance(point, basis_point(&basis, beyond, 0, 0)) < TRACK_RADIUS + RING_TOLERANCE;
}

/* A coarse search finds the nearest sample, and steps along the tangent refine it. */
float track_progress(const Track *track, int ring, Vec3 point)
{
    enum { SAMPLES = 12, REFINEMENTS = 5 };
    const float from = track_distance_of_ring(track, ring) - SEARCH_MARGIN;
    const float to = track_distance_of_ring(track, ring + 1) + SEARCH_MARGIN;
    float best = from;
    float least_gap = HUGE_VALF;
    for (int i = 0; i <= SAMPLES; i++) {
        const float distance = mix(from, to, (float)i / SAMPLES);
        const float gap = vec3_distance(point, track_point(track, distance));
        best = gap < least_gap ? distance : best;
        least_gap = float_min(gap, least_gap);
    }
    for (int i = 0; i < REFINEMENTS; i++)
        best += clamp(
            vec3_dot(vec3_sub(point, track_point(track, best)), direction_at(track, best)), -1, 1);
    return clamp(best, from, to);
}

float track_progress_of(const Track *track, const Snapshot *snapshot, int eel)
{
    return track_progress(track, snapshot->eels.items[eel].ring,
                          snapshot_eel_spheres(snapshot, eel)->centre);
}

bool track_covers(const Track *track, Vec3 centre, float radius)
{
    const float reach = TRACK_RADIUS + radius;
    for (int i = 0; i < track->points.count; i++) {
        const Vec3 way = vec3_horizontal(vec3_sub(centre, track->points.items[i]));
        if (vec3_dot(way, way) < reach * reach)
            return true;
    }
    return false;
}
