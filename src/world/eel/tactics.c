/* Targets are ranked by utility: their worth over the time that they would take. A shoal is circled
 * by following a vector field, which leads along a tangent onto the circle. The course is then
 * compared with others near it, and the one with the least danger and detour is taken. */
#include "world/eel/tactics.h"

#include "world/coil/lanes.h"
#include "world/coil/loop.h"
#include "world/prop/hazard_types.h"

enum { REVIEW_TICKS = TICK_RATE / 4, WAYS = 8 };

static const float SHOAL_RADIUS = 6;       /* Fish this near to one another are caught together. */
static const float TIGHTEST_LOOP = 4;      /* The radius of the least loop that catches. */
static const float WIDE_LOOP = 5.4f;       /* The radius of a loop that holds a puffer. */
static const float USUAL_LOOP = 4.9f;      /* This clears a bait ball without alarming it. */
static const float PATIENCE = 9;           /* The seconds after which a target loses its appeal. */
static const float DANGER_WEIGHT = 5;      /* The radians of detour that one danger is worth. */
static const float WRONG_LANE_COST = 1.1f; /* The same, for leaving the target's lane. */
static const float CONTESTED_RANGE = 14;   /* Another eel this near to a target is hunting it. */

/* What a bot knows as it decides. */
typedef struct {
    const Stage *stage;
    const Snapshot *snapshot;
    const Swimmer *swimmer;
    float widest_loop; /* The radius of the largest circle that its body can close. */
} Situation;

/* One fish, with those around it. */
typedef struct {
    Vec3 centre, velocity;
    int lane, count;
    float loop_radius; /* This is 0 if the target is to be bitten. */
    float worth;
} Target;

Tactics tactics_create(int eel, Rng *rng)
{
    return (Tactics){
        .options = {.coils = true, .changes_lane = true, .dodges = true, .interval = TICK},
        .eel = eel,
        .fish = NOT_FOUND,
        .side = 1,
        .pearl_key = rng_next(rng)};
}

static float widest_loop(const Snapshot *snapshot, int eel)
{
    const EelPose *pose = &snapshot->eels.items[eel];
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const float link = 0.85f * body->radius;
    const float gap = modified(COIL_CLOSING_GAP, perks_modifiers(pose->perks).closing_gap);
    return (link * (float)(pose->sphere_count - 1) + 0.8f * gap) / TAU;
}

static bool is_prey(const Situation *situation, const FishPose *fish)
{
    return situation->stage->scene.species[fish->species].prey;
}

static bool swims_alone(const FishPose *fish)
{
    return fish->kind == PREY_STRAY || fish->kind == PREY_GOLD;
}

/* Gathers the shoal round a fish. */
static Target shoal_of(const Situation *situation, const FishPose *fish, bool *has_puffer)
{
    Target shoal = {.lane = lane_at(situation->stage, fish->position.y)};
    for (int i = 0; i < situation->snapshot->fish.count; i++) {
        const FishPose *other = &situation->snapshot->fish.items[i];
        const Vec3 apart = vec3_sub(other->position, fish->position);
        if (vec3_dot(apart, apart) > SHOAL_RADIUS * SHOAL_RADIUS || !is_prey(situation, other) ||
            swims_alone(other) || lane_at(situation->stage, other->position.y) != shoal.lane)
            continue;
        shoal.count++;
        shoal.centre = vec3_mix(shoal.centre, other->position, 1 / (float)shoal.count);
        shoal.velocity = vec3_mix(shoal.velocity, other->velocity, 1 / (float)shoal.count);
        *has_puffer |= other->kind == PREY_PUFFER;
    }
    return shoal;
}

static Target target_of(const Tactics *tactics, const Situation *situation, const FishPose *fish)
{
    Target bite = {.centre = fish->position,
                   .velocity = fish->velocity,
                   .lane = lane_at(situation->stage, fish->position.y),
                   .count = 1};
    if (swims_alone(fish)) {
        bite.worth = fish->kind == PREY_GOLD ? 12 : 1.5f;
        return bite;
    }
    bool has_puffer = false;
    Target shoal = shoal_of(situation, fish, &has_puffer);
    const bool bitable = shoal.count < 3 && fish->kind != PREY_PUFFER;
    const float least = fish->kind == PREY_PUFFER ? WIDE_LOOP : TIGHTEST_LOOP;
    if (!tactics->options.coils || situation->widest_loop < least ||
        (bitable && shoal.count == 1)) {
        bite.worth = bitable ? 1 : 0.05f;
        return bite;
    }
    shoal.loop_radius =
        float_min(has_puffer ? WIDE_LOOP + 0.4f : USUAL_LOOP, situation->widest_loop);
    shoal.worth = (float)(shoal.count * shoal.count) / 2 + (has_puffer ? 3.0f : 0);
    return shoal;
}

/* Counts the hazards that lie on the circle round a target, or beside a fish to bite. */
static int hazards_in_the_way(const Situation *situation, const Target *target)
{
    int count = 0;
    for (int i = 0; i < situation->snapshot->props.count; i++) {
        const Prop *prop = &situation->snapshot->props.items[i];
        count += prop_is_hazard(prop) && prop->kind != PROP_HUNTER &&
                 lane_at(situation->stage, prop->sphere.centre.y) == target->lane &&
                 fabsf(vec3_horizontal_distance(prop->sphere.centre, target->centre) -
                       target->loop_radius) < prop->sphere.radius + 1.8f;
    }
    return count;
}

/* Counts the other eels that are at the target already, and nearer to it. */
static int rivals_ahead(const Tactics *tactics, const Situation *situation, const Target *target)
{
    const Snapshot *snapshot = situation->snapshot;
    const float own = vec3_horizontal_distance(situation->swimmer->position, target->centre);
    int count = 0;
    for (int i = 0; i < snapshot->eels.count; i++)
        count += i != tactics->eel && snapshot->eels.items[i].lane == target->lane &&
                 vec3_horizontal_distance(snapshot_eel_spheres(snapshot, i)->centre,
                                          target->centre) < float_min(own, CONTESTED_RANGE);
    return count;
}

static float utility(const Tactics *tactics, const Situation *situation, const Target *target)
{
    const Swimmer *swimmer = situation->swimmer;
    const int lanes_away = abs(target->lane - swimmer->lane);
    if (lanes_away > 0 && !tactics->options.changes_lane)
        return 0;
    const float distance = vec3_horizontal_distance(swimmer->position, target->centre) +
                           (TAU - 1) * target->loop_radius;
    const float seconds = 1 + distance / swimmer->speed + 0.4f * (float)lanes_away;
    const int hazards = tactics->options.dodges ? hazards_in_the_way(situation, target) : 0;
    return target->worth / seconds /
           (float)(1 + 8 * hazards + 4 * rivals_ahead(tactics, situation, target));
}

static const FishPose *find_fish(const Snapshot *snapshot, int id)
{
    for (int i = 0; i < snapshot->fish.count; i++)
        if (snapshot->fish.items[i].id == id)
            return &snapshot->fish.items[i];
    return NULL;
}

/* Returns the fish to hunt, or NULL. It prefers the target that it has, until that has taken too
 * long, and then any other. */
static const FishPose *choose_fish(Tactics *tactics, const Situation *situation)
{
    const Snapshot *snapshot = situation->snapshot;
    const FishPose *current = find_fish(snapshot, tactics->fish);
    if (current && snapshot->tick < tactics->review_at)
        return current;
    tactics->review_at = snapshot->tick + REVIEW_TICKS;
    const bool bored = (float)(snapshot->tick - tactics->chosen_at) * TICK > PATIENCE;
    const FishPose *best = NULL;
    float best_utility = 0;
    bool same_target = false;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (!is_prey(situation, fish))
            continue;
        const Target target = target_of(tactics, situation, fish);
        const bool same =
            fish == current || (current && target.count > 1 &&
                                vec3_distance(fish->position, current->position) < 3.5f);
        const float loyalty = !same ? 1 : bored ? 0.2f : fish == current ? 2.1f : 2;
        const float value = loyalty * utility(tactics, situation, &target);
        if (value > best_utility) {
            best = fish;
            best_utility = value;
            same_target = same;
        }
    }
    if (!same_target)
        tactics->chosen_at = snapshot->tick;
    tactics->fish = best ? best->id : NOT_FOUND;
    return best;
}

/* Outside the circle the course is a tangent to it, and inside it bends outward. The side is free
 * to change until the head is near. */
static Course circle(Tactics *tactics, const Swimmer *swimmer, const Target *target)
{
    const float radius = target->loop_radius;
    const Vec3 centre = vec3_add_scaled(target->centre, target->velocity, 0.3f);
    const Vec3 inward = vec3_horizontal(vec3_sub(centre, swimmer->position));
    const float distance = vec3_length(inward);
    const float bearing = vec3_yaw(inward);
    const float off_course = wrap_angle(bearing - swimmer->yaw);
    if (distance > radius + 4 || sine(off_course) * tactics->side < -0.7f)
        tactics->side = off_course >= 0 ? 1 : -1;
    const float outside = distance - radius;
    const float tangent = arctangent(radius, sqrtf(float_max(outside * (distance + radius), 0)));
    const float aside = float_max(tangent, PI / 2 - 0.35f * outside);
    return (Course){.yaw = bearing - tactics->side * float_min(aside, 0.75f * PI),
                    .turn_rate =
                        tactics->side * smoothstep(3, 0.5f, outside) * swimmer->speed / radius,
                    .lane = target->lane};
}

/* Leads the target. One that lies within the turning circle cannot be reached by turning toward it,
 * so the eel first swims on. */
static Course pursue(const Swimmer *swimmer, const Target *target)
{
    const float distance = vec3_horizontal_distance(swimmer->position, target->centre);
    const Vec3 goal = vec3_add_scaled(target->centre, target->velocity,
                                      float_min(distance / swimmer->speed, 0.5f));
    const float bearing = vec3_yaw(vec3_sub(goal, swimmer->position));
    const float off_course = fabsf(wrap_angle(bearing - swimmer->yaw));
    const bool too_close = distance < 1.5f * sine(off_course) * swimmer->speed / swimmer->turn;
    return (Course){.yaw = too_close ? swimmer->yaw : bearing,
                    .lane = target->lane,
                    .lunge = target->worth >= 1 && swimmer->lane == target->lane &&
                             off_course < 22 * DEGREE && distance < 0.85f * swimmer->speed};
}

static const Prop *find_stunned_hunter(const Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (prop->kind == PROP_HUNTER && prop->state == PROP_STUNNED && prop->health > 0)
            return prop;
    }
    return NULL;
}

/* Returns the pearl to take, or NULL if none is on offer. */
static const Prop *choose_pearl(const Tactics *tactics, const Snapshot *snapshot)
{
    const Prop *chosen = NULL;
    uint32_t best = 0;
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (prop->kind != PROP_PERK)
            continue;
        Rng rng = rng_seeded(tactics->pearl_key, (uint32_t)prop->variant);
        const uint32_t liking = rng_next(&rng);
        if (liking >= best) {
            chosen = prop;
            best = liking;
        }
    }
    return chosen;
}

static Course hunt(Tactics *tactics, const Situation *situation)
{
    const Swimmer *swimmer = situation->swimmer;
    const Prop *pearl = choose_pearl(tactics, situation->snapshot);
    if (pearl)
        return pursue(swimmer, &(Target){.centre = pearl->sphere.centre, .lane = swimmer->lane});

    const Prop *hunter = find_stunned_hunter(situation->snapshot);
    if (hunter && tactics->options.coils && situation->widest_loop >= TIGHTEST_LOOP) {
        const Target target = {.centre = hunter->sphere.centre,
                               .lane = lane_at(situation->stage, hunter->sphere.centre.y),
                               .loop_radius = float_min(USUAL_LOOP, situation->widest_loop)};
        if (tactics->options.changes_lane || target.lane == swimmer->lane)
            return circle(tactics, swimmer, &target);
    }
    const FishPose *fish = choose_fish(tactics, situation);
    if (!fish) {
        const Vec3 size = situation->stage->size;
        return circle(tactics, swimmer,
                      &(Target){.centre = vec3_scale(size, 0.5f),
                                .lane = swimmer->lane,
                                .loop_radius = 0.3f * float_min(size.x, size.z)});
    }
    const Target target = target_of(tactics, situation, fish);
    return target.loop_radius > 0 ? circle(tactics, swimmer, &target) : pursue(swimmer, &target);
}

/* Returns the safest course near the wanted one, trying the next lanes and eight directions. */
static Course dodge(const Tactics *tactics, const Situation *situation, Course wanted, Course best)
{
    const Swimmer *swimmer = situation->swimmer;
    float least = DANGER_WEIGHT * danger_of_course(situation->stage, situation->snapshot,
                                                   tactics->eel, swimmer, best);
    const float first_yaw = best.yaw;
    for (int i = 0; i < WAYS * LANE_COUNT; i++) {
        const int way = i / LANE_COUNT;
        const int steps = way % 2 ? (way + 1) / 2 : -way / 2; /* 0, 1, -1, 2, -2 and so on. */
        const Course course = {.yaw = first_yaw + (float)steps * TAU / WAYS,
                               .turn_rate = steps == 0 ? wanted.turn_rate : 0,
                               .lane = i % LANE_COUNT};
        if (abs(course.lane - swimmer->lane) > (tactics->options.changes_lane ? 1 : 0))
            continue;
        float cost =
            fabsf((float)steps) * TAU / WAYS + 0.15f * fabsf(wrap_angle(course.yaw - swimmer->yaw));
        if (course.lane != wanted.lane)
            cost += WRONG_LANE_COST * (course.lane == swimmer->lane ? 0.5f : 1);
        if (cost >= least)
            continue;
        cost += DANGER_WEIGHT * danger_of_course(situation->stage, situation->snapshot,
                                                 tactics->eel, swimmer, course);
        if (cost < least) {
            best = course;
            least = cost;
        }
    }
    return best;
}

Course tactics_course(Tactics *tactics, const Stage *stage, const Snapshot *snapshot,
                      const Swimmer *swimmer)
{
    const TacticsOptions *options = &tactics->options;
    const Situation situation = {stage, snapshot, swimmer, widest_loop(snapshot, tactics->eel)};
    Course wanted = hunt(tactics, &situation);
    wanted.lane = int_clamp(wanted.lane, swimmer->lane - 1, swimmer->lane + 1);
    /* A straight course follows a curve best along the chord. */
    Course course = wanted;
    course.yaw += wanted.turn_rate * options->interval;
    if (options->eight_ways) {
        const float step = TAU / WAYS;
        course.yaw = options->first_way + step * roundf((course.yaw - options->first_way) / step);
    }
    return options->dodges ? dodge(tactics, &situation, wanted, course) : course;
}
