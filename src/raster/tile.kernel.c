/* The last stage of raster/pipeline.h: one tile, from its bins to its pixels. */
#include "coverage.h"
#include "interpolate.h"

static const Box UNTOUCHED = {TILE_SIDE, TILE_SIDE, 0, 0};

static void begin_tile(const Frame *frame, int index, Tile *tile)
{
    const int left = index % frame->columns * frame->tile_side;
    const int top = index / frame->columns * frame->tile_side;
    tile->box = (Box){left, top, int_min(left + frame->tile_side, frame->width),
                      int_min(top + frame->tile_side, frame->height)};
    tile->touched = UNTOUCHED;
    tile->facet_count = 0;
    tile->farthest = 1;

    const Ints background = ints_of((int32_t)frame->pass.background);
    for (int place = 0; place < TILE_SIZE; place += LANES) {
        floats_store(&tile->depths[place], floats_of(1));
        ints_store(&tile->seen[place], ints_of(NO_FACET));
        ints_store(&tile->colors[place], background);
    }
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

/* Makes up to LANES entries the tile's next facets, and covers them. */
LANES_INLINE void cover_entries(const Frame *frame, const Share *share, const Entry *entries,
                                int count, Tile *tile, unsigned steps)
{
    const int32_t first = tile->facet_count;
    Facets *group = &tile->facets.items[first / GROUP];
    const int start = first % GROUP;
    tile->facet_count += LANES;

    const Point *corners[3][LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const Entry *entry = &entries[int_min(lane, count - 1)];
        const Point *points = points_of(frame, share, entry);
        group->entries[start + lane] = entry;
        group->points[start + lane] = points;
        group->mesh[start + lane] =
            entry->clipped ? &share->clipped : frame->draws.items[entry->draw].mesh;
        UNROLLED
        for (int i = 0; i < 3; i++)
            corners[i][lane] = &points[entry->corners[i]];
    }
    Outlines outlines;
    set_up(corners, &tile->box, &outlines, group, start);

    for (int lane = 0; lane < count; lane++) {
        const float bias = frame->draws.items[entries[lane].draw].material.depth_bias;
        /* Nearly every material reads them, and they have time to come before it does. */
        const Vec3 *colors = group->mesh[start + lane]->attributes[ATTRIBUTE_COLOR];
        lanes_prefetch(&colors[entries[lane].corners[0]]);
        lanes_prefetch(&colors[entries[lane].corners[2]]);
        cover_triangle(tile, &outlines, lane, first + lane, bias, steps);
        if (!(steps & COVER_WRITES_DEPTH))
            tile->touched = box_joining(tile->touched, box_of(&outlines, lane));
    }
}

static void reserve_facets(Tile *tile, int count)
{
    LIST_RESERVE(tile->facets, (tile->facet_count + count) / GROUP + 2);
}

LANES_INLINE void fetch_points(const Frame *frame, const Share *share, const Bin *bin, int first)
{
    for (int i = first; i < int_min(first + LANES, bin->count); i++) {
        const Entry *entry = &bin->items[i];
        const Point *points = points_of(frame, share, entry);
        UNROLLED
        for (int corner = 0; corner < 3; corner++)
            lanes_prefetch(&points[entry->corners[corner]]);
    }
}

static void cover_opaque(const Frame *frame, const Share *share, const Bin *bin, Tile *tile)
{
    reserve_facets(tile, bin->count);
    for (int i = 0; i < bin->count; i += LANES) {
        if (LANES > 1 && frame->points.count > CACHED_POINTS)
            fetch_points(frame, share, bin, i + 2 * LANES);
        cover_entries(frame, share, &bin->items[i], int_min(bin->count - i, LANES), tile,
                      COVER_WRITES_DEPTH);
    }
    if (bin->count > 0)
        tile->touched =
            (Box){0, 0, tile->box.right - tile->box.left, tile->box.bottom - tile->box.top};
}

/* Shades what has been covered, and leaves the tile ready for the next coat. */
static void finish_coat(const Frame *frame, Tile *tile)
{
    const Box box = tile->touched;
    shade_touched(frame, tile);
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH) {
        int32_t *seen = &tile->seen[tile_place(x, box.top)];
        for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT, seen += BLOCK_STEP)
            ints_store(seen, ints_of(NO_FACET));
    }
    tile->touched = UNTOUCHED;
    tile->facet_count = 0;
}

static void cover_blended(const Frame *frame, const Share *share, const Bin *bin, Tile *tile)
{
    for (int i = 0; i < bin->count;) {
        const Entry *first = &bin->items[i];
        int count = 1;
        while (count < LANES && i + count < bin->count && first[count].draw == first->draw)
            count++;
        if (tile->facet_count > 0 && tile->facets.items[0].entries[0]->draw != first->draw)
            finish_coat(frame, tile);
        reserve_facets(tile, count);
        cover_entries(frame, share, first, count, tile, 0);
        i += count;
    }
}

/* The picture is too large for the cache, and its lines have time to come while the tile is drawn.
 */
static void fetch_pixels(const Frame *frame, const Tile *tile)
{
    const Framebuffer *target = frame->pass.target;
    const Box box = tile->box;
    for (int y = box.top; target->pixels && frame->pass.samples == 1 && y < box.bottom; y++)
        for (int x = box.left; x < box.right; x += CACHE_LINE / (int)sizeof(Pixel))
            lanes_prefetch(&target->pixels[y * target->width + x]);
}

static bool is_empty(const Frame *frame, int index)
{
    for (const Share *share = frame->shares; share < frame->shares + frame->share_count; share++)
        if (share->bins.items[2 * index].count + share->bins.items[2 * index + 1].count > 0)
            return false;
    return true;
}

static void draw_tile(const Frame *frame, int index, Tile *tile)
{
    const int opaque = 2 * index;
    const Share *end = frame->shares + frame->share_count;
    if (frame->pass.overlay && is_empty(frame, index))
        return;
    begin_tile(frame, index, tile);
    if (frame->pass.overlay)
        resolve_in_reverse(frame, tile);
    else
        fetch_pixels(frame, tile);
    for (const Share *share = frame->shares; share < end; share++)
        cover_opaque(frame, share, &share->bins.items[opaque], tile);
    if (frame->pass.target->pixels) {
        for (const Share *share = frame->shares; share < end; share++)
            cover_blended(frame, share, &share->bins.items[opaque + 1], tile);
        shade_touched(frame, tile);
    }
    resolve_tile(frame, tile);
}

TileKernel *const KERNEL(tile_kernel) = draw_tile;
