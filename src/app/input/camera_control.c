#include "app/input/camera_control.h"

#include "draw/camera.h"

static const float TURN_STEP = 5 * DEGREE;
static const float ZOOM_STEP = 1.12f;
static const float GLIDE = 12; /* share of the way to the goal, per second */

/* A step that would leave the camera where it is, against a limit, is not taken. So none piles up
 * there, to be undone before it will move again. */
static void nod(Camera *goal, const Stage *stage, float angle)
{
    const float before = camera_basis(stage, goal).forward.y;
    goal->pitch += angle;
    if (camera_basis(stage, goal).forward.y == before)
        goal->pitch -= angle;
}

static void fly(Camera *goal, const Stage *stage, float way)
{
    const Basis before = camera_basis(stage, goal);
    Camera moved = *goal;
    moved.shift = vec3_add_scaled(goal->shift, before.forward, way * vec3_length(stage->size) / 70);
    const Vec3 place = camera_basis(stage, &moved).origin;
    const Vec3 middle = vec3_scale(stage->size, 0.5f);
    const float reach =
        float_max(0.7f * vec3_length(stage->size), vec3_distance(before.origin, middle));
    if (vec3_distance(place, middle) <= reach)
        goal->shift = vec3_add(goal->shift, vec3_sub(place, before.origin));
}

/* The isometric camera goes round the tank, so to move left it has to look more to the right. */
static void move(Camera *goal, const Stage *stage, Action action)
{
    const bool orbits = goal->kind == CAMERA_ISO;
    const float way =
        action == ACTION_LOOK_LEFT || action == ACTION_LOOK_UP || action == ACTION_ZOOM_IN ? 1 : -1;
    if (action == ACTION_LOOK_LEFT || action == ACTION_LOOK_RIGHT)
        goal->yaw += (orbits ? -way : way) * TURN_STEP;
    else if (action == ACTION_LOOK_UP || action == ACTION_LOOK_DOWN)
        nod(goal, stage, (orbits ? -way : way) * TURN_STEP);
    else if (orbits)
        goal->zoom = clamp((1 + goal->zoom) * (way > 0 ? ZOOM_STEP : 1 / ZOOM_STEP), 0.6f, 5) - 1;
    else
        fly(goal, stage, way);
}

void camera_control_cut_to(CameraControl *control, CameraKind kind)
{
    control->current = control->target = (Camera){.kind = kind};
}

void camera_control_zoom_to_follow(CameraControl *control)
{
    control->target.zoom = float_max(control->target.zoom, 0.7f);
}

bool camera_control_action(CameraControl *control, const Stage *stage, Action action)
{
    const CameraKind kind = control->target.kind;
    if (action == ACTION_CAMERA)
        camera_control_cut_to(control, (kind + 1) % CAMERA_COUNT);
    else if (action_has(action, FLAG_MOVES_CAMERA) && (kind == CAMERA_ISO || kind == CAMERA_FREE))
        move(&control->target, stage, action);
    return action == ACTION_CAMERA || action_has(action, FLAG_MOVES_CAMERA);
}

static float distance_to_goal(const CameraControl *control)
{
    return fabsf(control->target.yaw - control->current.yaw) +
           fabsf(control->target.pitch - control->current.pitch) +
           fabsf(control->target.zoom - control->current.zoom) +
           0.1f * vec3_distance(control->target.shift, control->current.shift);
}

void camera_control_update(CameraControl *control, float seconds)
{
    /* After a pause, the time since the last frame has nothing to do with a step just taken. */
    const float share = GLIDE * float_min(seconds, 0.05f);
    Camera *camera = &control->current;
    camera->yaw = mix(camera->yaw, control->target.yaw, share);
    camera->pitch = mix(camera->pitch, control->target.pitch, share);
    camera->zoom = mix(camera->zoom, control->target.zoom, share);
    camera->shift = vec3_mix(camera->shift, control->target.shift, share);
    if (distance_to_goal(control) < 0.002f)
        *camera = control->target;
}

bool camera_control_is_moving(const CameraControl *control)
{
    return distance_to_goal(control) > 0;
}

bool camera_control_follows_eel(const CameraControl *control)
{
    return control->target.kind == CAMERA_CHASE || control->target.kind == CAMERA_EYE;
}
