#include "format/model/triangulate.h"

/* Its length is twice the area. */
static Vec3 normal_of(const Vec3 *points, int count)
{
    Vec3 sum = vec3(0, 0, 0);
    for (int i = 2; i < count; i++)
        sum = vec3_add(
            sum, vec3_cross(vec3_sub(points[i - 1], points[0]), vec3_sub(points[i], points[0])));
    return sum;
}

/* Above zero if the way from a through b to c turns as the polygon does on the whole. */
static float turn(const Triangulator *cutter, int a, int b, int c)
{
    const Vec3 *points = cutter->outline.items;
    return vec3_dot(vec3_cross(vec3_sub(points[b], points[a]), vec3_sub(points[c], points[a])),
                    cutter->normal);
}

/* A fan from the first point covers the polygon exactly unless some of it folds back. Rounding is
 * allowed to fold a millionth. */
static bool can_be_a_fan(const Triangulator *cutter)
{
    float folded = 0;
    for (int i = 2; i < cutter->outline.count; i++)
        folded -= float_min(turn(cutter, 0, i - 1, i), 0);
    return folded <= 1e-6f * vec3_dot(cutter->normal, cutter->normal);
}

/* An outline that goes in to a hole and out again passes the same point twice. */
static bool is_at_a_corner(const Triangulator *cutter, int point, const ModelTriangle *facet)
{
    const Vec3 *points = cutter->outline.items;
    for (int i = 0; i < 3; i++)
        if (vec3_distance(points[point], points[facet->corners[i]]) == 0)
            return true;
    return false;
}

/* An ear is a corner that points outward, and has no other point within it. */
static bool is_ear(Triangulator *cutter, const ModelTriangle *facet)
{
    const int a = facet->corners[0];
    const int b = facet->corners[1];
    const int c = facet->corners[2];
    cutter->steps++;
    if (turn(cutter, a, b, c) < 0)
        return false;
    for (int other = cutter->next.items[c]; other != a; other = cutter->next.items[other]) {
        cutter->steps++;
        if (turn(cutter, c, a, other) >= 0 && turn(cutter, a, b, other) >= 0 &&
            turn(cutter, b, c, other) >= 0 && !is_at_a_corner(cutter, other, facet))
            return false;
    }
    return true;
}

bool triangulate_polygon(Triangulator *cutter)
{
    const int count = cutter->outline.count;
    cutter->normal = normal_of(cutter->outline.items, count);
    cutter->facets.count = 0;
    LIST_RESIZE(cutter->next, count);
    int *next = cutter->next.items;
    for (int i = 0; i < count; i++)
        next[i] = (i + 1) % count;

    /* An outline that crosses itself may have no ear. What is left of it becomes a fan. */
    bool fan = can_be_a_fan(cutter);
    for (int at = 0, left = count, misses = 0;
         left > 2 && cutter->steps <= MAX_TRIANGULATION_STEPS;) {
        const ModelTriangle facet = {{at, next[at], next[next[at]]}};
        if (fan || is_ear(cutter, &facet)) {
            LIST_APPEND(cutter->facets, facet);
            next[at] = facet.corners[2];
            left--;
            misses = 0;
        } else {
            at = next[at];
            fan = ++misses == left;
        }
    }
    return cutter->facets.count == count - 2;
}

void triangulator_release(Triangulator *cutter)
{
    free(cutter->outline.items);
    free(cutter->facets.items);
    free(cutter->next.items);
}
