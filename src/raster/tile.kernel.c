/* Draws one tile, from its bins to its pixels; start at draw_tile(). Opaque triangles all go
 * through the depth test before any is shaded. Each blended draw call is then a layer, which is
 * tested against their depth, shaded, and blended over what lies behind it. */
#include "blend.h"
#include "coverage.h"
#include "quads.h"
#include "visibility.h"

static const SampleBox UNTOUCHED = {TILE_SIDE, TILE_SIDE, 0, 0};

static void begin_layer(Tile *tile)
{
    tile->touched = UNTOUCHED;
    tile->groups.count = 0;
    tile->covered_end = tile->covered;
    tile->has_quads = false;
}

/* Clears the tile's colours, depth buffer and visibility buffer. */
static void begin_tile(const RasterFrame *frame, int index, Tile *tile)
{
    const int left = index % frame->columns * frame->tile_side;
    const int top = index / frame->columns * frame->tile_side;
    tile->box = (SampleBox){left, top, int_min(left + frame->tile_side, frame->width),
                            int_min(top + frame->tile_side, frame->height)};
    begin_layer(tile);
    tile->farthest = 1;

    const Ints background = ints_of((int32_t)frame->pass.background);
    for (int offset = 0; offset < TILE_SIZE; offset += LANES) {
        floats_store(&tile->depths[offset], floats_of(1));
        ints_store(&tile->tags[offset], ints_of(NO_TRIANGLE));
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

LANES_INLINE SampleBox bounding_box(const EdgeSetup *setup, int lane)
{
    const int left = (setup->place[lane] & 255) / 2;
    const int top = (setup->place[lane] >> 8 & 255) / 2;
    return (SampleBox){left, top, left + setup->width[lane], top + setup->height[lane]};
}

/* Adds a group to the tile, for as many of the bin's triangles from `first` on as can share one. */
LANES_INLINE TriangleGroup *add_group(const RasterFrame *frame, const BinSet *set, const Bin *bin,
                                      int first, Tile *tile)
{
    const BinnedTriangle *entries = &bin->items[first];
    const int most = int_min(bin->count - first, LANES);
    int count = 1;
    while (count < most && entries[count].draw == entries->draw &&
           entries[count].clipped == entries->clipped)
        count++;
    LIST_RESERVE(tile->groups, tile->groups.count + 1);
    TriangleGroup *group = &tile->groups.items[tile->groups.count++];
    group->entries = entries;
    group->count = count;
    group->draw = &frame->draws.items[entries->draw];
    group->mesh = entries->clipped ? &set->clipped : group->draw->mesh;
    group->points = entries->clipped ? set->clipped_points.items
                                     : frame->points.items + group->draw->first_point;
    return group;
}

/* Shading would otherwise wait for each vertex to come from memory. */
LANES_INLINE void prefetch_attributes(const TriangleGroup *group)
{
    for (unsigned wanted = group->draw->material.attributes; wanted; wanted &= wanted - 1) {
        const Vec3 *values = group->mesh->attributes[lowest_bit(wanted)];
        for (int lane = 0; lane < group->count; lane += 2)
            lanes_prefetch(&values[group->entries[lane].corners[0]]);
    }
}

/* Sets up and covers the tile's latest group of triangles. */
LANES_INLINE void cover_group(const RasterFrame *frame, TriangleGroup *group, Tile *tile,
                              unsigned flags)
{
    const int first_id = (tile->groups.count - 1) * LANES;
    const TriangleTag first_tag = first_id << TAG_BITS | quad_flags(group->draw);
    EdgeSetup setup;
    set_up_triangles(group, &tile->box, &setup);
    prefetch_attributes(group);
    reserve_covered(tile);
    tile->has_quads |= (first_tag & TAG_MAY_MERGE) != 0;
    if (first_tag & TAG_IN_SURFACE) {
        LIST_RESERVE(tile->quad_keys, first_id + LANES);
        ints_store(&tile->quad_keys.items[first_id], quad_keys(group, &setup));
    }

    const bool textured = group->draw->mesh->surface_count > 0;
    for (int lane = 0, count = group->count; lane < count; lane++) {
        const TriangleTag tag = first_tag + (lane << TAG_BITS);
        const Surface *surface = textured ? surface_of(tagged_triangle(tile, tag)) : NULL;
        if (surface && surface->alpha_mode != SURFACE_OPAQUE)
            cover_alpha_tested(frame, tile, &setup, lane, tag, !(flags & COVER_WRITES_DEPTH));
        else
            cover_triangle(tile, &setup, lane, tag, flags);
        if (!(flags & COVER_WRITES_DEPTH))
            tile->touched = box_union(tile->touched, bounding_box(&setup, lane));
    }
}

/* The next triangles are probably of the same draw call as the group's. */
LANES_INLINE void prefetch_points(const TriangleGroup *group, const Bin *bin, int first)
{
    for (int i = first; i < int_min(first + LANES, bin->count); i++) {
        const BinnedTriangle *entry = &bin->items[i];
        if (entry->draw != group->entries->draw || entry->clipped != group->entries->clipped)
            return;
        UNROLLED
        for (int corner = 0; corner < 3; corner++)
            lanes_prefetch(&group->points[entry->corners[corner]]);
    }
}

static void cover_opaque(const RasterFrame *frame, const BinSet *set, const Bin *bin, Tile *tile)
{
    for (int i = 0; i < bin->count;) {
        TriangleGroup *group = add_group(frame, set, bin, i, tile);
        i += group->count;
        if (LANES > 1 && frame->points.count > CACHED_POINTS)
            prefetch_points(group, bin, i);
        if (frame->pass.target->pixels)
            cover_group(frame, group, tile, COVER_WRITES_DEPTH | COVER_WRITES_TAG);
        else
            cover_group(frame, group, tile, COVER_WRITES_DEPTH);
    }
    if (bin->count > 0)
        tile->touched = (SampleBox){0, 0, whole_quads(tile->box.right - tile->box.left),
                                    whole_quads(tile->box.bottom - tile->box.top)};
}

/* Shades every sample that has been covered since the layer began. */
static void shade_layer(const RasterFrame *frame, Tile *tile, bool blended)
{
    MergedQuads merged;
    merged.count = 0;
    if (tile->has_quads)
        merge_quads(tile, tile->touched, &merged);
    list_visible(tile);
    shade_visible(frame, tile, blended);
    fill_quads(blended ? tile->layer : tile->colors, &merged);
    if (blended)
        blend_layer(tile, tile->groups.items[0].draw->material.importance);
}

/* Shades what has been covered, and clears the visibility buffer for the next blended layer. */
static void finish_layer(const RasterFrame *frame, Tile *tile, bool blended)
{
    shade_layer(frame, tile, blended);
    const SampleBox box = tile->touched;
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
        for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT)
            ints_store(&tile->tags[tile_offset(x, y)], ints_of(NO_TRIANGLE));
    begin_layer(tile);
}

/* Covers blended triangles. `layer` is the draw call of those before them, and a change of it
 * begins a new layer. */
static void cover_blended(const RasterFrame *frame, const BinSet *set, const Bin *bin, Tile *tile,
                          int *layer)
{
    for (int i = 0; i < bin->count;) {
        if (tile->groups.count > 0 && *layer != bin->items[i].draw)
            finish_layer(frame, tile, *layer >= 0);
        *layer = bin->items[i].draw;
        TriangleGroup *group = add_group(frame, set, bin, i, tile);
        i += group->count;
        cover_group(frame, group, tile, COVER_WRITES_TAG);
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
        shade_layer(frame, tile, layer >= 0);
    }
    resolve_depths(frame, tile);
    if (pixels_are_quads(frame, tile))
        transfer_quads(frame, tile, false);
    else
        resolve_colors(frame, tile);
}

TileKernel *const KERNEL(tile_kernel) = draw_tile;
