#include "world/prop/hazards.h"

enum { TRIES = 200, DRIFT_TICKS = 25 * TICK_RATE, REELING_TICKS = 4 * TICK_RATE };

static const float JELLYFISH_RADIUS = 1.7f, HOOK_RADIUS = 1.2f;
static const float DRIFT = 0.6f; /* units a second, on the whole */
static const float JELLYFISH_CREEP = 0.1f;
static const float PULSE = 2.6f, SWING = 1.7f; /* radians a second */
static const float WINDING = 5;                /* units a second, up or down the line */
static const float GRAZE = 0.6f; /* the share of its girth at which an eel counts as touched */

/* Clear of the corners that a small picture crops, and with room for tentacles below. */
static Vec3 in_plain_sight(const Stage *stage, Rng *rng)
{
    return stage_water_point(stage,
                             rng_in_box(rng, vec3(0.1f, 0.3f, 0.18f), vec3(0.9f, 0.8f, 0.86f)));
}

/* It is judged as if from above, so that none looms over the eel either. */
static bool is_fair(const Hazards *hazards, const Eel *eel, Vec3 place)
{
    const Vec3 heading = vec3_heading(eel->head.yaw, 0);
    const Vec3 from_head = vec3_horizontal(vec3_sub(place, eel->head.position));
    const float ahead = clamp(vec3_dot(from_head, heading), 0, 2 * eel->head.stats.speed);
    bool fair = vec3_length(vec3_add_scaled(from_head, heading, -ahead)) > HAZARD_CLEARANCE + 2;
    for (int i = 0; fair && i < eel->body.count; i++)
        fair = vec3_horizontal_distance(place, eel->body.items[i].centre) > HAZARD_CLEARANCE;
    for (int i = 0; fair && i < hazards->count; i++)
        fair = vec3_distance(place, hazards->all[i].prop.sphere.centre) > 3 * JELLYFISH_RADIUS;
    return fair;
}

static void add(Hazards *hazards, const World *world, PropKind kind, int id)
{
    Hazard hazard = {.prop = {.kind = kind, .id = id}};
    Sphere *sphere = &hazard.prop.sphere;
    sphere->radius = kind == PROP_HOOK ? HOOK_RADIUS : JELLYFISH_RADIUS;
    hazard.prop.roll = rng_angle(&hazards->rng);
    for (int try = 0; try < TRIES && hazards->count < MAX_HAZARDS; try++) {
        sphere->centre = avoid_find_open_water(
            &world->shoal->avoidance, in_plain_sight(world->stage, &hazards->rng), sphere->radius);
        if (is_fair(hazards, &world->eels.items[0], sphere->centre)) {
            hazard.goal = sphere->centre;
            hazards->all[hazards->count++] = hazard;
            return;
        }
    }
}

Hazards hazards_create(const World *world, int jellyfish, int hooks)
{
    Hazards hazards = {.rng = rng_seeded(world->stage->seed, STREAM_RULES)};
    for (int i = 0; i < jellyfish; i++)
        add(&hazards, world, PROP_JELLYFISH, i);
    for (int i = 0; i < hooks; i++)
        add(&hazards, world, PROP_HOOK, i);
    return hazards;
}

/* It spurts as its bell closes. */
static Vec3 drift(Hazard *hazard, const Stage *stage, Rng *rng)
{
    Prop *prop = &hazard->prop;
    if (--hazard->timer <= 0 || vec3_distance(prop->sphere.centre, hazard->goal) < 1) {
        hazard->goal = in_plain_sight(stage, rng);
        hazard->timer = DRIFT_TICKS;
    }
    const Vec3 way = vec3_normalize(vec3_sub(hazard->goal, prop->sphere.centre));
    prop->roll = wrap_angle(prop->roll + PULSE * TICK);
    prop->yaw = wrap_angle(prop->yaw + clamp(wrap_angle(vec3_yaw(way) - prop->yaw), -TICK, TICK));
    return vec3_add_scaled(vec3_scale(way, DRIFT * (1 + 0.7f * sine(prop->roll))), VEC3_UP,
                           0.5f * sine(prop->roll));
}

/* No one can steer a tail, so a jellyfish all but stops beside one: only a close shave is punished.
 * They keep apart, too, and leave a way between them. */
static Vec3 hold_off(const Hazards *hazards, const Hazard *jellyfish, const Eel *eel, Vec3 velocity)
{
    const Vec3 at = jellyfish->prop.sphere.centre;
    for (const Hazard *other = hazards->all; other < hazards->all + hazards->count; other++) {
        const Vec3 away = vec3_horizontal(vec3_sub(at, other->prop.sphere.centre));
        velocity = vec3_add_scaled(velocity, vec3_normalize(away),
                                   2 * DRIFT * urgency(vec3_length(away), 12));
    }
    float nearest = HUGE_VALF;
    for (int i = 0; i < eel->body.count; i++)
        nearest = float_min(nearest, vec3_distance(at, eel->body.items[i].centre));
    const float most =
        mix(JELLYFISH_CREEP, HAZARD_SPEED, smoothstep(4, 7, nearest - eel->head.stats.radius));
    return vec3_clamp_length(velocity, most);
}

/* Each hook has a fish of its own to follow, while there are enough. */
static Vec3 quarry_of(const Hazard *hook, const World *world)
{
    Vec3 quarry = hook->goal;
    int passed = 0;
    for (int i = 0; i < world->shoal->fish.count; i++) {
        const FishPose *fish = &world->shoal->fish.items[i].pose;
        if (world->stage->scene.species[fish->species].prey && passed++ == hook->prop.id)
            quarry = fish->position;
    }
    return quarry;
}

static Vec3 troll(Hazard *hook, const World *world)
{
    Prop *prop = &hook->prop;
    prop->roll = wrap_angle(prop->roll + SWING * TICK);
    hook->timer = int_max(hook->timer - 1, 0);
    if (hook->timer > 0)
        return vec3(0, WINDING, 0);
    const Vec3 goal = stage_clamp_sphere(world->stage, quarry_of(hook, world), 4);
    const Vec3 way = vec3_sub(goal, prop->sphere.centre);
    return vec3_scale(way, HAZARD_SPEED / float_max(vec3_length(way), 3));
}

void hazards_step(Hazards *hazards, const World *world, bool held)
{
    for (Hazard *hazard = hazards->all; hazard < hazards->all + hazards->count; hazard++) {
        Sphere *sphere = &hazard->prop.sphere;
        const Vec3 velocity = hazard->prop.kind == PROP_HOOK
                                  ? troll(hazard, world)
                                  : hold_off(hazards, hazard, &world->eels.items[0],
                                             drift(hazard, world->stage, &hazards->rng));
        if (!held)
            sphere->centre =
                avoid_slide(&world->shoal->avoidance, sphere->centre,
                            vec3_add_scaled(sphere->centre, velocity, TICK), sphere->radius);
    }
}

const Prop *hazards_touch(Hazards *hazards, const Eel *eel)
{
    for (Hazard *hazard = hazards->all; hazard < hazards->all + hazards->count; hazard++) {
        const Prop *prop = &hazard->prop;
        const bool hook = prop->kind == PROP_HOOK;
        for (int i = 0; i < (hook ? 1 : eel->body.count); i++) {
            const Sphere *part = &eel->body.items[i];
            if (vec3_distance(part->centre, prop->sphere.centre) <
                prop->sphere.radius + GRAZE * part->radius) {
                hazard->timer = hook ? REELING_TICKS : hazard->timer;
                return prop;
            }
        }
    }
    return NULL;
}

void hazards_snapshot(const Hazards *hazards, Snapshot *moment)
{
    for (int i = 0; i < hazards->count; i++)
        LIST_APPEND(moment->props, hazards->all[i].prop);
}
