/* Pebbles are spheres under gravity, drag and friction, advanced by Euler integration. */
#include "world/prop/pebble.h"

enum { PATCH_SIZE = 4 /* In world units. */, CLUSTER_PEBBLES = 7 };
static const float REST_HEIGHT = 0.6f; /* The height of a resting centre over the sand, in radii. */
static const float WAKE_REACH = 1.6f;  /* An eel stirs the water this many radii beyond its skin. */
static const float GRAVITY = 11;       /* Gravity less buoyancy, in units a second squared. */
static const float DRAG = 0.7f; /* The fraction of its speed that a pebble loses each second. */
static const float FRICTION = 0.16f;
static const float RESTITUTION = 0.4f;
static const float MAX_PUSH_SPEED = 20;
/* After this long awake, a pebble's friction starts to rise, so that it stops on any slope and in
 * any crevice. */
static const float SETTLE_SECONDS = 4;

static int patch_along(float coordinate, int count)
{
    return (int)clamp(coordinate / PATCH_SIZE, 0, (float)(count - 1));
}

static void put_to_sleep(Pebbles *pebbles, int index)
{
    Pebble *pebble = &pebbles->all.items[index];
    const Vec3 at = pebble->prop.sphere.centre;
    int *first = &pebbles->patches[patch_along(at.z, pebbles->rows) * pebbles->columns +
                                   patch_along(at.x, pebbles->columns)];
    *pebble = (Pebble){.prop = pebble->prop, .next = *first};
    *first = index;
}

static float resting_height(const Stage *stage, const Sphere *stone)
{
    return terrain_height(&stage->terrain, stone->centre.x, stone->centre.z) +
           REST_HEIGHT * stone->radius;
}

static bool can_rest_at(const Stage *stage, const Sphere *stone, const Sphere *solids, int count)
{
    const Vec3 at = stone->centre;
    for (int i = 0; i < count; i++)
        if (vec3_distance(solids[i].centre, at) < solids[i].radius + stone->radius)
            return false;
    return terrain_normal(&stage->terrain, at.x, at.z).y > 0.85f;
}

static Vec3 random_point(Pebbles *pebbles)
{
    const Vec3 size = pebbles->stage->size;
    return rng_in_box(&pebbles->rng, vec3_scale(size, 0.06f), vec3_scale(size, 0.94f));
}

/* Each cluster has one large stone, and smaller ones around it. */
static Sphere place_in_cluster(Pebbles *pebbles, int number, Vec3 cluster)
{
    const Stage *stage = pebbles->stage;
    const float size = stage->scene.pebble.size;
    const Vec3 jitter = rng_in_box(&pebbles->rng, vec3(-PI, 0.8f, 0), vec3(PI, 3.5f, 1));
    Sphere stone = {cluster, size / 2};
    if (number % CLUSTER_PEBBLES > 0) {
        stone.centre = vec3_add_scaled(cluster, vec3_heading(jitter.x, 0), jitter.y * size);
        stone.radius *= mix(0.4f, 0.95f, jitter.z * jitter.z);
    }
    stone.centre = stage_clamp_sphere(stage, stone.centre, stone.radius);
    stone.centre.y = resting_height(stage, &stone);
    return stone;
}

Pebbles *pebbles_create(const Stage *stage, const Sphere *solids, int solid_count)
{
    enum { TRIES = 20 };
    Pebbles *pebbles = memory_zeroed(1, sizeof *pebbles);
    pebbles->stage = stage;
    pebbles->rng = rng_seeded(stage->seed, STREAM_PEBBLES);
    pebbles->columns = (int)ceilf(stage->size.x / PATCH_SIZE);
    pebbles->rows = (int)ceilf(stage->size.z / PATCH_SIZE);
    pebbles->patches = memory_zeroed(pebbles->columns * pebbles->rows, sizeof *pebbles->patches);
    for (int i = 0; i < pebbles->columns * pebbles->rows; i++)
        pebbles->patches[i] = NOT_FOUND;
    LIST_RESERVE(pebbles->awake, stage->scene.pebble.count);

    Vec3 cluster = vec3(0, 0, 0);
    for (int i = 0; i < stage->scene.pebble.count; i++) {
        Pebble pebble = {0};
        pebble.prop.kind = PROP_PEBBLE;
        pebble.prop.id = i;
        pebble.prop.yaw = rng_angle(&pebbles->rng);
        for (int tries = 0; tries < TRIES; tries++) {
            if (i % CLUSTER_PEBBLES == 0 || tries > TRIES / 4)
                cluster = random_point(pebbles);
            pebble.prop.sphere = place_in_cluster(pebbles, i, cluster);
            if (can_rest_at(stage, &pebble.prop.sphere, solids, solid_count))
                break;
        }
        LIST_APPEND(pebbles->all, pebble);
        put_to_sleep(pebbles, i);
    }
    return pebbles;
}

void pebbles_destroy(Pebbles *pebbles)
{
    free(pebbles->all.items);
    free(pebbles->awake.items);
    free(pebbles->patches);
    free(pebbles);
}

static void wake_in_patch(Pebbles *pebbles, int *link, const Sphere *sphere)
{
    while (*link != NOT_FOUND) {
        Pebble *pebble = &pebbles->all.items[*link];
        const Sphere *stone = &pebble->prop.sphere;
        if (vec3_distance(stone->centre, sphere->centre) < sphere->radius + 1.1f * stone->radius) {
            LIST_APPEND(pebbles->awake, *link);
            *link = pebble->next;
        } else {
            link = &pebble->next;
        }
    }
}

void pebbles_wake(Pebbles *pebbles, const Sphere *sphere)
{
    const Vec3 at = sphere->centre;
    const float reach = sphere->radius + pebbles->stage->scene.pebble.size;
    const int last_row = patch_along(at.z + reach, pebbles->rows);
    const int last_column = patch_along(at.x + reach, pebbles->columns);
    for (int z = patch_along(at.z - reach, pebbles->rows); z <= last_row; z++)
        for (int x = patch_along(at.x - reach, pebbles->columns); x <= last_column; x++)
            wake_in_patch(pebbles, &pebbles->patches[z * pebbles->columns + x], sphere);
}

/* Kicks a pebble outward, upward and along with the eel. A near or small pebble is kicked
 * harder. */
static void kick(Pebbles *pebbles, Pebble *pebble, const Sphere *wash, Vec3 flow)
{
    const Sphere *stone = &pebble->prop.sphere;
    const Vec3 out = vec3_sub(stone->centre, wash->centre);
    const float nearness =
        smoothstep(1.4f, 0.5f, vec3_length(out) / (wash->radius + stone->radius));
    const float lightness = 1.4f - stone->radius / pebbles->stage->scene.pebble.size;
    const Vec3 jitter = rng_in_box(&pebbles->rng, vec3(-0.3f, 0.7f, -0.3f), vec3(0.3f, 1.2f, 0.3f));
    const Vec3 way =
        vec3_add_scaled(vec3_add_scaled(jitter, vec3_normalize(vec3_horizontal(out)), 0.7f),
                        vec3_normalize(flow), 0.3f);
    pebble->velocity = vec3_scale(way, float_min(vec3_length(flow), 16) * nearness * lightness);
    pebble->spin = rng_between(&pebbles->rng, -8, 8) * nearness;
}

void pebbles_stir(Pebbles *pebbles, const Eel *eel)
{
    const Stage *stage = pebbles->stage;
    const float speed = head_speed(&eel->head);
    for (int i = 0; i < eel->body.count; i++) {
        const Sphere *body = &eel->body.items[i];
        const Sphere wash = {body->centre, (1 + WAKE_REACH) * body->radius};
        const float sand = terrain_height(&stage->terrain, wash.centre.x, wash.centre.z);
        if (wash.centre.y - sand > 1.5f * wash.radius + stage->scene.pebble.size)
            continue;
        const Vec3 way = i > 0 ? vec3_normalize(vec3_sub(body[-1].centre, body->centre))
                               : vec3_heading(eel->head.yaw, eel->head.pitch);
        const int first = pebbles->awake.count;
        pebbles_wake(pebbles, &wash);
        for (int woken = first; woken < pebbles->awake.count; woken++)
            kick(pebbles, &pebbles->all.items[pebbles->awake.items[woken]], &wash,
                 vec3_scale(way, speed));
    }
}

/* The collision response. A slow impact has no restitution, or the pebble would bounce for ever. */
static void rebound(Pebble *pebble, Vec3 normal)
{
    const float closing = -vec3_dot(pebble->velocity, normal);
    if (closing > 0)
        pebble->velocity = vec3_add_scaled(pebble->velocity, normal,
                                           closing * (closing > 1 ? 1 + RESTITUTION : 1));
}

static bool collide_with_solids(Pebble *pebble, const Sphere *solids, int solid_count)
{
    Sphere *stone = &pebble->prop.sphere;
    bool touched = false;
    for (int i = 0; i < solid_count; i++) {
        Vec3 out = vec3_sub(stone->centre, solids[i].centre);
        const float clear = solids[i].radius + stone->radius;
        if (vec3_dot(out, out) >= clear * clear)
            continue;
        const float depth = clear - vec3_length(out);
        /* A solid that presses from above pushes the pebble sideways, since the sand does not
         * give. */
        out = vec3_normalize_or(vec3(out.x, float_max(out.y, 0), out.z), vec3(1, 0, 0));
        stone->centre =
            vec3_add_scaled(stone->centre, out, float_min(depth, MAX_PUSH_SPEED * TICK));
        rebound(pebble, out);
        touched = true;
    }
    return touched;
}

static bool collide_with_tank(Pebble *pebble, const Stage *stage)
{
    Sphere *stone = &pebble->prop.sphere;
    const Vec3 was = stone->centre;
    stone->centre = vec3(clamp(was.x, stone->radius, stage->size.x - stone->radius),
                         float_min(was.y, stage->surface - stone->radius),
                         clamp(was.z, stone->radius, stage->size.z - stone->radius));
    rebound(pebble, vec3_normalize(vec3_sub(stone->centre, was)));

    const float rest = resting_height(stage, stone);
    if (stone->centre.y > rest + 0.02f)
        return false;
    stone->centre.y = rest;
    rebound(pebble, terrain_normal(&stage->terrain, stone->centre.x, stone->centre.z));
    return true;
}

/* Applies rolling friction, and turns the pebble to roll along its velocity, forward or
 * backward. */
static void roll(Pebble *pebble)
{
    Prop *prop = &pebble->prop;
    const float speed = vec3_length(pebble->velocity);
    const float grip =
        FRICTION * GRAVITY * (1 + float_max(pebble->awake_seconds - SETTLE_SECONDS, 0));
    pebble->velocity =
        vec3_scale(vec3_normalize(pebble->velocity), float_max(speed - grip * TICK, 0));

    const float askew = wrap_angle(2 * (vec3_yaw(pebble->velocity) - prop->yaw)) / 2;
    prop->yaw = wrap_angle(prop->yaw + askew * float_min(3 * speed, 10) * TICK);
    pebble->spin = vec3_dot(pebble->velocity, vec3_heading(prop->yaw, 0)) / prop->sphere.radius;
}

/* Moves a pebble by one tick. Returns whether it has settled. */
static bool step_pebble(Pebble *pebble, const Stage *stage, const Sphere *solids, int solid_count)
{
    Prop *prop = &pebble->prop;
    const Vec3 was = prop->sphere.centre;
    pebble->awake_seconds += TICK;
    prop->sphere.centre = vec3_add_scaled(was, pebble->velocity, TICK);
    prop->roll = wrap_angle(prop->roll + pebble->spin * TICK);
    pebble->velocity = vec3_scale(pebble->velocity, 1 - DRAG * TICK);
    pebble->velocity.y -= GRAVITY * TICK;

    const bool on_solid = collide_with_solids(pebble, solids, solid_count);
    if (!collide_with_tank(pebble, stage) && !on_solid)
        return false;
    roll(pebble);
    const bool still = vec3_length(pebble->velocity) < 1e-4f &&
                       vec3_distance(was, prop->sphere.centre) < 0.1f * TICK;
    return still || pebble->awake_seconds > 3 * SETTLE_SECONDS;
}

void pebbles_step(Pebbles *pebbles, const Sphere *solids, int solid_count)
{
    int kept = 0;
    for (int i = 0; i < pebbles->awake.count; i++) {
        const int index = pebbles->awake.items[i];
        if (step_pebble(&pebbles->all.items[index], pebbles->stage, solids, solid_count))
            put_to_sleep(pebbles, index);
        else
            pebbles->awake.items[kept++] = index;
    }
    pebbles->awake.count = kept;
}

void pebbles_snapshot(const Pebbles *pebbles, Snapshot *snapshot)
{
    for (int i = 0; i < pebbles->all.count; i++)
        LIST_APPEND(snapshot->props, pebbles->all.items[i].prop);
}
