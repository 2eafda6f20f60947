/* format/model/normals.h: normals for triangles that came without: smooth, but for sharp creases.
 */
#ifndef EELTANK_FORMAT_MODEL_NORMALS_H
#define EELTANK_FORMAT_MODEL_NORMALS_H
#include "base/vec3.h"

/* Each three points make a triangle, with coordinates from 0 to about 1000. Each has a normal,
 * which is worked out if it is zero. */
void normals_fill_missing(const Vec3 *points, Vec3 *normals, int count);
#endif
