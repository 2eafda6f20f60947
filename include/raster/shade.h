/* raster/shade.h: from the facet seen at each sample to its colour. Part of tile.kernel.c.
 *
 * The samples of a block may see several facets. Their attributes are merged into one vector for
 * each draw, so a costly material runs about once for each block, however fine its mesh. */
#ifndef EELTANK_RASTER_SHADE_H
#define EELTANK_RASTER_SHADE_H
#include "raster/setup.h"

LANES_INLINE void put_colors(const Batch *batch, Tile *tile, bool blended)
{
    const int count = batch->fragments.count;
    const int32_t importance = batch->draw->material.importance;
    for (int i = 0; i < count; i += LANES) {
        Pixel *to = &tile->colors[batch->places[i]];
        const Ints behind = ints_load(to);
        Ints weight = ints_of((int32_t)((Pixel)importance << 24));
        if (blended)
            weight = ints_select(ints_less(behind >> 24 & 255, ints_of(importance)), weight,
                                 behind & ~PIXEL_COLOR_MASK);
        const Ints color = ints_load(&batch->fragments.colors[i]) | weight;
        ints_store(to, ints_select(ints_load(&batch->masks[i]), color, behind));
    }
}

/* Has the batch's material colour it, and puts the colours in the tile. */
static void batch_flush(Batch *batch, Tile *tile)
{
    Fragments *fragments = &batch->fragments;
    if (fragments->count == 0)
        return;
    const Material *material = &batch->draw->material;
    for (int i = 0; material->blended && i < fragments->count; i += LANES) {
        ints_store(&fragments->colors[i], ints_load(&tile->colors[batch->places[i]]));
        floats_store(&fragments->depths_behind[i], floats_load(&tile->depths[batch->places[i]]));
    }
    material->shader(material->uniforms, fragments);
    if (material->blended)
        put_colors(batch, tile, true);
    else
        put_colors(batch, tile, false);
    fragments->count = 0;
    batch->last_place = -1;
}

/* A facet, picked out of its group. */
typedef struct {
    const Facets *group;
    int index;
    const int *corners;
} Facet;

LANES_INLINE Facet facet_of(const Tile *tile, int32_t number)
{
    const Facets *group = &tile->facets.items[(uint32_t)number / GROUP];
    const int index = (int)((uint32_t)number % GROUP);
    return (Facet){group, index, group->entries[index]->corners};
}

typedef struct {
    Floats second, third; /* of corners 1 and 2; corner 0 has the rest */
} Weights;

LANES_INLINE Weights weights_at(Facet facet, int x, int y, bool perspective)
{
    const Facets *group = facet.group;
    const int i = facet.index;
    const Floats dx = floats_from_ints(block_columns() + x) - group->x[i];
    const Floats dy = floats_from_ints(block_rows() + y) - group->y[i];
    Weights weights = {dx * group->per_x[0][i] + dy * group->per_y[0][i],
                       dx * group->per_x[1][i] + dy * group->per_y[1][i]};
    if (perspective) {
        /* What varies evenly across the screen is a corner's weight over its w. */
        const Point *points = group->points[i];
        const Floats first =
            (1.0f - weights.second - weights.third) * points[facet.corners[0]].inverse_w;
        const Floats second = weights.second * points[facet.corners[1]].inverse_w;
        const Floats third = weights.third * points[facet.corners[2]].inverse_w;
        const Floats w = 1.0f / (first + second + third);
        weights.second = second * w;
        weights.third = third * w;
    }
    return weights;
}

/* Writes the facet's attributes to `blocks` vectors of fragments: all lanes, or those to `merge`.
 */
LANES_INLINE void write_attributes(Batch *batch, int at, Facet facet, const Weights *weights,
                                   int blocks, const Ints *merge)
{
    const Mesh *mesh = facet.group->mesh[facet.index];
    for (unsigned wanted = batch->draw->material.attributes; wanted; wanted &= wanted - 1) {
        const int attribute = lowest_bit(wanted);
        const float *a = &mesh->attributes[attribute][facet.corners[0]].x;
        const float *b = &mesh->attributes[attribute][facet.corners[1]].x;
        const float *c = &mesh->attributes[attribute][facet.corners[2]].x;
        Floats first[3];
        Floats to_second[3];
        Floats to_third[3];
        UNROLLED
        for (int axis = 0; axis < 3; axis++) {
            first[axis] = floats_of(a[axis]);
            to_second[axis] = floats_of(b[axis]) - first[axis];
            to_third[axis] = floats_of(c[axis]) - first[axis];
        }
        for (int i = 0; i < blocks; i++) {
            UNROLLED
            for (int axis = 0; axis < 3; axis++) {
                float *to = &batch->fragments.attributes[attribute][axis][at + i * LANES];
                const Floats value = first[axis] + weights[i].second * to_second[axis] +
                                     weights[i].third * to_third[axis];
                floats_store(to, merge ? floats_select(*merge, value, floats_load(to)) : value);
            }
        }
    }
}

/* The batch of the facet's draw, with room for that many more blocks. */
LANES_INLINE Batch *batch_for(const Frame *frame, Tile *tile, Facet facet, int blocks)
{
    const unsigned number = facet.group->entries[facet.index]->draw;
    const Draw *draw = &frame->draws.items[number];
    Batch *batch = &tile->batches[number % OPEN_BATCHES];
    if (batch->draw != draw || batch->fragments.count + blocks * LANES > MAX_FRAGMENTS) {
        batch_flush(batch, tile);
        batch->draw = draw;
        batch->last_place = -1;
    }
    return batch;
}

LANES_INLINE void queue_whole_blocks(const Frame *frame, Tile *tile, Sighting sighting)
{
    const Facet facet = facet_of(tile, sighting.facet);
    Batch *batch = batch_for(frame, tile, facet, sighting.blocks);
    const int at = batch->fragments.count;
    Weights weights[TILE_SIDE / BLOCK_HEIGHT];
    for (int i = 0; i < sighting.blocks; i++) {
        const int y = sighting.y + i * BLOCK_HEIGHT;
        weights[i] = weights_at(facet, sighting.x, y, frame->perspective);
        batch->places[at + i * LANES] = tile_place(sighting.x, y);
        ints_store(&batch->masks[at + i * LANES], ints_of(-1));
    }
    batch->fragments.count += sighting.blocks * LANES;
    write_attributes(batch, at, facet, weights, sighting.blocks, NULL);
}

/* Whether it joins the latest vector or begins a new one cannot be foretold, so it is sums that
 * settle it, and not a branch. */
LANES_INLINE void queue_part_of_block(const Frame *frame, Tile *tile, Sighting sighting)
{
    const Facet facet = facet_of(tile, sighting.facet);
    Batch *batch = batch_for(frame, tile, facet, 1);
    const int place = tile_place(sighting.x, sighting.y);
    const int32_t joins = -(batch->last_place == place);
    const int at = batch->fragments.count - (joins & LANES);
    const Ints mask = ints_equal(ints_load(&tile->seen[place]), ints_of(sighting.facet));
    batch->fragments.count = at + LANES;
    batch->last_place = batch->places[at] = place;
    ints_store(&batch->masks[at], (ints_load(&batch->masks[at]) & joins) | mask);
    const Weights weights = weights_at(facet, sighting.x, sighting.y, frame->perspective);
    write_attributes(batch, at, facet, &weights, 1, &mask);
}

/* Lists what is seen in a column of blocks, and returns the end of the list. */
LANES_INLINE Sighting *survey_column(const Tile *tile, int x, int top, int bottom, Sighting *next)
{
    for (int y = top; y < bottom;) {
        const int32_t *seen = &tile->seen[tile_place(x, y)];
        const Ints block = ints_load(seen);
        int blocks = 0;
        while (y + blocks * BLOCK_HEIGHT < bottom &&
               lanes_bits(ints_equal(ints_load(seen + blocks * BLOCK_STEP), ints_of(*seen))) ==
                   ALL_LANES)
            blocks++;
        if (blocks > 0) {
            *next = (Sighting){*seen, (uint8_t)x, (uint8_t)y, (uint8_t)blocks};
            next += *seen != NO_FACET;
            y += blocks * BLOCK_HEIGHT;
            continue;
        }
        for (unsigned waiting = lanes_bits(block >> 31) ^ ALL_LANES; waiting;) {
            const int32_t facet = seen[lowest_bit(waiting)];
            *next++ = (Sighting){facet, (uint8_t)x, (uint8_t)y, 0};
            waiting &= ~lanes_bits(ints_equal(block, ints_of(facet)));
        }
        y += BLOCK_HEIGHT;
    }
    return next;
}

/* Colours all that has been covered. Listing it first lets what it needs be fetched ahead. */
static void shade_touched(const Frame *frame, Tile *tile)
{
    enum { AHEAD = 8 };
    const Box box = tile->touched;
    Sighting *end = tile->sightings;
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
        end = survey_column(tile, x, box.top, box.bottom, end);

    for (const Sighting *sighting = tile->sightings; sighting < end; sighting++) {
        if (LANES > 1 && frame->points.count > CACHED_POINTS && sighting + AHEAD < end) {
            const Facet soon = facet_of(tile, sighting[AHEAD].facet);
            const Vec3 *colors = soon.group->mesh[soon.index]->attributes[ATTRIBUTE_COLOR];
            lanes_prefetch(&colors[soon.corners[0]]);
            lanes_prefetch(&colors[soon.corners[1]]);
            lanes_prefetch(&colors[soon.corners[2]]);
        }
        if (sighting->blocks > 0)
            queue_whole_blocks(frame, tile, *sighting);
        else
            queue_part_of_block(frame, tile, *sighting);
    }
    for (int i = 0; i < OPEN_BATCHES; i++)
        batch_flush(&tile->batches[i], tile);
}
#endif
