/* Infers from key presses and auto-repeats which keys are held, and steers accordingly. */
#include "app/input/steering.h"

#include "app/input/key_timing.h"
#include "world/coil/lanes.h"
#include "world/coil/loop.h"

static const float TURN_STEP = 30 * DEGREE;
static const float CLIMB_STEP = 2.5f;
static const float HELD_TURN =
    0.8f; /* A fraction of the hardest turn, which is too fast to time. */

static const double REPEAT_GAP = 0.13;   /* Presses this close together are a streak. */
static const double REPEAT_DELAY = 0.75; /* The wait for a first repeat, on most systems. */
static const double TAP_TIME = 0.16;     /* A key reported down for longer is being held. */
static const double CHORD_TIME = 0.08;   /* Arrows this close together make a diagonal. */
static const double STEP_TIME = 1.5;     /* A blocked step is forgotten after this long. */

static const double CLIMB_DELAY = 0.3; /* By then the head has begun to rise or sink, if it can. */
static const float STALLED_CLIMB = 0.002f; /* Slower climbing, in units a tick, is blocked. */
static const float REPEAT_STEPS = 0.29f; /* The steps that a held key turns in one 40 ms repeat. */
static const float MAX_QUEUED_STEPS = 6; /* Six turn steps are 180 degrees. */

/* Seen from above, with x to the right of the screen and z toward the viewer. */
static const Vec3 ARROW_DIRECTIONS[ACTION_COUNT] = {[ACTION_GO_UP] = {0, 0, -1},
                                                    [ACTION_GO_DOWN] = {0, 0, 1},
                                                    [ACTION_GO_LEFT] = {-1, 0, 0},
                                                    [ACTION_GO_RIGHT] = {1, 0, 0}};

static const float AIM_ASSIST_RANGE = 8;
static const float AIM_ASSIST_CONE = 35 * DEGREE;
static const double AIM_ASSIST_TIME = 4; /* The seconds for which it outlasts a steering key. */
static const double LUNGE_TIME = 0.15;   /* A lunge that is not ready waits this long. */

static bool is_held(const InputAxis *axis, double now)
{
    return now < axis->held_until ||
           (axis->down[axis->direction > 0] && now > axis->pressed_at + TAP_TIME);
}

static void queue_steps(InputAxis *axis, float amount, float step)
{
    axis->pending = clamp(amount, -MAX_QUEUED_STEPS * step, MAX_QUEUED_STEPS * step);
}

/* A lagging link delivers several presses at once, so their spacing says nothing. They are taps if
 * a hand could have made so many since the last key, and otherwise the repeats of a held key. */
static void press_in_burst(InputAxis *axis, float step)
{
    const int count = ++axis->burst_count;
    const bool repeats = axis->streak > 2 || count * MIN_TAP_GAP > axis->silence_before_burst;
    const float each = repeats ? REPEAT_STEPS * step : step;
    queue_steps(axis, axis->pending_before_burst + axis->direction * (float)count * each, step);
}

/* The first two presses of a streak are steps, so that two quick taps both count. From the third on
 * it is a hold, which lasts only as long as repeats keep coming. */
static void press(InputAxis *axis, float direction, float step, double now)
{
    const double gap = now - axis->pressed_at;
    const bool same_way = direction == axis->direction;
    if (same_way && gap < BURST_GAP) {
        press_in_burst(axis, step);
        return;
    }
    /* Opposite taps cancel each other exactly. A hold, or a step that is blocked, just ends. */
    if (!same_way && (axis->streak > 2 || axis->blocked))
        axis->pending = 0;
    axis->burst_count = 1;
    axis->silence_before_burst = same_way ? gap : HUGE_VAL;
    axis->pending_before_burst = axis->pending;
    axis->streak = same_way && gap < REPEAT_GAP ? axis->streak + 1 : 1;
    axis->direction = direction;
    axis->pressed_at = now;
    axis->latched = axis->blocked = false;
    axis->chord_until = 0;
    axis->held_until = axis->streak > 2 ? now + fmax(1.8 * gap, 0.09) : 0;
    if (axis->streak <= 2)
        queue_steps(axis, axis->pending + direction * step, step);
}

/* A second key stops the first from repeating, for good. So the first is taken to be down for as
 * long as the second seems to be: until that would start to repeat, and then while it does. */
static void latch(const KeySteering *steering, InputAxis *first, double now)
{
    /* Of two pressed together, the first never gets to repeat at all. */
    if (steering->streak == 1 && first->streak == 1 && now < first->pressed_at + CHORD_TIME)
        first->chord_until = now + MAX_REPEAT_DELAY;
    const bool was_held = now < first->held_until;
    if (was_held && !first->latched)
        first->held_until = now + REPEAT_DELAY;
    else if ((steering->streak > 1 && was_held) ||
             (steering->streak > 2 && now < first->chord_until))
        first->held_until = now + REPEAT_GAP;
    else
        return;
    first->latched = true;
}

static void axis_key(InputAxis *axis, float direction, float step, KeyPhase phase, double now)
{
    if (phase == PHASE_TYPED || phase == PHASE_PRESSED)
        press(axis, direction, step, now);
    if (phase != PHASE_TYPED)
        axis->down[direction > 0] = phase != PHASE_RELEASED;
    if (phase == PHASE_RELEASED && axis->down[direction < 0])
        axis->direction = -direction;
}

static void set_course(KeySteering *steering, float course)
{
    steering->course = course;
    steering->has_course = true;
    steering->turn = (InputAxis){0};
}

/* Of two held arrows only the later repeats, and its first repeat looks like a new tap. So the
 * diagonal stands for a moment, and is given up only if no second repeat follows. */
static void continue_diagonal(KeySteering *steering, bool repeating, double now)
{
    Diagonal *diagonal = &steering->diagonal;
    diagonal->held_until = now + REPEAT_GAP;
    diagonal->straighten_at = repeating ? 0 : now + CHORD_TIME;
    if (repeating)
        set_course(steering, diagonal->course);
}

static void arrow_key(KeySteering *steering, Action arrow, KeyPhase phase, double now)
{
    steering->arrow_down[arrow] = phase == PHASE_PRESSED || phase == PHASE_REPEATED;
    if (phase == PHASE_RELEASED)
        return;
    const double gap = now - steering->arrow_at[arrow];
    steering->arrow_at[arrow] = now;
    if (arrow == steering->diagonal.arrow && now < steering->diagonal.held_until) {
        continue_diagonal(steering, gap < REPEAT_GAP, now);
        return;
    }
    Vec3 direction = ARROW_DIRECTIONS[arrow];
    bool diagonal = false;
    for (Action other = 0; other < ACTION_COUNT; other++) {
        const bool across = action_has(other, FLAG_ARROW) &&
                            vec3_dot(ARROW_DIRECTIONS[other], ARROW_DIRECTIONS[arrow]) == 0;
        if (across &&
            (steering->arrow_down[other] || now - steering->arrow_at[other] < CHORD_TIME)) {
            direction = vec3_add(direction, ARROW_DIRECTIONS[other]);
            diagonal = true;
        }
    }
    set_course(steering, vec3_yaw(direction));
    steering->diagonal = (Diagonal){.arrow = arrow, .course = steering->course};
    if (diagonal && phase == PHASE_TYPED)
        steering->diagonal.held_until = now + MAX_REPEAT_DELAY;
}

static void turn_key(KeySteering *steering, float direction, KeyPhase phase, double now)
{
    if (phase != PHASE_RELEASED) {
        steering->diagonal = (Diagonal){0};
        /* A tap that arrives together with an arrow turns on from where that arrow leads. */
        if (steering->has_course && phase == PHASE_TYPED && now < steering->last_at + BURST_GAP) {
            steering->course += direction * TURN_STEP;
            return;
        }
        steering->has_course = false;
    }
    axis_key(&steering->turn, direction, TURN_STEP, phase, now);
}

/* The key's path continues in steering_intent() below, by way of player_drive() in player.c. */
void steering_key(KeySteering *steering, Action action, KeyPhase phase, double now)
{
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        turn_key(steering, action == ACTION_LEFT ? 1 : -1, phase, now);
    } else if (action == ACTION_CLIMB || action == ACTION_DIVE) {
        axis_key(&steering->climb, action == ACTION_CLIMB ? 1 : -1, CLIMB_STEP, phase, now);
        lane_keys_note(&steering->lanes, action == ACTION_CLIMB ? 1 : -1, phase, now);
    } else if (action_has(action, FLAG_ARROW)) {
        arrow_key(steering, action, phase, now);
    } else if (action == ACTION_LUNGE && phase != PHASE_RELEASED) {
        steering->lunge_until = now + LUNGE_TIME;
    }
    if (action_has(action, FLAG_STEERS))
        steering->assist_until = now + AIM_ASSIST_TIME;
    if (phase != PHASE_TYPED || !action_has(action, FLAG_STEERS))
        return;
    if (action == steering->last_action && now < steering->last_at + BURST_GAP)
        return;
    steering->streak = action == steering->last_action && now < steering->last_at + REPEAT_GAP
                           ? steering->streak + 1
                           : 1;
    steering->last_action = action;
    steering->last_at = now;
    if (action != ACTION_CLIMB && action != ACTION_DIVE)
        latch(steering, &steering->climb, now);
    if (action != ACTION_LEFT && action != ACTION_RIGHT)
        latch(steering, &steering->turn, now);
}

/* Returns the turn toward the arrows' course. A U-turn goes round by the side with more water. */
static float follow_course(KeySteering *steering, const Stage *stage, Vec3 head, float yaw,
                           float rightward, float max_turn)
{
    float off_course = wrap_angle(steering->course + rightward - yaw);
    if (fabsf(off_course) > 150 * DEGREE) {
        const Vec3 to_middle = vec3_sub(stage_centre(stage), head);
        off_course = vec3_dot(to_middle, vec3_heading(yaw + PI / 2, 0)) > 0 ? PI : -PI;
    }
    steering->has_course = fabsf(off_course) > max_turn;
    return clamp(off_course / max_turn, -1, 1);
}

/* `max_turn` is the angle of a hard turn in one tick. A step starts hard and eases off, so that it
 * is still under way when the first repeat of a hold comes. */
static float turn_of(InputAxis *axis, float max_turn, double now)
{
    float turn = clamp(axis->pending * 7 * TICK / max_turn, -1, 1);
    if (is_held(axis, now))
        turn = axis->direction * (axis->latched ? 0.6f * HELD_TURN : HELD_TURN);
    axis->pending = move_toward(axis->pending, 0, fabsf(turn) * max_turn);
    return turn;
}

static float climb_of(InputAxis *axis, float risen, double now)
{
    const bool held = is_held(axis, now);
    const bool moving = fabsf(risen) > STALLED_CLIMB && risen * axis->pending > 0;
    if (held || (now > axis->pressed_at + STEP_TIME && !moving))
        axis->pending = 0;
    else
        axis->pending -= risen;
    axis->blocked = now > axis->pressed_at + CLIMB_DELAY && !moving;
    return held ? axis->direction : clamp(0.5f * axis->pending, -1, 1);
}

/* Returns the nearest prey that the eel could bite where it is, or NULL. */
static const FishPose *nearest_bite(const Stage *stage, const Snapshot *snapshot, int eel)
{
    const Vec3 head = snapshot_eel_spheres(snapshot, eel)->centre;
    if (!snapshot->match.lanes)
        return snapshot_nearest_prey(snapshot, &stage->scene, head);
    const FishPose *nearest = NULL;
    for (int i = 0; i < snapshot->fish.count; i++) {
        const FishPose *fish = &snapshot->fish.items[i];
        if (stage->scene.species[fish->species].prey && fish->balled <= 0.5f &&
            lane_at(stage, fish->position.y) == snapshot->eels.items[eel].lane &&
            (!nearest ||
             vec3_distance(fish->position, head) < vec3_distance(nearest->position, head)))
            nearest = fish;
    }
    return nearest;
}

/* Aim assist: a keyboard is too coarse to aim with, so the eel turns toward prey that is nearly
 * ahead. It never pulls the eel out of a loop that holds a catch. */
static void aim_assist(Intent *intent, const Stage *stage, const Snapshot *snapshot, int eel,
                       float yaw)
{
    const Vec3 head = snapshot_eel_spheres(snapshot, eel)->centre;
    const FishPose *prey = nearest_bite(stage, snapshot, eel);
    if (!prey || coil_loop_count(coil_loop(stage, snapshot, eel), stage, snapshot, eel) > 1)
        return;
    const Vec3 direction = vec3_sub(prey->position, head);
    const float off_course = wrap_angle(vec3_yaw(direction) - yaw);
    if (vec3_length(direction) > AIM_ASSIST_RANGE || fabsf(off_course) > AIM_ASSIST_CONE)
        return;
    if (fabsf(intent->turn) < 0.1f)
        intent->turn = clamp(1.5f * off_course, -0.45f, 0.45f);
    if (!snapshot->match.lanes && fabsf(intent->climb) < 0.2f)
        intent->climb = clamp(0.35f * direction.y, -0.6f, 0.6f);
}

Intent steering_intent(KeySteering *steering, const Stage *stage, const Snapshot *snapshot, int eel,
                       float rightward, double now)
{
    const Vec3 head = snapshot_eel_spheres(snapshot, eel)->centre;
    const float yaw = vec3_yaw(snapshot->eels.items[eel].heading);
    const float max_turn = stage->scene.eel.turn * DEGREE * TICK;
    const bool frozen = snapshot->match.hit_stop > 0;
    const float lane_change =
        lane_keys_climb(&steering->lanes,
                        !frozen && !(snapshot->match.lanes && snapshot->match.countdown > 0), now);
    /* Keys that are pressed while the world holds still take effect once it moves. */
    if (frozen) {
        if (now < steering->lunge_until)
            steering->lunge_until = now + LUNGE_TIME;
        return (Intent){0};
    }
    if (steering->diagonal.straighten_at > 0 && now >= steering->diagonal.straighten_at) {
        steering->diagonal.straighten_at = 0;
        set_course(steering, vec3_yaw(ARROW_DIRECTIONS[steering->diagonal.arrow]));
    }
    Intent intent = {
        .turn = steering->has_course
                    ? follow_course(steering, stage, head, yaw, rightward, max_turn)
                    : turn_of(&steering->turn, max_turn, now),
        .climb = climb_of(&steering->climb,
                          steering->last_height > 0 ? head.y - steering->last_height : 0, now),
        .lunge = now < steering->lunge_until,
    };
    steering->last_height = head.y;
    if (snapshot->match.lanes)
        intent.climb = lane_change;
    if (now < steering->assist_until || is_held(&steering->turn, now) ||
        is_held(&steering->climb, now))
        aim_assist(&intent, stage, snapshot, eel, yaw);
    return intent;
}
