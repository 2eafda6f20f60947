/* raster/coverage.h: the edge tests and the depth test (steps 5 and 7 of reference.c), which decide
 * the samples of a tile where a triangle is visible. It is part of tile.kernel.c.
 *
 * The reference branches at each pixel. Here a whole block is tested at once, the outcome is a
 * mask, and the mask selects what is stored: the depth, and the triangle's id for later shading. */
#ifndef EELTANK_RASTER_COVERAGE_H
#define EELTANK_RASTER_COVERAGE_H
#include <stddef.h>

#include "interpolate.h"

/* In a bounding box of more samples than this, it pays to look for blocks that can be skipped. */
enum { SMALL_BOX = 448 };

/* Every caller passes these as constants, so inlining removes the work that is not asked for. */
typedef enum {
    COVER_WRITES_DEPTH = 1,
    COVER_TESTS_EDGES = 2,
} CoverFlag;

/* One triangle of an EdgeSetup, spread over the lanes of a block, as it sweeps across a tile. */
typedef struct {
    Ints edges[3]; /* the edge functions in the top block of the current column */
    Ints per_y[3];
    Floats column; /* each sample's x */
    Floats x, y, depth, depth_per_x, depth_per_y;
    Ints id;
} Sweep;

LANES_INLINE Sweep sweep_from(const EdgeSetup *setup, int lane, int left, int32_t id, float bias)
{
    Sweep sweep;
    const Ints columns = block_columns() + left;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        sweep.per_y[i] = ints_of(setup->per_y[i][lane]);
        sweep.edges[i] =
            setup->at[i][lane] + columns * setup->per_x[i][lane] + (-block_rows() & sweep.per_y[i]);
    }
    sweep.column = floats_from_ints(columns);
    sweep.x = floats_of(setup->x[lane]);
    sweep.y = floats_of(setup->y[lane]);
    sweep.depth = floats_of(setup->depth[lane]) - bias;
    sweep.depth_per_x = floats_of(setup->depth_per_x[lane]);
    sweep.depth_per_y = floats_of(setup->depth_per_y[lane]);
    sweep.id = ints_of(id);
    return sweep;
}

/* Does the edge tests and the depth test in one column of blocks, and steps to the next column. */
LANES_INLINE void sweep_column(Tile *tile, Sweep *sweep, const EdgeSetup *setup, int lane, int x,
                               int top, int bottom, unsigned flags)
{
    Ints edges[3];
    UNROLLED
    for (int i = 0; i < 3; i++) {
        edges[i] = sweep->edges[i] + sweep->per_y[i] * top;
        sweep->edges[i] += BLOCK_WIDTH * ints_of(setup->per_x[i][lane]);
    }
    const Floats column_depth = sweep->depth + (sweep->column - sweep->x) * sweep->depth_per_x;
    sweep->column += (float)BLOCK_WIDTH;
    /* This is a whole number of subsamples, and small enough that adding to it is exact. */
    Floats dy = floats_from_ints(block_rows() + top) - sweep->y;

    const ptrdiff_t end = tile_offset(x, bottom);
    for (ptrdiff_t offset = tile_offset(x, top); offset < end; offset += BLOCK_STEP) {
        const Floats depth = column_depth + dy * sweep->depth_per_y;
        const Floats nearest = floats_load(&tile->depths[offset]);
        const Ints seen = ints_load(&tile->triangle_ids[offset]);
        /* The depth test: a sample passes if it is nearer than what the depth buffer holds. */
        Ints passed = floats_less(depth, nearest);
        /* A sample is outside if any edge function is negative, so OR gathers the sign bits. */
        if (flags & COVER_TESTS_EDGES)
            passed &= ~((edges[0] | edges[1] | edges[2]) >> 31);
        if (flags & COVER_WRITES_DEPTH)
            floats_store(&tile->depths[offset], floats_select(passed, depth, nearest));
        ints_store(&tile->triangle_ids[offset], ints_select(passed, sweep->id, seen));
        UNROLLED
        for (int i = 0; i < 3; i++)
            edges[i] += BLOCK_HEIGHT * sweep->per_y[i];
        dy += (float)BLOCK_HEIGHT;
    }
}

/* For each column of blocks from the left of the box, finds the rows that may be inside all three
 * edges, by solving each edge function for y. The reference tries the whole bounding box, at least
 * half of which is outside the triangle. */
LANES_INLINE void find_rows(const EdgeSetup *setup, int lane, SampleBox box, int32_t *tops,
                            int32_t *bottoms)
{
    for (int x = box.left; x < box.right;
         x += LANES * BLOCK_WIDTH, tops += LANES, bottoms += LANES) {
        Floats top = floats_of((float)box.top);
        Floats bottom = floats_of((float)box.bottom);
        UNROLLED
        for (int i = 0; i < 3; i++) {
            const int32_t per_x = setup->per_x[i][lane];
            const Floats per_y = floats_of((float)setup->per_y[i][lane]);
            const Ints columns =
                lanes_index() * BLOCK_WIDTH + (x + (per_x > 0) * (BLOCK_WIDTH - 1));
            /* A vertical edge gives NaN or infinity here, but neither select below takes it. */
            const Floats crossing =
                floats_from_ints(setup->at[i][lane] + columns * per_x) / (0.0f - per_y);
            top = floats_select(floats_less(floats_of(0), per_y), floats_max(crossing + 0.49f, top),
                                top);
            bottom = floats_select(floats_less(per_y, floats_of(0)),
                                   floats_min(crossing + 0.51f, bottom), bottom);
        }
        ints_store(tops, floats_round(floats_min(top, floats_of(TILE_SIDE))) & -BLOCK_HEIGHT);
        ints_store(bottoms, floats_round(floats_max(bottom, floats_of(0))));
    }
}

/* How the samples of a box lie against a triangle's edges, and the range of their depths. */
typedef struct {
    bool all_inside, all_outside;
    float nearest, farthest;
} BoxExtremes;

/* Edge functions and depth are monotonic along each row and column, even after rounding, so their
 * extremes are exactly at the corners of the box. */
LANES_INLINE BoxExtremes extremes_in(const EdgeSetup *setup, int lane, SampleBox box, float bias)
{
    int32_t lowest = 0;
    int32_t highest = 0;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        const int32_t per_x = setup->per_x[i][lane];
        const int32_t per_y = setup->per_y[i][lane];
        const int32_t first = setup->at[i][lane] + per_x * box.left + per_y * box.top;
        const int32_t across = per_x * (box.right - 1 - box.left);
        const int32_t down = per_y * (box.bottom - 1 - box.top);
        lowest |= first + int_min(across, 0) + int_min(down, 0);
        highest |= first + int_max(across, 0) + int_max(down, 0);
    }
    const float left = ((float)box.left - setup->x[lane]) * setup->depth_per_x[lane];
    const float right = ((float)(box.right - 1) - setup->x[lane]) * setup->depth_per_x[lane];
    const float top = ((float)box.top - setup->y[lane]) * setup->depth_per_y[lane];
    const float bottom = ((float)(box.bottom - 1) - setup->y[lane]) * setup->depth_per_y[lane];
    const float depth = setup->depth[lane] - bias;
    return (BoxExtremes){lowest >= 0, highest < 0,
                         depth + float_min(left, right) + float_min(top, bottom),
                         depth + float_max(left, right) + float_max(top, bottom)};
}

/* Tells whether everything in a column of blocks is at least as near as `depth`. This costs a
 * fraction of a sweep, and saves most of those of the wall and the table behind the tank. */
LANES_INLINE bool column_hides(const Tile *tile, int x, int top, int bottom, float depth)
{
    const float *depths = &tile->depths[tile_offset(x, top)];
    for (int y = top; y < bottom; y += BLOCK_HEIGHT, depths += BLOCK_STEP)
        if (lanes_bits(floats_less(floats_of(depth), floats_load(depths))))
            return false;
    return true;
}

/* Covers a large triangle, with three short cuts. Trivial reject skips one that misses the box.
 * Hierarchical depth culling skips one that is behind everything in the tile. Trivial accept leaves
 * out the edge tests for one that fills the box. */
LANES_INLINE void cover_large(Tile *tile, Sweep *sweep, const EdgeSetup *setup, int lane,
                              SampleBox box, float bias, unsigned flags)
{
    const BoxExtremes extremes = extremes_in(setup, lane, box, bias);
    if (extremes.all_outside || extremes.nearest >= tile->farthest)
        return;
    if (extremes.all_inside) {
        for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
            sweep_column(tile, sweep, setup, lane, x, box.top,
                         column_hides(tile, x, box.top, box.bottom, extremes.nearest) ? box.top
                                                                                      : box.bottom,
                         flags);
        const bool whole_tile = box.left + box.top == 0 &&
                                box.right >= tile->box.right - tile->box.left &&
                                box.bottom >= tile->box.bottom - tile->box.top;
        if (whole_tile && (flags & COVER_WRITES_DEPTH))
            tile->farthest = float_min(extremes.farthest, tile->farthest);
        return;
    }
    int32_t tops[TILE_SIDE / BLOCK_WIDTH];
    int32_t bottoms[TILE_SIDE / BLOCK_WIDTH];
    find_rows(setup, lane, box, tops, bottoms);
    for (int x = box.left, i = 0; x < box.right; x += BLOCK_WIDTH, i++)
        sweep_column(tile, sweep, setup, lane, x, tops[i],
                     column_hides(tile, x, tops[i], bottoms[i], extremes.nearest) ? tops[i]
                                                                                  : bottoms[i],
                     flags | COVER_TESTS_EDGES);
}

LANES_INLINE SampleBox box_of(const EdgeSetup *setup, int lane)
{
    return (SampleBox){setup->left[lane], setup->top[lane], setup->right[lane],
                       setup->bottom[lane]};
}

/* This is a function of its own so that its loops can keep their edge functions in registers. */
static void cover_large_triangle(Tile *tile, const EdgeSetup *setup, int lane, int32_t id,
                                 float bias, bool writes_depth)
{
    const SampleBox box = box_of(setup, lane);
    Sweep sweep = sweep_from(setup, lane, box.left, id, bias);
    if (writes_depth)
        cover_large(tile, &sweep, setup, lane, box, bias, COVER_WRITES_DEPTH);
    else
        cover_large(tile, &sweep, setup, lane, box, bias, 0);
}

/* Stores `id` at each sample where the triangle in that lane is visible. `bias` is subtracted from
 * its depth. */
LANES_INLINE void cover_triangle(Tile *tile, const EdgeSetup *setup, int lane, int32_t id,
                                 float bias, unsigned flags)
{
    const SampleBox box = box_of(setup, lane);
    if ((box.right - box.left) * (box.bottom - box.top) > SMALL_BOX) {
        cover_large_triangle(tile, setup, lane, id, bias, flags & COVER_WRITES_DEPTH);
        return;
    }
    Sweep sweep = sweep_from(setup, lane, box.left, id, bias);
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
        sweep_column(tile, &sweep, setup, lane, x, box.top, box.bottom, flags | COVER_TESTS_EDGES);
}

/* Covers a triangle whose surface is not opaque, with an alpha test: each column is covered as
 * usual, and then the samples where the surface is too clear get back what they held. */
static void cover_alpha_tested(const RasterFrame *frame, Tile *tile, const EdgeSetup *setup,
                               int lane, int32_t id, bool blended_layer)
{
    const TileTriangle triangle = triangle_with_id(tile, id);
    const Surface *surface = surface_of(frame, triangle);
    const Material *material = &frame->draws.items[triangle.entry->draw].material;
    const bool blends = surface->alpha_mode == SURFACE_TRANSLUCENT && frame->pass.target->pixels;
    const float threshold = !blends ? 0.5f : blended_layer ? 0.01f : OPAQUE_ALPHA;
    if (surface->opacity <= threshold)
        return;
    const unsigned flags = COVER_TESTS_EDGES | (material->blended ? 0 : COVER_WRITES_DEPTH);
    const SampleBox box = box_of(setup, lane);
    Sweep sweep = sweep_from(setup, lane, box.left, id, material->depth_bias);
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH) {
        Floats depths[TILE_SIDE / BLOCK_HEIGHT];
        Ints ids[TILE_SIDE / BLOCK_HEIGHT];
        for (int y = box.top, i = 0; y < box.bottom; y += BLOCK_HEIGHT, i++) {
            depths[i] = floats_load(&tile->depths[tile_offset(x, y)]);
            ids[i] = ints_load(&tile->triangle_ids[tile_offset(x, y)]);
        }
        sweep_column(tile, &sweep, setup, lane, x, box.top, box.bottom, flags);
        for (int y = box.top, i = 0; y < box.bottom; y += BLOCK_HEIGHT, i++) {
            float *depth = &tile->depths[tile_offset(x, y)];
            int32_t *seen = &tile->triangle_ids[tile_offset(x, y)];
            if (!lanes_bits(ints_equal(ints_load(seen), sweep.id)))
                continue;
            const Floats alpha =
                sample_surface(frame, surface, triangle, x, y).alpha * surface->opacity;
            const Ints kept = floats_less(floats_of(threshold), alpha);
            floats_store(depth, floats_select(kept, floats_load(depth), depths[i]));
            ints_store(seen, ints_select(kept, ints_load(seen), ids[i]));
        }
    }
}
#endif
