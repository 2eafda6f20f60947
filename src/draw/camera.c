/* Positions each kind of camera, and builds its projection. */
#include "draw/camera.h"

#include "base/box.h"
#include "world/coil/lanes.h"
#include "world/mode/mode.h"

/* The tangent of the angle from the view's axis to a corner. */
static const float FIELD_OF_VIEW = 0.95f;
/* A portrait picture widens that view, within these tangents, so that both sides stay in sight. */
static const float MIN_HALF_WIDTH = 0.62f, MAX_HALF_HEIGHT = 1.3f;
/* The camera keeps these distances from the terrain or glass, and from the water's surface. */
static const float CLEARANCE = 0.8f, WAVE_CLEARANCE = 0.45f;
static const float MAX_PITCH = 80 * DEGREE;
/* A portrait picture looks down by this much more, and in a game shows this much of the width. */
static const float PORTRAIT_PITCH = 20 * DEGREE, MIN_SHOWN_IN_PLAY = 0.45f;
/* The far plane's distance, in diagonals of the tank. */
static const float ISOMETRIC_REACH = 4, PERSPECTIVE_REACH = 12;
static const float OVERLOOK =
    0.85f;                         /* The free camera sees the whole tank from so many diagonals. */
static const float EEL_ORBIT = 18; /* The free camera circles an eel at so many of its radii. */
/* Quality is 0 and 1 at these heights of the picture, in footprints. */
static const float LOWEST_QUALITY_SIZE = 60, FULL_QUALITY_SIZE = 500;

static float aspect_of(const View *view)
{
    return (float)view->height * view->pixel_aspect / (float)view->width;
}

/* Grows a bounding box in view space, where x is to the right, y is up and depth is ignored. */
static void view_bounds_include(Box3 *bounds, const Basis *eye, Vec3 point)
{
    const Vec3 way = vec3_sub(point, eye->origin);
    box_include(bounds, vec3(vec3_dot(way, eye->right), vec3_dot(way, eye->up), 0));
}

static Box3 view_bounds(const Basis *eye, Vec3 low, Vec3 high)
{
    Box3 bounds = box_empty();
    for (int i = 0; i < 8; i++)
        view_bounds_include(
            &bounds, eye,
            vec3(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z));
    return bounds;
}

/* Returns the picture's height in footprints, or less if it is narrow. */
static float picture_size(const View *view)
{
    const float rows = (float)view->height * view->pixel_aspect;
    return float_min(rows, 0.7f * (float)view->width) / (float)view->footprint_pixels;
}

/* Returns the size of the picture whose look this one takes. */
static float apparent_size(const View *view)
{
    const float size = picture_size(view);
    return view->detail == DETAIL_HIGH  ? float_max(size, FULL_QUALITY_SIZE)
           : view->detail == DETAIL_LOW ? float_min(size, LOWEST_QUALITY_SIZE)
                                        : size;
}

float view_quality(const View *view)
{
    return sqrtf(clamp((apparent_size(view) - LOWEST_QUALITY_SIZE) /
                           (FULL_QUALITY_SIZE - LOWEST_QUALITY_SIZE),
                       0, 1));
}

float view_declutter(const Stage *stage, const View *view)
{
    const bool busy = stage_rules(stage)->ambient || stage_has_track(stage);
    return busy && !view->gizmos ? smoothstep(0.6f, 0.05f, view_quality(view)) : 0;
}

static Box3 track_view_bounds(const Track *track, const Basis *eye)
{
    Box3 bounds = box_empty();
    for (int i = 0; i < track->points.count; i++)
        view_bounds_include(&bounds, eye, track->points.items[i]);
    const Vec3 margin = vec3(TRACK_RADIUS + 1, TRACK_RADIUS, 0);
    return (Box3){vec3_sub(bounds.min, margin), vec3_add(bounds.max, margin)};
}

/* Returns the view-space box to show. A small picture holds just the swimmable water, or the lanes,
 * and crops the tank's far corners. As `widening` goes from 0 to 1, the box takes in the whole tank
 * and then some of the table. */
static Box3 framing(const Stage *stage, const Basis *eye, bool lanes, float widening)
{
    const Vec3 size = stage->size;
    const float sand = clamp(stage->scene.terrain.base, 0, 0.2f * size.y);
    const float bottom = lanes ? lane_height(stage, 0) - 0.5f : sand;
    const float top = lanes ? lane_height(stage, LANE_COUNT - 1) + 0.5f : stage->surface - 1;
    Box3 tight =
        view_bounds(eye, vec3(0.5f, bottom, 0.5f), vec3(size.x - 0.5f, top, size.z - 0.5f));
    tight.min.x -= 1;
    tight.max.x += 1;
    if (stage_has_track(stage)) {
        tight = track_view_bounds(&stage->track, eye);
        widening *= 0.45f;
    }
    const Box3 whole = view_bounds(eye, vec3_scale(size, -0.06f), vec3_scale(size, 1.06f));
    return (Box3){vec3_mix(tight.min, whole.min, widening),
                  vec3_mix(tight.max, whole.max, widening)};
}

Basis camera_basis(const Stage *stage, const Camera *camera)
{
    const CameraSettings *settings = &stage->scene.camera;
    const bool placed = camera->kind == CAMERA_ISO || settings->start.count > 0;
    const float yaw = (90 + settings->yaw) * DEGREE;
    /* A game ranges over the whole tank, so there the free camera starts outside and sees it all.
     */
    const bool outside = !stage_rules(stage)->ambient || stage_has_track(stage);
    const float pitch = (placed || outside ? -settings->pitch : -8) * DEGREE + camera->pitch;
    const Vec3 middle = stage_centre(stage);
    if (camera->kind == CAMERA_ISO)
        return basis_facing(middle,
                            vec3_heading(yaw + camera->yaw, clamp(pitch, -MAX_PITCH, MAX_PITCH)));

    const Vec3 back = vec3_heading(yaw + PI, 0);
    const float to_glass = float_min(middle.x / float_max(fabsf(back.x), 0.01f),
                                     middle.z / float_max(fabsf(back.z), 0.01f));
    const Vec3 overlook = vec3_add_scaled(middle, vec3_heading(yaw + PI, settings->pitch * DEGREE),
                                          OVERLOOK * vec3_length(stage->size));
    const Vec3 start = placed    ? settings->start.at[0]
                       : outside ? overlook
                                 : vec3_add_scaled(middle, back, to_glass - 1);
    Vec3 position = vec3_add(start, camera->shift);
    position.y = float_max(position.y, stage_floor_height(stage, position, CLEARANCE));
    return basis_facing(position,
                        vec3_heading(yaw + camera->yaw, clamp(pitch, -MAX_PITCH, MAX_PITCH)));
}

/* Returns the direction of the head's path over its last few spheres. The heading can twitch as the
 * eel dodges, but its trail cannot. A very short eel has only its heading. */
static Vec3 course_of(const Snapshot *snapshot, int eel, int spheres)
{
    const EelPose *pose = &snapshot->eels.items[eel];
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    Vec3 course = vec3_scale(pose->heading, pose->sphere_count > 3 ? 0.01f : 1);
    for (int i = 1; i < int_min(spheres, pose->sphere_count); i++)
        course = vec3_add(course, vec3_sub(body->centre, body[i].centre));
    return vec3_normalize_or(course, pose->heading);
}

/* Returns the mean of the first few spheres, which is steadier than the head. */
static Vec3 neck_of(const Snapshot *snapshot, int eel)
{
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const int neck = int_min(snapshot->eels.items[eel].sphere_count, 5);
    Vec3 centre = {0};
    for (int i = 0; i < neck; i++)
        centre = vec3_add_scaled(centre, body[i].centre, 1 / (float)neck);
    return centre;
}

static Basis chase_camera(const Stage *stage, const Snapshot *snapshot, int eel)
{
    const Sphere *body = snapshot_eel_spheres(snapshot, eel);
    const Vec3 centre = neck_of(snapshot, eel);
    /* Where the course is steep its horizontal part is short, so the camera draws in and does not
     * swing. */
    const Vec3 course = course_of(snapshot, eel, 9);
    const bool racing = stage_has_track(stage);
    const float scale = body->radius * (racing ? 1.3f : 1);
    const Vec3 behind =
        vec3_add_scaled(vec3_add_scaled(centre, vec3_horizontal(course), -11 * scale), VEC3_UP,
                        (7 - 3 * course.y) * scale);
    const Vec3 eye = stage_clamp_sphere(stage, behind, float_min(CLEARANCE, body->radius));
    Vec3 target = vec3_add_scaled(centre, vec3_horizontal(course), 8 * body->radius);
    /* A racing player has to see into the next bend. */
    if (racing)
        target = vec3_mix(
            target,
            track_point(&stage->track, track_progress_of(&stage->track, snapshot, eel) + 14), 0.5f);
    return basis_facing(eye, vec3_sub(target, eye));
}

/* With no one eel to follow, a camera at a race goes with the leaders. */
static bool follows_leaders(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    return stage_has_track(stage) && view->followed_eel >= snapshot->eels.count;
}

/* Returns the leader's distance along the track. Following a distance and not an eel, the camera
 * does not jump when the lead changes. */
static float leader_progress(const Stage *stage, const Snapshot *snapshot)
{
    float front = -HUGE_VALF;
    for (int i = 0; i < snapshot->eels.count; i++)
        front = float_max(front, track_progress_of(&stage->track, snapshot, i));
    return snapshot->eels.count > 0 ? front : 0;
}

/* Averages the track's points behind that distance, which rounds off the bends. */
static Vec3 smoothed_track_point(const Track *track, float distance)
{
    Vec3 mean = {0};
    for (int i = 0; i < 5; i++)
        mean = vec3_add_scaled(mean, track_point(track, distance - 4 * (float)i), 0.2f);
    return mean;
}

static Basis rail_camera(const Stage *stage, const Snapshot *snapshot)
{
    const float front = leader_progress(stage, snapshot);
    const Vec3 behind =
        vec3_add_scaled(smoothed_track_point(&stage->track, front - 18), VEC3_UP, 10);
    const Vec3 eye = stage_clamp_sphere(stage, behind, CLEARANCE);
    return basis_facing(eye, vec3_sub(smoothed_track_point(&stage->track, front + 2), eye));
}

/* This camera sees the eels' faces through the gate, and aims low so that the bottom of the picture
 * is free for text. */
static Basis start_gate_camera(const Stage *stage)
{
    const Basis gate = track_basis(&stage->track, 0);
    const float inward = gate.right.z > 0 ? -1 : 1;
    const Vec3 eye = stage_clamp_sphere(stage, basis_point(&gate, 9, 3 * inward, 3.5f), CLEARANCE);
    return basis_facing(eye, vec3_sub(basis_point(&gate, -2, 0, -1.9f), eye));
}

static Basis clear_of_waves(const Stage *stage, Basis eye)
{
    const float above = eye.origin.y - stage->surface;
    if (fabsf(above) < WAVE_CLEARANCE)
        eye.origin.y = stage->surface + (above < 0 ? -WAVE_CLEARANCE : WAVE_CLEARANCE);
    return eye;
}

static Basis perspective_camera(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    if (view->camera.kind != CAMERA_FREE && follows_leaders(stage, snapshot, view))
        return snapshot->match.countdown > 0 ? start_gate_camera(stage)
                                             : rail_camera(stage, snapshot);
    if (view->camera.kind == CAMERA_FREE || view->followed_eel >= snapshot->eels.count)
        return clear_of_waves(stage, camera_basis(stage, &view->camera));
    if (view->camera.kind == CAMERA_CHASE)
        return chase_camera(stage, snapshot, view->followed_eel);
    const Vec3 course = course_of(snapshot, view->followed_eel, 4);
    return basis_facing(snapshot_eel_spheres(snapshot, view->followed_eel)->centre,
                        vec3(course.x, 0.7f * course.y - 0.1f, course.z));
}

/* Returns 0 for a landscape picture, rising to 1 for a portrait one that the tank should fill. The
 * editor needs the whole tank. */
static float portrait_fill(const View *view, float aspect)
{
    return view->gizmos ? 0 : smoothstep(0.75f, 1.4f, aspect);
}

/* A portrait picture looks down more steeply, which makes the tank taller on screen. A spectator
 * sees a race course from its end. */
static Basis isometric_basis(const Stage *stage, const View *view, float fill)
{
    Camera camera = view->camera;
    if (stage_has_track(stage) || !stage_rules(stage)->ambient)
        camera.pitch -= fill * PORTRAIT_PITCH;
    if (stage_has_track(stage) && !view->steered && fill > 0.5f)
        camera.yaw += PI / 2 - stage->scene.camera.yaw * DEGREE;
    return camera_basis(stage, &camera);
}

/* Returns the fraction of the framed width that is shown, where `cover` would fill the picture's
 * height. A game's picture has to scroll once it is cropped, which a slow link cannot afford. */
static float shown_fraction(const Stage *stage, const View *view, float fill, float cover)
{
    if (stage_has_track(stage) || view->gizmos)
        return 1;
    /* A player has to see farther ahead than a spectator. */
    const float shown =
        view->depth_cues || view->steered ? float_max(cover, MIN_SHOWN_IN_PLAY) : 0.8f * cover;
    if (!stage_rules(stage)->ambient)
        return view->static_scenery ? 1 : mix(1, float_min(shown, 1), fill);
    /* When no game is played, a small picture crops the tank's ends and is all water. */
    const float small = mix(0.76f, 1, smoothstep(0.2f, 0.6f, view_quality(view)));
    return mix(small, float_min(0.87f * cover, small), fill);
}

/* An isometric camera, and half the width that it shows, in world units. */
typedef struct {
    Basis eye;
    float half_width;
} IsometricPose;

/* Frames the tank from the direction of `eye`. When zoomed in or cropped, it keeps the eel in the
 * picture. */
static IsometricPose frame_tank(const Stage *stage, const Snapshot *snapshot, const View *view,
                                Basis eye, float zoom)
{
    const float aspect = aspect_of(view);
    const float fill = portrait_fill(view, aspect);
    const float room = view->fill_window ? 0 : view->depth_cues ? 0.35f : 1;
    const Box3 bounds =
        framing(stage, &eye, snapshot->match.lanes, room * view_quality(view) * (1 - fill));
    const Vec3 middle = box_centre(&bounds);
    const Vec3 half = vec3_sub(bounds.max, middle);
    const float shown = shown_fraction(stage, view, fill, half.y / aspect / half.x);
    eye.origin = basis_point(&eye, 0, middle.x, middle.y);
    if (view->followed_eel < snapshot->eels.count) {
        const Vec3 head = snapshot_eel_spheres(snapshot, view->followed_eel)->centre;
        const float aside = vec3_dot(vec3_sub(head, eye.origin), eye.right);
        const float slack = half.x * (1 - shown);
        /* The scroll eases to a stop as the picture's edge reaches the glass. */
        if (!stage_rules(stage)->ambient)
            eye.origin =
                basis_point(&eye, 0, slack * (2 * smoothstep(-0.8f, 0.8f, aside / half.x) - 1), 0);
        if (zoom > 1)
            eye.origin = vec3_mix(head, eye.origin, 1 / zoom);
    }
    if (zoom > 1 && follows_leaders(stage, snapshot, view))
        eye.origin = vec3_mix(smoothed_track_point(&stage->track, leader_progress(stage, snapshot)),
                              eye.origin, 1 / zoom);
    return (IsometricPose){eye, shown * float_max(half.x, half.y / aspect) / zoom};
}

/* Returns what a keyframe looks at. With no eel, that is a race's leaders or the tank's centre. */
static Vec3 target_of(const Stage *stage, const Snapshot *snapshot, const View *view,
                      const CameraKeyframe *key)
{
    if (key->look == LOOK_AT_POINT)
        return key->target;
    if (key->look == LOOK_AT_EEL && view->followed_eel < snapshot->eels.count)
        return vec3_mix(neck_of(snapshot, view->followed_eel),
                        snapshot_eel_spheres(snapshot, view->followed_eel)->centre, 0.6f);
    if (key->look == LOOK_AT_EEL && stage_has_track(stage))
        return smoothed_track_point(&stage->track, leader_progress(stage, snapshot) + 6);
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
    IsometricPose pose =
        frame_tank(stage, snapshot, view, basis_facing(usual->origin, direction_of(heading)), zoom);
    if (key->look != LOOK_DEFAULT)
        pose.eye.origin = target_of(stage, snapshot, view, key);
    /* An orbit keeps one scale, at which the tank fits even along and across its diagonal. */
    const float diagonal = vec3_yaw(stage->size);
    for (int i = 0; key->has_yaw && i < 2; i++) {
        const Vec3 forward = vec3_heading(diagonal + (float)i * PI / 2, heading.pitch);
        const float needed =
            frame_tank(stage, snapshot, view, basis_facing(usual->origin, forward), zoom)
                .half_width;
        pose.half_width = i == 0 ? needed : float_max(pose.half_width, needed);
    }
    return pose;
}

static IsometricPose isometric_camera(const Stage *stage, const Snapshot *snapshot,
                                      const View *view)
{
    const Basis usual = isometric_basis(stage, view, portrait_fill(view, aspect_of(view)));
    if (!view->directed)
        return frame_tank(stage, snapshot, view, usual,
                          stage->scene.camera.zoom * (1 + view->camera.zoom));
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
    bool
        aimed; /* The heading follows from a position and a target, so it cannot be interpolated. */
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
    const Basis usual = perspective_camera(stage, snapshot, &undirected);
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
                                                : OVERLOOK * vec3_length(stage->size),
                       false};
    const Basis facing =
        basis_facing(position, vec3_normalize_or(vec3_sub(target, position), usual.forward));
    return (Orbit){basis_point(&facing, distance, 0, 0),
                   heading_of(&(CameraKeyframe){.kind = CAMERA_FREE}, &facing), distance, true};
}

static Basis directed_camera(const Stage *stage, const Snapshot *snapshot, const View *view)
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
        position =
            stage_clamp_sphere(stage, position, float_min(CLEARANCE, stage->scene.eel.radius));
    const bool over_floor = position.x > 0 && position.x < stage->size.x && position.z > 0 &&
                            position.z < stage->size.z;
    if (over_floor && (shot->from.kind == CAMERA_FREE || shot->to.kind == CAMERA_FREE))
        position.y = float_max(position.y, stage_floor_height(stage, position, CLEARANCE));
    return basis_facing(position,
                        vec3_normalize_or(vec3_sub(pivot, position), direction_of(orbit.heading)));
}

/* Returns the tangent of half the horizontal field of view. */
static float lens_of(const CameraKeyframe *key, float aspect)
{
    const float half_angle = key->fov * DEGREE / 2;
    const float half_width = key->fov > 0
                                 ? sine(half_angle) / cosine(half_angle) / float_max(aspect, 1)
                                 : float_max(FIELD_OF_VIEW / sqrtf(1 + aspect * aspect),
                                             float_min(MIN_HALF_WIDTH, MAX_HALF_HEIGHT / aspect));
    return key->zoom > 0 ? half_width / key->zoom : half_width;
}

static float near_plane(const Stage *stage)
{
    return 0.25f * float_min(stage->scene.eel.radius, 1);
}

Projection camera_projection(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    const float aspect = aspect_of(view);
    const int footprints = view->width / view->footprint_pixels;
    const int columns =
        int_max((int)((float)footprints * (apparent_size(view) / picture_size(view))), 1);
    const float diagonal = vec3_length(stage->size);
    if (view->camera.kind == CAMERA_ISO) {
        const IsometricPose pose = isometric_camera(stage, snapshot, view);
        return projection_orthographic(
            &pose.eye, vec3(pose.half_width, pose.half_width * aspect, ISOMETRIC_REACH * diagonal),
            columns);
    }
    const Shot shot = view->directed ? view->shot : (Shot){0};
    const Basis eye = view->directed ? directed_camera(stage, snapshot, view)
                                     : perspective_camera(stage, snapshot, view);
    const float half_width =
        mix(lens_of(&shot.from, aspect), lens_of(&shot.to, aspect), shot.blend);
    return projection_perspective(&eye, half_width, half_width * aspect, near_plane(stage),
                                  PERSPECTIVE_REACH * diagonal, columns);
}

void camera_linearize_depth(const Stage *stage, const Projection *projection, Framebuffer *picture)
{
    const float diagonal = vec3_length(stage->size);
    const float near = near_plane(stage);
    const float far = PERSPECTIVE_REACH * diagonal;
    const float to_centre =
        vec3_dot(vec3_sub(stage_centre(stage), projection->eye.origin), projection->eye.forward);
    for (int i = 0; i < picture->width * picture->height; i++) {
        const float z = picture->depth[i];
        const float distance = projection->perspective ? far * near / (far * (1 - z) + near * z)
                                                       : (2 * z - 1) * ISOMETRIC_REACH * diagonal -
                                                             to_centre + diagonal;
        picture->depth[i] = clamp(distance / (2 * diagonal), 0, 1);
    }
}

Vec3 camera_extent(const Projection *projection, Vec3 point)
{
    const Mat4 *to_clip = &projection->view_projection;
    const float distance =
        projection->perspective ? vec3_distance(point, projection->eye.origin) : 1;
    return vec3(2 * distance / vec3_length(vec3(to_clip->x.x, to_clip->x.y, to_clip->x.z)),
                2 * distance / vec3_length(vec3(to_clip->y.x, to_clip->y.y, to_clip->y.z)), 0);
}

bool camera_world_to_screen(const Projection *projection, const View *view, Vec3 point, float *x,
                            float *y)
{
    const Vec4 clip = mat4_apply(&projection->view_projection, point);
    if (!(fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w && fabsf(clip.z) < clip.w))
        return false;
    *x = (0.5f + 0.5f * clip.x / clip.w) * (float)view->width;
    *y = (0.5f - 0.5f * clip.y / clip.w) * (float)view->height;
    return true;
}

Basis camera_ray(const Projection *projection, const View *view, float x, float y)
{
    const float pixel = projection->pixel_size / (float)view->footprint_pixels;
    const Vec3 through =
        basis_point(&projection->eye, projection->perspective, (x - (float)view->width / 2) * pixel,
                    ((float)view->height / 2 - y) * pixel * view->pixel_aspect);
    return projection->perspective
               ? basis_facing(projection->eye.origin, vec3_sub(through, projection->eye.origin))
               : basis_facing(through, projection->eye.forward);
}
