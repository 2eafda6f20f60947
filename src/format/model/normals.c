#include "format/model/normals.h"

#include <stdbool.h>

#include "format/model/dedup.h"

/* The cosine of the angle, 50 degrees, beyond which two faces meet in a crease. */
static const float CREASE = 0.643f;
/* However many faces meet at a point, each heeds only so many, which keeps the cost linear. */
enum { MOST_NEIGHBOURS = 24 };

typedef struct {
    Vec3 normal; /* of its triangle */
    float angle;
    int next; /* in the ring of those at the same point */
} Wedge;

static Wedge wedge_at(const Vec3 *points, int corner)
{
    const Vec3 *triangle = &points[corner - corner % 3];
    const Vec3 out = vec3_normalize(vec3_sub(triangle[(corner + 1) % 3], points[corner]));
    const Vec3 back = vec3_normalize(vec3_sub(triangle[(corner + 2) % 3], points[corner]));
    const Vec3 across = vec3_cross(out, back);
    return (Wedge){vec3_normalize(across), arctangent(vec3_length(across), vec3_dot(out, back)),
                   corner};
}

/* By place and not by number, since files repeat a point for each face or each seam. */
static void link_rings(const Vec3 *points, Wedge *wedges, int count)
{
    DedupTable places = {0};
    int *firsts = memory_zeroed(count, sizeof *firsts);
    for (int i = 0; i < count; i++) {
        const Vec3 fine = vec3_scale(points[i], 1024);
        const int known = places.labels.count;
        const int place = dedup_find_or_add(
            &places, (Label){{(uint32_t)fine.x, (uint32_t)fine.y, (uint32_t)fine.z}});
        if (place == known)
            firsts[place] = i;
        wedges[i].next = wedges[firsts[place]].next;
        wedges[firsts[place]].next = i;
    }
    free(firsts);
    dedup_release(&places);
}

static Vec3 smoothed(const Wedge *wedges, int corner)
{
    Vec3 sum = vec3(0, 0, 0);
    int other = corner;
    for (int i = 0; i < MOST_NEIGHBOURS && (i == 0 || other != corner); i++) {
        if (vec3_dot(wedges[other].normal, wedges[corner].normal) > CREASE)
            sum = vec3_add_scaled(sum, wedges[other].normal, wedges[other].angle);
        other = wedges[other].next;
    }
    return vec3_normalize_or(sum, VEC3_UP);
}

static bool is_missing(Vec3 normal)
{
    return vec3_dot(normal, normal) == 0;
}

void normals_fill_missing(const Vec3 *points, Vec3 *normals, int count)
{
    int first = 0;
    while (first < count && !is_missing(normals[first]))
        first++;
    if (first == count)
        return;
    Wedge *wedges = memory_zeroed(count, sizeof *wedges);
    for (int i = 0; i < count; i++)
        wedges[i] = wedge_at(points, i);
    link_rings(points, wedges, count);
    for (int i = first; i < count; i++)
        if (is_missing(normals[i]))
            normals[i] = smoothed(wedges, i);
    free(wedges);
}
