/* Projection, the perspective divide and the viewport transform (steps 1 and 3 of reference.c).
 *
 * The reference projects a vertex again for each triangle that uses it. Here each is projected
 * once, LANES at a time and in floats. Clipping comes afterwards, and only for the triangles of
 * vertices that are marked NEEDS_CLIP. */
#include "base/lanes_shuffle.h"
#include "base/lanes_vec3.h"
#include "pipeline.h"

/* Returns the first sample at or after a coordinate, clamped to the picture. */
LANES_INLINE Ints next_sample(Ints subsample, float side)
{
    const Ints sample = (subsample + (SUBPIXEL_STEPS - 1)) >> SUBPIXEL_BITS;
    return ints_min(ints_max(sample, ints_of(0)), ints_of((int32_t)side));
}

LANES_INLINE void project_lanes(const Mat4 *matrix, float half_width, float half_height,
                                const Vec3 *positions, ScreenVertex *points, PackedSample *packed)
{
    const float *numbers = (const float *)positions;
    const size_t stride = sizeof(Vec3) / sizeof(float);
    const Vec3s position =
        vec3s(floats_load_strided(numbers, stride), floats_load_strided(numbers + 1, stride),
              floats_load_strided(numbers + 2, stride));
    const Floats w = vec3s_apply_row(&matrix->w, position);
    const Floats inverse_w = 1.0f / w;
    const Floats right = vec3s_apply_row(&matrix->x, position) * inverse_w * half_width;
    const Floats up = vec3s_apply_row(&matrix->y, position) * inverse_w * half_height;
    const Floats away = vec3s_apply_row(&matrix->z, position) * inverse_w;

    /* Every comparison with NaN is false, so such a vertex goes to the clipper, which drops it. */
    const Floats zero = floats_of(0);
    const Floats guard = floats_of(RASTER_GUARD_BAND);
    const Ints unclipped = floats_less(zero, w) & floats_less(floats_abs(away), floats_of(1)) &
                           floats_less(floats_abs(right), guard) &
                           floats_less(floats_abs(up), guard);
    const Floats x = floats_select(unclipped, right + half_width - 0.5f, zero);
    const Floats y = floats_select(unclipped, half_height - up - 0.5f, zero);
    const Ints snapped_x = floats_round(x * (float)SUBPIXEL_STEPS);
    const Ints snapped_y = floats_round(y * (float)SUBPIXEL_STEPS);
    lanes_store_interleaved(points, snapped_x, snapped_y, away * 0.5f + 0.5f, inverse_w);
    ints_store(packed, next_sample(snapped_x, 2 * half_width) |
                           next_sample(snapped_y, 2 * half_height) << 16 |
                           (~unclipped & NEEDS_CLIP));
}

static void project(const RasterFrame *frame, const Vec3 *positions, int count,
                    ScreenVertex *points, PackedSample *packed)
{
    const Mat4 matrix = frame->pass.view_projection;
    const float half_width = (float)frame->width / 2;
    const float half_height = (float)frame->height / 2;
    int done = 0;
    for (; done + LANES <= count; done += LANES)
        project_lanes(&matrix, half_width, half_height, positions + done, points + done,
                      packed + done);

    /* The last few vertices are padded to a whole vector. */
    Vec3 last_positions[LANES] = {{0}};
    ScreenVertex last_points[LANES];
    PackedSample last_packed[LANES];
    memcpy(last_positions, positions + done, (size_t)(count - done) * sizeof(Vec3));
    project_lanes(&matrix, half_width, half_height, last_positions, last_points, last_packed);
    memcpy(packed + done, last_packed, (size_t)(count - done) * sizeof(PackedSample));
    memcpy(points + done, last_points, (size_t)(count - done) * sizeof(ScreenVertex));
}

ProjectKernel *const KERNEL(project_kernel) = project;
