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

static const Species *species_of(const Fish *fish, const Bounds *bounds)
{
    return &bounds->stage->scene.species[fish->pose.species];
}

/* How far its centre stays from its bounds, come what may. */
static float clearance(const Fish *fish, const Bounds *bounds)
{
    return lesser(0.4f * species_of(fish, bounds)->length, bounds->stage->scene.eel.radius);
}

Fish fish_create(const Bounds *bounds, int id, int species, Vec3 position, float yaw, Rng rng)
{
    Fish fish = {.pose = {.id = id, .species = species, .position = position}};
    fish_make_way(&fish, bounds);
    fish.bearing = vec3_heading(yaw, 0);
    fish.speed = fish.pace = species_of(&fish, bounds)->speed;
    fish.pose.velocity = vec3_scale(fish.bearing, fish.speed);
    fish.pose.stroke = rng_between(&rng, 0, 1);
    const Vec3 at = fish.pose.position;
    const float floor = terrain_height(&bounds->stage->terrain, at.x, at.z);
    const float height = (at.y - floor) / (bounds->stage->surface - floor);
    fish.whim =
        whim_create(rng, clamp((height - LOWEST_WHIM) / (HIGHEST_WHIM - LOWEST_WHIM), 0, 1));
    return fish;
}

void fish_make_way(Fish *fish, const Bounds *bounds)
{
    fish->pose.position = bounds_open_water(bounds, fish->pose.position, clearance(fish, bounds));
}

void fish_resolve(Fish *fish, const Will *will)
{
    float off_course =
        arctangent(vec3_dot(will->way, fish_left(fish)), vec3_dot(will->way, fish->bearing));
    /* With its goal behind it, either way round will do, and a change of mind would be a shudder.
     */
    if (fabsf(off_course) > 2.4f && off_course * fish->turn < 0)
        off_course = -off_course;
    /* Urges that all but cancel point nowhere in particular. */
    fish->off_course = off_course * lesser(1.5f * vec3_length(vec3_level(will->way)), 1);
    if (fish->retreat_ticks > 0)
        fish->off_course = fish->balked_ticks == 0 ? 0 : fish->pose.id % 2 ? PI : -PI;
    fish->wanted_climb =
        clamp(will->way.y / greater(vec3_length(will->way), 1), -STEEPEST, STEEPEST);
    fish->pace = will->pace;
    fish->haste = will->haste;
}

static void turn(Fish *fish, const Species *species)
{
    const float nimbleness = clamp(4 / species->length, 0.5f, 1);
    const float most =
        nimbleness * mix(CRUISING_TURN * clamp(fish->speed / 3, 1, 4), HASTY_TURN, fish->haste);
    const float wanted = most * clamp(1.5f * fish->off_course, -1, 1);
    /* The quicker it turns, the quicker it must stop turning, or it would overshoot. */
    fish->turn = mix(fish->turn, wanted, 3.5f * most * TICK);
    fish->off_course -= fish->turn * TICK;
    fish->bearing = vec3_unit(vec3_along(fish->bearing, fish_left(fish), fish->turn * TICK));
    fish->climb = mix(fish->climb, fish->wanted_climb, 3 * TICK);

    const float lean = clamp(0.075f * fish->turn * fish->speed, -DEEPEST_BANK, DEEPEST_BANK);
    fish->pose.bank = mix(fish->pose.bank, lean, 4 * TICK);
}

static void advance(Fish *fish, const Bounds *bounds)
{
    const Vec3 from = fish->pose.position;
    const Vec3 step = vec3_scale(fish->pose.velocity, TICK);
    fish->pose.position = bounds_slide(bounds, from, vec3_add(from, step), clearance(fish, bounds));
    const bool balked =
        vec3_dot(vec3_sub(fish->pose.position, from), step) < 0.3f * vec3_dot(step, step);
    fish->balked_ticks = balked ? int_min(fish->balked_ticks + 1, PATIENCE_TICKS) : 0;
    fish->retreat_ticks =
        fish->balked_ticks == PATIENCE_TICKS ? RETREAT_TICKS : int_max(fish->retreat_ticks - 1, 0);
}

void fish_swim(Fish *fish, const Bounds *bounds)
{
    const Species *species = species_of(fish, bounds);
    FishPose *pose = &fish->pose;
    turn(fish, species);
    fish->speed = mix(fish->speed, fish->pace, mix(5, 14, fish->haste) * TICK);
    pose->velocity = vec3_scale(fish->bearing, fish->speed * sqrtf(1 - fish->climb * fish->climb));
    pose->velocity.y = fish->speed * fish->climb;
    advance(fish, bounds);

    const float beat = species->beat * BEATS[species->shape];
    pose->stroke += lesser(beat * (0.8f + 1.3f * fish->speed / species->length), 7) * TICK;
    pose->stroke -= (float)(int)pose->stroke;
}
