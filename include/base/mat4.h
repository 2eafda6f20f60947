/* base/mat4.h: view-projection matrices, which take world space to clip space.
 *
 * In clip space, as in OpenGL, a visible point has x, y and z between -w and w, with y up and z
 * pointing away from the eye. */
#ifndef EELTANK_BASE_MAT4_H
#define EELTANK_BASE_MAT4_H
#include "base/vec3.h"

typedef struct {
    float x, y, z, w;
} Vec4;

typedef struct {
    Vec4 x, y, z, w; /* Each is a row, and gives that coordinate of the result. */
} Mat4;

/* An orthonormal basis with an origin, such as a camera's: three unit vectors at right angles. */
typedef struct {
    Vec3 origin, forward, right, up;
} Basis;

/* Returns a basis with no roll that faces along `forward`, which need not have unit length. */
Basis basis_facing(Vec3 origin, Vec3 forward);
/* Converts a point from the basis's coordinates to world space. */
static inline Vec3 basis_point(const Basis *basis, float forward, float right, float up)
{
    const Vec3 ahead = vec3_add_scaled(basis->origin, basis->forward, forward);
    return vec3_add_scaled(vec3_add_scaled(ahead, basis->right, right), basis->up, up);
}

Mat4 mat4_identity(void);
/* Returns an orthographic projection of a box centred on the eye. The box reaches `extent.x` to
 * each side, `extent.y` up and down, and `extent.z` both ahead and behind. */
Mat4 mat4_orthographic(const Basis *eye, Vec3 extent);
/* Returns a perspective projection from the distance `near` to `far`. `half_width` and
 * `half_height` are the tangents of half the field of view. */
Mat4 mat4_perspective(const Basis *eye, float half_width, float half_height, float near, float far);
/* Multiplies the matrix by the point, taking its w as 1. */
Vec4 mat4_apply(const Mat4 *matrix, Vec3 point);
#endif
