#include "world/fish/avoid.h"

static const float NEARBY = 5;        /* a square lists the spheres that come so close to it */
static const float FORESIGHT = 0.45f; /* seconds */
static const float SKIN = 1e-3f;      /* what is pushed clear is pushed so much farther */

static void list_if_near(Bounds *bounds, int column, int row, Sphere sphere)
{
    const float width = 1 / bounds->squares_a_unit.x;
    const float depth = 1 / bounds->squares_a_unit.z;
    const Vec3 centre = sphere.centre;
    const Vec3 nearest =
        vec3(clamp(centre.x, (float)column * width, (float)(column + 1) * width), centre.y,
             clamp(centre.z, (float)row * depth, (float)(row + 1) * depth));
    if (vec3_distance(nearest, centre) < sphere.radius + NEARBY)
        LIST_APPEND(bounds->spheres, sphere);
}

void bounds_furnish(Bounds *bounds, const Stage *stage, const Furnishing *furnishing)
{
    bounds->stage = stage;
    bounds->squares_a_unit =
        vec3(BOUNDS_SQUARES / stage->size.x, 0, BOUNDS_SQUARES / stage->size.z);
    bounds->spheres.count = 0;
    for (int square = 0; square < BOUNDS_SQUARES * BOUNDS_SQUARES; square++) {
        const int column = square % BOUNDS_SQUARES;
        const int row = square / BOUNDS_SQUARES;
        for (int i = 0; i < furnishing->obstacle_count; i++)
            list_if_near(bounds, column, row, furnishing->obstacles[i].sphere);
        for (int i = 0; i < stage->solids.count; i++)
            list_if_near(bounds, column, row, stage->solids.items[i]);
        bounds->starts[square + 1] = bounds->spheres.count;
    }
    bounds->summit = 0;
    for (int i = 0; i < stage->terrain.columns * stage->terrain.rows; i++)
        bounds->summit = greater(bounds->summit, stage->terrain.heights[i]);
}

void bounds_release(Bounds *bounds)
{
    free(bounds->spheres.items);
    *bounds = (Bounds){0};
}

static int square_under(const Bounds *bounds, Vec3 at)
{
    return int_clamp((int)(at.z * bounds->squares_a_unit.z), 0, BOUNDS_SQUARES - 1) *
               BOUNDS_SQUARES +
           int_clamp((int)(at.x * bounds->squares_a_unit.x), 0, BOUNDS_SQUARES - 1);
}

static Vec3 shun_tank(const Stage *stage, const Course *course, Vec3 soon)
{
    const Vec3 size = stage->size;
    const float margin =
        course->shyness * lesser(course->length + 2, 0.25f * lesser(size.x, size.z));
    const float headroom = course->shyness * 3;
    /* Ground that rises faster than it can climb is for shun_cliffs(). */
    const float floor = lesser(terrain_height(&stage->terrain, soon.x, soon.z),
                               terrain_height(&stage->terrain, course->at.x, course->at.z) + 1);
    return vec3(urgency(soon.x, margin) - urgency(size.x - soon.x, margin),
                urgency(soon.y - floor, headroom) - urgency(stage->surface - soon.y, headroom),
                urgency(soon.z, margin) - urgency(size.z - soon.z, margin));
}

/* Feels all round, near and far, for ground that stands as high as it swims. */
static Vec3 shun_cliffs(const Bounds *bounds, const Course *course, Vec3 soon)
{
    static const Vec3 around[] = {{1, 0, 0},  {0.5f, 0, 0.866f},   {-0.5f, 0, 0.866f},
                                  {-1, 0, 0}, {-0.5f, 0, -0.866f}, {0.5f, 0, -0.866f}};
    Vec3 push = {0};
    if (course->at.y > bounds->summit + 1)
        return push;
    const float reach = course->shyness * (1.8f + 0.6f * course->length);
    for (int i = 0; i < 2 * COUNT_OF(around); i++) {
        const Vec3 feeler = around[i / 2];
        const Vec3 tip = vec3_along(soon, feeler, i % 2 ? reach : reach / 2);
        const float height = terrain_height(&bounds->stage->terrain, tip.x, tip.z);
        push = vec3_along(push, feeler, -0.3f * smoothstep(-1, 1, height - course->at.y));
    }
    return push;
}

/* Sideways from a sphere that lies in its path, and straight away from one that is close. */
static Vec3 shun_spheres(const Bounds *bounds, const Course *course)
{
    const float look = lesser(1 + 0.5f * course->length + 2 * FORESIGHT * course->speed, 6);
    const float margin = lesser(0.8f + 0.3f * course->length, NEARBY - look / 2);
    const Vec3 middle = vec3_along(course->at, course->heading, look / 2);
    const int square = square_under(bounds, middle);
    Vec3 push = {0};
    for (int i = bounds->starts[square]; i < bounds->starts[square + 1]; i++) {
        const Sphere *sphere = &bounds->spheres.items[i];
        const Vec3 away = vec3_sub(course->at, sphere->centre);
        const float ahead = -vec3_dot(away, course->heading);
        const Vec3 closest = vec3_along(away, course->heading, clamp(ahead, 0, look));
        const float danger = sphere->radius + margin;
        if (vec3_dot(closest, closest) >= danger * danger)
            continue;
        const float need = lesser(urgency(vec3_length(closest) - sphere->radius, margin), 1);
        Vec3 aside = vec3_along(away, course->heading, greater(ahead, 0));
        aside.y *= 0.6f; /* it turns more readily than it climbs */
        aside = vec3_unit_or(aside, vec3_cross(VEC3_UP, course->heading));
        push = vec3_along(push, aside, 0.7f * need);
        push = vec3_along(push, vec3_unit(away),
                          need * urgency(vec3_length(away) - sphere->radius, 1.5f * margin));
    }
    return vec3_at_most(push, 1.5f);
}

Vec3 bounds_shun(const Bounds *bounds, const Course *course)
{
    const Vec3 soon = vec3_along(course->at, course->heading, FORESIGHT * course->speed);
    return vec3_add(
        vec3_add(shun_tank(bounds->stage, course, soon), shun_cliffs(bounds, course, soon)),
        shun_spheres(bounds, course));
}

/* The first sphere that the ball overlaps, or NULL. */
static const Sphere *sphere_hit(const Bounds *bounds, Vec3 at, float radius)
{
    const int square = square_under(bounds, at);
    for (int i = bounds->starts[square]; i < bounds->starts[square + 1]; i++) {
        const Sphere *sphere = &bounds->spheres.items[i];
        const Vec3 away = vec3_sub(at, sphere->centre);
        if (vec3_dot(away, away) < (sphere->radius + radius) * (sphere->radius + radius))
            return sphere;
    }
    return NULL;
}

/* Like stage_confine(), but a steep face pushes outward, where that would lift. */
static Vec3 into_tank(const Bounds *bounds, Vec3 at, float radius)
{
    const Stage *stage = bounds->stage;
    at = vec3(clamp(at.x, radius, stage->size.x - radius), lesser(at.y, stage->surface - radius),
              clamp(at.z, radius, stage->size.z - radius));
    const float underside = at.y - 2 * radius; /* the most that stage_floor() allows for a slope */
    if (underside > bounds->summit || underside > terrain_height(&stage->terrain, at.x, at.z))
        return at;
    const Vec3 normal = terrain_normal(&stage->terrain, at.x, at.z);
    const float sunk = greater(stage_floor(stage, at, radius) - at.y, 0);
    return stage_confine(stage, vec3_along(at, normal, 1.2f * sunk * normal.y), radius);
}

/* Fails in a crevice, where each push out of one thing is a push into another. */
static bool push_clear(const Bounds *bounds, Vec3 *at, float radius)
{
    for (int round = 0; round < 6; round++) {
        *at = into_tank(bounds, *at, radius);
        const Sphere *sphere = sphere_hit(bounds, *at, radius);
        if (!sphere)
            return true;
        *at = vec3_along(sphere->centre, vec3_unit_or(vec3_sub(*at, sphere->centre), VEC3_UP),
                         sphere->radius + radius + SKIN);
    }
    return false;
}

Vec3 bounds_slide(const Bounds *bounds, Vec3 from, Vec3 to, float radius)
{
    const Vec3 meant = vec3_sub(to, from);
    if (!push_clear(bounds, &to, radius))
        return from;
    const Vec3 moved = vec3_sub(to, from);
    return vec3_dot(moved, moved) < 4 * vec3_dot(meant, meant) ? to : from;
}

Vec3 bounds_open_water(const Bounds *bounds, Vec3 near, float radius)
{
    const Stage *stage = bounds->stage;
    near = stage_confine(stage, near, radius);
    Vec3 place = near;
    if (push_clear(bounds, &place, radius))
        return place;
    /* Tries the faces, edges and corners of ever larger cubes, until one takes in the tank. */
    float half_side = 0.5f;
    while (half_side < 1.4f * vec3_length(stage->size)) {
        for (int i = 0; i < 27; i++) {
            const int steps[] = {i % 3 - 1, 1 - i / 9, i / 3 % 3 - 1};
            const Vec3 way = vec3((float)steps[0], (float)steps[1], (float)steps[2]);
            place = stage_confine(stage, vec3_along(near, way, half_side), radius);
            if (!sphere_hit(bounds, place, radius))
                return place;
        }
        half_side *= 1.4f;
    }
    return near;
}
