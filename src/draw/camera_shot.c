/* Turns a shot's two keyframes into one camera. */
#include "draw/camera_shot.h"

/* The free camera circles an eel at so many of its radii. */
static const float EEL_ORBIT = 18;

/* Returns what a keyframe looks at. With no eel, that is a race's leaders or the tank's centre. */
static Vec3 target_of(const Stage *stage, const Snapshot *snapshot, const View *view,
                      const CameraKeyframe *key)
{
    if (key->look == LOOK_AT_POINT)
        return key->target;
    if (key->look == LOOK_AT_EEL && view->followed_eel < snapshot->eels.count)
        return vec3_mix(camera_neck_point(snapshot, view->followed_eel),
                        snapshot_eel_spheres(snapshot, view->followed_eel)->centre, 0.6f);
    if (key->look == LOOK_AT_EEL && stage_has_track(stage))
        return camera_leader_point(stage, snapshot, 6);
    return stage_centre(stage);
}

/* The direction in which a camera looks, in radians, as vec3_heading() takes it. The yaw may be
 * many turns, so that an orbit can be interpolated. */
typedef struct {
    float yaw, pitch;
} Heading;

static Heading heading_mix(Heading a, Heading b, float t)
{
    return (Heading){mix(a.yaw, b.yaw, t), mix(a.pitch, b.pitch, t)};
}

static Vec3 direction_of(Heading heading)
{
    return vec3_heading(heading.yaw, heading.pitch);
}

/* Returns a keyframe's heading. It is that of `usual` where the keyframe gives none. */
static Heading heading_of(const CameraKeyframe *key, const Basis *usual)
{
    const Vec3 forward = usual->forward;
    float yaw = vec3_yaw(forward);
    if (key->kind == CAMERA_CHASE)
        yaw += key->yaw * DEGREE;
    else if (key->has_yaw)
        yaw = (90 + key->yaw) * DEGREE;
    else if (yaw < -PI / 2)
        yaw += TAU; /* A scene's yaw runs from -180 to 180 degrees. */
    const float pitch = vec3_yaw(vec3(vec3_length(vec3_horizontal(forward)), 0, -forward.y));
    return (Heading){yaw, key->has_pitch ? -key->pitch * DEGREE : pitch};
}

static IsometricPose isometric_keyframe(const Stage *stage, const Snapshot *snapshot,
                                        const View *view, const CameraKeyframe *key,
                                        const Basis *usual)
{
    const Heading heading = heading_of(key, usual);
    const float zoom = key->zoom > 0 ? key->zoom : stage->scene.camera.zoom;
    IsometricPose pose = camera_frame_tank(
        stage, snapshot, view, basis_facing(usual->origin, direction_of(heading)), zoom);
    if (key->look != LOOK_DEFAULT)
        pose.eye.origin = target_of(stage, snapshot, view, key);
    /* An orbit keeps one scale, at which the tank fits even along and across its diagonal. */
    const float diagonal = vec3_yaw(stage->size);
    for (int i = 0; key->has_yaw && i < 2; i++) {
        const Vec3 forward = vec3_heading(diagonal + (float)i * PI / 2, heading.pitch);
        const float needed =
            camera_frame_tank(stage, snapshot, view, basis_facing(usual->origin, forward), zoom)
                .half_width;
        pose.half_width = i == 0 ? needed : float_max(pose.half_width, needed);
    }
    return pose;
}

IsometricPose camera_shot_isometric(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    const Basis usual = camera_isometric_basis(stage, view);
    const Shot *shot = &view->shot;
    const IsometricPose from = isometric_keyframe(stage, snapshot, view, &shot->from, &usual);
    const IsometricPose to = isometric_keyframe(stage, snapshot, view, &shot->to, &usual);
    const Heading heading =
        heading_mix(heading_of(&shot->from, &usual), heading_of(&shot->to, &usual), shot->blend);
    return (IsometricPose){
        basis_facing(vec3_mix(from.eye.origin, to.eye.origin, shot->blend), direction_of(heading)),
        mix(from.half_width, to.half_width, shot->blend)};
}

/* A camera that stands `distance` back from a pivot, which it faces. */
typedef struct {
    Vec3 pivot;
    Heading heading;
    float distance;
    /* The heading follows from a position and a target, so it cannot be interpolated. */
    bool aimed;
} Orbit;

static Vec3 orbit_position(const Orbit *orbit)
{
    return vec3_add_scaled(orbit->pivot, direction_of(orbit->heading), -orbit->distance);
}

static Orbit perspective_keyframe(const Stage *stage, const Snapshot *snapshot, const View *view,
                                  const CameraKeyframe *key)
{
    View undirected = *view;
    undirected.camera = (Camera){.kind = key->kind};
    const Basis usual = camera_perspective_basis(stage, snapshot, &undirected);
    const bool turned = key->has_yaw || key->has_pitch;
    CameraKeyframe aim = *key;
    if (key->kind == CAMERA_CHASE && key->look == LOOK_DEFAULT)
        aim.look = LOOK_AT_EEL;
    const Vec3 target = target_of(stage, snapshot, view, &aim);
    const Vec3 position = key->has_position ? key->position : usual.origin;
    const float distance = float_max(vec3_distance(position, target), 1);
    const Heading heading = heading_of(key, &usual);

    if (key->look == LOOK_DEFAULT && turned == key->has_position)
        return (Orbit){vec3_add_scaled(position, direction_of(heading), distance), heading,
                       distance, false};
    if (key->kind == CAMERA_CHASE && turned)
        return (Orbit){target, heading, distance, false};
    if (turned && !key->has_position)
        return (Orbit){target, heading,
                       key->look == LOOK_AT_EEL ? EEL_ORBIT * stage->scene.eel.radius
                                                : CAMERA_OVERLOOK * vec3_length(stage->size),
                       false};
    const Basis facing =
        basis_facing(position, vec3_normalize_or(vec3_sub(target, position), usual.forward));
    return (Orbit){basis_point(&facing, distance, 0, 0),
                   heading_of(&(CameraKeyframe){.kind = CAMERA_FREE}, &facing), distance, true};
}

Basis camera_shot_perspective(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    const Shot *shot = &view->shot;
    const float t = shot->blend;
    const Orbit from = perspective_keyframe(stage, snapshot, view, &shot->from);
    const Orbit to = perspective_keyframe(stage, snapshot, view, &shot->to);
    const Orbit orbit = {vec3_mix(from.pivot, to.pivot, t),
                         heading_mix(from.heading, to.heading, t),
                         mix(from.distance, to.distance, t), false};
    const bool straight = from.aimed || to.aimed || shot->from.kind != shot->to.kind;
    Vec3 position =
        straight ? vec3_mix(orbit_position(&from), orbit_position(&to), t) : orbit_position(&orbit);
    Vec3 pivot = orbit.pivot;
    /* A camera that pans from a given position must not swing about what it faces. */
    if (!straight && shot->from.has_position && shot->to.has_position) {
        position = vec3_mix(shot->from.position, shot->to.position, t);
        pivot = vec3_add(position, direction_of(orbit.heading));
    }
    if (shot->from.kind == CAMERA_CHASE && shot->to.kind == CAMERA_CHASE)
        position = stage_clamp_sphere(stage, position,
                                      float_min(CAMERA_CLEARANCE, stage->scene.eel.radius));
    const bool over_floor = position.x > 0 && position.x < stage->size.x && position.z > 0 &&
                            position.z < stage->size.z;
    if (over_floor && (shot->from.kind == CAMERA_FREE || shot->to.kind == CAMERA_FREE))
        position.y = float_max(position.y, stage_floor_height(stage, position, CAMERA_CLEARANCE));
    return basis_facing(position,
                        vec3_normalize_or(vec3_sub(pivot, position), direction_of(orbit.heading)));
}
