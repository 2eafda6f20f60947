/* A fish's locomotion: limited turning, climbing and acceleration, banking, and the tail's beat. */
#include "world/fish/fish.h"

/* A fish that has made no headway for a while turns until it does, and then swims straight on. */
enum { BLOCKED_TICKS = 12, RETREAT_TICKS = 40 };
enum { BURST_TICKS = 42, TIRED_TICKS = 120 };

static const float MAX_CLIMB = 0.52f;    /* The sine of the steepest pitch. */
static const float CRUISING_TURN = 2.6f; /* In radians a second, as is the next. */
static const float AGILE_TURN = 10;
static const float MAX_BANK = 0.55f; /* In radians. */

/* How quickly each shape beats its tail, relative to an oval fish of the same length and speed. */
static const float BEATS[] = {
    [BODY_OVAL] = 1,     [BODY_SLENDER] = 1.1f, [BODY_DISC] = 0.85f, [BODY_ANGEL] = 0.6f,
    [BODY_ROUND] = 1.9f, [BODY_SHARK] = 0.55f,  [BODY_RAY] = 0.38f};

static const Species *species_of(const Fish *fish, const Avoidance *avoidance)
{
    return &avoidance->stage->scene.species[fish->pose.species];
}

/* Returns the radius of the fish's collision sphere. */
static float clearance(const Fish *fish, const Avoidance *avoidance)
{
    return float_min(0.4f * species_of(fish, avoidance)->length,
                     avoidance->stage->scene.eel.radius);
}

Fish fish_create(const Avoidance *avoidance, int id, int species, Vec3 position, float yaw, Rng rng)
{
    Fish fish = {.pose = {.id = id, .species = species, .position = position}};
    fish_move_to_open_water(&fish, avoidance);
    fish.bearing = vec3_heading(yaw, 0);
    fish.speed = fish.target_speed = species_of(&fish, avoidance)->speed;
    fish.pose.velocity = vec3_scale(fish.bearing, fish.speed);
    fish.pose.stroke = rng_between(&rng, 0, 1);
    const Vec3 at = fish.pose.position;
    const float floor = terrain_height(&avoidance->stage->terrain, at.x, at.z);
    const float height = (at.y - floor) / (avoidance->stage->surface - floor);
    fish.wander = wander_create(
        rng, clamp((height - MIN_WANDER_HEIGHT) / (MAX_WANDER_HEIGHT - MIN_WANDER_HEIGHT), 0, 1));
    return fish;
}

void fish_move_to_open_water(Fish *fish, const Avoidance *avoidance)
{
    fish->pose.position =
        avoid_find_open_water(avoidance, fish->pose.position, clearance(fish, avoidance));
}

void fish_update_flee_state(Fish *fish, bool alarmed, int ticks)
{
    fish->flee_ticks = int_max(fish->flee_ticks - ticks, 0);
    if (fish->flee_state == FISH_CRUISING && alarmed) {
        fish->flee_state = FISH_BURSTING;
        fish->flee_ticks = BURST_TICKS;
    } else if (fish->flee_state != FISH_CRUISING && fish->flee_ticks == 0) {
        fish->flee_state = fish->flee_state == FISH_BURSTING ? FISH_TIRED : FISH_CRUISING;
        fish->flee_ticks = TIRED_TICKS;
    }
}

void fish_apply_steering(Fish *fish, const FishSteering *steering)
{
    float yaw_error = arctangent(vec3_dot(steering->direction, fish_left(fish)),
                                 vec3_dot(steering->direction, fish->bearing));
    /* With its target behind it, it keeps turning the same way, or it would jitter between the
     * two. */
    if (fabsf(yaw_error) > 2.4f && yaw_error * fish->turn_rate < 0)
        yaw_error = -yaw_error;
    /* Steering vectors that nearly cancel give no reliable direction, so the turn is scaled
     * down. */
    fish->yaw_error =
        yaw_error * float_min(1.5f * vec3_length(vec3_horizontal(steering->direction)), 1);
    if (fish->retreat_ticks > 0)
        fish->yaw_error = fish->blocked_ticks == 0 ? 0 : fish->pose.id % 2 ? PI : -PI;
    fish->target_climb =
        clamp(steering->direction.y / float_max(vec3_length(steering->direction), 1), -MAX_CLIMB,
              MAX_CLIMB);
    fish->target_speed = steering->speed;
    fish->agility = steering->agility;
}

static void turn(Fish *fish, const Species *species)
{
    const float nimbleness = clamp(4 / species->length, 0.5f, 1);
    const float max_rate =
        nimbleness * mix(CRUISING_TURN * clamp(fish->speed / 3, 1, 4), AGILE_TURN, fish->agility);
    const float wanted = max_rate * clamp(1.5f * fish->yaw_error, -1, 1);
    /* The quicker it turns, the quicker it must stop turning, or it would overshoot. */
    fish->turn_rate = mix(fish->turn_rate, wanted, 3.5f * max_rate * TICK);
    fish->yaw_error -= fish->turn_rate * TICK;
    fish->bearing =
        vec3_normalize(vec3_add_scaled(fish->bearing, fish_left(fish), fish->turn_rate * TICK));
    fish->climb = mix(fish->climb, fish->target_climb, 3 * TICK);

    const float lean = clamp(0.075f * fish->turn_rate * fish->speed, -MAX_BANK, MAX_BANK);
    fish->pose.bank = mix(fish->pose.bank, lean, 4 * TICK);
}

static void advance(Fish *fish, const Avoidance *avoidance)
{
    const Vec3 from = fish->pose.position;
    const Vec3 step = vec3_scale(fish->pose.velocity, TICK);
    fish->pose.position =
        avoid_slide(avoidance, from, vec3_add(from, step), clearance(fish, avoidance));
    const bool blocked =
        vec3_dot(vec3_sub(fish->pose.position, from), step) < 0.3f * vec3_dot(step, step);
    fish->blocked_ticks = blocked ? int_min(fish->blocked_ticks + 1, BLOCKED_TICKS) : 0;
    fish->retreat_ticks =
        fish->blocked_ticks == BLOCKED_TICKS ? RETREAT_TICKS : int_max(fish->retreat_ticks - 1, 0);
}

void fish_step(Fish *fish, const Avoidance *avoidance)
{
    const Species *species = species_of(fish, avoidance);
    FishPose *pose = &fish->pose;
    turn(fish, species);
    fish->speed = mix(fish->speed, fish->target_speed, mix(5, 14, fish->agility) * TICK);
    pose->velocity = vec3_scale(fish->bearing, fish->speed * sqrtf(1 - fish->climb * fish->climb));
    pose->velocity.y = fish->speed * fish->climb;
    if (pose->kind != PREY_PLAIN)
        pose->velocity.y = fish->lift;
    advance(fish, avoidance);

    const float beat = species->beat * BEATS[species->shape];
    pose->stroke += float_min(beat * (0.8f + 1.3f * fish->speed / species->length), 7) * TICK;
    pose->stroke -= (float)(int)pose->stroke;
}
