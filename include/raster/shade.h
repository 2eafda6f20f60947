/* raster/shade.h: from the facet seen at each sample to its colour. Part of tile.kernel.c.
 *
 * The samples of a block may see several facets. Their attributes are merged into one vector for
 * each draw, so a costly material runs about once for each block, however fine its mesh. */
#ifndef EELTANK_RASTER_SHADE_H
#define EELTANK_RASTER_SHADE_H
#include "raster/cover.h"

/* Has the batch's material colour it, and puts the colours in the tile. */
static void batch_flush(Batch *batch, Tile *tile)
{
    Fragments *fragments = &batch->fragments;
    const int count = fragments->count;
    if (count == 0)
        return;
    const Material *material = &batch->draw->material;
    for (int i = 0; material->blended && i < count; i += LANES) {
        ints_store(&fragments->colors[i], ints_load(&tile->colors[batch->places[i]]));
        floats_store(&fragments->depths_behind[i], floats_load(&tile->depths[batch->places[i]]));
    }
    material->shader(material->uniforms, fragments);

    const Ints importance = ints_of((int32_t)((Pixel)material->importance << 24));
    const bool blended = material->blended;
    for (int i = 0; i < count; i += LANES) {
        Pixel *to = &tile->colors[batch->places[i]];
        const Ints behind = ints_load(to);
        Ints weight = importance;
        if (blended) {
            const Ints lesser_behind = ((behind >> 24 & 255) - material->importance) >> 31;
            weight = ints_select(lesser_behind, importance, behind & ~PIXEL_COLOR_MASK);
        }
        const Ints color = ints_load(&fragments->colors[i]) | weight;
        ints_store(to, ints_select(ints_load(&batch->masks[i]), color, behind));
    }
    fragments->count = 0;
}

typedef struct {
    Floats second, third; /* of corners 1 and 2; corner 0 has the rest */
} Weights;

LANES_INLINE Weights weights_at(const Facet *facet, Floats x, Floats y, bool perspective)
{
    const Floats dx = x - facet->x;
    const Floats dy = y - facet->y;
    Weights weights = {dx * facet->per_x[0] + dy * facet->per_y[0],
                       dx * facet->per_x[1] + dy * facet->per_y[1]};
    if (perspective) {
        /* What varies evenly across the screen is a corner's weight over its w. */
        const int *corners = facet->entry->corners;
        const Floats first =
            (1.0f - weights.second - weights.third) * facet->points[corners[0]].inverse_w;
        const Floats second = weights.second * facet->points[corners[1]].inverse_w;
        const Floats third = weights.third * facet->points[corners[2]].inverse_w;
        const Floats w = 1.0f / (first + second + third);
        weights.second = second * w;
        weights.third = third * w;
    }
    return weights;
}

LANES_INLINE void interpolate(float *to, float a, float b, float c, Weights weights,
                              const Ints *merge)
{
    const Floats value = a + weights.second * (b - a) + weights.third * (c - a);
    floats_store(to, merge ? floats_select(*merge, value, floats_load(to)) : value);
}

/* Writes the facet's attributes to a vector of fragments: all lanes, or only those to `merge`. */
LANES_INLINE void write_attributes(Batch *batch, int at, const Facet *facet, Weights weights,
                                   const Ints *merge)
{
    const int *corners = facet->entry->corners;
    const unsigned wanted = batch->draw->material.attributes;
    for (int attribute = 0; wanted >> attribute; attribute++) {
        if (!(wanted >> attribute & 1))
            continue;
        const Vec3 *values = facet->mesh->attributes[attribute];
        const Vec3 a = values[corners[0]];
        const Vec3 b = values[corners[1]];
        const Vec3 c = values[corners[2]];
        float(*planes)[MAX_FRAGMENTS] = batch->fragments.attributes[attribute];
        interpolate(&planes[0][at], a.x, b.x, c.x, weights, merge);
        interpolate(&planes[1][at], a.y, b.y, c.y, weights, merge);
        interpolate(&planes[2][at], a.z, b.z, c.z, weights, merge);
    }
}

/* Queues those samples of the block at `place` that see the facet. */
LANES_INLINE void queue_facet(const Frame *frame, Tile *tile, const Facet *facet, int place,
                              Weights weights, Ints mask)
{
    const Draw *draw = &frame->draws.items[facet->entry->draw];
    Batch *batch = &tile->batches[facet->entry->draw % OPEN_BATCHES];
    const int last = batch->fragments.count - LANES;
    if (last >= 0 && batch->places[last] == place && batch->draw == draw) {
        ints_store(&batch->masks[last], ints_load(&batch->masks[last]) | mask);
        write_attributes(batch, last, facet, weights, &mask);
        return;
    }
    if (batch->draw != draw || batch->fragments.count == MAX_FRAGMENTS) {
        batch_flush(batch, tile);
        batch->draw = draw;
    }
    const int at = batch->fragments.count;
    batch->fragments.count += LANES;
    batch->places[at] = place;
    ints_store(&batch->masks[at], mask);
    write_attributes(batch, at, facet, weights, NULL);
}

LANES_INLINE void shade_block(const Frame *frame, Tile *tile, int place, Floats x, Floats y)
{
    const Ints seen = ints_load(&tile->seen[place]);
    unsigned waiting = lanes_bits(seen >> 31) ^ ALL_LANES;
    while (waiting) {
        const int32_t index = tile->seen[place + lanes_first(waiting)];
        const Facet *facet = &tile->facets.items[index];
        const Ints mask = ints_equal(seen, ints_of(index));
        queue_facet(frame, tile, facet, place, weights_at(facet, x, y, frame->perspective), mask);
        waiting &= ~lanes_bits(mask);
    }
    ints_store(&tile->seen[place], ints_of(NO_FACET));
}

/* Colours all that has been covered, and leaves the tile ready for another coat. */
static void shade_touched(const Frame *frame, Tile *tile)
{
    const Box box = tile->touched;
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH) {
        const Floats columns = floats_from_ints(block_columns() + x);
        for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT)
            shade_block(frame, tile, tile_place(x, y), columns, floats_from_ints(block_rows() + y));
    }
    for (int i = 0; i < OPEN_BATCHES; i++)
        batch_flush(&tile->batches[i], tile);
}
#endif
