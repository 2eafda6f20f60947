/* raster/setup.h: triangle setup, for LANES triangles at once. It is part of tile.kernel.c.
 *
 * The reference evaluates three edge functions afresh at every pixel, in 64 bits, and divides for
 * the barycentric coordinates. But all of those are linear in x and y, and so is depth. Setup finds
 * each one's starting value and two slopes, once for each triangle and tile. After that an edge
 * function costs one 32-bit addition for each block of samples.
 *
 * The price is precision. Depth and weights are floats measured from corner 0, so they are less
 * accurate on a thin triangle whose corner is thousands of samples away. Coverage stays exact. */
#ifndef EELTANK_RASTER_SETUP_H
#define EELTANK_RASTER_SETUP_H
#include "base/lanes_shuffle.h"
#include "pipeline.h"

/* A block is the samples of one vector: 4x4 with sixteen lanes, 4x2 with eight, and 4x1 with four.
 * A squat block wastes fewer lanes on a small triangle than a long row would. */
enum {
    BLOCK_WIDTH = LANES < STRIP_WIDTH ? LANES : STRIP_WIDTH,
    BLOCK_HEIGHT = LANES / BLOCK_WIDTH,
    BLOCK_STEP = BLOCK_HEIGHT * STRIP_WIDTH, /* from a block's offset to that of the one below */
};

LANES_INLINE Ints block_columns(void)
{
    return lanes_index() & (BLOCK_WIDTH - 1);
}

LANES_INLINE Ints block_rows(void)
{
    return lanes_index() >> 2;
}

/* Returns the places of a block's samples, less that of its first. */
LANES_INLINE Ints block_places(void)
{
    return lanes_index() << 16 | block_rows() << 9 | block_columns() << 1;
}

/* Returns the place of the block to the right of the one at `place`. */
LANES_INLINE TilePlace place_of_next_column(TilePlace place)
{
    const bool last_in_strip = LANES > 1 || (place >> 16) % STRIP_WIDTH == STRIP_WIDTH - 1;
    return last_in_strip
               ? place + tile_place(STRIP_WIDTH, 0) - tile_place(STRIP_WIDTH - BLOCK_WIDTH, 0)
               : place + tile_place(1, 0);
}

/* Up to LANES consecutive triangles of a bin and of one draw call, and what it takes to shade them.
 * Barycentric coordinates are linear across the screen, so each is kept as a plane. At a sample
 * (dx, dy) from corner 0, and before perspective correction, the weight of corner i + 1 is
 * dx * per_x[i] + dy * per_y[i]. */
struct TriangleGroup {
    const BinnedTriangle *entries;
    int count;
    const DrawCall *draw;
    /* The corners index these: the draw call's vertices, or else those that clipping made. */
    const Mesh *mesh;
    const ScreenVertex *points;
    float x[LANES], y[LANES]; /* corner 0, in samples from the tile's corner */
    float per_x[2][LANES], per_y[2][LANES];
};

/* The edge functions and depth planes of a TriangleGroup, each within its bounding box. The box is
 * clamped to the tile, and rounded out to whole blocks.
 *
 * The box's sample (x, y) is inside a triangle if at + x * per_x + y * per_y >= 0 for all three
 * edges. Its depth is (depth + (dx + x) * depth_per_x) + (dy + y) * depth_per_y. */
typedef struct {
    TilePlace place[LANES]; /* the box's first sample */
    int32_t width[LANES], height[LANES];
    int32_t at[3][LANES], per_x[3][LANES], per_y[3][LANES];
    float dx[LANES], dy[LANES]; /* from corner 0 to the box's first sample */
    float depth[LANES], depth_per_x[LANES], depth_per_y[LANES];
} EdgeSetup;

typedef struct {
    Ints x[3], y[3]; /* in subsamples from the tile's corner */
    Floats depth[3];
} CornerLanes;

/* Rounds a tile's width or height up. Its last quad is covered whole even if it overhangs the
 * picture, so that it is the same for every size of block. */
LANES_INLINE int whole_quads(int side)
{
    return side + side % 2;
}

/* Finds a bounding box along one axis, and returns its start. It has the samples from the least of
 * three coordinates up to the greatest, clamped to the tile and rounded out to multiples of
 * `step`. */
LANES_INLINE Ints set_span(const Ints at[3], int side, int step, int32_t *length)
{
    const Ints least =
        (ints_min(at[0], ints_min(at[1], at[2])) + (SUBPIXEL_STEPS - 1)) >> SUBPIXEL_BITS;
    const Ints most =
        (ints_max(at[0], ints_max(at[1], at[2])) + (SUBPIXEL_STEPS - 1)) >> SUBPIXEL_BITS;
    const Ints start = ints_max(least, ints_of(0)) & -step;
    ints_store(length, ((ints_min(most, ints_of(whole_quads(side))) + (step - 1)) & -step) - start);
    return start;
}

/* The slow path of set_edges(), for a triangle with a corner so far from the tile that the products
 * need 64 bits. The result is clamped to 2^30, which is more than an edge function changes across a
 * tile, so no sign changes. Returns twice the area. */
static float set_far_edges(EdgeSetup *setup, int lane, const ScreenVertex *corners[3][LANES],
                           const SampleBox *tile)
{
    const int64_t far = 1 << 30;
    for (int edge = 0; edge < 3; edge++) {
        const ScreenVertex *from = corners[(edge + 2) % 3][lane];
        const int64_t per_x = setup->per_x[edge][lane];
        const int64_t per_y = setup->per_y[edge][lane];
        const int64_t at =
            (per_x * (tile->left * SUBPIXEL_STEPS - from->x) +
             per_y * (tile->top * SUBPIXEL_STEPS - from->y) - (per_x + (per_y > 0) <= 0)) >>
            SUBPIXEL_BITS;
        setup->at[edge][lane] = (int32_t)(at < -far ? -far : at > far ? far : at);
    }
    return (float)signed_area(corners[0][lane], corners[1][lane], corners[2][lane]);
}

/* Sets up the edge functions, and returns twice the triangles' areas. Edge i ends at corner i.
 *
 * The top-left rule costs nothing per sample. The reference accepts E > 0, or E == 0 on a top or
 * left edge. For integers E > 0 is E - 1 >= 0, so subtracting 1 from the other edges leaves one
 * test, E >= 0. Samples are whole multiples of SUBPIXEL_STEPS apart, so E can then be divided by
 * that, rounding down, with no change of sign. That is what makes it fit in 32 bits. */
LANES_INLINE Floats set_edges(EdgeSetup *setup, const CornerLanes *corners,
                              const ScreenVertex *points[3][LANES], const SampleBox *tile,
                              int count)
{
    /* 32 bits are enough within this many subsamples of the tile's middle. */
    enum { NEAR = 1 << 14 };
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
        /* A left edge has per_x > 0, and a top edge has per_x == 0 and per_y > 0. A true mask is
         * -1, so this is per_x + (per_y > 0) > 0, and ~top_left is the bias: 0 or -1. */
        const Ints top_left = ints_less(ints_of(0), per_x - ints_less(ints_of(0), per_y));
        const Ints at = -(per_x * (corners->x[from] & near) + per_y * (corners->y[from] & near));
        ints_store(setup->per_x[edge], per_x);
        ints_store(setup->per_y[edge], per_y);
        ints_store(setup->at[edge], (at + ~top_left) >> SUBPIXEL_BITS);
        areas += at; /* At any point, the three edge functions sum to twice the area. */
    }

    unsigned far = lanes_bits(~near) & ((1U << count) - 1);
    if (!far)
        return floats_from_ints(areas);
    float exact_areas[LANES];
    floats_store(exact_areas, floats_from_ints(areas));
    for (; far; far &= far - 1)
        exact_areas[lowest_bit(far)] = set_far_edges(setup, lowest_bit(far), points, tile);
    return floats_load(exact_areas);
}

/* Fills in `setup`, and the group's barycentric planes. Spare lanes repeat the last triangle. */
LANES_INLINE void set_up_triangles(TriangleGroup *group, const SampleBox *tile, EdgeSetup *setup)
{
    const ScreenVertex *points[3][LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const BinnedTriangle *entry = &group->entries[int_min(lane, group->count - 1)];
        UNROLLED
        for (int i = 0; i < 3; i++)
            points[i][lane] = &group->points[entry->corners[i]];
    }
    CornerLanes corners;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        lanes_load_interleaved((const void *const *)points[i], &corners.x[i], &corners.y[i],
                               &corners.depth[i]);
        corners.x[i] -= tile->left * SUBPIXEL_STEPS;
        corners.y[i] -= tile->top * SUBPIXEL_STEPS;
    }
    const Ints left = set_span(corners.x, tile->right - tile->left, BLOCK_WIDTH, setup->width);
    const Ints top = set_span(corners.y, tile->bottom - tile->top, BLOCK_HEIGHT, setup->height);
    ints_store(setup->place, (left >> 2) * tile_place(STRIP_WIDTH, 0) +
                                 (left & 3) * tile_place(1, 0) + top * tile_place(0, 1));

    /* A corner's barycentric weight is the opposite edge's function, divided by twice the area. */
    const Floats scale =
        (float)SUBPIXEL_STEPS / set_edges(setup, &corners, points, tile, group->count);
    UNROLLED
    for (int i = 0; i < 3; i++)
        ints_store(setup->at[i], ints_load(setup->at[i]) + left * ints_load(setup->per_x[i]) +
                                     top * ints_load(setup->per_y[i]));
    Floats depth_per_x = floats_of(0);
    Floats depth_per_y = floats_of(0);
    UNROLLED
    for (int i = 0; i < 2; i++) {
        const Floats per_x = floats_from_ints(ints_load(setup->per_x[i])) * scale;
        const Floats per_y = floats_from_ints(ints_load(setup->per_y[i])) * scale;
        floats_store(group->per_x[i], per_x);
        floats_store(group->per_y[i], per_y);
        depth_per_x += (corners.depth[i + 1] - corners.depth[0]) * per_x;
        depth_per_y += (corners.depth[i + 1] - corners.depth[0]) * per_y;
    }
    const Floats x = floats_from_ints(corners.x[0]) * (1.0f / SUBPIXEL_STEPS);
    const Floats y = floats_from_ints(corners.y[0]) * (1.0f / SUBPIXEL_STEPS);
    floats_store(group->x, x);
    floats_store(group->y, y);
    floats_store(setup->dx, floats_from_ints(left) - x);
    floats_store(setup->dy, floats_from_ints(top) - y);
    floats_store(setup->depth, corners.depth[0] - group->draw->material.depth_bias);
    floats_store(setup->depth_per_x, depth_per_x);
    floats_store(setup->depth_per_y, depth_per_y);
}
#endif
