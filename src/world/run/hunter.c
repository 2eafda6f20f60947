/* Holds the table of hunters, and their state machine. */
#include "world/run/hunter.h"

#include "world/coil/lanes.h"
#include "world/coil/length.h"
#include "world/run/glass_margin.h"

enum { MAX_ATTACKS = 2, SWEEP_TICKS = 20, RECOIL_TICKS = TICK_RATE, HIT_POINTS = 200 };

static const float STRIP_MARGIN = 0.6f; /* A charge's zone is this much wider than the hunter. */
static const float CHARGE_SPEED = 34, RECOIL_SPEED = 14, DRIFT_SPEED = 5, CLIMB_SPEED = 8;
static const float TURN_RATE = 5;       /* In radians a second. */
static const float OVERSHOOT = 6;       /* A charge ends this far beyond its target. */
static const float COILING_ROOM = 9;    /* A stunned hunter drifts this far from the glass. */
static const float FOLLOW_UP = 0.7f;    /* The seconds between two attacks of one series. */
static const float DEEPEST_CUT = 0.65f; /* A strike leaves at least this fraction of the eel. */
static const float HIT_GROWTH = 4;      /* The segments that the eel gains by a wound. */

typedef enum { ATTACK_NONE, ATTACK_CHARGE, ATTACK_SWEEP } Attack;

typedef struct {
    const char *name;
    int health;
    float radius, speed;
    Attack attacks[MAX_ATTACKS]; /* It makes these in turn, and is then stunned. */
    float sweep;                 /* The radius of ATTACK_SWEEP. */
    float stalk, windup, stun;   /* The seconds that each state lasts, while it is unhurt. */
} HunterType;

/* clang-format off */
static const HunterType HUNTERS[HUNTER_VARIANTS] = {
    [HUNTER_PIKE] =    {"pike",    3, 1.7f, 6, {ATTACK_CHARGE},                0, 4,    1.5f, 6},
    [HUNTER_OCTOPUS] = {"octopus", 4, 2,    6, {ATTACK_SWEEP},                10, 4,    1.4f, 5},
    [HUNTER_SHARK] =   {"shark",   4, 2.1f, 8, {ATTACK_CHARGE, ATTACK_SWEEP},  9, 3.5f, 1.3f, 5},
};
/* clang-format on */

const char *hunter_name(int variant)
{
    return HUNTERS[int_clamp(variant, 0, HUNTER_VARIANTS - 1)].name;
}

int hunter_full_health(int variant)
{
    return HUNTERS[int_clamp(variant, 0, HUNTER_VARIANTS - 1)].health;
}

bool hunter_zone_holds(const Prop *hunter, Vec3 point, float margin)
{
    if (hunter->state != PROP_WINDUP && hunter->state != PROP_STRIKE)
        return false;
    const Vec3 offset = vec3_horizontal(vec3_sub(point, hunter->sphere.centre));
    if (hunter_attacks_all_round(hunter))
        return vec3_length(offset) < fabsf(hunter->reach) + margin;
    const Vec3 way = vec3_heading(hunter->yaw, 0);
    const float left = hunter->reach * (hunter->state == PROP_STRIKE ? 1 - hunter->progress : 1);
    const float along = clamp(vec3_dot(offset, way), 0, left);
    return vec3_length(vec3_add_scaled(offset, way, -along)) <
           hunter->sphere.radius + STRIP_MARGIN + margin;
}

static const HunterType *type_of(const Hunter *hunter)
{
    return &HUNTERS[hunter->prop.variant];
}

static void enter(Hunter *hunter, PropState state, float seconds)
{
    hunter->prop.state = state;
    hunter->prop.progress = 0;
    hunter->ticks = 0;
    hunter->duration = int_max(seconds_to_ticks(seconds), 1);
    if (state == PROP_IDLE || state == PROP_STUNNED)
        hunter->prop.reach = 0;
}

/* Returns a factor on its timings, which shorten by up to a quarter as it is wounded. */
static float patience(const Hunter *hunter)
{
    return mix(0.75f, 1, (float)hunter->prop.health / (float)type_of(hunter)->health);
}

Hunter hunter_create(const World *world, int variant)
{
    const Stage *stage = world->stage;
    const HunterType *type = &HUNTERS[variant];
    Hunter hunter = {.prop = {.kind = PROP_HUNTER, .variant = variant, .health = type->health},
                     .lane = world->eels.items[0].head.lane};
    const Vec3 at =
        vec3(0.8f * stage->size.x, lane_height(stage, hunter.lane), 0.25f * stage->size.z);
    hunter.prop.sphere = (Sphere){at, type->radius};
    hunter.prop.yaw = vec3_yaw(vec3_sub(world->eels.items[0].head.position, at));
    enter(&hunter, PROP_IDLE, type->stalk);
    return hunter;
}

static void move_to(Hunter *hunter, Vec3 goal, float speed)
{
    Vec3 *at = &hunter->prop.sphere.centre;
    *at = vec3_add(*at, vec3_clamp_length(vec3_horizontal(vec3_sub(goal, *at)), speed * TICK));
}

/* Faces the eel and joins its lane, at the distance that suits its next attack. */
static void stalk(Hunter *hunter, const World *world)
{
    const HunterType *type = type_of(hunter);
    const Eel *eel = &world->eels.items[0];
    Prop *prop = &hunter->prop;
    const Vec3 toward = vec3_horizontal(vec3_sub(eel->head.position, prop->sphere.centre));
    const float turn = wrap_angle(vec3_yaw(toward) - prop->yaw);
    prop->yaw = wrap_angle(prop->yaw + clamp(turn, -TURN_RATE * TICK, TURN_RATE * TICK));
    const bool close_in = type->attacks[hunter->attack] == ATTACK_SWEEP && !hunter->recoil_ticks;
    const Vec3 goal =
        vec3_add_scaled(eel->head.position, vec3_normalize(toward), close_in ? -6.0f : -15.0f);
    move_to(hunter, clamp_from_glass(world->stage, goal, 3 * type->radius),
            hunter->recoil_ticks > 0 ? RECOIL_SPEED : type->speed);
    hunter->lane = eel->head.lane;
}

/* Fixes the zone of the attack, which then does not follow the eel. */
static void wind_up(Hunter *hunter, World *world)
{
    const HunterType *type = type_of(hunter);
    const Head *head = &world->eels.items[0].head;
    Prop *prop = &hunter->prop;
    enter(hunter, PROP_WINDUP, type->windup * patience(hunter));
    if (type->attacks[hunter->attack] == ATTACK_SWEEP) {
        prop->reach = prop->variant == HUNTER_OCTOPUS ? type->sweep : -type->sweep;
    } else {
        const Vec3 toward = vec3_horizontal(vec3_sub(head->position, prop->sphere.centre));
        const Vec3 beyond = vec3_add_scaled(head->position, vec3_normalize(toward), OVERSHOOT);
        const Vec3 path = vec3_horizontal(
            vec3_sub(clamp_from_glass(world->stage, beyond, type->radius), prop->sphere.centre));
        prop->yaw = vec3_yaw(path);
        prop->reach = vec3_length(path);
    }
    world_emit(world, EVENT_HUNTER_WINDUP, 0, prop->sphere.centre);
}

static void strike(Hunter *hunter, World *world)
{
    Prop *prop = &hunter->prop;
    Sphere hitbox = prop->sphere;
    if (hunter_attacks_all_round(prop))
        hitbox.radius = fabsf(prop->reach) * prop->progress - 1;
    else
        prop->sphere.centre = vec3_add_scaled(prop->sphere.centre, vec3_heading(prop->yaw, 0),
                                              prop->reach / (float)hunter->duration);
    const Eel *eel = &world->eels.items[0];
    const int touched = length_touched_sphere(world, 0, hitbox);
    if (touched != NOT_FOUND && eel->head.lane == hunter->lane)
        length_sever(world, 0, int_max(touched, (int)(DEEPEST_CUT * (float)eel->body.count)),
                     EVENT_MAULED);
}

static void next_state(Hunter *hunter, World *world)
{
    const HunterType *type = type_of(hunter);
    const Prop *prop = &hunter->prop;
    if (prop->state == PROP_IDLE) {
        wind_up(hunter, world);
    } else if (prop->state == PROP_WINDUP) {
        enter(hunter, PROP_STRIKE,
              hunter_attacks_all_round(prop) ? SWEEP_TICKS * TICK : prop->reach / CHARGE_SPEED);
    } else if (prop->state == PROP_STUNNED) {
        enter(hunter, PROP_IDLE, type->stalk * patience(hunter));
    } else if (++hunter->attack < MAX_ATTACKS && type->attacks[hunter->attack] != ATTACK_NONE) {
        enter(hunter, PROP_IDLE, FOLLOW_UP);
    } else {
        hunter->attack = 0;
        enter(hunter, PROP_STUNNED,
              modified(type->stun, perks_modifiers(world->eels.items[0].pose.perks).stun));
    }
}

void hunter_step(Hunter *hunter, World *world)
{
    Prop *prop = &hunter->prop;
    if (prop->health == 0)
        return;
    prop->roll = wrap_angle(prop->roll + (prop->state == PROP_STUNNED ? 2.0f : 7.0f) * TICK);
    if (world->match.countdown > 0)
        return;
    prop->progress = (float)++hunter->ticks / (float)hunter->duration;
    hunter->recoil_ticks = int_max(hunter->recoil_ticks - 1, 0);
    if (prop->state == PROP_IDLE)
        stalk(hunter, world);
    else if (prop->state == PROP_STRIKE)
        strike(hunter, world);
    else if (prop->state == PROP_STUNNED)
        move_to(hunter, clamp_from_glass(world->stage, prop->sphere.centre, COILING_ROOM),
                DRIFT_SPEED);
    prop->sphere.centre.y = move_toward(
        prop->sphere.centre.y, lane_height(world->stage, hunter->lane), CLIMB_SPEED * TICK);
    if (hunter->ticks >= hunter->duration)
        next_state(hunter, world);
}

void hunter_coil(Hunter *hunter, World *world, CoilCatch *coil)
{
    Prop *prop = &hunter->prop;
    if (prop->state != PROP_STUNNED || !coil_catch_holds(coil, world->stage, prop->sphere.centre))
        return;
    prop->health--;
    coil->hit = true;
    coil->bonus += HIT_POINTS * (prop->variant + 1);
    length_grow(world, coil->eel, HIT_GROWTH);
    world_emit(world, prop->health > 0 ? EVENT_HUNTER_HIT : EVENT_HUNTER_BEATEN, coil->eel,
               prop->sphere.centre)
        ->count = prop->health;
    hunter->attack = 0;
    hunter->recoil_ticks = RECOIL_TICKS;
    enter(hunter, PROP_IDLE, type_of(hunter)->stalk * patience(hunter));
}

void hunter_snapshot(const Hunter *hunter, Snapshot *snapshot)
{
    if (hunter->prop.health > 0)
        LIST_APPEND(snapshot->props, hunter->prop);
}
