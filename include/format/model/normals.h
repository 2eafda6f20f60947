/* format/model/normals.h: computes vertex normals for a mesh that lacks them: smooth, except at
 * sharp creases. */
#ifndef EELTANK_FORMAT_MODEL_NORMALS_H
#define EELTANK_FORMAT_MODEL_NORMALS_H
#include "base/vec3.h"

/* Replaces each zero normal. Both arrays have `count` items, three for each triangle. Coordinates
 * must run from 0 to about 1000. */
void normals_fill_missing(const Vec3 *points, Vec3 *normals, int count);
#endif
