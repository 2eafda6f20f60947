/* Holds the table of hazards, places and moves them, and tests them against the eel. */
#include "world/prop/hazards.h"

#include "world/coil/lanes.h"
#include "world/coil/length.h"

enum { PLACEMENT_TRIES = 200, DRIFT_TICKS = 10 * TICK_RATE, HOOK_REST_TICKS = 4 * TICK_RATE };

static const float START_SPACING = 3 * 1.7f; /* Hazards start at least this far apart. */
static const float DRIFT_SPEED = 1.1f;       /* A jellyfish's mean speed, in units a second. */
static const float MIN_JELLYFISH_SPEED = 0.1f;
static const float PULSE_RATE = 2.6f, SWING_RATE = 1.7f; /* In radians a second. */
static const float HITBOX_SCALE = 0.6f; /* Only this fraction of the eel's radius can be hit. */
static const float HOOK_CUT = 0.7f;     /* A hook cuts the eel this far along its body. */
/* A hook hangs this far from its shoal, so that the two can be told apart. */
static const float HOOK_STANDOFF = 4;

/* A type's `move` is given the hazard to move, and all that it may react to. */
struct HazardStep {
    Hazard *hazard;
    Hazards *hazards;
    const World *world;
};

/* Returns a point of the lane that is clear of the corners that a small picture crops. */
static Vec3 random_visible_point(const Stage *stage, int lane, Rng *rng)
{
    const Vec3 at = rng_in_box(rng, vec3(0.1f, 0, 0.16f), vec3(0.9f, 0, 0.86f));
    return vec3(at.x * stage->size.x, lane_height(stage, lane), at.z * stage->size.z);
}

/* Returns whether a start position is clear of the eel, its path and other hazards. Distances are
 * horizontal, so that no hazard starts above them either. */
static bool is_fair(const Hazards *hazards, const Eel *eel, Vec3 position)
{
    const Vec3 heading = vec3_heading(eel->head.yaw, 0);
    const Vec3 from_head = vec3_horizontal(vec3_sub(position, eel->head.position));
    const float ahead = clamp(vec3_dot(from_head, heading), 0, 2 * eel->head.stats.speed);
    bool fair = vec3_length(vec3_add_scaled(from_head, heading, -ahead)) > HAZARD_CLEARANCE + 2;
    for (int i = 0; fair && i < eel->body.count; i++)
        fair = vec3_horizontal_distance(position, eel->body.items[i].centre) > HAZARD_CLEARANCE;
    for (const Hazard *other = hazards->all; fair && other < hazards->all + hazards->count; other++)
        fair = other->absent_ticks > 0 ||
               vec3_horizontal_distance(position, other->prop.sphere.centre) > START_SPACING;
    return fair;
}

/* Tries one random position for an absent hazard. */
static void try_to_place(Hazards *hazards, Hazard *hazard, const World *world)
{
    Sphere *sphere = &hazard->prop.sphere;
    const Vec3 near = random_visible_point(world->stage, hazard->lane, &hazards->rng);
    hazard->goal = sphere->centre =
        avoid_find_open_water(&world->shoal->avoidance, near, sphere->radius);
    if (is_fair(hazards, &world->eels.items[0], sphere->centre))
        hazard->absent_ticks = 0;
}

Hazards hazards_create(const Stage *stage)
{
    return (Hazards){.rng = rng_seeded(stage->seed, STREAM_RULES)};
}

void hazards_add(Hazards *hazards, const World *world, PropKind kind, int count)
{
    for (int id = 0; id < count && hazards->count < MAX_HAZARDS; id++) {
        const int lane = (hazards->count + 1) % LANE_COUNT;
        Hazard *hazard = &hazards->all[hazards->count++];
        *hazard = (Hazard){.prop = {.kind = kind, .id = id}, .lane = lane, .absent_ticks = 1};
        hazard->prop.sphere.radius = HAZARD_TYPES[kind].radius;
        hazard->prop.roll = rng_angle(&hazards->rng);
        for (int try = 0; try < PLACEMENT_TRIES && hazard->absent_ticks > 0; try++)
            try_to_place(hazards, hazard, world);
    }
}

/* Returns the position of the nearest prey in the hazard's lane, or the hazard's own. */
static Vec3 nearest_prey(const Hazard *hazard, const World *world)
{
    Vec3 target = hazard->prop.sphere.centre;
    float nearest = HUGE_VALF;
    for (int i = 0; i < world->shoal->fish.count; i++) {
        const FishPose *fish = &world->shoal->fish.items[i].pose;
        const float distance = vec3_distance(fish->position, hazard->prop.sphere.centre);
        if (fish->kind != PREY_PLAIN && distance < nearest &&
            lane_at(world->stage, fish->position.y) == hazard->lane) {
            nearest = distance;
            target = fish->position;
        }
    }
    return target;
}

/* Advances a jellyfish's animation and returns its velocity. It spurts as its bell closes.
 * Half of its journeys are to prey, so that it is often in the way of a loop. */
static Vec3 jellyfish_velocity(Hazard *hazard, const World *world, Rng *rng)
{
    Prop *prop = &hazard->prop;
    if (--hazard->timer <= 0 || vec3_horizontal_distance(prop->sphere.centre, hazard->goal) < 1) {
        hazard->goal = rng_next(rng) % 2 ? nearest_prey(hazard, world)
                                         : random_visible_point(world->stage, hazard->lane, rng);
        hazard->timer = DRIFT_TICKS;
    }
    const Vec3 way = vec3_normalize(vec3_horizontal(vec3_sub(hazard->goal, prop->sphere.centre)));
    prop->roll = wrap_angle(prop->roll + PULSE_RATE * TICK);
    prop->yaw = wrap_angle(prop->yaw + clamp(wrap_angle(vec3_yaw(way) - prop->yaw), -TICK, TICK));
    return vec3_scale(way, DRIFT_SPEED * (1 + 0.7f * sine(prop->roll)));
}

/* A player cannot steer the tail, so a jellyfish almost stops beside one, and only a close pass is
 * punished. Jellyfish also repel each other, to leave a way between them. */
static Vec3 keep_distance(const Hazards *hazards, const Hazard *jellyfish, const Eel *eel,
                          Vec3 velocity)
{
    const Vec3 at = jellyfish->prop.sphere.centre;
    for (const Hazard *other = hazards->all; other < hazards->all + hazards->count; other++) {
        if (other->absent_ticks > 0)
            continue;
        const Vec3 away = vec3_horizontal(vec3_sub(at, other->prop.sphere.centre));
        const float spacing = other->lane == jellyfish->lane ? 14 : 7;
        velocity = vec3_add_scaled(velocity, vec3_normalize(away),
                                   2 * DRIFT_SPEED * urgency(vec3_length(away), spacing));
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
    const Vec3 velocity = jellyfish_velocity(step->hazard, step->world, &step->hazards->rng);
    return keep_distance(step->hazards, step->hazard, &step->world->eels.items[0], velocity);
}

/* A hook follows the fish, except while its timer runs after a hit. */
static Vec3 move_hook(const HazardStep *step)
{
    Hazard *hook = step->hazard;
    Prop *prop = &hook->prop;
    prop->roll = wrap_angle(prop->roll + SWING_RATE * TICK);
    hook->timer = int_max(hook->timer - 1, 0);
    if (hook->timer > 0)
        return vec3(0, 0, 0);
    const Vec3 way =
        vec3_horizontal(vec3_sub(nearest_prey(hook, step->world), prop->sphere.centre));
    return vec3_scale(vec3_normalize(way),
                      HAZARD_SPEED * clamp(vec3_length(way) - HOOK_STANDOFF, 0, 1));
}

/* clang-format off */
const HazardType HAZARD_TYPES[PROP_KIND_COUNT] = {
    [PROP_JELLYFISH] = {.name = "jellyfish", .radius = 1.7f, .move = move_jellyfish,
                        .counts = {0, 2, 3, 0, 3, 3, 2, 2, 4, 8, 5, 3},
                        .coil_points = 100, .event = EVENT_STING, .event_text = "Stung!"},
    [PROP_HOOK] =      {.name = "hook", .radius = 1.2f, .move = move_hook, .head_only = true,
                        .counts = {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 2, 0},
                        .event = EVENT_HOOKED, .event_text = "Hooked!"},
};
/* clang-format on */

const HazardType *hazard_type_of_event(EventKind event)
{
    for (const HazardType *type = HAZARD_TYPES; type < HAZARD_TYPES + PROP_KIND_COUNT; type++)
        if (type->name && type->event == event)
            return type;
    return NULL;
}

static void move_hazard(Hazards *hazards, Hazard *hazard, const World *world, bool held)
{
    Sphere *sphere = &hazard->prop.sphere;
    const HazardType *type = &HAZARD_TYPES[hazard->prop.kind];
    Vec3 velocity = type->move ? type->move(&(HazardStep){hazard, hazards, world}) : vec3(0, 0, 0);
    /* A rock may have lifted it out of its lane. */
    velocity.y = lane_height(world->stage, hazard->lane) - sphere->centre.y;
    if (!held)
        sphere->centre =
            avoid_slide(&world->shoal->avoidance, sphere->centre,
                        vec3_add_scaled(sphere->centre, velocity, TICK), sphere->radius);
}

void hazards_step(Hazards *hazards, const World *world, bool held)
{
    for (Hazard *hazard = hazards->all; hazard < hazards->all + hazards->count; hazard++) {
        if (hazard->absent_ticks > 1)
            hazard->absent_ticks--;
        else if (hazard->absent_ticks == 1)
            try_to_place(hazards, hazard, world);
        else
            move_hazard(hazards, hazard, world, held);
    }
}

void hazards_hurt(Hazards *hazards, World *world)
{
    const Eel *eel = &world->eels.items[0];
    for (Hazard *hazard = hazards->all; hazard < hazards->all + hazards->count; hazard++) {
        const HazardType *type = &HAZARD_TYPES[hazard->prop.kind];
        Sphere hitbox = hazard->prop.sphere;
        if (hazard->absent_ticks > 0 || lane_at(world->stage, hitbox.centre.y) != eel->head.lane)
            continue;
        hitbox.radius -= (1 - HITBOX_SCALE) * eel->head.stats.radius;
        const int touched = length_touched_sphere(world, 0, hitbox);
        if (touched == NOT_FOUND || (type->head_only && touched > 0))
            continue;
        const int cut = type->head_only ? (int)(HOOK_CUT * (float)eel->body.count) : touched;
        if (length_sever(world, 0, cut, type->event) > 0 && type->head_only)
            hazard->timer = HOOK_REST_TICKS;
    }
}

void hazards_coil(Hazards *hazards, const World *world, CoilCatch *coil)
{
    for (Hazard *hazard = hazards->all; hazard < hazards->all + hazards->count; hazard++) {
        const int points = HAZARD_TYPES[hazard->prop.kind].coil_points;
        if (hazard->absent_ticks > 0 || points == 0 ||
            !coil_catch_holds(coil, world->stage, hazard->prop.sphere.centre))
            continue;
        hazard->absent_ticks = HAZARD_RETURN_TICKS;
        coil->count++;
        coil->bonus += (int)modified(
            (float)points, perks_modifiers(world->eels.items[coil->eel].pose.perks).hazard_points);
    }
}

void hazards_snapshot(const Hazards *hazards, Snapshot *snapshot)
{
    for (int i = 0; i < hazards->count; i++)
        if (hazards->all[i].absent_ticks == 0)
            LIST_APPEND(snapshot->props, hazards->all[i].prop);
}
