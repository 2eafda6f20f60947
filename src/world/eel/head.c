#include "world/eel/head.h"

static const float PITCH_EASE = 9;             /* share of the way to the asked pitch, per second */
static const float GLANCE_RATE = 360 * DEGREE; /* per second, by which glass outdoes the player */

static const float STEEPEST_SLIP = 86 * DEGREE;
static const float SLIP_STEP = 4 * DEGREE;

static const float HARD_DODGE = 75 * DEGREE;
enum { SHAKEN_TICKS = 10, WEDGED_TICKS = 6 };

/* -1, 0 or 1: the way in from whichever end of 0..size the value is within `reach` of. */
static float inward(float value, float size, float reach)
{
    return (float)(value < reach) - (float)(value > size - reach);
}

static Vec3 away_from_glass(const Stage *stage, Vec3 point, float reach)
{
    return vec3(inward(point.x, stage->size.x, reach), 0, inward(point.z, stage->size.z, reach));
}

/* Only what is steep counts. A head slides over or under the rest. */
static Vec3 away_from_rock(const Surroundings *surroundings, Vec3 point, Vec3 heading, float reach)
{
    const Terrain *terrain = &surroundings->stage->terrain;
    const Vec3 nose = vec3_add_scaled(point, heading, reach);
    Vec3 away = {0};
    if (terrain_height(terrain, nose.x, nose.z) > point.y)
        away = vec3_horizontal(terrain_normal(terrain, nose.x, nose.z));
    const Sphere *solid = NULL;
    for (int i = 0; (solid = colliders_get(surroundings->stage, surroundings->zones, i)); i++) {
        const Vec3 out = vec3_sub(point, solid->centre);
        if (vec3_length(out) < solid->radius + reach)
            away = vec3_add(away, vec3_horizontal(vec3_normalize(out)));
    }
    return vec3_length(away) > 0.75f ? away : vec3(0, 0, 0);
}

/* Turns a head that presses on glass or rock until it swims along it. Near a corner both sides
 * count, so that it turns out of the corner and not from one into the other. */
static float glance_off(const Surroundings *surroundings, const Head *head, float stride)
{
    const Stage *stage = surroundings->stage;
    const float radius = head->stats.radius;
    const Vec3 heading = vec3_heading(head->yaw, 0);
    const Vec3 next = vec3_add_scaled(head->position, heading, stride);
    const Vec3 off_rock = away_from_rock(surroundings, next, heading, 1.3f * radius);
    if (vec3_length(off_rock) == 0 && vec3_length(away_from_glass(stage, next, radius)) == 0)
        return head->yaw;
    const Vec3 away = vec3_add(off_rock, away_from_glass(stage, next, 1.5f * radius));
    const float to_away = wrap_angle(vec3_yaw(away) - head->yaw);
    const float most = (head->stats.turn + GLANCE_RATE) * TICK;
    const float turn = clamp(fabsf(to_away) - PI / 2, 0, most);
    return head->yaw + (to_away < 0 ? -turn : turn);
}

/* What is hard pushes it out, and if anything upward, where there is always room. However steep
 * the way, it goes no farther than a stride. */
static Vec3 end_of_stride(const Surroundings *surroundings, const Head *head, float stride)
{
    const Stage *stage = surroundings->stage;
    const float radius = head->stats.radius;
    Vec3 to = vec3_add_scaled(head->position, vec3_heading(head->yaw, head->pitch), stride);
    const Sphere *solid = NULL;
    for (int i = 0; (solid = colliders_get(surroundings->stage, surroundings->zones, i)); i++) {
        const Vec3 out = vec3_sub(to, solid->centre);
        const float overlap = solid->radius + radius - vec3_length(out);
        if (overlap > 0)
            to = vec3_add_scaled(to, vec3_add_scaled(vec3_normalize(out), VEC3_UP, 0.3f), overlap);
    }
    to = stage_clamp_sphere(stage, to, radius);
    const float distance = vec3_distance(head->position, to);
    if (distance > 1.2f * stride)
        to = stage_clamp_sphere(stage, vec3_mix(head->position, to, 1.2f * stride / distance),
                                radius);
    return to;
}

/* A sphere that already overlaps the head only keeps it from coming nearer, and never pushes. */
static const Sphere *first_in_the_way(const Surroundings *surroundings, const Head *head, Vec3 to)
{
    for (int i = 0; i < surroundings->sphere_count; i++) {
        const Sphere *sphere = &surroundings->spheres[i];
        const float distance = vec3_distance(to, sphere->centre);
        if (distance < head->stats.radius + sphere->radius &&
            distance < vec3_distance(head->position, sphere->centre))
            return sphere;
    }
    return NULL;
}

/* 1 to pass over the sphere, or -1 to pass under it. */
static float way_around(const Surroundings *surroundings, const Head *head, const Sphere *sphere)
{
    const Stage *stage = surroundings->stage;
    const float radius = head->stats.radius;
    const float touching = radius + sphere->radius;
    const float room_above = stage->surface - radius - sphere->centre.y;
    const float room_below = sphere->centre.y - stage_floor_height(stage, sphere->centre, radius);
    if (float_min(room_above, room_below) < touching)
        return room_above >= room_below ? 1 : -1;
    return head->position.y >= sphere->centre.y - 0.1f * radius ? 1 : -1;
}

/* Looks for the least change of pitch, up or down as `way` says, that with or without the swerve
 * clears every sphere. */
static bool slip_past(const Surroundings *surroundings, Head *head, float last_yaw, float swerve,
                      float way, float stride)
{
    const float yaws[] = {head->yaw, last_yaw, last_yaw + swerve, last_yaw - swerve};
    for (Head trial = *head; way * trial.pitch < STEEPEST_SLIP; trial.pitch += way * SLIP_STEP) {
        for (int i = 0; i < COUNT_OF(yaws); i++) {
            trial.yaw = yaws[i];
            const Vec3 to = end_of_stride(surroundings, &trial, stride);
            if (vec3_distance(head->position, to) > 0.6f * stride &&
                !first_in_the_way(surroundings, head, to)) {
                *head = trial;
                return true;
            }
        }
    }
    return false;
}

/* Turns the head along whatever it would hit. It rides over or under sooner than swerve hard,
 * which would wind it ever tighter into its own coil. With no way past it shoves on; and so too
 * soon after one hard dodge, or in a pocket it would thrash from side to side for ever.
 * Returns whether anything was in the way. */
static bool swim(const Surroundings *surroundings, Head *head, float last_yaw, float stride)
{
    static const float swerves[] = {4.5f * DEGREE, 15 * DEGREE, 40 * DEGREE, 80 * DEGREE};
    const Sphere *hit =
        first_in_the_way(surroundings, head, end_of_stride(surroundings, head, stride));
    const float way = hit ? way_around(surroundings, head, hit) : 0;
    Head dodge = *head;
    bool clear = !hit;
    for (int i = 0; !clear && i < COUNT_OF(swerves); i++)
        clear = slip_past(surroundings, &dodge, last_yaw, swerves[i], way, stride) ||
                slip_past(surroundings, &dodge, last_yaw, swerves[i], -way, stride);

    const bool hard = fabsf(dodge.yaw - head->yaw) + fabsf(dodge.pitch - head->pitch) > HARD_DODGE;
    if (hard && head->dodge_cooldown > 0) {
        clear = false;
    } else {
        *head = dodge;
        head->dodge_cooldown = hard ? SHAKEN_TICKS : int_max(head->dodge_cooldown - 1, 0);
    }
    head->position = end_of_stride(surroundings, head, clear ? stride : 0.7f * stride);
    return hit;
}

/* After a dodge it makes its way back, so that holding a turn does not wind it up a spiral stair.
 */
static float next_pitch(const Stage *stage, const Head *head, float climb)
{
    /* Against sand or surface it lies flat, rather than nosing in. */
    const float radius = head->stats.radius;
    const bool grounded =
        head->position.y <= stage_floor_height(stage, head->position, radius) + 0.01f;
    const bool afloat = head->position.y >= stage->surface - radius - 0.01f;
    climb = clamp(climb - 0.5f * head->dodge_height, grounded ? -0.2f : -1, afloat ? 0.2f : 1);
    const float pitch = mix(head->pitch, climb * MAX_EEL_PITCH, PITCH_EASE * TICK);
    return fabsf(pitch) < 1e-5f ? 0 : pitch;
}

Head head_step(Head head, Intent intent, const Surroundings *surroundings)
{
    const Stage *stage = surroundings->stage;
    if (head.lunge_cooldown > 0)
        head.lunge_cooldown--;
    else if (intent.lunge)
        head.lunge_cooldown = LUNGE_TICKS + LUNGE_REST_TICKS;
    const float stride = head_speed(&head) * TICK;

    const float last_yaw = head.yaw;
    head.yaw += clamp(intent.turn, -1, 1) * head.stats.turn * TICK;
    head.yaw = wrap_angle(head.escape_ticks > 0 ? last_yaw + GLANCE_RATE * TICK
                                                : glance_off(surroundings, &head, stride));

    head.pitch = next_pitch(stage, &head, intent.climb);

    const Vec3 was = head.position;
    const bool dodged = swim(surroundings, &head, last_yaw, stride);
    const bool stopped = vec3_distance(was, head.position) < 0.3f * stride &&
                         vec3_length(away_from_glass(stage, was, 1.5f * head.stats.radius)) == 0;
    head.escape_ticks = stopped ? WEDGED_TICKS : int_max(head.escape_ticks - 1, 0);
    const bool settled = !dodged && fabsf(head.dodge_height) < 0.02f && fabsf(head.pitch) < 0.02f;
    if (fabsf(intent.climb) > 0.2f || settled)
        head.dodge_height = 0;
    else if (dodged || head.dodge_height != 0)
        head.dodge_height += head.position.y - was.y;
    return head;
}
