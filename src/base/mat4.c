/* Builds view-projection matrices directly from the eye's basis, a row at a time. */
#include "base/mat4.h"

Basis basis_facing(Vec3 origin, Vec3 forward)
{
    Basis basis = {.origin = origin, .forward = vec3_normalize_or(forward, vec3(1, 0, 0))};
    basis.right = vec3_normalize_or(vec3_cross(basis.forward, VEC3_UP), vec3(1, 0, 0));
    basis.up = vec3_cross(basis.right, basis.forward);
    return basis;
}

Mat4 mat4_identity(void)
{
    return (Mat4){{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
}

/* Returns the row that gives a point's distance from the eye along `direction`, times `scale`. */
static Vec4 view_row(const Basis *eye, Vec3 direction, float scale)
{
    const Vec3 row = vec3_scale(direction, scale);
    return (Vec4){row.x, row.y, row.z, -vec3_dot(row, eye->origin)};
}

Mat4 mat4_orthographic(const Basis *eye, Vec3 extent)
{
    Mat4 matrix = mat4_identity();
    matrix.x = view_row(eye, eye->right, 1 / extent.x);
    matrix.y = view_row(eye, eye->up, 1 / extent.y);
    matrix.z = view_row(eye, eye->forward, 1 / extent.z);
    return matrix;
}

/* w is the distance d ahead of the eye. z is A d + B, with A and B chosen so that z / w is -1 at d
 * = near and 1 at d = far. */
Mat4 mat4_perspective(const Basis *eye, float half_width, float half_height, float near, float far)
{
    Mat4 matrix;
    matrix.x = view_row(eye, eye->right, 1 / half_width);
    matrix.y = view_row(eye, eye->up, 1 / half_height);
    matrix.z = view_row(eye, eye->forward, (far + near) / (far - near));
    matrix.z.w -= 2 * far * near / (far - near);
    matrix.w = view_row(eye, eye->forward, 1);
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
