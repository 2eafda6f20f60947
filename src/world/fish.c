#include "world/fish.h"

enum { BURST_TICKS = 42, TIRED_TICKS = 120 };

static const float SIGHT = 6.5f;         /* at which it notices an eel's head */
static const float STEEPEST = 0.55f;     /* radians of pitch */
static const float CRUISING_TURN = 2.6f; /* radians a second */
static const float BURSTING_TURN = 10;

static const Species *species_of(const Fish *fish, const Stage *stage)
{
    return &stage->scene.species[fish->pose.species];
}

/* How far its centre stays from glass, sand and surface, come what may. */
static float clearance(const Fish *fish, const Stage *stage)
{
    return lesser(0.4f * species_of(fish, stage)->length, stage->scene.eel.radius);
}

Fish fish_create(const Stage *stage, int id, int species, Vec3 position, float yaw, Rng rng)
{
    Fish fish = {.pose = {.id = id, .species = species}, .yaw = yaw, .rng = rng};
    fish.speed = species_of(&fish, stage)->speed;
    fish.pose.position = stage_confine(stage, position, clearance(&fish, stage));
    fish.pose.velocity = vec3_scale(vec3_heading(yaw, 0), fish.speed);
    fish.pose.stroke = rng_between(&fish.rng, 0, 1);
    fish.whim_height = fish.pose.position.y;
    fish.whim_ticks = (int)rng_between(&fish.rng, 1.5f * TICK_RATE, 3 * TICK_RATE);
    return fish;
}

static Vec3 follow_whim(Fish *fish, const Stage *stage)
{
    const Vec3 at = fish->pose.position;
    if (--fish->whim_ticks <= 0) {
        const float floor = terrain_height(&stage->terrain, at.x, at.z);
        fish->whim_ticks = (int)rng_between(&fish->rng, TICK_RATE, 4 * TICK_RATE);
        fish->whim_turn = rng_between(&fish->rng, -0.25f, 0.25f);
        fish->whim_height = mix(floor, stage->surface, rng_between(&fish->rng, 0.2f, 0.8f));
    }
    const float pitch = clamp(0.06f * (fish->whim_height - at.y), -0.25f, 0.25f);
    return vec3_heading(fish->yaw + fish->whim_turn, pitch);
}

/* Rises from 0 when a thing is `margin` away to 1 at contact, and on. */
static float urgency(float distance, float margin)
{
    return greater(1 - distance / margin, 0);
}

/* Judged where it will soon be, so that it turns in good time. */
static Vec3 shun_bounds(const Stage *stage, Vec3 soon, float length)
{
    const Vec3 size = stage->size;
    const float margin = lesser(length + 2, 0.25f * lesser(size.x, size.z));
    const float floor = terrain_height(&stage->terrain, soon.x, soon.z);
    return vec3(urgency(soon.x, margin) - urgency(size.x - soon.x, margin),
                urgency(soon.y - floor, 3) - urgency(stage->surface - soon.y, 3),
                urgency(soon.z, margin) - urgency(size.z - soon.z, margin));
}

static Vec3 shun_body(const Eel *eel, Vec3 at, Vec3 soon, float length)
{
    Vec3 push = {0};
    for (int i = NECK_SPHERES; i < eel->body.count; i += 2) {
        const Sphere *sphere = &eel->body.items[i];
        const float need = urgency(vec3_distance(soon, sphere->centre) - sphere->radius, length);
        if (need > 0)
            push = vec3_along(push, vec3_unit(vec3_sub(at, sphere->centre)), need);
    }
    return push;
}

/* The nearest head in sight, or NULL. */
static const Head *threat_to(const Fish *fish, const Eel *eels, int eel_count, float sight)
{
    const Head *threat = NULL;
    for (int i = 0; i < eel_count; i++) {
        const float distance = vec3_distance(eels[i].head.position, fish->pose.position);
        if (distance < sight) {
            sight = distance;
            threat = &eels[i].head;
        }
    }
    return threat;
}

static void change_mood(Fish *fish, bool alarmed)
{
    if (fish->mood == FISH_CRUISING && alarmed) {
        fish->mood = FISH_BURSTING;
        fish->mood_ticks = BURST_TICKS;
    } else if (fish->mood != FISH_CRUISING && --fish->mood_ticks <= 0) {
        fish->mood = fish->mood == FISH_BURSTING ? FISH_TIRED : FISH_CRUISING;
        fish->mood_ticks = TIRED_TICKS;
    }
}

static Vec3 choose_way(Fish *fish, const Stage *stage, const Eel *eels, int eel_count)
{
    const float length = species_of(fish, stage)->length;
    const Vec3 at = fish->pose.position;
    const Vec3 soon = vec3_along(at, fish->pose.velocity, 0.45f);
    Vec3 way = vec3_along(follow_whim(fish, stage), shun_bounds(stage, soon, length), 3);
    for (int i = 0; i < eel_count; i++)
        way = vec3_add(way, shun_body(&eels[i], at, soon, length));

    const Head *threat = threat_to(fish, eels, eel_count, 2 * SIGHT);
    if (threat && fish->mood == FISH_BURSTING) {
        /* Mostly on the level, for a change of height is what a player sees least well. */
        Vec3 away = vec3_unit(vec3_sub(at, threat->position));
        away.y *= 0.3f;
        way = vec3_along(way, away, 1.5f);
    }
    return way;
}

static void swim_toward(Fish *fish, const Stage *stage, Vec3 way)
{
    const Species *species = species_of(fish, stage);
    const bool bursting = fish->mood == FISH_BURSTING;
    const float most = bursting ? BURSTING_TURN : CRUISING_TURN * greater(fish->speed / 3, 1);
    const float off_course = wrap_angle(vec3_yaw(way) - fish->yaw);
    fish->yaw = wrap_angle(fish->yaw + clamp(1.5f * most * off_course, -most, most) * TICK);
    fish->pitch = mix(fish->pitch, clamp(vec3_pitch(way), -STEEPEST, STEEPEST), 3 * TICK);

    const float pace = bursting                   ? species->burst
                       : fish->mood == FISH_TIRED ? 0.6f * species->speed
                                                  : species->speed;
    fish->speed = mix(fish->speed, pace, (bursting ? 14.0f : 5.0f) * TICK);

    FishPose *pose = &fish->pose;
    pose->velocity = vec3_scale(vec3_heading(fish->yaw, fish->pitch), fish->speed);
    pose->position = stage_confine(stage, vec3_along(pose->position, pose->velocity, TICK),
                                   clearance(fish, stage));
    const float strokes_a_second = lesser(0.8f + 1.3f * fish->speed / species->length, 7);
    pose->stroke = fraction(pose->stroke + strokes_a_second * TICK);
}

void fish_step(Fish *fish, const Stage *stage, const Eel *eels, int eel_count)
{
    change_mood(fish, species_of(fish, stage)->wary && threat_to(fish, eels, eel_count, SIGHT));
    swim_toward(fish, stage, choose_way(fish, stage, eels, eel_count));
}
