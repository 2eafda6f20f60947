/* Positions the isometric, free, chase and eye cameras, and those of a race. */
#include "draw/camera_pose.h"

#include "base/box.h"
#include "draw/quality.h"
#include "world/coil/lanes.h"
#include "world/mode/mode.h"

/* The camera keeps this distance from the water's surface. */
static const float WAVE_CLEARANCE = 0.45f;
static const float MAX_PITCH = 80 * DEGREE;
/* A portrait picture looks down by this much more, and in a game shows this much of the width. */
static const float PORTRAIT_PITCH = 20 * DEGREE, MIN_SHOWN_IN_PLAY = 0.45f;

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
                                          CAMERA_OVERLOOK * vec3_length(stage->size));
    const Vec3 start = placed    ? settings->start.at[0]
                       : outside ? overlook
                                 : vec3_add_scaled(middle, back, to_glass - 1);
    Vec3 position = vec3_add(start, camera->shift);
    position.y = float_max(position.y, stage_floor_height(stage, position, CAMERA_CLEARANCE));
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

Vec3 camera_neck_point(const Snapshot *snapshot, int eel)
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
    const Vec3 centre = camera_neck_point(snapshot, eel);
    /* Where the course is steep its horizontal part is short, so the camera draws in and does not
     * swing. */
    const Vec3 course = course_of(snapshot, eel, 9);
    const bool racing = stage_has_track(stage);
    const float scale = body->radius * (racing ? 1.3f : 1);
    const Vec3 behind =
        vec3_add_scaled(vec3_add_scaled(centre, vec3_horizontal(course), -11 * scale), VEC3_UP,
                        (7 - 3 * course.y) * scale);
    const Vec3 eye = stage_clamp_sphere(stage, behind, float_min(CAMERA_CLEARANCE, body->radius));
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

Vec3 camera_leader_point(const Stage *stage, const Snapshot *snapshot, float ahead)
{
    return smoothed_track_point(&stage->track, leader_progress(stage, snapshot) + ahead);
}

static Basis rail_camera(const Stage *stage, const Snapshot *snapshot)
{
    const Vec3 behind = vec3_add_scaled(camera_leader_point(stage, snapshot, -18), VEC3_UP, 10);
    const Vec3 eye = stage_clamp_sphere(stage, behind, CAMERA_CLEARANCE);
    return basis_facing(eye, vec3_sub(camera_leader_point(stage, snapshot, 2), eye));
}

/* This camera sees the eels' faces through the gate, and aims low so that the bottom of the picture
 * is free for text. */
static Basis start_gate_camera(const Stage *stage)
{
    const Basis gate = track_basis(&stage->track, 0);
    const float inward = gate.right.z > 0 ? -1 : 1;
    const Vec3 eye =
        stage_clamp_sphere(stage, basis_point(&gate, 9, 3 * inward, 3.5f), CAMERA_CLEARANCE);
    return basis_facing(eye, vec3_sub(basis_point(&gate, -2, 0, -1.9f), eye));
}

static Basis clear_of_waves(const Stage *stage, Basis eye)
{
    const float above = eye.origin.y - stage->surface;
    if (fabsf(above) < WAVE_CLEARANCE)
        eye.origin.y = stage->surface + (above < 0 ? -WAVE_CLEARANCE : WAVE_CLEARANCE);
    return eye;
}

Basis camera_perspective_basis(const Stage *stage, const Snapshot *snapshot, const View *view)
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
static float portrait_fill(const View *view)
{
    return view->gizmos ? 0 : smoothstep(0.75f, 1.4f, view_aspect(view));
}

/* A portrait picture looks down more steeply, which makes the tank taller on screen. A spectator
 * sees a race course from its end. */
Basis camera_isometric_basis(const Stage *stage, const View *view)
{
    const float fill = portrait_fill(view);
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

IsometricPose camera_frame_tank(const Stage *stage, const Snapshot *snapshot, const View *view,
                                Basis eye, float zoom)
{
    const float aspect = view_aspect(view);
    const float fill = portrait_fill(view);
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
        eye.origin = vec3_mix(camera_leader_point(stage, snapshot, 0), eye.origin, 1 / zoom);
    return (IsometricPose){eye, shown * float_max(half.x, half.y / aspect) / zoom};
}
