/* raster/coverage.h: which samples of a tile a triangle wins. Part of tile.kernel.c. */
#ifndef EELTANK_RASTER_COVERAGE_H
#define EELTANK_RASTER_COVERAGE_H
#include <stddef.h>

#include "setup.h"

/* Samples. In a larger box it pays to find where each column of blocks is crossed. */
enum { SMALL_BOX = 448 };

typedef enum {
    COVER_WRITES_DEPTH = 1,
    COVER_TESTS_EDGES = 2,
} CoverStep;

/* One lane of the Outlines, spread over a block. */
typedef struct {
    Ints edges[3]; /* in the top block of the tile, in the column that is in hand */
    Ints per_y[3];
    Floats column; /* of each sample */
    Floats x, y, depth, depth_per_x, depth_per_y;
    Ints facet;
} Sweep;

LANES_INLINE Sweep sweep_from(const Outlines *outlines, int lane, int left, int32_t facet,
                              float bias)
{
    Sweep sweep;
    const Ints columns = block_columns() + left;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        sweep.per_y[i] = ints_of(outlines->per_y[i][lane]);
        sweep.edges[i] = outlines->at[i][lane] + columns * outlines->per_x[i][lane] +
                         (-block_rows() & sweep.per_y[i]);
    }
    sweep.column = floats_from_ints(columns);
    sweep.x = floats_of(outlines->x[lane]);
    sweep.y = floats_of(outlines->y[lane]);
    sweep.depth = floats_of(outlines->depth[lane]) - bias;
    sweep.depth_per_x = floats_of(outlines->depth_per_x[lane]);
    sweep.depth_per_y = floats_of(outlines->depth_per_y[lane]);
    sweep.facet = ints_of(facet);
    return sweep;
}

/* Claims what the triangle wins in one column of blocks, and moves on to the next. */
LANES_INLINE void sweep_column(Tile *tile, Sweep *sweep, const Outlines *outlines, int lane, int x,
                               int top, int bottom, unsigned steps)
{
    Ints edges[3];
    UNROLLED
    for (int i = 0; i < 3; i++) {
        edges[i] = sweep->edges[i] + sweep->per_y[i] * top;
        sweep->edges[i] += BLOCK_WIDTH * ints_of(outlines->per_x[i][lane]);
    }
    const Floats column_depth = sweep->depth + (sweep->column - sweep->x) * sweep->depth_per_x;
    sweep->column += (float)BLOCK_WIDTH;
    /* It is a whole number of subsamples, and small enough for these sums to be exact. */
    Floats dy = floats_from_ints(block_rows() + top) - sweep->y;

    const ptrdiff_t end = tile_place(x, bottom);
    for (ptrdiff_t place = tile_place(x, top); place < end; place += BLOCK_STEP) {
        const Floats depth = column_depth + dy * sweep->depth_per_y;
        const Floats nearest = floats_load(&tile->depths[place]);
        Ints won = floats_less(depth, nearest);
        if (steps & COVER_TESTS_EDGES)
            won &= ~((edges[0] | edges[1] | edges[2]) >> 31);
        if (steps & COVER_WRITES_DEPTH)
            floats_store(&tile->depths[place], floats_select(won, depth, nearest));
        ints_store(&tile->seen[place],
                   ints_select(won, sweep->facet, ints_load(&tile->seen[place])));
        UNROLLED
        for (int i = 0; i < 3; i++)
            edges[i] += BLOCK_HEIGHT * sweep->per_y[i];
        dy += (float)BLOCK_HEIGHT;
    }
}

/* For each column of blocks from the left of the box, the rows that may be inside every edge. */
LANES_INLINE void find_rows(const Outlines *outlines, int lane, Box box, int32_t *tops,
                            int32_t *bottoms)
{
    for (int x = box.left; x < box.right;
         x += LANES * BLOCK_WIDTH, tops += LANES, bottoms += LANES) {
        Floats top = floats_of((float)box.top);
        Floats bottom = floats_of((float)box.bottom);
        UNROLLED
        for (int i = 0; i < 3; i++) {
            const int32_t per_x = outlines->per_x[i][lane];
            const Floats per_y = floats_of((float)outlines->per_y[i][lane]);
            const Ints columns =
                lanes_index() * BLOCK_WIDTH + (x + (per_x > 0) * (BLOCK_WIDTH - 1));
            /* An upright edge gives no number or an endless one, and then narrows nothing. */
            const Floats crossing =
                floats_from_ints(outlines->at[i][lane] + columns * per_x) / (0.0f - per_y);
            top = floats_select(floats_less(floats_of(0), per_y), floats_max(crossing + 0.49f, top),
                                top);
            bottom = floats_select(floats_less(per_y, floats_of(0)),
                                   floats_min(crossing + 0.51f, bottom), bottom);
        }
        ints_store(tops, floats_round(floats_min(top, floats_of(TILE_SIDE))) & -BLOCK_HEIGHT);
        ints_store(bottoms, floats_round(floats_max(bottom, floats_of(0))));
    }
}

/* Of the samples in a box. */
typedef struct {
    bool all_inside, all_outside;
    float nearest, farthest;
} Extremes;

/* Rounding keeps the order of depths along a row and a column, so theirs are exact. */
LANES_INLINE Extremes extremes_in(const Outlines *outlines, int lane, Box box, float bias)
{
    int32_t lowest = 0;
    int32_t highest = 0;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        const int32_t per_x = outlines->per_x[i][lane];
        const int32_t per_y = outlines->per_y[i][lane];
        const int32_t first = outlines->at[i][lane] + per_x * box.left + per_y * box.top;
        const int32_t across = per_x * (box.right - 1 - box.left);
        const int32_t down = per_y * (box.bottom - 1 - box.top);
        lowest |= first + int_min(across, 0) + int_min(down, 0);
        highest |= first + int_max(across, 0) + int_max(down, 0);
    }
    const float left = ((float)box.left - outlines->x[lane]) * outlines->depth_per_x[lane];
    const float right = ((float)(box.right - 1) - outlines->x[lane]) * outlines->depth_per_x[lane];
    const float top = ((float)box.top - outlines->y[lane]) * outlines->depth_per_y[lane];
    const float bottom =
        ((float)(box.bottom - 1) - outlines->y[lane]) * outlines->depth_per_y[lane];
    const float depth = outlines->depth[lane] - bias;
    return (Extremes){lowest >= 0, highest < 0,
                      depth + float_min(left, right) + float_min(top, bottom),
                      depth + float_max(left, right) + float_max(top, bottom)};
}

LANES_INLINE void cover_large(Tile *tile, Sweep *sweep, const Outlines *outlines, int lane, Box box,
                              float bias, unsigned steps)
{
    const Extremes extremes = extremes_in(outlines, lane, box, bias);
    if (extremes.all_outside || extremes.nearest >= tile->farthest)
        return;
    if (extremes.all_inside) {
        for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
            sweep_column(tile, sweep, outlines, lane, x, box.top, box.bottom, steps);
        const bool whole_tile = box.left + box.top == 0 &&
                                box.right >= tile->box.right - tile->box.left &&
                                box.bottom >= tile->box.bottom - tile->box.top;
        if (whole_tile && (steps & COVER_WRITES_DEPTH))
            tile->farthest = float_min(extremes.farthest, tile->farthest);
        return;
    }
    int32_t tops[TILE_SIDE / BLOCK_WIDTH];
    int32_t bottoms[TILE_SIDE / BLOCK_WIDTH];
    find_rows(outlines, lane, box, tops, bottoms);
    for (int x = box.left, i = 0; x < box.right; x += BLOCK_WIDTH, i++)
        sweep_column(tile, sweep, outlines, lane, x, tops[i], bottoms[i],
                     steps | COVER_TESTS_EDGES);
}

LANES_INLINE Box box_of(const Outlines *outlines, int lane)
{
    return (Box){outlines->left[lane], outlines->top[lane], outlines->right[lane],
                 outlines->bottom[lane]};
}

LANES_INLINE void cover_triangle(Tile *tile, const Outlines *outlines, int lane, int32_t facet,
                                 float bias, unsigned steps)
{
    const Box box = box_of(outlines, lane);
    Sweep sweep = sweep_from(outlines, lane, box.left, facet, bias);
    if ((box.right - box.left) * (box.bottom - box.top) > SMALL_BOX) {
        cover_large(tile, &sweep, outlines, lane, box, bias, steps);
        return;
    }
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
        sweep_column(tile, &sweep, outlines, lane, x, box.top, box.bottom,
                     steps | COVER_TESTS_EDGES);
}
#endif
