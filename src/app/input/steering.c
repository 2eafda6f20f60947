#include "app/input/steering.h"

static const float TURN_STEP = 30 * DEGREE;
static const float CLIMB_STEP = 2.5f;
static const float HELD_TURN = 0.8f; /* of the eel's hardest, which no hand can time */

static const double REPEAT_GAP = 0.13;   /* presses this close together are a run */
static const double REPEAT_DELAY = 0.75; /* the wait for a first repeat, on most systems */
static const double TAP_TIME = 0.16;     /* a key known to be down for longer is being held */
static const double CHORD_TIME = 0.08;   /* arrows this close together make a diagonal */
static const double STEP_TIME = 1.5;     /* after which a step that cannot be swum is forgotten */

static const double LONGEST_REPEAT_DELAY = 1.25;
static const double BURST_GAP = 0.008; /* presses this close together came in one packet */
static const double FASTEST_TAP = 0.1; /* no finger taps one key more often */
static const double CLIMB_DELAY = 0.3; /* by when the head has begun to rise or sink, if it can */
static const float STALLED_CLIMB = 0.002f; /* world units in a tick */
static const float REPEAT_STEPS = 0.29f;   /* what a held key turns in one repeat of 40 ms */
static const float MAX_QUEUED_STEPS = 6;   /* half a turn */

/* In the order of their Actions. */
static const Vec3 ARROW_DIRECTIONS[] = {{0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};

static const float PULL_REACH = 8;
static const float PULL_CONE = 35 * DEGREE;

static bool is_held(const InputAxis *lever, double now)
{
    return now < lever->held_until ||
           (lever->down[lever->direction > 0] && now > lever->pressed_at + TAP_TIME);
}

static void queue_steps(InputAxis *lever, float amount, float step)
{
    lever->pending = clamp(amount, -MAX_QUEUED_STEPS * step, MAX_QUEUED_STEPS * step);
}

/* A lagging link delivers several presses at once, so their spacing says nothing. They are taps if
 * a hand could have made so many since the last key, and otherwise the repeats of a held key. */
static void press_again_at_once(InputAxis *lever, float step)
{
    const int count = ++lever->burst_count;
    const bool repeats = lever->streak > 2 || count * FASTEST_TAP > lever->silence_before_burst;
    const float each = repeats ? REPEAT_STEPS * step : step;
    queue_steps(lever, lever->pending_before_burst + lever->direction * (float)count * each, step);
}

/* The first two of a run are steps, so that two quick taps both count. From the third on it is a
 * hold, which lasts only as long as they keep coming. */
static void press(InputAxis *lever, float way, float step, double now)
{
    const double gap = now - lever->pressed_at;
    const bool same_way = way == lever->direction;
    if (same_way && gap < BURST_GAP) {
        press_again_at_once(lever, step);
        return;
    }
    /* Opposite taps cancel each other exactly. A hold, or a step that is blocked, just ends. */
    if (!same_way && (lever->streak > 2 || lever->blocked))
        lever->pending = 0;
    lever->burst_count = 1;
    lever->silence_before_burst = same_way ? gap : HUGE_VAL;
    lever->pending_before_burst = lever->pending;
    lever->streak = same_way && gap < REPEAT_GAP ? lever->streak + 1 : 1;
    lever->direction = way;
    lever->pressed_at = now;
    lever->latched = lever->blocked = false;
    lever->chord_until = 0;
    lever->held_until = lever->streak > 2 ? now + fmax(1.8 * gap, 0.09) : 0;
    if (lever->streak <= 2)
        queue_steps(lever, lever->pending + way * step, step);
}

/* A second key stops the first from repeating, for good. So the first is taken to be down for as
 * long as the second seems to be: until that would start to repeat, and then while it does. */
static void latch(const KeySteering *helm, InputAxis *first, double now)
{
    /* Of two pressed together, the first never gets to repeat at all. */
    if (helm->streak == 1 && first->streak == 1 && now < first->pressed_at + CHORD_TIME)
        first->chord_until = now + LONGEST_REPEAT_DELAY;
    const bool was_held = now < first->held_until;
    if (was_held && !first->latched)
        first->held_until = now + REPEAT_DELAY;
    else if ((helm->streak > 1 && was_held) || (helm->streak > 2 && now < first->chord_until))
        first->held_until = now + REPEAT_GAP;
    else
        return;
    first->latched = true;
}

static void work_lever(InputAxis *lever, float way, float step, KeyPhase stroke, double now)
{
    if (stroke == PHASE_TYPED || stroke == PHASE_PRESSED)
        press(lever, way, step, now);
    if (stroke != PHASE_TYPED)
        lever->down[way > 0] = stroke != PHASE_RELEASED;
    if (stroke == PHASE_RELEASED && lever->down[way < 0])
        lever->direction = -way;
}

static void set_course(KeySteering *helm, float course)
{
    helm->course = course;
    helm->has_course = true;
    helm->turn = (InputAxis){0};
}

/* Of two held arrows only the later repeats, and its first repeat looks like a new tap. So the
 * diagonal stands for a moment, and is given up only if no second repeat follows. */
static void continue_diagonal(KeySteering *helm, bool repeating, double now)
{
    Diagonal *diagonal = &helm->diagonal;
    diagonal->held_until = now + REPEAT_GAP;
    diagonal->straighten_at = repeating ? 0 : now + CHORD_TIME;
    if (repeating)
        set_course(helm, diagonal->course);
}

static void work_arrow(KeySteering *helm, int arrow, KeyPhase stroke, double now)
{
    helm->arrow_down[arrow] = stroke == PHASE_PRESSED || stroke == PHASE_REPEATED;
    if (stroke == PHASE_RELEASED)
        return;
    const double gap = now - helm->arrow_at[arrow];
    helm->arrow_at[arrow] = now;
    if (arrow == helm->diagonal.arrow && now < helm->diagonal.held_until) {
        continue_diagonal(helm, gap < REPEAT_GAP, now);
        return;
    }
    Vec3 way = ARROW_DIRECTIONS[arrow];
    bool diagonal = false;
    for (int other = 0; other < COUNT_OF(ARROW_DIRECTIONS); other++) {
        const bool across = other / 2 != arrow / 2;
        if (across && (helm->arrow_down[other] || now - helm->arrow_at[other] < CHORD_TIME)) {
            way = vec3_add(way, ARROW_DIRECTIONS[other]);
            diagonal = true;
        }
    }
    set_course(helm, vec3_yaw(way));
    helm->diagonal = (Diagonal){.arrow = arrow, .course = helm->course};
    if (diagonal && stroke == PHASE_TYPED)
        helm->diagonal.held_until = now + LONGEST_REPEAT_DELAY;
}

static void work_turn(KeySteering *helm, float way, KeyPhase stroke, double now)
{
    if (stroke != PHASE_RELEASED) {
        helm->diagonal = (Diagonal){0};
        /* A tap that arrives together with an arrow turns on from where that arrow leads. */
        if (helm->has_course && stroke == PHASE_TYPED && now < helm->last_at + BURST_GAP) {
            helm->course += way * TURN_STEP;
            return;
        }
        helm->has_course = false;
    }
    work_lever(&helm->turn, way, TURN_STEP, stroke, now);
}

void steering_key(KeySteering *helm, Action action, KeyPhase stroke, double now)
{
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        work_turn(helm, action == ACTION_LEFT ? 1 : -1, stroke, now);
    } else if (action == ACTION_CLIMB || action == ACTION_DIVE) {
        work_lever(&helm->climb, action == ACTION_CLIMB ? 1 : -1, CLIMB_STEP, stroke, now);
    } else if (action >= ACTION_GO_UP && action <= ACTION_GO_RIGHT) {
        work_arrow(helm, (int)action - ACTION_GO_UP, stroke, now);
    } else if (action == ACTION_LUNGE && stroke != PHASE_RELEASED) {
        helm->lunge_until = now + 0.15;
    }
    if (stroke != PHASE_TYPED || action > ACTION_LUNGE)
        return;
    if (action == helm->last_action && now < helm->last_at + BURST_GAP)
        return;
    helm->streak =
        action == helm->last_action && now < helm->last_at + REPEAT_GAP ? helm->streak + 1 : 1;
    helm->last_action = action;
    helm->last_at = now;
    if (action != ACTION_CLIMB && action != ACTION_DIVE)
        latch(helm, &helm->climb, now);
    if (action != ACTION_LEFT && action != ACTION_RIGHT)
        latch(helm, &helm->turn, now);
}

/* A U-turn goes round by the side that has the more water. */
static float follow_course(KeySteering *helm, const Stage *stage, Vec3 head, float yaw,
                           float rightward, float most)
{
    float off_course = wrap_angle(helm->course + rightward - yaw);
    if (fabsf(off_course) > 150 * DEGREE) {
        const Vec3 to_middle = vec3_sub(vec3_scale(stage->size, 0.5f), head);
        off_course = vec3_dot(to_middle, vec3_heading(yaw + PI / 2, 0)) > 0 ? PI : -PI;
    }
    helm->has_course = fabsf(off_course) > most;
    return clamp(off_course / most, -1, 1);
}

/* `most` is the angle of a hard turn in one tick. A step starts hard and eases off, so that it is
 * still under way when the first repeat of a hold comes. */
static float turn_of(InputAxis *lever, float most, double now)
{
    float turn = clamp(lever->pending * 7 * TICK / most, -1, 1);
    if (is_held(lever, now))
        turn = lever->direction * (lever->latched ? 0.6f * HELD_TURN : HELD_TURN);
    lever->pending = move_toward(lever->pending, 0, fabsf(turn) * most);
    return turn;
}

static float climb_of(InputAxis *lever, float risen, double now)
{
    const bool held = is_held(lever, now);
    const bool under_way = fabsf(risen) > STALLED_CLIMB && risen * lever->pending > 0;
    if (held || (now > lever->pressed_at + STEP_TIME && !under_way))
        lever->pending = 0;
    else
        lever->pending -= risen;
    lever->blocked = now > lever->pressed_at + CLIMB_DELAY && !under_way;
    return held ? lever->direction : clamp(0.5f * lever->pending, -1, 1);
}

/* No one can aim to a unit with a keyboard, so the eel leans toward prey that is nearly ahead. */
static void lean_toward_prey(Intent *intent, const Stage *stage, const Snapshot *moment, int eel,
                             float yaw)
{
    const Vec3 head = snapshot_eel_spheres(moment, eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(moment, &stage->scene, head);
    if (!prey)
        return;
    const Vec3 way = vec3_sub(prey->position, head);
    const float off_course = wrap_angle(vec3_yaw(way) - yaw);
    if (vec3_length(way) > PULL_REACH || fabsf(off_course) > PULL_CONE)
        return;
    if (fabsf(intent->turn) < 0.1f)
        intent->turn = clamp(1.5f * off_course, -0.45f, 0.45f);
    if (fabsf(intent->climb) < 0.2f)
        intent->climb = clamp(0.35f * way.y, -0.6f, 0.6f);
}

Intent steering_intent(KeySteering *helm, const Stage *stage, const Snapshot *moment, int eel,
                       float rightward, double now)
{
    const Vec3 head = snapshot_eel_spheres(moment, eel)->centre;
    const float yaw = vec3_yaw(moment->eels.items[eel].heading);
    const float most = stage->scene.eel.turn * DEGREE * TICK;
    if (helm->diagonal.straighten_at > 0 && now >= helm->diagonal.straighten_at) {
        helm->diagonal.straighten_at = 0;
        set_course(helm, vec3_yaw(ARROW_DIRECTIONS[helm->diagonal.arrow]));
    }
    Intent intent = {
        .turn = helm->has_course ? follow_course(helm, stage, head, yaw, rightward, most)
                                 : turn_of(&helm->turn, most, now),
        .climb =
            climb_of(&helm->climb, helm->last_height > 0 ? head.y - helm->last_height : 0, now),
        .lunge = now < helm->lunge_until,
    };
    helm->last_height = head.y;
    lean_toward_prey(&intent, stage, moment, eel, yaw);
    return intent;
}
