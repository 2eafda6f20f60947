#include "world/fish/fish.h"

/* A fish that has made no headway for a while turns until it does, and then swims straight on. */
enum { PATIENCE_TICKS = 12, RETREAT_TICKS = 40 };

static const float STEEPEST = 0.52f;     /* the sine of its pitch */
static const float CRUISING_TURN = 2.6f; /* radians a second */
static const float HASTY_TURN = 10;
static const float DEEPEST_BANK = 0.55f; /* radians */

/* How quickly each shape strokes, against an oval fish of the same length and speed. */
static const float BEATS[] = {
    [BODY_OVAL] = 1,     [BODY_SLENDER] = 1.1f, [BODY_DISC] = 0.85f, [BODY_ANGEL] = 0.6f,
    [BODY_ROUND] = 1.9f, [BODY_SHARK] = 0.55f,  [BODY_RAY] = 0.38f};

static const Species *species_of(const Fish *fish, const Avoidance *bounds)
{
    return &bounds->stage->scene.species[fish->pose.species];
}

/* How far its centre stays from its bounds, come what may. */
static float clearance(const Fish *fish, const Avoidance *bounds)
{
    return float_min(0.4f * species_of(fish, bounds)->length, bounds->stage->scene.eel.radius);
}

Fish fish_create(const Avoidance *bounds, int id, int species, Vec3 position, float yaw, Rng rng)
{
    Fish fish = {.pose = {.id = id, .species = species, .position = position}};
    fish_move_to_open_water(&fish, bounds);
    fish.bearing = vec3_heading(yaw, 0);
    fish.speed = fish.target_speed = species_of(&fish, bounds)->speed;
    fish.pose.velocity = vec3_scale(fish.bearing, fish.speed);
    fish.pose.stroke = rng_between(&rng, 0, 1);
    const Vec3 at = fish.pose.position;
    const float floor = terrain_height(&bounds->stage->terrain, at.x, at.z);
    const float height = (at.y - floor) / (bounds->stage->surface - floor);
    fish.wander = wander_create(
        rng, clamp((height - MIN_WANDER_HEIGHT) / (MAX_WANDER_HEIGHT - MIN_WANDER_HEIGHT), 0, 1));
    return fish;
}

void fish_move_to_open_water(Fish *fish, const Avoidance *bounds)
{
    fish->pose.position =
        avoid_find_open_water(bounds, fish->pose.position, clearance(fish, bounds));
}

void fish_apply_steering(Fish *fish, const FishSteering *will)
{
    float off_course = arctangent(vec3_dot(will->direction, fish_left(fish)),
                                  vec3_dot(will->direction, fish->bearing));
    /* With its goal behind it, either way round will do, and a change of mind would be a shudder.
     */
    if (fabsf(off_course) > 2.4f && off_course * fish->turn_rate < 0)
        off_course = -off_course;
    /* Urges that all but cancel point nowhere in particular. */
    fish->yaw_error =
        off_course * float_min(1.5f * vec3_length(vec3_horizontal(will->direction)), 1);
    if (fish->retreat_ticks > 0)
        fish->yaw_error = fish->blocked_ticks == 0 ? 0 : fish->pose.id % 2 ? PI : -PI;
    fish->target_climb =
        clamp(will->direction.y / float_max(vec3_length(will->direction), 1), -STEEPEST, STEEPEST);
    fish->target_speed = will->speed;
    fish->agility = will->agility;
}

static void turn(Fish *fish, const Species *species)
{
    const float nimbleness = clamp(4 / species->length, 0.5f, 1);
    const float most =
        nimbleness * mix(CRUISING_TURN * clamp(fish->speed / 3, 1, 4), HASTY_TURN, fish->agility);
    const float wanted = most * clamp(1.5f * fish->yaw_error, -1, 1);
    /* The quicker it turns, the quicker it must stop turning, or it would overshoot. */
    fish->turn_rate = mix(fish->turn_rate, wanted, 3.5f * most * TICK);
    fish->yaw_error -= fish->turn_rate * TICK;
    fish->bearing =
        vec3_normalize(vec3_add_scaled(fish->bearing, fish_left(fish), fish->turn_rate * TICK));
    fish->climb = mix(fish->climb, fish->target_climb, 3 * TICK);

    const float lean = clamp(0.075f * fish->turn_rate * fish->speed, -DEEPEST_BANK, DEEPEST_BANK);
    fish->pose.bank = mix(fish->pose.bank, lean, 4 * TICK);
}

static void advance(Fish *fish, const Avoidance *bounds)
{
    const Vec3 from = fish->pose.position;
    const Vec3 step = vec3_scale(fish->pose.velocity, TICK);
    fish->pose.position = avoid_slide(bounds, from, vec3_add(from, step), clearance(fish, bounds));
    const bool balked =
        vec3_dot(vec3_sub(fish->pose.position, from), step) < 0.3f * vec3_dot(step, step);
    fish->blocked_ticks = balked ? int_min(fish->blocked_ticks + 1, PATIENCE_TICKS) : 0;
    fish->retreat_ticks =
        fish->blocked_ticks == PATIENCE_TICKS ? RETREAT_TICKS : int_max(fish->retreat_ticks - 1, 0);
}

void fish_step(Fish *fish, const Avoidance *bounds)
{
    const Species *species = species_of(fish, bounds);
    FishPose *pose = &fish->pose;
    turn(fish, species);
    fish->speed = mix(fish->speed, fish->target_speed, mix(5, 14, fish->agility) * TICK);
    pose->velocity = vec3_scale(fish->bearing, fish->speed * sqrtf(1 - fish->climb * fish->climb));
    pose->velocity.y = fish->speed * fish->climb;
    advance(fish, bounds);

    const float beat = species->beat * BEATS[species->shape];
    pose->stroke += float_min(beat * (0.8f + 1.3f * fish->speed / species->length), 7) * TICK;
    pose->stroke -= (float)(int)pose->stroke;
}
