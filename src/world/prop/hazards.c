/* Holds the table of hazards, places and moves them, and tests them against the eel. */
#include "world/prop/hazards.h"

enum { PLACEMENT_TRIES = 200, DRIFT_TICKS = 25 * TICK_RATE, REELING_TICKS = 4 * TICK_RATE };

static const float START_SPACING = 3 * 1.7f; /* Hazards start at least this far apart. */
static const float DRIFT_SPEED = 0.6f;       /* A jellyfish's mean speed, in units a second. */
static const float MIN_JELLYFISH_SPEED = 0.1f;
static const float PULSE_RATE = 2.6f, SWING_RATE = 1.7f; /* In radians a second. */
static const float REEL_SPEED = 5;                       /* In units a second. */
static const float HITBOX_SCALE = 0.6f; /* Only this fraction of the eel's radius can be hit. */

/* A type's `move` is given the hazard to move, and all that it may react to. */
struct HazardStep {
    Hazard *hazard;
    Hazards *hazards;
    const World *world;
};

/* Returns a point clear of the corners that a small picture crops, with space for tentacles
 * below. */
static Vec3 random_visible_point(const Stage *stage, Rng *rng)
{
    return stage_water_point(stage,
                             rng_in_box(rng, vec3(0.1f, 0.3f, 0.18f), vec3(0.9f, 0.8f, 0.86f)));
}

/* Returns whether a start position is clear of the eel, its path and other hazards. Distances to
 * the eel are horizontal, so that no hazard starts above it either. */
static bool is_fair(const Hazards *hazards, const Eel *eel, Vec3 position)
{
    const Vec3 heading = vec3_heading(eel->head.yaw, 0);
    const Vec3 from_head = vec3_horizontal(vec3_sub(position, eel->head.position));
    const float ahead = clamp(vec3_dot(from_head, heading), 0, 2 * eel->head.stats.speed);
    bool fair = vec3_length(vec3_add_scaled(from_head, heading, -ahead)) > HAZARD_CLEARANCE + 2;
    for (int i = 0; fair && i < eel->body.count; i++)
        fair = vec3_horizontal_distance(position, eel->body.items[i].centre) > HAZARD_CLEARANCE;
    for (int i = 0; fair && i < hazards->count; i++)
        fair = vec3_distance(position, hazards->all[i].prop.sphere.centre) > START_SPACING;
    return fair;
}

static void add_hazard(Hazards *hazards, const World *world, PropKind kind, int id)
{
    Hazard hazard = {.prop = {.kind = kind, .id = id}};
    Sphere *sphere = &hazard.prop.sphere;
    sphere->radius = HAZARD_TYPES[kind].radius;
    hazard.prop.roll = rng_angle(&hazards->rng);
    for (int try = 0; try < PLACEMENT_TRIES && hazards->count < MAX_HAZARDS; try++) {
        sphere->centre = avoid_find_open_water(&world->shoal->avoidance,
                                               random_visible_point(world->stage, &hazards->rng),
                                               sphere->radius);
        if (is_fair(hazards, &world->eels.items[0], sphere->centre)) {
            hazard.goal = sphere->centre;
            hazards->all[hazards->count++] = hazard;
            return;
        }
    }
}

Hazards hazards_create(const World *world)
{
    Hazards hazards = {.rng = rng_seeded(world->stage->seed, STREAM_RULES)};
    for (PropKind kind = 0; kind < PROP_KIND_COUNT; kind++) {
        const int times = level_schedule_count(&HAZARD_TYPES[kind].schedule, world->match.level);
        for (int id = 0; times > 0 && id < HAZARD_TYPES[kind].first_count + times - 1; id++)
            add_hazard(&hazards, world, kind, id);
    }
    return hazards;
}

/* Advances a jellyfish's animation and returns its velocity. It spurts as its bell closes. */
static Vec3 jellyfish_velocity(Hazard *hazard, const Stage *stage, Rng *rng)
{
    Prop *prop = &hazard->prop;
    if (--hazard->timer <= 0 || vec3_distance(prop->sphere.centre, hazard->goal) < 1) {
        hazard->goal = random_visible_point(stage, rng);
        hazard->timer = DRIFT_TICKS;
    }
    const Vec3 way = vec3_normalize(vec3_sub(hazard->goal, prop->sphere.centre));
    prop->roll = wrap_angle(prop->roll + PULSE_RATE * TICK);
    prop->yaw = wrap_angle(prop->yaw + clamp(wrap_angle(vec3_yaw(way) - prop->yaw), -TICK, TICK));
    return vec3_add_scaled(vec3_scale(way, DRIFT_SPEED * (1 + 0.7f * sine(prop->roll))), VEC3_UP,
                           0.5f * sine(prop->roll));
}

/* A player cannot steer the tail, so a jellyfish almost stops beside one, and only a close pass is
 * punished. Jellyfish also repel each other, to leave a way between them. */
static Vec3 keep_distance(const Hazards *hazards, const Hazard *jellyfish, const Eel *eel,
                          Vec3 velocity)
{
    const Vec3 at = jellyfish->prop.sphere.centre;
    for (const Hazard *other = hazards->all; other < hazards->all + hazards->count; other++) {
        const Vec3 away = vec3_horizontal(vec3_sub(at, other->prop.sphere.centre));
        velocity = vec3_add_scaled(velocity, vec3_normalize(away),
                                   2 * DRIFT_SPEED * urgency(vec3_length(away), 12));
    }
    float nearest = HUGE_VALF;
    for (int i = 0; i < eel->body.count; i++)
        nearest = float_min(nearest, vec3_distance(at, eel->body.items[i].centre));
    const float max_speed =
        mix(MIN_JELLYFISH_SPEED, HAZARD_SPEED, smoothstep(4, 7, nearest - eel->head.stats.radius));
    return vec3_clamp_length(velocity, max_speed);
}

static Vec3 move_jellyfish(const HazardStep *step)
{
    const Vec3 velocity = jellyfish_velocity(step->hazard, step->world->stage, &step->hazards->rng);
    return keep_distance(step->hazards, step->hazard, &step->world->eels.items[0], velocity);
}

/* Each hook has a fish of its own to follow, while there are enough. */
static Vec3 target_of(const Hazard *hook, const World *world)
{
    Vec3 target = hook->goal;
    int passed = 0;
    for (int i = 0; i < world->shoal->fish.count; i++) {
        const FishPose *fish = &world->shoal->fish.items[i].pose;
        if (world->stage->scene.species[fish->species].prey && passed++ == hook->prop.id)
            target = fish->position;
    }
    return target;
}

/* A hook follows its fish, and is reeled in while its timer runs. */
static Vec3 move_hook(const HazardStep *step)
{
    Hazard *hook = step->hazard;
    Prop *prop = &hook->prop;
    prop->roll = wrap_angle(prop->roll + SWING_RATE * TICK);
    hook->timer = int_max(hook->timer - 1, 0);
    if (hook->timer > 0)
        return vec3(0, REEL_SPEED, 0);
    const Vec3 goal = stage_clamp_sphere(step->world->stage, target_of(hook, step->world), 4);
    const Vec3 way = vec3_sub(goal, prop->sphere.centre);
    return vec3_scale(way, HAZARD_SPEED / float_max(vec3_length(way), 3));
}

/* clang-format off */
const HazardType HAZARD_TYPES[] = {
    [PROP_JELLYFISH] = {
        .name = "jellyfish", .radius = 1.7f, .first_count = 3, .move = move_jellyfish,
        .event = EVENT_STING, .event_text = "Stung!",
        .schedule = {.tanks = {5, 9, 13, 16, 20}, .again = "More jellyfish",
                     .brief = "Jellyfish sting, even your tail",
                     .full = "Jellyfish sting, even your tail. A bright one is level with you."}},
    [PROP_HOOK] = {
        .name = "hook", .radius = 1.2f, .first_count = 1, .move = move_hook, .head_only = true,
        .touch_ticks = REELING_TICKS, .event = EVENT_HOOKED, .event_text = "Hooked!",
        .schedule = {.tanks = {6, 14, 22}, .again = "Another hook",
                     .brief = "A hook: keep your head off the bait",
                     .full = "A hook follows the fish. Keep your head away from the bait."}},
    [PROP_TAIL] = {0},
};
/* clang-format on */
_Static_assert(COUNT_OF(HAZARD_TYPES) == PROP_KIND_COUNT,
               "a new PropKind needs a row in HAZARD_TYPES, which is {0} if it is harmless");

const HazardType *hazard_type_of_event(EventKind event)
{
    for (const HazardType *type = HAZARD_TYPES; type < HAZARD_TYPES + PROP_KIND_COUNT; type++)
        if (type->name && type->event == event)
            return type;
    return NULL;
}

void hazards_step(Hazards *hazards, const World *world, bool held)
{
    for (Hazard *hazard = hazards->all; hazard < hazards->all + hazards->count; hazard++) {
        Sphere *sphere = &hazard->prop.sphere;
        const HazardType *type = &HAZARD_TYPES[hazard->prop.kind];
        const Vec3 velocity =
            type->move ? type->move(&(HazardStep){hazard, hazards, world}) : vec3(0, 0, 0);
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
        const int touch_ticks = HAZARD_TYPES[prop->kind].touch_ticks;
        for (int i = 0; i < hazard_exposed_spheres(prop, eel->body.count); i++) {
            const Sphere *part = &eel->body.items[i];
            if (vec3_distance(part->centre, prop->sphere.centre) <
                prop->sphere.radius + HITBOX_SCALE * part->radius) {
                hazard->timer = touch_ticks > 0 ? touch_ticks : hazard->timer;
                return prop;
            }
        }
    }
    return NULL;
}

void hazards_snapshot(const Hazards *hazards, Snapshot *snapshot)
{
    for (int i = 0; i < hazards->count; i++)
        LIST_APPEND(snapshot->props, hazards->all[i].prop);
}
