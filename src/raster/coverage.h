/* raster/coverage.h: the edge tests and the depth test (steps 5 and 7 of reference.c), which decide
 * the samples of a tile where a triangle is visible. It is part of tile.kernel.c.
 *
 * The reference branches at each pixel. Here a whole block is tested at once, the outcome is a
 * mask, and the mask selects what is stored: the depth, and the triangle's tag for later shading.
 * The blocks that a triangle touches are listed, so that shading need not search the tile. */
#ifndef EELTANK_RASTER_COVERAGE_H
#define EELTANK_RASTER_COVERAGE_H
#include "interpolate.h"

/* In a bounding box of more samples than this, it pays to look for blocks that can be skipped. */
enum { SMALL_BOX = 448 };

/* Every caller passes these as constants, so inlining removes the work that is not asked for. */
typedef enum {
    COVER_WRITES_DEPTH = 1,
    COVER_WRITES_TAG = 2,
    COVER_TESTS_EDGES = 4,
    COVER_LISTS_COLUMNS = 8, /* Each column is listed as one run, instead of block by block. */
} CoverFlag;

/* One triangle of an EdgeSetup, spread over the lanes of a block, as it sweeps across its bounding
 * box from the left. */
typedef struct {
    Ints edges[3]; /* the edge functions in the top block of the current column */
    Ints per_y[3], per_column[3];
    Floats dx, dy; /* each sample's distance from corner 0 in that block */
    Floats depth, depth_per_x, depth_per_y;
    TilePlace place; /* that block's */
    TriangleTag tag;
    BlockRun *covered; /* where the next one goes */
} Sweep;

LANES_INLINE Sweep sweep_from(const Tile *tile, const EdgeSetup *setup, int lane, TriangleTag tag)
{
    Sweep sweep;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        const Ints per_x = ints_of(setup->per_x[i][lane]);
        sweep.per_y[i] = ints_of(setup->per_y[i][lane]);
        sweep.per_column[i] = per_x * BLOCK_WIDTH;
        sweep.edges[i] =
            setup->at[i][lane] + block_columns() * per_x + block_rows() * sweep.per_y[i];
    }
    /* These are whole numbers of subsamples, and small enough that adding to them is exact. */
    sweep.dx = floats_from_ints(block_columns()) + setup->dx[lane];
    sweep.dy = floats_from_ints(block_rows()) + setup->dy[lane];
    sweep.depth = floats_of(setup->depth[lane]);
    sweep.depth_per_x = floats_of(setup->depth_per_x[lane]);
    sweep.depth_per_y = floats_of(setup->depth_per_y[lane]);
    sweep.place = setup->place[lane];
    sweep.tag = tag;
    sweep.covered = tile->covered_end;
    return sweep;
}

/* Does the edge tests and the depth test in one column of blocks, and steps to the next column.
 * `top` and `bottom` count from the top of the bounding box. */
LANES_INLINE void sweep_column(Tile *tile, Sweep *sweep, int top, int bottom, unsigned flags)
{
    Ints edges[3];
    UNROLLED
    for (int i = 0; i < 3; i++) {
        edges[i] = sweep->edges[i] + sweep->per_y[i] * top;
        sweep->edges[i] += sweep->per_column[i];
    }
    const Floats column_depth = sweep->depth + sweep->dx * sweep->depth_per_x;
    Floats dy = top ? sweep->dy + (float)top : sweep->dy;
    const TilePlace end = sweep->place + bottom * tile_place(0, 1);
    for (TilePlace place = sweep->place + top * tile_place(0, 1); place < end;
         place += tile_place(0, BLOCK_HEIGHT)) {
        const size_t offset = (uint32_t)place >> 16;
        /* A sample is outside if any edge function is negative, so OR gathers the sign bits. */
        const Ints outside =
            flags & COVER_TESTS_EDGES ? (edges[0] | edges[1] | edges[2]) >> 31 : ints_of(0);
        /* The depth test: a sample passes if it is nearer than what the depth buffer holds. */
        const Floats depth = column_depth + dy * sweep->depth_per_y;
        const Floats nearest = floats_load(&tile->depths[offset]);
        const Ints passed = floats_less(depth, nearest) & ~outside;
        if (flags & COVER_WRITES_DEPTH)
            floats_store_where(&tile->depths[offset], passed, depth);
        if (flags & COVER_WRITES_TAG)
            ints_store_where(&tile->tags[offset], passed, ints_of(sweep->tag));
        if ((flags & COVER_WRITES_TAG) && !(flags & COVER_LISTS_COLUMNS)) {
            /* Listing only the blocks that pass the depth test too would be slower, since each
             * store would then wait for the load before it. */
            *sweep->covered = (BlockRun){sweep->tag, place, 1};
            sweep->covered += lanes_bits(outside) != ALL_LANES;
        }
        UNROLLED
        for (int i = 0; i < 3; i++)
            edges[i] += BLOCK_HEIGHT * sweep->per_y[i];
        dy += (float)BLOCK_HEIGHT;
    }
    if ((flags & COVER_WRITES_TAG) && (flags & COVER_LISTS_COLUMNS) && top < bottom)
        *sweep->covered++ = (BlockRun){sweep->tag, sweep->place + top * tile_place(0, 1),
                                       (bottom - top + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT};
    sweep->dx += (float)BLOCK_WIDTH;
    sweep->place = place_of_next_column(sweep->place);
}

/* For each column of blocks, finds the rows that may be inside all three edges, by solving each
 * edge function for y. The reference tries the whole bounding box, at least half of which is
 * outside the triangle. */
LANES_INLINE void find_rows(const EdgeSetup *setup, int lane, int32_t *tops, int32_t *bottoms)
{
    for (int x = 0; x < setup->width[lane];
         x += LANES * BLOCK_WIDTH, tops += LANES, bottoms += LANES) {
        Floats top = floats_of(0);
        Floats bottom = floats_of((float)setup->height[lane]);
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
LANES_INLINE BoxExtremes extremes_in(const EdgeSetup *setup, int lane)
{
    int32_t lowest = 0;
    int32_t highest = 0;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        const int32_t per_x = setup->per_x[i][lane];
        const int32_t per_y = setup->per_y[i][lane];
        const int32_t first = setup->at[i][lane];
        const int32_t across = per_x * (setup->width[lane] - 1);
        const int32_t down = per_y * (setup->height[lane] - 1);
        lowest |= first + int_min(across, 0) + int_min(down, 0);
        highest |= first + int_max(across, 0) + int_max(down, 0);
    }
    const float left = setup->dx[lane] * setup->depth_per_x[lane];
    const float right =
        (setup->dx[lane] + (float)(setup->width[lane] - 1)) * setup->depth_per_x[lane];
    const float top = setup->dy[lane] * setup->depth_per_y[lane];
    const float bottom =
        (setup->dy[lane] + (float)(setup->height[lane] - 1)) * setup->depth_per_y[lane];
    const float depth = setup->depth[lane];
    return (BoxExtremes){lowest >= 0, highest < 0,
                         depth + float_min(left, right) + float_min(top, bottom),
                         depth + float_max(left, right) + float_max(top, bottom)};
}

/* Tells whether everything in a column of blocks is at least as near as `depth`. This costs a
 * fraction of a sweep, and saves most of those of the wall and the table behind the tank. */
LANES_INLINE bool column_hides(const Tile *tile, const Sweep *sweep, int top, int bottom,
                               float depth)
{
    const float *depths = &tile->depths[sweep->place >> 16];
    for (int y = top; y < bottom; y += BLOCK_HEIGHT)
        if (lanes_bits(floats_less(floats_of(depth), floats_load(&depths[y * STRIP_WIDTH]))))
            return false;
    return true;
}

/* Covers a large triangle, with three short cuts. Trivial reject skips one that misses the box.
 * Hierarchical depth culling skips one that is behind everything in the tile. Trivial accept leaves
 * out the edge tests for one that fills the box. */
LANES_INLINE void cover_large(Tile *tile, const EdgeSetup *setup, int lane, TriangleTag tag,
                              unsigned flags)
{
    const BoxExtremes extremes = extremes_in(setup, lane);
    if (extremes.all_outside || extremes.nearest >= tile->farthest)
        return;
    flags |= COVER_LISTS_COLUMNS;
    const int width = setup->width[lane];
    const int height = setup->height[lane];
    Sweep sweep = sweep_from(tile, setup, lane, tag);
    if (extremes.all_inside) {
        for (int x = 0; x < width; x += BLOCK_WIDTH)
            sweep_column(tile, &sweep, 0,
                         column_hides(tile, &sweep, 0, height, extremes.nearest) ? 0 : height,
                         flags);
        const bool whole_tile = setup->place[lane] == 0 &&
                                width >= whole_quads(tile->box.right - tile->box.left) &&
                                height >= whole_quads(tile->box.bottom - tile->box.top);
        if (whole_tile && (flags & COVER_WRITES_DEPTH))
            tile->farthest = float_min(extremes.farthest, tile->farthest);
    } else {
        int32_t tops[TILE_SIDE / BLOCK_WIDTH];
        int32_t bottoms[TILE_SIDE / BLOCK_WIDTH];
        find_rows(setup, lane, tops, bottoms);
        for (int i = 0; i < width / BLOCK_WIDTH; i++) {
            const bool hidden = column_hides(tile, &sweep, tops[i], bottoms[i], extremes.nearest);
            sweep_column(tile, &sweep, tops[i], hidden ? tops[i] : bottoms[i],
                         flags | COVER_TESTS_EDGES);
        }
    }
    tile->covered_end = sweep.covered;
}

/* This is a function of its own so that its loops can keep their edge functions in registers. */
static void cover_large_triangle(Tile *tile, const EdgeSetup *setup, int lane, TriangleTag tag,
                                 unsigned flags)
{
    if (flags == COVER_WRITES_DEPTH)
        cover_large(tile, setup, lane, tag, COVER_WRITES_DEPTH);
    else if (flags == COVER_WRITES_TAG)
        cover_large(tile, setup, lane, tag, COVER_WRITES_TAG);
    else
        cover_large(tile, setup, lane, tag, COVER_WRITES_DEPTH | COVER_WRITES_TAG);
}

/* Covers the triangle in that lane: stores its depth, its tag or both at each sample where it is
 * visible. */
LANES_INLINE void cover_triangle(Tile *tile, const EdgeSetup *setup, int lane, TriangleTag tag,
                                 unsigned flags)
{
    const int width = setup->width[lane];
    const int height = setup->height[lane];
    if (width * height > SMALL_BOX) {
        cover_large_triangle(tile, setup, lane, tag, flags);
        return;
    }
    Sweep sweep = sweep_from(tile, setup, lane, tag);
    for (int x = 0; x < width; x += BLOCK_WIDTH)
        sweep_column(tile, &sweep, 0, height, flags | COVER_TESTS_EDGES);
    tile->covered_end = sweep.covered;
}

/* Covers a triangle whose surface is not opaque, with an alpha test: each column is covered as
 * usual, and then the samples where the surface is too clear get back what they held. */
static void cover_alpha_tested(const RasterFrame *frame, Tile *tile, const EdgeSetup *setup,
                               int lane, TriangleTag tag, bool blended_layer)
{
    const TileTriangle triangle = tagged_triangle(tile, tag);
    const Surface *surface = surface_of(triangle);
    const Material *material = &triangle.group->draw->material;
    const bool blends = surface->alpha_mode == SURFACE_TRANSLUCENT && frame->pass.target->pixels;
    const float threshold = !blends ? 0.5f : blended_layer ? 0.01f : OPAQUE_ALPHA;
    if (surface->opacity <= threshold)
        return;
    const unsigned flags =
        COVER_TESTS_EDGES | COVER_WRITES_TAG | (material->blended ? 0 : COVER_WRITES_DEPTH);
    const int blocks = setup->height[lane] / BLOCK_HEIGHT;
    Sweep sweep = sweep_from(tile, setup, lane, tag);
    for (int x = 0; x < setup->width[lane]; x += BLOCK_WIDTH) {
        const TilePlace top = sweep.place;
        float *depths = &tile->depths[top >> 16];
        TriangleTag *tags = &tile->tags[top >> 16];
        Floats old_depths[TILE_SIDE / BLOCK_HEIGHT];
        Ints old_tags[TILE_SIDE / BLOCK_HEIGHT];
        for (int i = 0; i < blocks; i++) {
            old_depths[i] = floats_load(&depths[i * BLOCK_STEP]);
            old_tags[i] = ints_load(&tags[i * BLOCK_STEP]);
        }
        sweep_column(tile, &sweep, 0, setup->height[lane], flags);
        for (int i = 0; i < blocks; i++) {
            if (!lanes_bits(ints_equal(ints_load(&tags[i * BLOCK_STEP]), ints_of(tag))))
                continue;
            const Ints places = block_places() + top + tile_place(0, i * BLOCK_HEIGHT);
            const Floats alpha =
                sample_surface(frame, surface, triangle, places).alpha * surface->opacity;
            const Ints clear = ~floats_less(floats_of(threshold), alpha);
            floats_store_where(&depths[i * BLOCK_STEP], clear, old_depths[i]);
            ints_store_where(&tags[i * BLOCK_STEP], clear, old_tags[i]);
        }
    }
    tile->covered_end = sweep.covered;
}
#endif
