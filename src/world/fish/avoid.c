/* Steers fish around obstacles, and pushes them out of any that they touch. */
#include "world/fish/avoid.h"

#include "world/colliders.h"

static const float NEARBY = 5;         /* A cell lists the spheres that come this close to it. */
static const float LOOK_AHEAD = 0.45f; /* In seconds. */
static const float SKIN = 1e-3f;       /* A push out of a sphere goes this much farther. */

static void list_if_near(Avoidance *avoidance, int column, int row, Sphere sphere)
{
    const float width = 1 / avoidance->cells_per_unit.x;
    const float depth = 1 / avoidance->cells_per_unit.z;
    const Vec3 centre = sphere.centre;
    const Vec3 nearest =
        vec3(clamp(centre.x, (float)column * width, (float)(column + 1) * width), centre.y,
             clamp(centre.z, (float)row * depth, (float)(row + 1) * depth));
    if (vec3_distance(nearest, centre) < sphere.radius + NEARBY)
        LIST_APPEND(avoidance->spheres, sphere);
}

void avoid_set_obstacles(Avoidance *avoidance, const Stage *stage, const Zones *zones)
{
    const int count = stage->solids.count + zones->obstacle_count;
    avoidance->stage = stage;
    avoidance->cells_per_unit =
        vec3(AVOID_GRID_SIZE / stage->size.x, 0, AVOID_GRID_SIZE / stage->size.z);
    avoidance->spheres.count = 0;
    for (int cell = 0; cell < AVOID_GRID_SIZE * AVOID_GRID_SIZE; cell++) {
        const int column = cell % AVOID_GRID_SIZE;
        const int row = cell / AVOID_GRID_SIZE;
        /* Obstacles go before solids. The order affects float sums, and so the traces. */
        for (int i = 0; i < count; i++)
            list_if_near(avoidance, column, row,
                         *colliders_get(stage, zones, (i + stage->solids.count) % count));
        avoidance->cell_starts[cell + 1] = avoidance->spheres.count;
    }
    avoidance->max_ground_height = 0;
    for (int i = 0; i < stage->terrain.columns * stage->terrain.rows; i++)
        avoidance->max_ground_height =
            float_max(avoidance->max_ground_height, stage->terrain.heights[i]);
}

void avoid_release(Avoidance *avoidance)
{
    free(avoidance->spheres.items);
    *avoidance = (Avoidance){0};
}

static int cell_under(const Avoidance *avoidance, Vec3 at)
{
    return int_clamp((int)(at.z * avoidance->cells_per_unit.z), 0, AVOID_GRID_SIZE - 1) *
               AVOID_GRID_SIZE +
           int_clamp((int)(at.x * avoidance->cells_per_unit.x), 0, AVOID_GRID_SIZE - 1);
}

static Vec3 avoid_walls(const Stage *stage, const SteeringAgent *agent, Vec3 predicted)
{
    const Vec3 size = stage->size;
    const float margin =
        agent->margin_scale * float_min(agent->length + 2, 0.25f * float_min(size.x, size.z));
    const float headroom = agent->margin_scale * 3;
    /* Ground that rises faster than a fish can climb is left to avoid_cliffs(). */
    const float floor =
        float_min(terrain_height(&stage->terrain, predicted.x, predicted.z),
                  terrain_height(&stage->terrain, agent->position.x, agent->position.z) + 1);
    return vec3(urgency(predicted.x, margin) - urgency(size.x - predicted.x, margin),
                urgency(predicted.y - floor, headroom) -
                    urgency(stage->surface - predicted.y, headroom),
                urgency(predicted.z, margin) - urgency(size.z - predicted.z, margin));
}

/* Probes all round with feelers of two lengths, for ground that is as high as the fish. */
static Vec3 avoid_cliffs(const Avoidance *avoidance, const SteeringAgent *agent, Vec3 predicted)
{
    static const Vec3 around[] = {{1, 0, 0},  {0.5f, 0, 0.866f},   {-0.5f, 0, 0.866f},
                                  {-1, 0, 0}, {-0.5f, 0, -0.866f}, {0.5f, 0, -0.866f}};
    Vec3 push = {0};
    if (agent->position.y > avoidance->max_ground_height + 1)
        return push;
    const float reach = agent->margin_scale * (1.8f + 0.6f * agent->length);
    for (int i = 0; i < 2 * COUNT_OF(around); i++) {
        const Vec3 feeler = around[i / 2];
        const Vec3 tip = vec3_add_scaled(predicted, feeler, i % 2 ? reach : reach / 2);
        const float height = terrain_height(&avoidance->stage->terrain, tip.x, tip.z);
        push = vec3_add_scaled(push, feeler, -0.3f * smoothstep(-1, 1, height - agent->position.y));
    }
    return push;
}

/* Steers sideways from a sphere that lies in the path, and straight away from one that is close. */
static Vec3 avoid_spheres(const Avoidance *avoidance, const SteeringAgent *agent)
{
    const float look = float_min(1 + 0.5f * agent->length + 2 * LOOK_AHEAD * agent->speed, 6);
    const float margin = float_min(0.8f + 0.3f * agent->length, NEARBY - look / 2);
    const Vec3 middle = vec3_add_scaled(agent->position, agent->heading, look / 2);
    const int cell = cell_under(avoidance, middle);
    Vec3 push = {0};
    for (int i = avoidance->cell_starts[cell]; i < avoidance->cell_starts[cell + 1]; i++) {
        const Sphere *sphere = &avoidance->spheres.items[i];
        const Vec3 away = vec3_sub(agent->position, sphere->centre);
        const float ahead = -vec3_dot(away, agent->heading);
        const Vec3 closest = vec3_add_scaled(away, agent->heading, clamp(ahead, 0, look));
        const float danger = sphere->radius + margin;
        if (vec3_dot(closest, closest) >= danger * danger)
            continue;
        const float strength = float_min(urgency(vec3_length(closest) - sphere->radius, margin), 1);
        Vec3 aside = vec3_add_scaled(away, agent->heading, float_max(ahead, 0));
        aside.y *= 0.6f; /* A fish turns more readily than it climbs. */
        aside = vec3_normalize_or(aside, vec3_cross(VEC3_UP, agent->heading));
        push = vec3_add_scaled(push, aside, 0.7f * strength);
        push =
            vec3_add_scaled(push, vec3_normalize(away),
                            strength * urgency(vec3_length(away) - sphere->radius, 1.5f * margin));
    }
    return vec3_clamp_length(push, 1.5f);
}

Vec3 avoid_steer(const Avoidance *avoidance, const SteeringAgent *agent)
{
    const Vec3 predicted =
        vec3_add_scaled(agent->position, agent->heading, LOOK_AHEAD * agent->speed);
    return vec3_add(vec3_add(avoid_walls(avoidance->stage, agent, predicted),
                             avoid_cliffs(avoidance, agent, predicted)),
                    avoid_spheres(avoidance, agent));
}

/* Returns the first obstacle that a sphere at that point overlaps, or NULL. */
static const Sphere *sphere_hit(const Avoidance *avoidance, Vec3 at, float radius)
{
    const int cell = cell_under(avoidance, at);
    for (int i = avoidance->cell_starts[cell]; i < avoidance->cell_starts[cell + 1]; i++) {
        const Sphere *sphere = &avoidance->spheres.items[i];
        const Vec3 away = vec3_sub(at, sphere->centre);
        if (vec3_dot(away, away) < (sphere->radius + radius) * (sphere->radius + radius))
            return sphere;
    }
    return NULL;
}

/* This is like stage_clamp_sphere(), but a steep slope pushes outward and not upward. */
static Vec3 into_tank(const Avoidance *avoidance, Vec3 at, float radius)
{
    const Stage *stage = avoidance->stage;
    at = vec3(clamp(at.x, radius, stage->size.x - radius), float_min(at.y, stage->surface - radius),
              clamp(at.z, radius, stage->size.z - radius));
    const float underside =
        at.y - 2 * radius; /* A slope adds at most one radius to the floor's height. */
    if (underside > avoidance->max_ground_height ||
        underside > terrain_height(&stage->terrain, at.x, at.z))
        return at;
    const Vec3 normal = terrain_normal(&stage->terrain, at.x, at.z);
    const float sunk = float_max(stage_floor_height(stage, at, radius) - at.y, 0);
    return stage_clamp_sphere(stage, vec3_add_scaled(at, normal, 1.2f * sunk * normal.y), radius);
}

/* Resolves overlaps one at a time. It fails in a crevice, where each push causes another
 * overlap. */
static bool push_clear(const Avoidance *avoidance, Vec3 *at, float radius)
{
    for (int attempt = 0; attempt < 6; attempt++) {
        *at = into_tank(avoidance, *at, radius);
        const Sphere *sphere = sphere_hit(avoidance, *at, radius);
        if (!sphere)
            return true;
        *at = vec3_add_scaled(sphere->centre,
                              vec3_normalize_or(vec3_sub(*at, sphere->centre), VEC3_UP),
                              sphere->radius + radius + SKIN);
    }
    return false;
}

Vec3 avoid_slide(const Avoidance *avoidance, Vec3 from, Vec3 to, float radius)
{
    const Vec3 intended = vec3_sub(to, from);
    if (!push_clear(avoidance, &to, radius))
        return from;
    const Vec3 moved = vec3_sub(to, from);
    return vec3_dot(moved, moved) < 4 * vec3_dot(intended, intended) ? to : from;
}

Vec3 avoid_find_open_water(const Avoidance *avoidance, Vec3 near, float radius)
{
    const Stage *stage = avoidance->stage;
    near = stage_clamp_sphere(stage, near, radius);
    Vec3 position = near;
    if (push_clear(avoidance, &position, radius))
        return position;
    /* Tries the faces, edges and corners of ever larger cubes, until one takes in the tank. */
    float half_side = 0.5f;
    while (half_side < 1.4f * vec3_length(stage->size)) {
        for (int i = 0; i < 27; i++) {
            const int steps[] = {i % 3 - 1, 1 - i / 9, i / 3 % 3 - 1};
            const Vec3 direction = vec3((float)steps[0], (float)steps[1], (float)steps[2]);
            position =
                stage_clamp_sphere(stage, vec3_add_scaled(near, direction, half_side), radius);
            if (!sphere_hit(avoidance, position, radius))
                return position;
        }
        half_side *= 1.4f;
    }
    return near;
}
