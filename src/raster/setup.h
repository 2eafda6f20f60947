/* raster/setup.h: the edges and slopes of LANES triangles at once. Part of tile.kernel.c. */
#ifndef EELTANK_RASTER_SETUP_H
#define EELTANK_RASTER_SETUP_H
#include "base/lanes.h"
#include "pipeline.h"

/* A block is the samples of one vector. */
enum {
    BLOCK_WIDTH = LANES < STRIP_WIDTH ? LANES : STRIP_WIDTH,
    BLOCK_HEIGHT = LANES / BLOCK_WIDTH,
    BLOCK_STEP = BLOCK_HEIGHT * STRIP_WIDTH, /* from one block's place to that of the next below */
};

LANES_INLINE Ints block_columns(void)
{
    return lanes_index() & (BLOCK_WIDTH - 1);
}

LANES_INLINE Ints block_rows(void)
{
    return lanes_index() >> 2;
}

/* Triangles made ready for one tile, one to a lane. A sample (x, y) of the tile is inside one
 * where at + x * per_x + y * per_y >= 0 for all three edges. Its depth there is
 * (depth + dx * depth_per_x) + dy * depth_per_y, with dx and dy measured as in Facets. */
typedef struct {
    int32_t at[3][LANES], per_x[3][LANES], per_y[3][LANES];
    float x[LANES], y[LANES], depth[LANES], depth_per_x[LANES], depth_per_y[LANES];
    int32_t left[LANES], top[LANES], right[LANES], bottom[LANES]; /* whole blocks around each */
} Outlines;

typedef struct {
    Ints x[3], y[3]; /* in subsamples from the tile's corner */
    Floats depth[3];
} Corners;

/* The samples from the least of three coordinates up to the greatest, in whole steps. */
LANES_INLINE void set_span(const Ints at[3], int side, int step, int32_t *from, int32_t *to)
{
    const Ints least =
        (ints_min(at[0], ints_min(at[1], at[2])) + (SUBSAMPLES - 1)) >> SUBSAMPLE_BITS;
    const Ints most =
        (ints_max(at[0], ints_max(at[1], at[2])) + (SUBSAMPLES - 1)) >> SUBSAMPLE_BITS;
    ints_store(from, ints_max(least, ints_of(0)) & -step);
    ints_store(to, (ints_min(most, ints_of(side)) + (step - 1)) & -step);
}

/* Where a corner is far from the tile, the products need 64 bits. Holding the result to 30, which
 * is more than a tile can undo, then changes no sign. */
static float set_far_edges(Outlines *outlines, int lane, const Point *corners[3][LANES],
                           const Box *tile)
{
    const int64_t far = 1 << 30;
    for (int edge = 0; edge < 3; edge++) {
        const Point *from = corners[(edge + 2) % 3][lane];
        const int64_t per_x = outlines->per_x[edge][lane];
        const int64_t per_y = outlines->per_y[edge][lane];
        const int64_t at =
            (per_x * (tile->left * SUBSAMPLES - from->x) +
             per_y * (tile->top * SUBSAMPLES - from->y) - (per_x + (per_y > 0) <= 0)) >>
            SUBSAMPLE_BITS;
        outlines->at[edge][lane] = (int32_t)(at < -far ? -far : at > far ? far : at);
    }
    return (float)signed_area(corners[0][lane], corners[1][lane], corners[2][lane]);
}

/* Edge i ends at corner i. Samples are whole multiples of SUBSAMPLES apart, so dividing an edge's
 * exact function by that, rounding down, changes no sign. Returns twice the areas. */
LANES_INLINE Floats set_edges(Outlines *outlines, const Corners *corners,
                              const Point *points[3][LANES], const Box *tile)
{
    enum { NEAR = 1 << 14 }; /* from the tile's middle, within which 32 bits are enough */
    Ints spread = ints_of(0);
    UNROLLED
    for (int i = 0; i < 3; i++)
        spread |= (corners->x[i] + NEAR / 2) | (corners->y[i] + NEAR / 2);
    const Ints near = ints_equal(spread & -2 * NEAR, ints_of(0));

    Ints areas = ints_of(0);
    UNROLLED
    for (int edge = 0; edge < 3; edge++) {
        const int from = (edge + 2) % 3;
        const Ints per_x = corners->y[from] - corners->y[edge];
        const Ints per_y = corners->x[edge] - corners->x[from];
        const Ints top_left = ints_less(ints_of(0), per_x - ints_less(ints_of(0), per_y));
        const Ints at = -(per_x * (corners->x[from] & near) + per_y * (corners->y[from] & near));
        ints_store(outlines->per_x[edge], per_x);
        ints_store(outlines->per_y[edge], per_y);
        ints_store(outlines->at[edge], (at + ~top_left) >> SUBSAMPLE_BITS);
        areas += at; /* at any point, the three sum to that */
    }

    unsigned far = lanes_bits(~near);
    if (!far)
        return floats_from_ints(areas);
    float mended[LANES];
    floats_store(mended, floats_from_ints(areas));
    for (; far; far &= far - 1)
        mended[lowest_bit(far)] = set_far_edges(outlines, lowest_bit(far), points, tile);
    return floats_load(mended);
}

/* Fills in the outlines, and the weights of the facets from `first` on in their group. */
LANES_INLINE void set_up(const Point *points[3][LANES], const Box *tile, Outlines *outlines,
                         Facets *facets, int first)
{
    Corners corners;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        lanes_load_interleaved((const void *const *)points[i], &corners.x[i], &corners.y[i],
                               &corners.depth[i]);
        corners.x[i] -= tile->left * SUBSAMPLES;
        corners.y[i] -= tile->top * SUBSAMPLES;
    }
    set_span(corners.x, tile->right - tile->left, BLOCK_WIDTH, outlines->left, outlines->right);
    set_span(corners.y, tile->bottom - tile->top, BLOCK_HEIGHT, outlines->top, outlines->bottom);

    /* A corner's weight is the opposite edge's function, over the area. */
    const Floats scale = (float)SUBSAMPLES / set_edges(outlines, &corners, points, tile);
    Floats depth_per_x = floats_of(0);
    Floats depth_per_y = floats_of(0);
    UNROLLED
    for (int i = 0; i < 2; i++) {
        const Floats per_x = floats_from_ints(ints_load(outlines->per_x[i])) * scale;
        const Floats per_y = floats_from_ints(ints_load(outlines->per_y[i])) * scale;
        floats_store(&facets->per_x[i][first], per_x);
        floats_store(&facets->per_y[i][first], per_y);
        depth_per_x += (corners.depth[i + 1] - corners.depth[0]) * per_x;
        depth_per_y += (corners.depth[i + 1] - corners.depth[0]) * per_y;
    }
    const Floats x = floats_from_ints(corners.x[0]) * (1.0f / SUBSAMPLES);
    const Floats y = floats_from_ints(corners.y[0]) * (1.0f / SUBSAMPLES);
    floats_store(&facets->x[first], x);
    floats_store(&facets->y[first], y);
    floats_store(outlines->x, x);
    floats_store(outlines->y, y);
    floats_store(outlines->depth, corners.depth[0]);
    floats_store(outlines->depth_per_x, depth_per_x);
    floats_store(outlines->depth_per_y, depth_per_y);
}
#endif
