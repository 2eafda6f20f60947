/* The last stage of raster/pipeline.h: one tile, from its bins to its pixels. */
#include "raster/shade.h"

static const Box UNTOUCHED = {TILE_SIDE, TILE_SIDE, 0, 0};

static void begin_tile(const Frame *frame, int index, Tile *tile)
{
    const int left = index % frame->columns * frame->tile_side;
    const int top = index / frame->columns * frame->tile_side;
    tile->box = (Box){left, top, int_min(left + frame->tile_side, frame->width),
                      int_min(top + frame->tile_side, frame->height)};
    tile->touched = UNTOUCHED;
    tile->facets.count = 0;

    const Ints background = ints_of((int32_t)frame->pass.background);
    for (int place = 0; place < TILE_SIZE; place += LANES) {
        floats_store(&tile->depths[place], floats_of(1));
        ints_store(&tile->seen[place], ints_of(NO_FACET));
        ints_store(&tile->colors[place], background);
    }
}

/* From the picture's coordinates to the tile's, widened to whole blocks. */
LANES_INLINE Box blocks_of(const Tile *tile, Box box)
{
    return (Box){(box.left - tile->box.left) & -BLOCK_WIDTH,
                 (box.top - tile->box.top) & -BLOCK_HEIGHT,
                 (box.right - tile->box.left + BLOCK_WIDTH - 1) & -BLOCK_WIDTH,
                 (box.bottom - tile->box.top + BLOCK_HEIGHT - 1) & -BLOCK_HEIGHT};
}

LANES_INLINE Box box_joining(Box a, Box b)
{
    return (Box){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                 int_max(a.bottom, b.bottom)};
}

LANES_INLINE const Point *points_of(const Frame *frame, const Share *share, const Entry *entry)
{
    return entry->clipped ? share->clipped_points.items
                          : frame->points.items + frame->draws.items[entry->draw].first_point;
}

/* Makes the entry the tile's next facet, for which there must be room. Returns what it touched. */
LANES_INLINE Box cover_entry(const Frame *frame, const Share *share, const Entry *entry, Tile *tile,
                             unsigned steps)
{
    const Point *points = points_of(frame, share, entry);
    const Point *a = &points[entry->corners[0]];
    const Point *b = &points[entry->corners[1]];
    const Point *c = &points[entry->corners[2]];
    Facet *facet = &tile->facets.items[tile->facets.count];
    facet->entry = entry;
    facet->mesh = entry->clipped ? &share->clipped : frame->draws.items[entry->draw].mesh;
    facet->points = points;

    Outline outline = outline_of(a, b, c, &tile->box, facet);
    outline.depth -= frame->draws.items[entry->draw].material.depth_bias;
    outline.facet = tile->facets.count++;
    const Box box = blocks_of(tile, box_around(a, b, c, tile->box));
    cover_triangle(tile, &outline, box, steps);
    return box;
}

static void cover_opaque(const Frame *frame, const Share *share, const Bin *bin, Tile *tile)
{
    enum { AHEAD = 8 };
    LIST_RESERVE(tile->facets, tile->facets.count + bin->count);
    for (int i = 0; i < bin->count; i++) {
        const Entry *soon = &bin->items[int_min(i + AHEAD, bin->count - 1)];
        lanes_prefetch(points_of(frame, share, soon) + soon->corners[0]);
        lanes_prefetch(points_of(frame, share, soon) + soon->corners[2]);
        cover_entry(frame, share, &bin->items[i], tile, COVER_WRITES_DEPTH);
    }
    if (bin->count > 0)
        tile->touched = blocks_of(tile, tile->box);
}

static void finish_coat(const Frame *frame, Tile *tile)
{
    shade_touched(frame, tile);
    tile->touched = UNTOUCHED;
    tile->facets.count = 0;
}

static void cover_blended(const Frame *frame, const Share *share, const Bin *bin, Tile *tile)
{
    LIST_RESERVE(tile->facets, tile->facets.count + bin->count);
    for (int i = 0; i < bin->count; i++) {
        const Entry *entry = &bin->items[i];
        if (tile->facets.count > 0 && tile->facets.items[0].entry->draw != entry->draw)
            finish_coat(frame, tile);
        tile->touched = box_joining(tile->touched, cover_entry(frame, share, entry, tile, 0));
    }
}

static void draw_tile(const Frame *frame, int index, Tile *tile)
{
    const int opaque = 2 * index;
    const Share *end = frame->shares + frame->share_count;
    begin_tile(frame, index, tile);
    for (const Share *share = frame->shares; share < end; share++)
        cover_opaque(frame, share, &share->bins.items[opaque], tile);
    if (frame->pass.target->pixels) {
        finish_coat(frame, tile);
        for (const Share *share = frame->shares; share < end; share++)
            cover_blended(frame, share, &share->bins.items[opaque + 1], tile);
        finish_coat(frame, tile);
    }
    resolve_tile(frame, tile);
}

TileKernel *const KERNEL(tile_kernel) = draw_tile;
