#include "world/fish/avoid.h"

static const float NEARBY = 5;        /* a square lists the spheres that come so close to it */
static const float FORESIGHT = 0.45f; /* seconds */
static const float SKIN = 1e-3f;      /* what is pushed clear is pushed so much farther */

static void list_if_near(Avoidance *bounds, int column, int row, Sphere sphere)
{
    const float width = 1 / bounds->cells_per_unit.x;
    const float depth = 1 / bounds->cells_per_unit.z;
    const Vec3 centre = sphere.centre;
    const Vec3 nearest =
        vec3(clamp(centre.x, (float)column * width, (float)(column + 1) * width), centre.y,
             clamp(centre.z, (float)row * depth, (float)(row + 1) * depth));
    if (vec3_distance(nearest, centre) < sphere.radius + NEARBY)
        LIST_APPEND(bounds->spheres, sphere);
}

void avoid_set_obstacles(Avoidance *bounds, const Stage *stage, const Zones *furnishing)
{
    bounds->stage = stage;
    bounds->cells_per_unit =
        vec3(AVOID_GRID_SIZE / stage->size.x, 0, AVOID_GRID_SIZE / stage->size.z);
    bounds->spheres.count = 0;
    for (int square = 0; square < AVOID_GRID_SIZE * AVOID_GRID_SIZE; square++) {
        const int column = square % AVOID_GRID_SIZE;
        const int row = square / AVOID_GRID_SIZE;
        for (int i = 0; i < furnishing->obstacle_count; i++)
            list_if_near(bounds, column, row, furnishing->obstacles[i].sphere);
        for (int i = 0; i < stage->solids.count; i++)
            list_if_near(bounds, column, row, stage->solids.items[i]);
        bounds->cell_starts[square + 1] = bounds->spheres.count;
    }
    bounds->max_ground_height = 0;
    for (int i = 0; i < stage->terrain.columns * stage->terrain.rows; i++)
        bounds->max_ground_height = float_max(bounds->max_ground_height, stage->terrain.heights[i]);
}

void avoid_release(Avoidance *bounds)
{
    free(bounds->spheres.items);
    *bounds = (Avoidance){0};
}

static int square_under(const Avoidance *bounds, Vec3 at)
{
    return int_clamp((int)(at.z * bounds->cells_per_unit.z), 0, AVOID_GRID_SIZE - 1) *
               AVOID_GRID_SIZE +
           int_clamp((int)(at.x * bounds->cells_per_unit.x), 0, AVOID_GRID_SIZE - 1);
}

static Vec3 shun_tank(const Stage *stage, const SteeringAgent *course, Vec3 soon)
{
    const Vec3 size = stage->size;
    const float margin =
        course->margin_scale * float_min(course->length + 2, 0.25f * float_min(size.x, size.z));
    const float headroom = course->margin_scale * 3;
    /* Ground that rises faster than it can climb is for shun_cliffs(). */
    const float floor =
        float_min(terrain_height(&stage->terrain, soon.x, soon.z),
                  terrain_height(&stage->terrain, course->position.x, course->position.z) + 1);
    return vec3(urgency(soon.x, margin) - urgency(size.x - soon.x, margin),
                urgency(soon.y - floor, headroom) - urgency(stage->surface - soon.y, headroom),
                urgency(soon.z, margin) - urgency(size.z - soon.z, margin));
}

/* Feels all round, near and far, for ground that stands as high as it swims. */
static Vec3 shun_cliffs(const Avoidance *bounds, const SteeringAgent *course, Vec3 soon)
{
    static const Vec3 around[] = {{1, 0, 0},  {0.5f, 0, 0.866f},   {-0.5f, 0, 0.866f},
                                  {-1, 0, 0}, {-0.5f, 0, -0.866f}, {0.5f, 0, -0.866f}};
    Vec3 push = {0};
    if (course->position.y > bounds->max_ground_height + 1)
        return push;
    const float reach = course->margin_scale * (1.8f + 0.6f * course->length);
    for (int i = 0; i < 2 * COUNT_OF(around); i++) {
        const Vec3 feeler = around[i / 2];
        const Vec3 tip = vec3_add_scaled(soon, feeler, i % 2 ? reach : reach / 2);
        const float height = terrain_height(&bounds->stage->terrain, tip.x, tip.z);
        push =
            vec3_add_scaled(push, feeler, -0.3f * smoothstep(-1, 1, height - course->position.y));
    }
    return push;
}

/* Sideways from a sphere that lies in its path, and straight away from one that is close. */
static Vec3 shun_spheres(const Avoidance *bounds, const SteeringAgent *course)
{
    const float look = float_min(1 + 0.5f * course->length + 2 * FORESIGHT * course->speed, 6);
    const float margin = float_min(0.8f + 0.3f * course->length, NEARBY - look / 2);
    const Vec3 middle = vec3_add_scaled(course->position, course->heading, look / 2);
    const int square = square_under(bounds, middle);
    Vec3 push = {0};
    for (int i = bounds->cell_starts[square]; i < bounds->cell_starts[square + 1]; i++) {
        const Sphere *sphere = &bounds->spheres.items[i];
        const Vec3 away = vec3_sub(course->position, sphere->centre);
        const float ahead = -vec3_dot(away, course->heading);
        const Vec3 closest = vec3_add_scaled(away, course->heading, clamp(ahead, 0, look));
        const float danger = sphere->radius + margin;
        if (vec3_dot(closest, closest) >= danger * danger)
            continue;
        const float need = float_min(urgency(vec3_length(closest) - sphere->radius, margin), 1);
        Vec3 aside = vec3_add_scaled(away, course->heading, float_max(ahead, 0));
        aside.y *= 0.6f; /* it turns more readily than it climbs */
        aside = vec3_normalize_or(aside, vec3_cross(VEC3_UP, course->heading));
        push = vec3_add_scaled(push, aside, 0.7f * need);
        push = vec3_add_scaled(push, vec3_normalize(away),
                               need * urgency(vec3_length(away) - sphere->radius, 1.5f * margin));
    }
    return vec3_clamp_length(push, 1.5f);
}

Vec3 avoid_steer(const Avoidance *bounds, const SteeringAgent *course)
{
    const Vec3 soon = vec3_add_scaled(course->position, course->heading, FORESIGHT * course->speed);
    return vec3_add(
        vec3_add(shun_tank(bounds->stage, course, soon), shun_cliffs(bounds, course, soon)),
        shun_spheres(bounds, course));
}

/* The first sphere that the ball overlaps, or NULL. */
static const Sphere *sphere_hit(const Avoidance *bounds, Vec3 at, float radius)
{
    const int square = square_under(bounds, at);
    for (int i = bounds->cell_starts[square]; i < bounds->cell_starts[square + 1]; i++) {
        const Sphere *sphere = &bounds->spheres.items[i];
        const Vec3 away = vec3_sub(at, sphere->centre);
        if (vec3_dot(away, away) < (sphere->radius + radius) * (sphere->radius + radius))
            return sphere;
    }
    return NULL;
}

/* Like stage_clamp_sphere(), but a steep face pushes outward, where that would lift. */
static Vec3 into_tank(const Avoidance *bounds, Vec3 at, float radius)
{
    const Stage *stage = bounds->stage;
    at = vec3(clamp(at.x, radius, stage->size.x - radius), float_min(at.y, stage->surface - radius),
              clamp(at.z, radius, stage->size.z - radius));
    const float underside =
        at.y - 2 * radius; /* the most that stage_floor_height() allows for a slope */
    if (underside > bounds->max_ground_height ||
        underside > terrain_height(&stage->terrain, at.x, at.z))
        return at;
    const Vec3 normal = terrain_normal(&stage->terrain, at.x, at.z);
    const float sunk = float_max(stage_floor_height(stage, at, radius) - at.y, 0);
    return stage_clamp_sphere(stage, vec3_add_scaled(at, normal, 1.2f * sunk * normal.y), radius);
}

/* Fails in a crevice, where each push out of one thing is a push into another. */
static bool push_clear(const Avoidance *bounds, Vec3 *at, float radius)
{
    for (int round = 0; round < 6; round++) {
        *at = into_tank(bounds, *at, radius);
        const Sphere *sphere = sphere_hit(bounds, *at, radius);
        if (!sphere)
            return true;
        *at = vec3_add_scaled(sphere->centre,
                              vec3_normalize_or(vec3_sub(*at, sphere->centre), VEC3_UP),
                              sphere->radius + radius + SKIN);
    }
    return false;
}

Vec3 avoid_slide(const Avoidance *bounds, Vec3 from, Vec3 to, float radius)
{
    const Vec3 meant = vec3_sub(to, from);
    if (!push_clear(bounds, &to, radius))
        return from;
    const Vec3 moved = vec3_sub(to, from);
    return vec3_dot(moved, moved) < 4 * vec3_dot(meant, meant) ? to : from;
}

Vec3 avoid_find_open_water(const Avoidance *bounds, Vec3 near, float radius)
{
    const Stage *stage = bounds->stage;
    near = stage_clamp_sphere(stage, near, radius);
    Vec3 place = near;
    if (push_clear(bounds, &place, radius))
        return place;
    /* Tries the faces, edges and corners of ever larger cubes, until one takes in the tank. */
    float half_side = 0.5f;
    while (half_side < 1.4f * vec3_length(stage->size)) {
        for (int i = 0; i < 27; i++) {
            const int steps[] = {i % 3 - 1, 1 - i / 9, i / 3 % 3 - 1};
            const Vec3 way = vec3((float)steps[0], (float)steps[1], (float)steps[2]);
            place = stage_clamp_sphere(stage, vec3_add_scaled(near, way, half_side), radius);
            if (!sphere_hit(bounds, place, radius))
                return place;
        }
        half_side *= 1.4f;
    }
    return near;
}
