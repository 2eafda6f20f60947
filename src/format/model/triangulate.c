/* Triangulates a polygon as a fan where that is exact, and otherwise by ear clipping. */
#include "format/model/triangulate.h"

/* Returns the polygon's normal, whose length is twice its area. */
static Vec3 normal_of(const Vec3 *points, int count)
{
    Vec3 sum = vec3(0, 0, 0);
    for (int i = 2; i < count; i++)
        sum = vec3_add(
            sum, vec3_cross(vec3_sub(points[i - 1], points[0]), vec3_sub(points[i], points[0])));
    return sum;
}

/* The orientation test: the result is positive if a, b, c wind the same way as the polygon. */
static float orientation(const Triangulator *triangulator, int a, int b, int c)
{
    const Vec3 *points = triangulator->outline.items;
    return vec3_dot(vec3_cross(vec3_sub(points[b], points[a]), vec3_sub(points[c], points[a])),
                    triangulator->normal);
}

/* A fan from the first point covers the polygon exactly unless one of its triangles winds backward.
 * A millionth of the area may do so, to allow for rounding. */
static bool can_be_a_fan(const Triangulator *triangulator)
{
    float folded = 0;
    for (int i = 2; i < triangulator->outline.count; i++)
        folded -= float_min(orientation(triangulator, 0, i - 1, i), 0);
    return folded <= 1e-6f * vec3_dot(triangulator->normal, triangulator->normal);
}

/* An outline that is bridged to a hole passes through the same point twice. */
static bool is_at_a_corner(const Triangulator *triangulator, int point,
                           const ModelTriangle *triangle)
{
    const Vec3 *points = triangulator->outline.items;
    for (int i = 0; i < 3; i++)
        if (vec3_distance(points[point], points[triangle->corners[i]]) == 0)
            return true;
    return false;
}

/* An ear is a convex corner whose triangle contains no other point of the outline. */
static bool is_ear(Triangulator *triangulator, const ModelTriangle *triangle)
{
    const int a = triangle->corners[0];
    const int b = triangle->corners[1];
    const int c = triangle->corners[2];
    triangulator->steps++;
    if (orientation(triangulator, a, b, c) < 0)
        return false;
    for (int other = triangulator->next.items[c]; other != a;
         other = triangulator->next.items[other]) {
        triangulator->steps++;
        if (orientation(triangulator, c, a, other) >= 0 &&
            orientation(triangulator, a, b, other) >= 0 &&
            orientation(triangulator, b, c, other) >= 0 &&
            !is_at_a_corner(triangulator, other, triangle))
            return false;
    }
    return true;
}

bool triangulate_polygon(Triangulator *triangulator)
{
    const int count = triangulator->outline.count;
    triangulator->normal = normal_of(triangulator->outline.items, count);
    triangulator->triangles.count = 0;
    LIST_RESIZE(triangulator->next, count);
    int *next = triangulator->next.items;
    for (int i = 0; i < count; i++)
        next[i] = (i + 1) % count;

    /* A self-intersecting outline may have no ear. The rest of it then becomes a fan. */
    bool fan = can_be_a_fan(triangulator);
    for (int at = 0, left = count, misses = 0;
         left > 2 && triangulator->steps <= MAX_TRIANGULATION_STEPS;) {
        const ModelTriangle triangle = {.corners = {at, next[at], next[next[at]]}};
        if (fan || is_ear(triangulator, &triangle)) {
            LIST_APPEND(triangulator->triangles, triangle);
            next[at] = triangle.corners[2];
            left--;
            misses = 0;
        } else {
            at = next[at];
            fan = ++misses == left;
        }
    }
    return triangulator->triangles.count == count - 2;
}

void triangulator_release(Triangulator *triangulator)
{
    free(triangulator->outline.items);
    free(triangulator->triangles.items);
    free(triangulator->next.items);
}
