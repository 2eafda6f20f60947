#include "base/mat4.h"

Basis basis_facing(Vec3 origin, Vec3 forward)
{
    Basis axes = {.origin = origin, .forward = vec3_normalize_or(forward, vec3(1, 0, 0))};
    axes.right = vec3_normalize_or(vec3_cross(axes.forward, VEC3_UP), vec3(1, 0, 0));
    axes.up = vec3_cross(axes.right, axes.forward);
    return axes;
}

Vec3 basis_point(const Basis *axes, float forward, float right, float up)
{
    const Vec3 ahead = vec3_add_scaled(axes->origin, axes->forward, forward);
    return vec3_add_scaled(vec3_add_scaled(ahead, axes->right, right), axes->up, up);
}

Mat4 mat4_identity(void)
{
    return (Mat4){{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
}

/* The row that measures how far a point lies from the eye along `direction`, times `scale`. */
static Vec4 measure(const Basis *eye, Vec3 direction, float scale)
{
    const Vec3 row = vec3_scale(direction, scale);
    return (Vec4){row.x, row.y, row.z, -vec3_dot(row, eye->origin)};
}

Mat4 mat4_orthographic(const Basis *eye, Vec3 extent)
{
    Mat4 matrix = mat4_identity();
    matrix.x = measure(eye, eye->right, 1 / extent.x);
    matrix.y = measure(eye, eye->up, 1 / extent.y);
    matrix.z = measure(eye, eye->forward, 1 / extent.z);
    return matrix;
}

Mat4 mat4_perspective(const Basis *eye, float half_width, float half_height, float near, float far)
{
    Mat4 matrix;
    matrix.x = measure(eye, eye->right, 1 / half_width);
    matrix.y = measure(eye, eye->up, 1 / half_height);
    matrix.z = measure(eye, eye->forward, (far + near) / (far - near));
    matrix.z.w -= 2 * far * near / (far - near);
    matrix.w = measure(eye, eye->forward, 1);
    return matrix;
}

static float apply_row(const Vec4 *row, Vec3 point)
{
    return row->x * point.x + row->y * point.y + row->z * point.z + row->w;
}

Vec4 mat4_apply(const Mat4 *matrix, Vec3 point)
{
    return (Vec4){apply_row(&matrix->x, point), apply_row(&matrix->y, point),
                  apply_row(&matrix->z, point), apply_row(&matrix->w, point)};
}
