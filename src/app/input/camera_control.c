/* Orbits, flies and zooms the camera, with exponential easing. */
#include "app/input/camera_control.h"

#include "draw/camera_pose.h"

static const float TURN_STEP = 5 * DEGREE;
static const float ZOOM_STEP = 1.12f;
static const float EASING_RATE = 12; /* The fraction of the distance to the target, per second. */

/* A step that a limit would cancel is not taken. Otherwise steps would pile up at the limit, and
 * have to be undone before the camera moved again. */
static void change_pitch(Camera *target, const Stage *stage, float angle)
{
    const float before = camera_basis(stage, target).forward.y;
    target->pitch += angle;
    if (camera_basis(stage, target).forward.y == before)
        target->pitch -= angle;
}

static void fly(Camera *target, const Stage *stage, float direction)
{
    const Basis before = camera_basis(stage, target);
    Camera moved = *target;
    moved.shift =
        vec3_add_scaled(target->shift, before.forward, direction * vec3_length(stage->size) / 70);
    const Vec3 position = camera_basis(stage, &moved).origin;
    const Vec3 middle = stage_centre(stage);
    const float reach =
        float_max(0.9f * vec3_length(stage->size), vec3_distance(before.origin, middle));
    if (vec3_distance(position, middle) <= reach)
        target->shift = vec3_add(target->shift, vec3_sub(position, before.origin));
}

/* The isometric camera orbits the tank, so to move left it has to look further to the right. */
static void move(Camera *target, const Stage *stage, Action action)
{
    const bool orbits = target->kind == CAMERA_ISO;
    const float direction =
        action == ACTION_LOOK_LEFT || action == ACTION_LOOK_UP || action == ACTION_ZOOM_IN ? 1 : -1;
    if (action == ACTION_LOOK_LEFT || action == ACTION_LOOK_RIGHT)
        target->yaw += (orbits ? -direction : direction) * TURN_STEP;
    else if (action == ACTION_LOOK_UP || action == ACTION_LOOK_DOWN)
        change_pitch(target, stage, (orbits ? -direction : direction) * TURN_STEP);
    else if (orbits)
        target->zoom =
            clamp((1 + target->zoom) * (direction > 0 ? ZOOM_STEP : 1 / ZOOM_STEP), 0.6f, 5) - 1;
    else
        fly(target, stage, direction);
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

static float distance_to_target(const CameraControl *control)
{
    return fabsf(control->target.yaw - control->current.yaw) +
           fabsf(control->target.pitch - control->current.pitch) +
           fabsf(control->target.zoom - control->current.zoom) +
           0.1f * vec3_distance(control->target.shift, control->current.shift);
}

void camera_control_update(CameraControl *control, float seconds)
{
    /* The time step is capped, or the first frame after an idle spell would skip the easing. */
    const float t = EASING_RATE * float_min(seconds, 0.05f);
    Camera *camera = &control->current;
    camera->yaw = mix(camera->yaw, control->target.yaw, t);
    camera->pitch = mix(camera->pitch, control->target.pitch, t);
    camera->zoom = mix(camera->zoom, control->target.zoom, t);
    camera->shift = vec3_mix(camera->shift, control->target.shift, t);
    if (distance_to_target(control) < 0.002f)
        *camera = control->target;
}

bool camera_control_is_moving(const CameraControl *control)
{
    return distance_to_target(control) > 0;
}

bool camera_control_follows_eel(const CameraControl *control)
{
    return control->target.kind == CAMERA_CHASE || control->target.kind == CAMERA_EYE;
}
