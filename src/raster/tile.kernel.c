/* Draws one tile, from its bins to its pixels; start at draw_tile(). Opaque triangles all go
 * through the depth test before any is shaded. Each blended draw call is then a layer, which is
 * tested against their depth and shaded over what lies behind it. */
#include "coverage.h"
#include "quads.h"

static const SampleBox UNTOUCHED = {TILE_SIDE, TILE_SIDE, 0, 0};

/* Clears the tile's colours, depth buffer and visibility buffer. */
static void begin_tile(const RasterFrame *frame, int index, Tile *tile)
{
    const int left = index % frame->columns * frame->tile_side;
    const int top = index / frame->columns * frame->tile_side;
    tile->box = (SampleBox){left, top, int_min(left + frame->tile_side, frame->width),
                            int_min(top + frame->tile_side, frame->height)};
    tile->touched = UNTOUCHED;
    tile->id_count = 0;
    tile->has_quads = false;
    tile->grid = &frame->sample_grid;
    tile->farthest = 1;

    const Ints background = ints_of((int32_t)frame->pass.background);
    for (int offset = 0; offset < TILE_SIZE; offset += LANES) {
        floats_store(&tile->depths[offset], floats_of(1));
        ints_store(&tile->triangle_ids[offset], ints_of(NO_TRIANGLE));
    }
    if (frame->pass.target->pixels && !frame->pass.overlay)
        for (int offset = 0; offset < TILE_SIZE; offset += LANES)
            ints_store(&tile->colors[offset], background);
}

LANES_INLINE SampleBox box_union(SampleBox a, SampleBox b)
{
    return (SampleBox){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                       int_max(a.bottom, b.bottom)};
}

LANES_INLINE const ScreenVertex *points_of(const RasterFrame *frame, const BinSet *set,
                                           const BinnedTriangle *entry)
{
    return entry->clipped ? set->clipped_points.items
                          : frame->points.items + frame->draws.items[entry->draw].first_point;
}

/* Gives the tile's next ids to `count` triangles, at most LANES, then sets them up and covers them.
 * Spare lanes repeat the last triangle. */
LANES_INLINE void cover_entries(const RasterFrame *frame, const BinSet *set,
                                const BinnedTriangle *entries, int count, Tile *tile,
                                unsigned flags)
{
    const int32_t first = tile->id_count;
    BarycentricPlanes *group = &tile->planes.items[first / GROUP];
    const int start = first % GROUP;
    tile->id_count += LANES;

    const ScreenVertex *corners[3][LANES];
    for (int lane = 0; lane < LANES; lane++) {
        const BinnedTriangle *entry = &entries[int_min(lane, count - 1)];
        const ScreenVertex *points = points_of(frame, set, entry);
        group->entries[start + lane] = entry;
        group->points[start + lane] = points;
        group->mesh[start + lane] =
            entry->clipped ? &set->clipped : frame->draws.items[entry->draw].mesh;
        UNROLLED
        for (int i = 0; i < 3; i++)
            corners[i][lane] = &points[entry->corners[i]];
    }
    EdgeSetup setup;
    set_up_triangles(corners, &tile->box, &setup, group, start);

    for (int lane = 0; lane < count; lane++) {
        const DrawCall *draw = &frame->draws.items[entries[lane].draw];
        if (frame->has_quads) {
            const uint32_t key =
                quad_key(draw, entries[lane].draw,
                         fabsf(setup.depth_per_x[lane]) + fabsf(setup.depth_per_y[lane]));
            tile->quad_keys.items[first + lane] = key;
            tile->has_quads |= key != UINT32_MAX;
        }
        /* Shading would otherwise wait for each vertex to come from memory. */
        for (unsigned wanted = draw->material.attributes; wanted; wanted &= wanted - 1) {
            const Vec3 *values = group->mesh[start + lane]->attributes[lowest_bit(wanted)];
            lanes_prefetch(&values[entries[lane].corners[0]]);
            lanes_prefetch(&values[entries[lane].corners[2]]);
        }
        const Surface *surface = draw->mesh->surface_count > 0
                                     ? surface_of(frame, triangle_with_id(tile, first + lane))
                                     : NULL;
        if (surface && surface->alpha_mode != SURFACE_OPAQUE)
            cover_alpha_tested(frame, tile, &setup, lane, first + lane,
                               !(flags & COVER_WRITES_DEPTH));
        else
            cover_triangle(tile, &setup, lane, first + lane, draw->material.depth_bias, flags);
        if (!(flags & COVER_WRITES_DEPTH))
            tile->touched = box_union(tile->touched, box_of(&setup, lane));
    }
}

static void reserve_ids(Tile *tile, int count)
{
    LIST_RESERVE(tile->planes, (tile->id_count + count) / GROUP + 2);
    LIST_RESERVE(tile->quad_keys, tile->id_count + count + GROUP);
}

LANES_INLINE void prefetch_points(const RasterFrame *frame, const BinSet *set, const Bin *bin,
                                  int first)
{
    for (int i = first; i < int_min(first + LANES, bin->count); i++) {
        const BinnedTriangle *entry = &bin->items[i];
        const ScreenVertex *points = points_of(frame, set, entry);
        UNROLLED
        for (int corner = 0; corner < 3; corner++)
            lanes_prefetch(&points[entry->corners[corner]]);
    }
}

static void cover_opaque(const RasterFrame *frame, const BinSet *set, const Bin *bin, Tile *tile)
{
    reserve_ids(tile, bin->count);
    for (int i = 0; i < bin->count; i += LANES) {
        if (LANES > 1 && frame->points.count > CACHED_POINTS)
            prefetch_points(frame, set, bin, i + 2 * LANES);
        cover_entries(frame, set, &bin->items[i], int_min(bin->count - i, LANES), tile,
                      COVER_WRITES_DEPTH);
    }
    if (bin->count > 0)
        tile->touched =
            (SampleBox){0, 0, tile->box.right - tile->box.left, tile->box.bottom - tile->box.top};
}

/* Shades what has been covered, and clears the visibility buffer for the next blended layer. */
static void finish_layer(const RasterFrame *frame, Tile *tile, bool blended)
{
    const SampleBox box = tile->touched;
    shade_touched(frame, tile, blended);
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH) {
        int32_t *triangle_ids = &tile->triangle_ids[tile_offset(x, box.top)];
        for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT, triangle_ids += BLOCK_STEP)
            ints_store(triangle_ids, ints_of(NO_TRIANGLE));
    }
    tile->touched = UNTOUCHED;
    tile->id_count = 0;
    tile->has_quads = false;
}

/* Covers blended triangles. `layer` is the draw call of those before them, and a change of it
 * begins a new layer. */
static void cover_blended(const RasterFrame *frame, const BinSet *set, const Bin *bin, Tile *tile,
                          int *layer)
{
    for (int i = 0; i < bin->count;) {
        const BinnedTriangle *first = &bin->items[i];
        int count = 1;
        while (count < LANES && i + count < bin->count && first[count].draw == first->draw)
            count++;
        if (tile->id_count > 0 && *layer != first->draw)
            finish_layer(frame, tile, *layer >= 0);
        *layer = first->draw;
        reserve_ids(tile, count);
        cover_entries(frame, set, first, count, tile, 0);
        i += count;
    }
}

/* The picture is too large for the cache, so the tile's rows are prefetched while it is drawn. */
static void prefetch_pixels(const RasterFrame *frame, const Tile *tile)
{
    const Framebuffer *target = frame->pass.target;
    const int samples = frame->pass.samples;
    const SampleBox box = tile->box;
    /* An overlay has already read its own pixels, so it asks for those of the next tile. */
    const int left = (frame->pass.overlay ? box.right : box.left) / samples;
    const int right = int_min(left + frame->tile_side / samples, target->width);
    const int bottom = target->pixels ? box.bottom / samples : 0;
    for (int y = box.top / samples; y < bottom; y++)
        for (int x = left; x < right; x += CACHE_LINE / (int)sizeof(Pixel))
            lanes_prefetch(&target->pixels[y * target->width + x]);
}

static bool is_empty(const RasterFrame *frame, int index)
{
    for (const BinSet *set = frame->sets; set < frame->sets + frame->set_count; set++)
        if (set->bins.items[2 * index].count + set->bins.items[2 * index + 1].count > 0)
            return false;
    return true;
}

static void draw_tile(const RasterFrame *frame, int index, Tile *tile)
{
    const int opaque = 2 * index;
    const BinSet *end = frame->sets + frame->set_count;
    if (frame->pass.overlay && is_empty(frame, index))
        return;
    begin_tile(frame, index, tile);
    if (frame->pass.overlay && pixels_are_quads(frame, tile))
        transfer_quads(frame, tile, true);
    else if (frame->pass.overlay)
        tile_load(frame, tile);
    prefetch_pixels(frame, tile);
    for (const BinSet *set = frame->sets; set < end; set++)
        cover_opaque(frame, set, &set->bins.items[opaque], tile);
    if (frame->pass.target->pixels) {
        int layer = -1;
        for (const BinSet *set = frame->sets; set < end; set++)
            cover_blended(frame, set, &set->bins.items[opaque + 1], tile, &layer);
        shade_touched(frame, tile, layer >= 0);
    }
    resolve_depths(frame, tile);
    if (pixels_are_quads(frame, tile))
        transfer_quads(frame, tile, false);
    else
        resolve_colors(frame, tile);
}

TileKernel *const KERNEL(tile_kernel) = draw_tile;
