#include "world/prop/pebble.h"

enum { PATCH = 4 /* units along each side */, DRIFT = 7 /* pebbles */ };
static const float BEDDED = 0.6f; /* the height of its centre over the sand, in radii */
static const float WASH = 1.6f;   /* how far beyond its skin an eel stirs the water, in radii */
static const float GRAVITY = 11;  /* less its buoyancy */
static const float DRAG = 0.7f;   /* the share of its speed that the water takes, each second */
static const float FRICTION = 0.16f;
static const float BOUNCE = 0.4f;
static const float FASTEST_SHOVE = 20;
/* After so many seconds it begins to dig in, so that it stops on any slope and in any crevice. */
static const float RESTLESS = 4;

static int patch_along(float coordinate, int count)
{
    return (int)clamp(coordinate / PATCH, 0, (float)(count - 1));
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
           BEDDED * stone->radius;
}

static bool is_good_bed(const Stage *stage, const Sphere *stone, const Sphere *solids, int count)
{
    const Vec3 at = stone->centre;
    for (int i = 0; i < count; i++)
        if (vec3_distance(solids[i].centre, at) < solids[i].radius + stone->radius)
            return false;
    return terrain_normal(&stage->terrain, at.x, at.z).y > 0.85f;
}

static Vec3 anywhere(Pebbles *pebbles)
{
    const Vec3 size = pebbles->stage->size;
    return rng_in_box(&pebbles->rng, vec3_scale(size, 0.06f), vec3_scale(size, 0.94f));
}

/* Each drift has one large stone, and smaller ones about it. */
static Sphere strew(Pebbles *pebbles, int number, Vec3 drift)
{
    const Stage *stage = pebbles->stage;
    const float size = stage->scene.pebble.size;
    const Vec3 whim = rng_in_box(&pebbles->rng, vec3(-PI, 0.8f, 0), vec3(PI, 3.5f, 1));
    Sphere stone = {drift, size / 2};
    if (number % DRIFT > 0) {
        stone.centre = vec3_add_scaled(drift, vec3_heading(whim.x, 0), whim.y * size);
        stone.radius *= mix(0.4f, 0.95f, whim.z * whim.z);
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
    pebbles->columns = (int)ceilf(stage->size.x / PATCH);
    pebbles->rows = (int)ceilf(stage->size.z / PATCH);
    pebbles->patches = memory_zeroed(pebbles->columns * pebbles->rows, sizeof *pebbles->patches);
    for (int i = 0; i < pebbles->columns * pebbles->rows; i++)
        pebbles->patches[i] = NOT_FOUND;
    LIST_RESERVE(pebbles->awake, stage->scene.pebble.count);

    Vec3 drift = vec3(0, 0, 0);
    for (int i = 0; i < stage->scene.pebble.count; i++) {
        Pebble pebble = {0};
        pebble.prop.kind = PROP_PEBBLE;
        pebble.prop.id = i;
        pebble.prop.yaw = rng_angle(&pebbles->rng);
        for (int tries = 0; tries < TRIES; tries++) {
            if (i % DRIFT == 0 || tries > TRIES / 4)
                drift = anywhere(pebbles);
            pebble.prop.sphere = strew(pebbles, i, drift);
            if (is_good_bed(stage, &pebble.prop.sphere, solids, solid_count))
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

/* Outward, upward and along with the eel; the harder for being near, and for being small. */
static void throw_up(Pebbles *pebbles, Pebble *pebble, const Sphere *wash, Vec3 flow)
{
    const Sphere *stone = &pebble->prop.sphere;
    const Vec3 out = vec3_sub(stone->centre, wash->centre);
    const float nearness =
        smoothstep(1.4f, 0.5f, vec3_length(out) / (wash->radius + stone->radius));
    const float lightness = 1.4f - stone->radius / pebbles->stage->scene.pebble.size;
    const Vec3 whim = rng_in_box(&pebbles->rng, vec3(-0.3f, 0.7f, -0.3f), vec3(0.3f, 1.2f, 0.3f));
    const Vec3 way =
        vec3_add_scaled(vec3_add_scaled(whim, vec3_normalize(vec3_horizontal(out)), 0.7f),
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
        const Sphere wash = {body->centre, (1 + WASH) * body->radius};
        const float sand = terrain_height(&stage->terrain, wash.centre.x, wash.centre.z);
        if (wash.centre.y - sand > 1.5f * wash.radius + stage->scene.pebble.size)
            continue;
        const Vec3 way = i > 0 ? vec3_normalize(vec3_sub(body[-1].centre, body->centre))
                               : vec3_heading(eel->head.yaw, eel->head.pitch);
        const int first = pebbles->awake.count;
        pebbles_wake(pebbles, &wash);
        for (int woken = first; woken < pebbles->awake.count; woken++)
            throw_up(pebbles, &pebbles->all.items[pebbles->awake.items[woken]], &wash,
                     vec3_scale(way, speed));
    }
}

/* A slight touch is taken up whole, or it would never stop bouncing. */
static void rebound(Pebble *pebble, Vec3 normal)
{
    const float closing = -vec3_dot(pebble->velocity, normal);
    if (closing > 0)
        pebble->velocity =
            vec3_add_scaled(pebble->velocity, normal, closing * (closing > 1 ? 1 + BOUNCE : 1));
}

static bool meet_solids(Pebble *pebble, const Sphere *solids, int solid_count)
{
    Sphere *stone = &pebble->prop.sphere;
    bool touched = false;
    for (int i = 0; i < solid_count; i++) {
        Vec3 out = vec3_sub(stone->centre, solids[i].centre);
        const float clear = solids[i].radius + stone->radius;
        if (vec3_dot(out, out) >= clear * clear)
            continue;
        const float depth = clear - vec3_length(out);
        /* What bears down on it squeezes it out sideways, since the sand will not give. */
        out = vec3_normalize_or(vec3(out.x, float_max(out.y, 0), out.z), vec3(1, 0, 0));
        stone->centre = vec3_add_scaled(stone->centre, out, float_min(depth, FASTEST_SHOVE * TICK));
        rebound(pebble, out);
        touched = true;
    }
    return touched;
}

static bool meet_tank(Pebble *pebble, const Stage *stage)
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

/* It swings round to roll the way that it is going, forward or backward. */
static void roll(Pebble *pebble)
{
    Prop *prop = &pebble->prop;
    const float speed = vec3_length(pebble->velocity);
    const float grip = FRICTION * GRAVITY * (1 + float_max(pebble->awake_seconds - RESTLESS, 0));
    pebble->velocity =
        vec3_scale(vec3_normalize(pebble->velocity), float_max(speed - grip * TICK, 0));

    const float askew = wrap_angle(2 * (vec3_yaw(pebble->velocity) - prop->yaw)) / 2;
    prop->yaw = wrap_angle(prop->yaw + askew * float_min(3 * speed, 10) * TICK);
    pebble->spin = vec3_dot(pebble->velocity, vec3_heading(prop->yaw, 0)) / prop->sphere.radius;
}

/* Returns whether it has settled. */
static bool tumble(Pebble *pebble, const Stage *stage, const Sphere *solids, int solid_count)
{
    Prop *prop = &pebble->prop;
    const Vec3 was = prop->sphere.centre;
    pebble->awake_seconds += TICK;
    prop->sphere.centre = vec3_add_scaled(was, pebble->velocity, TICK);
    prop->roll = wrap_angle(prop->roll + pebble->spin * TICK);
    pebble->velocity = vec3_scale(pebble->velocity, 1 - DRAG * TICK);
    pebble->velocity.y -= GRAVITY * TICK;

    const bool on_solid = meet_solids(pebble, solids, solid_count);
    if (!meet_tank(pebble, stage) && !on_solid)
        return false;
    roll(pebble);
    const bool still = vec3_length(pebble->velocity) < 1e-4f &&
                       vec3_distance(was, prop->sphere.centre) < 0.1f * TICK;
    return still || pebble->awake_seconds > 3 * RESTLESS;
}

void pebbles_step(Pebbles *pebbles, const Sphere *solids, int solid_count)
{
    int kept = 0;
    for (int i = 0; i < pebbles->awake.count; i++) {
        const int index = pebbles->awake.items[i];
        if (tumble(&pebbles->all.items[index], pebbles->stage, solids, solid_count))
            put_to_sleep(pebbles, index);
        else
            pebbles->awake.items[kept++] = index;
    }
    pebbles->awake.count = kept;
}

void pebbles_snapshot(const Pebbles *pebbles, Snapshot *moment)
{
    for (int i = 0; i < pebbles->all.count; i++)
        LIST_APPEND(moment->props, pebbles->all.items[i].prop);
}
