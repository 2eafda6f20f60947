/* Angle-weighted vertex normals, with a crease angle. */
#include "format/model/builder.h"
#include "format/model/dedup.h"

/* Faces that meet at more than 50 degrees form a crease. This is the cosine of that angle. */
static const float CREASE_COSINE = 0.643f;
/* A corner averages at most this many of the faces at its point, which keeps the cost linear. */
enum { MAX_NEIGHBOURS = 24 };

typedef struct {
    Vec3 normal; /* This is the triangle's face normal. */
    float angle;
    int next; /* The wedges at one point form a circular linked list. */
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

/* Links the wedges at each point. They are matched by position and not by index, because files
 * repeat a point for each face or seam. */
static void link_rings(const Vec3 *points, Wedge *wedges, int count)
{
    DedupTable distinct = {0};
    int *firsts = memory_zeroed(count, sizeof *firsts);
    for (int i = 0; i < count; i++) {
        const Vec3 fine = vec3_scale(points[i], 1024);
        const int known = distinct.keys.count;
        const int index = dedup_find_or_add(
            &distinct, (DedupKey){{(uint32_t)fine.x, (uint32_t)fine.y, (uint32_t)fine.z}});
        if (index == known)
            firsts[index] = i;
        wedges[i].next = wedges[firsts[index]].next;
        wedges[firsts[index]].next = i;
    }
    free(firsts);
    dedup_release(&distinct);
}

static Vec3 smooth_normal(const Wedge *wedges, int corner)
{
    Vec3 sum = vec3(0, 0, 0);
    int other = corner;
    for (int i = 0; i < MAX_NEIGHBOURS && (i == 0 || other != corner); i++) {
        if (vec3_dot(wedges[other].normal, wedges[corner].normal) > CREASE_COSINE)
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
            normals[i] = smooth_normal(wedges, i);
    free(wedges);
}
