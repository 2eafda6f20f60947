#include "draw/camera.h"

/* The span of a box as the eye sees it: x to the right, and y up. */
typedef struct {
    Vec3 low, high;
} Span;

static Span span_of(const Axes *eye, Vec3 low, Vec3 high)
{
    Span span = {{HUGE_VALF, HUGE_VALF, 0}, {-HUGE_VALF, -HUGE_VALF, 0}};
    for (int i = 0; i < 8; i++) {
        const Vec3 corner =
            vec3(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z);
        const float x = vec3_dot(vec3_sub(corner, eye->origin), eye->right);
        const float y = vec3_dot(vec3_sub(corner, eye->origin), eye->up);
        span.low = vec3(lesser(span.low.x, x), lesser(span.low.y, y), 0);
        span.high = vec3(greater(span.high.x, x), greater(span.high.y, y), 0);
    }
    return span;
}

float camera_luxury(const View *view)
{
    const float rows = (float)view->height * view->pixel_aspect;
    const float spots = lesser(rows, 0.7f * (float)view->width) / (float)view->spot;
    return sqrtf(clamp((spots - 60) / 440, 0, 1));
}

/* A small picture holds just the water that can be swum in, and crops the tank's far corners.
 * As `room` goes from 0 to 1 it takes in the whole tank, and then some of the table. */
static Span framing(const Stage *stage, const Axes *eye, float room)
{
    const Vec3 size = stage->size;
    const float sand = clamp(stage->scene.terrain.base, 0, 0.2f * size.y);
    Span tight = span_of(eye, vec3(0.5f, sand, 0.5f),
                         vec3(size.x - 0.5f, stage->surface - 1, size.z - 0.5f));
    tight.low.x -= 1;
    tight.high.x += 1;
    const Span whole = span_of(eye, vec3_scale(size, -0.06f), vec3_scale(size, 1.045f));
    return (Span){vec3_mix(tight.low, whole.low, room), vec3_mix(tight.high, whole.high, room)};
}

Lens camera_lens(const Stage *stage, const View *view)
{
    const CameraSettings *camera = &stage->scene.camera;
    const Vec3 forward = vec3_heading((90 + camera->yaw) * DEGREE, -camera->pitch * DEGREE);
    Axes eye = axes_facing(vec3_scale(stage->size, 0.5f), forward);

    const Span span = framing(stage, &eye, camera_luxury(view) * (view->cues ? 0.35f : 1));
    const Vec3 middle = vec3_mix(span.low, span.high, 0.5f);
    eye.origin = axes_point(&eye, 0, middle.x, middle.y);
    const float shape = (float)view->height * view->pixel_aspect / (float)view->width;
    const float half_width = greater(span.high.x - middle.x, (span.high.y - middle.y) / shape);
    const Vec3 extent = vec3(half_width, half_width * shape, 4 * vec3_length(stage->size));
    return lens_orthographic(&eye, extent, int_max(view->width / view->spot, 1));
}

bool camera_locate(const Lens *lens, const View *view, Vec3 point, float *x, float *y)
{
    const Vec4 clip = mat4_apply(&lens->to_clip, point);
    if (!(fabsf(clip.x) < clip.w && fabsf(clip.y) < clip.w && fabsf(clip.z) < clip.w))
        return false;
    *x = (0.5f + 0.5f * clip.x / clip.w) * (float)view->width;
    *y = (0.5f - 0.5f * clip.y / clip.w) * (float)view->height;
    return true;
}
