/* base/mat4.h: the matrices that carry the world into clip space.
 *
 * There, as in OpenGL, what is seen has x, y and z between -w and w, with y up and z away. */
#ifndef EELTANK_BASE_MAT4_H
#define EELTANK_BASE_MAT4_H
#include "base/vec3.h"

typedef struct {
    float x, y, z, w;
} Vec4;

typedef struct {
    Vec4 x, y, z, w; /* rows: each gives one coordinate of the result */
} Mat4;

/* A place to look from, and three unit directions at right angles. */
typedef struct {
    Vec3 origin, forward, right, up;
} Basis;

/* Upright axes that face along `forward`, which need not have unit length. */
Basis basis_facing(Vec3 origin, Vec3 forward);
/* The point that lies so far along each of the axes. */
Vec3 basis_point(const Basis *axes, float forward, float right, float up);

Mat4 mat4_identity(void);
/* Sees a box that reaches `extent.x` to each side, `extent.y` up and down, and `extent.z` both
 * ahead and behind. */
Mat4 mat4_orthographic(const Basis *eye, Vec3 extent);
/* Sees from `near` to `far`; one unit ahead, it sees so far to each side, and up and down. */
Mat4 mat4_perspective(const Basis *eye, float half_width, float half_height, float near, float far);
Vec4 mat4_apply(const Mat4 *matrix, Vec3 point);
#endif
