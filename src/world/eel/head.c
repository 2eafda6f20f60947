/* Moves a head by one tick: it turns, deflects off glass and rock, and dodges other eels. */
#include "world/eel/head.h"

#include "world/coil/lanes.h"

static const float PITCH_EASE = 9; /* The fraction of the pitch error corrected in a second. */
/* How much faster glass turns the head than a player can, each second. */
static const float DEFLECT_RATE = 360 * DEGREE;

/* The climb that a head asks for, for each unit that it is away from its lane. */
static const float LANE_PULL = 0.6f;

static const float MAX_DODGE_PITCH = 86 * DEGREE;
static const float DODGE_PITCH_STEP = 4 * DEGREE;

static const float HARD_DODGE = 75 * DEGREE;
enum { DODGE_COOLDOWN_TICKS = 10, ESCAPE_TICKS = 6 };

/* Returns 1 if the value is within `reach` of 0, -1 if it is within reach of `size`, or else 0. */
static float inward(float value, float size, float reach)
{
    return (float)(value < reach) - (float)(value > size - reach);
}

static Vec3 away_from_glass(const Stage *stage, Vec3 point, float reach)
{
    return vec3(inward(point.x, stage->size.x, reach), 0, inward(point.z, stage->size.z, reach));
}

/* Returns the horizontal direction away from steep terrain and colliders, or zero. The head slides
 * over or under whatever is not steep. */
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
static float deflect_yaw(const Surroundings *surroundings, const Head *head, float stride)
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
    const float max_turn = (head->stats.turn + DEFLECT_RATE) * TICK;
    const float turn = clamp(fabsf(to_away) - PI / 2, 0, max_turn);
    return head->yaw + (to_away < 0 ? -turn : turn);
}

/* Returns where a stride ends. Colliders push the head out, with a bias upward, where there is
 * always water. However steep the slope, it moves little more than a stride. */
static Vec3 move_and_slide(const Surroundings *surroundings, const Head *head, float stride)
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

/* Returns the first body sphere that blocks a move, or NULL. One that already overlaps the head
 * only keeps it from coming nearer, and never pushes it. */
static const Sphere *first_blocker(const Surroundings *surroundings, const Head *head, Vec3 to)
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

/* Returns 1 to pass over the sphere, or -1 to pass under it. */
static float dodge_direction(const Surroundings *surroundings, const Head *head,
                             const Sphere *sphere)
{
    const Stage *stage = surroundings->stage;
    const float radius = head->stats.radius;
    const float touching = radius + sphere->radius;
    const float space_above = stage->surface - radius - sphere->centre.y;
    const float space_below = sphere->centre.y - stage_floor_height(stage, sphere->centre, radius);
    if (float_min(space_above, space_below) < touching)
        return space_above >= space_below ? 1 : -1;
    return head->position.y >= sphere->centre.y - 0.1f * radius ? 1 : -1;
}

/* Searches for the least change of pitch, up or down as `direction` says, that clears every sphere
 * with or without the swerve. On success it turns the head and returns true. In lanes, every coil
 * ends with the head on the body, so a dodge never changes the yaw that the player has chosen. */
static bool find_dodge(const Surroundings *surroundings, Head *head, float last_yaw, float swerve,
                       float direction, float stride)
{
    const float yaws[] = {head->yaw, last_yaw, last_yaw + swerve, last_yaw - swerve};
    const int yaw_count = head->in_lanes ? 1 : COUNT_OF(yaws);
    for (Head trial = *head; direction * trial.pitch < MAX_DODGE_PITCH;
         trial.pitch += direction * DODGE_PITCH_STEP) {
        for (int i = 0; i < yaw_count; i++) {
            trial.yaw = yaws[i];
            const Vec3 to = move_and_slide(surroundings, &trial, stride);
            if (vec3_distance(head->position, to) > 0.6f * stride &&
                !first_blocker(surroundings, head, to)) {
                *head = trial;
                return true;
            }
        }
    }
    return false;
}

/* Moves the head, dodging any body in its way, and returns whether there was one. It prefers going
 * over or under to a hard swerve, which would wind it ever tighter into its own coil. It pushes
 * straight on if there is no way past, and also just after a hard dodge, or it would thrash from
 * side to side in a pocket for ever. */
static bool move_and_dodge(const Surroundings *surroundings, Head *head, float last_yaw,
                           float stride)
{
    static const float swerves[] = {4.5f * DEGREE, 15 * DEGREE, 40 * DEGREE, 80 * DEGREE};
    const Sphere *hit =
        first_blocker(surroundings, head, move_and_slide(surroundings, head, stride));
    const float direction = hit ? dodge_direction(surroundings, head, hit) : 0;
    Head dodge = *head;
    bool clear = !hit;
    for (int i = 0; !clear && i < COUNT_OF(swerves); i++)
        clear = find_dodge(surroundings, &dodge, last_yaw, swerves[i], direction, stride) ||
                find_dodge(surroundings, &dodge, last_yaw, swerves[i], -direction, stride);

    const bool hard = fabsf(dodge.yaw - head->yaw) + fabsf(dodge.pitch - head->pitch) > HARD_DODGE;
    if (hard && head->dodge_cooldown > 0) {
        clear = false;
    } else {
        *head = dodge;
        head->dodge_cooldown = hard ? DODGE_COOLDOWN_TICKS : int_max(head->dodge_cooldown - 1, 0);
    }
    head->position = move_and_slide(surroundings, head, clear ? stride : 0.7f * stride);
    return hit;
}

/* Eases the pitch toward the one asked for. After a dodge the head returns to its earlier height,
 * so that a held turn does not become a rising spiral. */
static float next_pitch(const Stage *stage, const Head *head, float climb)
{
    /* Against the sand or the surface, the head lies flat and does not nose in. */
    const float radius = head->stats.radius;
    const bool grounded =
        head->position.y <= stage_floor_height(stage, head->position, radius) + 0.01f;
    const bool afloat = head->position.y >= stage->surface - radius - 0.01f;
    climb = clamp(climb - 0.5f * head->dodge_height, grounded ? -0.2f : -1, afloat ? 0.2f : 1);
    const float pitch = mix(head->pitch, climb * MAX_EEL_PITCH, PITCH_EASE * TICK);
    return fabsf(pitch) < 1e-5f ? 0 : pitch;
}

void head_choose_lane(Head *head, float climb)
{
    const int direction = (climb > 0.5f) - (climb < -0.5f);
    if (direction != head->last_climb)
        head->lane = int_clamp(head->lane + direction, 0, LANE_COUNT - 1);
    head->last_climb = direction;
}

Head head_step(Head head, Intent intent, const Surroundings *surroundings)
{
    const Stage *stage = surroundings->stage;
    if (head.in_lanes) {
        head_choose_lane(&head, intent.climb);
        intent.climb = clamp(LANE_PULL * (lane_height(stage, head.lane) - head.position.y), -1, 1);
        head.dodge_height = 0;
    }
    if (head.lunge_cooldown > 0)
        head.lunge_cooldown--;
    else if (intent.lunge)
        head.lunge_cooldown = LUNGE_TICKS + LUNGE_REST_TICKS;
    const float stride = head_speed(&head) * TICK;

    const float last_yaw = head.yaw;
    head.yaw += clamp(intent.turn, -1, 1) * head.stats.turn * TICK;
    head.yaw = wrap_angle(head.escape_ticks > 0 ? last_yaw + DEFLECT_RATE * TICK
                                                : deflect_yaw(surroundings, &head, stride));

    head.pitch = next_pitch(stage, &head, intent.climb);

    const Vec3 was = head.position;
    const bool dodged = move_and_dodge(surroundings, &head, last_yaw, stride);
    const bool stopped = vec3_distance(was, head.position) < 0.3f * stride &&
                         vec3_length(away_from_glass(stage, was, 1.5f * head.stats.radius)) == 0;
    head.escape_ticks = stopped ? ESCAPE_TICKS : int_max(head.escape_ticks - 1, 0);
    const bool settled = !dodged && fabsf(head.dodge_height) < 0.02f && fabsf(head.pitch) < 0.02f;
    if (fabsf(intent.climb) > 0.2f || settled)
        head.dodge_height = 0;
    else if (dodged || head.dodge_height != 0)
        head.dodge_height += head.position.y - was.y;
    return head;
}
