/* Builds a frame's projection, and converts between the world and the screen. */
#include "draw/camera.h"

#include "draw/camera_pose.h"
#include "draw/camera_shot.h"
#include "draw/quality.h"

/* The tangent of the angle from the view's axis to a corner. */
static const float FIELD_OF_VIEW = 0.95f;
/* A portrait picture widens that view, within these tangents, so that both sides stay in sight. */
static const float MIN_HALF_WIDTH = 0.62f, MAX_HALF_HEIGHT = 1.3f;
/* The far plane's distance, in diagonals of the tank. */
static const float ISOMETRIC_REACH = 4, PERSPECTIVE_REACH = 12;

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
    const float aspect = view_aspect(view);
    const int columns = view_apparent_columns(view);
    const float diagonal = vec3_length(stage->size);
    if (view->camera.kind == CAMERA_ISO) {
        const float zoom = stage->scene.camera.zoom * (1 + view->camera.zoom);
        const IsometricPose pose =
            view->directed ? camera_shot_isometric(stage, snapshot, view)
                           : camera_frame_tank(stage, snapshot, view,
                                               camera_isometric_basis(stage, view), zoom);
        return projection_orthographic(
            &pose.eye, vec3(pose.half_width, pose.half_width * aspect, ISOMETRIC_REACH * diagonal),
            columns);
    }
    const Shot shot = view->directed ? view->shot : (Shot){0};
    const Basis eye = view->directed ? camera_shot_perspective(stage, snapshot, view)
                                     : camera_perspective_basis(stage, snapshot, view);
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
