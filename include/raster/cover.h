/* raster/cover.h: which samples of a tile a triangle covers. Part of tile.kernel.c. */
#ifndef EELTANK_RASTER_COVER_H
#define EELTANK_RASTER_COVER_H
#include "base/lanes.h"
#include "raster/pipeline.h"

/* A block is the samples of one vector. */
enum {
    BLOCK_WIDTH = LANES < STRIP_WIDTH ? LANES : STRIP_WIDTH,
    BLOCK_HEIGHT = LANES / BLOCK_WIDTH,
    BLOCK_STEP = BLOCK_HEIGHT * STRIP_WIDTH, /* from one block's place to that of the next below */
    SMALL_BOX = 128, /* samples; in a larger box it pays to find where each strip is crossed */
};

LANES_INLINE Ints block_columns(void)
{
    return lanes_index() & (BLOCK_WIDTH - 1);
}

LANES_INLINE Ints block_rows(void)
{
    return lanes_index() >> 2;
}

/* A sample (x, y) of the tile is on the inner side where at + x * per_x + y * per_y >= 0. */
typedef struct {
    int32_t at, per_x, per_y;
} Edge;

/* A triangle made ready for one tile. Its depth at a sample is
 * (depth + dx * depth_per_x) + dy * depth_per_y, with dx and dy measured as in a Facet. */
typedef struct {
    Edge edges[3];
    float x, y, depth, depth_per_x, depth_per_y;
    int32_t facet;
} Outline;

/* Samples are whole multiples of SUBSAMPLES apart, so dividing the exact edge function by that,
 * rounding down, changes no sign. Nor does holding it to 30 bits, more than a tile can undo. */
LANES_INLINE Edge edge_between(const Point *from, const Point *to, const Box *tile)
{
    const int64_t far = 1 << 30;
    const int32_t per_x = from->y - to->y;
    const int32_t per_y = to->x - from->x;
    const bool top_left = per_x + (per_y > 0) > 0;
    int64_t at = (int64_t)per_x * (tile->left * SUBSAMPLES - from->x) +
                 (int64_t)per_y * (tile->top * SUBSAMPLES - from->y);
    at = (at - !top_left) >> SUBSAMPLE_BITS;
    at = at < -far ? -far : at;
    at = at > far ? far : at;
    return (Edge){(int32_t)at, per_x, per_y};
}

LANES_INLINE Ints edge_in_block(const Edge *edge, int x, int y)
{
    return (edge->at + x * edge->per_x + y * edge->per_y) +
           (block_columns() * edge->per_x + block_rows() * edge->per_y);
}

/* The greatest and least values that an edge takes in a box. */
LANES_INLINE int32_t edge_highest(const Edge *edge, Box box)
{
    return edge->at + edge->per_x * (edge->per_x > 0 ? box.right - 1 : box.left) +
           edge->per_y * (edge->per_y > 0 ? box.bottom - 1 : box.top);
}

LANES_INLINE int32_t edge_lowest(const Edge *edge, Box box)
{
    return edge->at + edge->per_x * (edge->per_x > 0 ? box.left : box.right - 1) +
           edge->per_y * (edge->per_y > 0 ? box.top : box.bottom - 1);
}

/* Fills in the facet's weights, and returns the outline that goes with them. */
LANES_INLINE Outline outline_of(const Point *a, const Point *b, const Point *c, const Box *tile,
                                Facet *facet)
{
    Outline outline;
    outline.edges[0] = edge_between(c, a, tile);
    outline.edges[1] = edge_between(a, b, tile);
    outline.edges[2] = edge_between(b, c, tile);

    /* A corner's weight is the opposite edge's function, over the area. */
    const float scale = SUBSAMPLES / (float)signed_area(a, b, c);
    for (int i = 0; i < 2; i++) {
        facet->per_x[i] = (float)outline.edges[i].per_x * scale;
        facet->per_y[i] = (float)outline.edges[i].per_y * scale;
    }
    outline.x = facet->x = (float)(a->x - tile->left * SUBSAMPLES) / SUBSAMPLES;
    outline.y = facet->y = (float)(a->y - tile->top * SUBSAMPLES) / SUBSAMPLES;

    const float to_b = b->depth - a->depth;
    const float to_c = c->depth - a->depth;
    outline.depth = a->depth;
    outline.depth_per_x = to_b * facet->per_x[0] + to_c * facet->per_x[1];
    outline.depth_per_y = to_b * facet->per_y[0] + to_c * facet->per_y[1];
    return outline;
}

typedef enum {
    COVER_WRITES_DEPTH = 1,
    COVER_TESTS_EDGES = 2,
} CoverStep;

/* Claims the samples that the triangle wins in one column of blocks. */
LANES_INLINE void cover_column(Tile *tile, const Outline *outline, int x, int top, int bottom,
                               unsigned steps)
{
    const Edge *edges = outline->edges;
    Ints first = edge_in_block(&edges[0], x, top);
    Ints second = edge_in_block(&edges[1], x, top);
    Ints third = edge_in_block(&edges[2], x, top);
    const Floats dx = floats_from_ints(block_columns() + x) - outline->x;
    const Floats column_depth = outline->depth + dx * outline->depth_per_x;
    Floats row = floats_from_ints(block_rows() + top);

    const int end = tile_place(x, bottom);
    for (int place = tile_place(x, top); place < end; place += BLOCK_STEP) {
        const Floats depth = column_depth + (row - outline->y) * outline->depth_per_y;
        const Floats nearest = floats_load(&tile->depths[place]);
        Ints won = floats_less(depth, nearest);
        if (steps & COVER_TESTS_EDGES)
            won &= ~((first | second | third) >> 31);
        if (steps & COVER_WRITES_DEPTH)
            floats_store(&tile->depths[place], floats_select(won, depth, nearest));
        ints_store(&tile->seen[place],
                   ints_select(won, ints_of(outline->facet), ints_load(&tile->seen[place])));
        first += BLOCK_HEIGHT * edges[0].per_y;
        second += BLOCK_HEIGHT * edges[1].per_y;
        third += BLOCK_HEIGHT * edges[2].per_y;
        row += (float)BLOCK_HEIGHT;
    }
}

/* Narrows a column's rows to those that reach the inner side of the edge, with a little to spare.
 */
LANES_INLINE void narrow_rows(const Edge *edge, int x, int *top, int *bottom)
{
    if (edge->per_y == 0)
        return;
    const int32_t highest = edge->at + edge->per_x * (edge->per_x > 0 ? x + BLOCK_WIDTH - 1 : x);
    const int crossing = (int)clamp((float)highest / (float)-edge->per_y, -1, TILE_SIDE);
    if (edge->per_y > 0)
        *top = int_max(*top, crossing);
    else
        *bottom = int_min(*bottom, crossing + 2);
}

LANES_INLINE void cover_large(Tile *tile, const Outline *outline, Box box, unsigned steps)
{
    const Edge *edges = outline->edges;
    if ((edge_highest(&edges[0], box) | edge_highest(&edges[1], box) |
         edge_highest(&edges[2], box)) < 0)
        return;
    if ((edge_lowest(&edges[0], box) | edge_lowest(&edges[1], box) | edge_lowest(&edges[2], box)) >=
        0) {
        for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
            cover_column(tile, outline, x, box.top, box.bottom, steps);
        return;
    }
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH) {
        int top = box.top;
        int bottom = box.bottom;
        narrow_rows(&edges[0], x, &top, &bottom);
        narrow_rows(&edges[1], x, &top, &bottom);
        narrow_rows(&edges[2], x, &top, &bottom);
        cover_column(tile, outline, x, top & -BLOCK_HEIGHT, bottom, steps | COVER_TESTS_EDGES);
    }
}

/* `box` is in the tile's own coordinates, and is made of whole blocks. */
LANES_INLINE void cover_triangle(Tile *tile, const Outline *outline, Box box, unsigned steps)
{
    if ((box.right - box.left) * (box.bottom - box.top) > SMALL_BOX) {
        cover_large(tile, outline, box, steps);
        return;
    }
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
        cover_column(tile, outline, x, box.top, box.bottom, steps | COVER_TESTS_EDGES);
}
#endif
