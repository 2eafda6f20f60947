/* raster/interpolate.h: from the facet seen at each sample to its colour. Part of tile.kernel.c.
 *
 * The samples of a block may see several facets. Their attributes are merged into one vector for
 * each draw, so a costly material runs about once for each block, however fine its mesh. */
#ifndef EELTANK_RASTER_INTERPOLATE_H
#define EELTANK_RASTER_INTERPOLATE_H
#include "base/lanes_vec3.h"
#include "setup.h"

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
    for (int i = 0; material->blended && i < fragments->count; i += LANES)
        ints_store(&fragments->colors[i], ints_load(&tile->colors[batch->places[i]]));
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
    const Entry *entry;
} Facet;

LANES_INLINE Facet facet_of(const Tile *tile, int32_t number)
{
    const Facets *group = &tile->facets.items[(uint32_t)number / GROUP];
    const int index = (int)((uint32_t)number % GROUP);
    return (Facet){group, index, group->entries[index]};
}

typedef struct {
    Floats first, second, third; /* of the corners */
} Weights;

LANES_INLINE Weights weights_at(Facet facet, int x, int y, bool perspective)
{
    const Facets *group = facet.group;
    const int i = facet.index;
    const Floats dx = floats_from_ints(block_columns() + x) - group->x[i];
    const Floats dy = floats_from_ints(block_rows() + y) - group->y[i];
    const Floats second = dx * group->per_x[0][i] + dy * group->per_y[0][i];
    const Floats third = dx * group->per_x[1][i] + dy * group->per_y[1][i];
    const Weights flat = {1.0f - second - third, second, third};
    if (!perspective)
        return flat;
    /* What varies evenly across the screen is a corner's weight over its w. */
    const Point *points = group->points[i];
    const Weights over_w = {flat.first * points[facet.entry->corners[0]].inverse_w,
                            second * points[facet.entry->corners[1]].inverse_w,
                            third * points[facet.entry->corners[2]].inverse_w};
    const Floats w = 1.0f / (over_w.first + over_w.second + over_w.third);
    return (Weights){over_w.first * w, over_w.second * w, over_w.third * w};
}

LANES_INLINE void merge_into(float *to, Floats value, const Ints *mask)
{
    floats_store(to, mask ? floats_select(*mask, value, floats_load(to)) : value);
}

/* Writes the facet's attributes to `blocks` vectors of fragments: all lanes, or those to `merge`.
 */
LANES_INLINE void write_attributes(Batch *batch, int at, unsigned wanted, Facet facet,
                                   const Weights *weights, int blocks, const Ints *merge)
{
    const Mesh *mesh = facet.group->mesh[facet.index];
    for (; wanted; wanted &= wanted - 1) {
        const int attribute = lowest_bit(wanted);
        const Vec3s a = vec3s_of(mesh->attributes[attribute][facet.entry->corners[0]]);
        const Vec3s b = vec3s_of(mesh->attributes[attribute][facet.entry->corners[1]]);
        const Vec3s c = vec3s_of(mesh->attributes[attribute][facet.entry->corners[2]]);
        float(*planes)[MAX_FRAGMENTS] = batch->fragments.attributes[attribute];
        for (int i = 0; i < blocks; i++) {
            const Weights w = weights[i];
            merge_into(&planes[0][at + i * LANES], a.x * w.first + b.x * w.second + c.x * w.third,
                       merge);
            merge_into(&planes[1][at + i * LANES], a.y * w.first + b.y * w.second + c.y * w.third,
                       merge);
            merge_into(&planes[2][at + i * LANES], a.z * w.first + b.z * w.second + c.z * w.third,
                       merge);
        }
    }
}

/* The batch of the facet's draw, with room for that many more blocks. */
LANES_INLINE Batch *batch_for(const Frame *frame, Tile *tile, Facet facet, int blocks)
{
    const unsigned number = facet.entry->draw;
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
    write_attributes(batch, at, batch->draw->material.attributes, facet, weights, sighting.blocks,
                     NULL);
}

/* Queues parts of blocks for as long as they are of one draw and its batch has room, and returns
 * the first that is left. Whether a part joins the latest vector or begins a new one cannot be
 * foretold, so sums settle it rather than a branch, and in registers rather than in the batch. */
LANES_INLINE const Sighting *queue_parts(const Frame *frame, Tile *tile, const Sighting *part,
                                         const Sighting *end, bool perspective)
{
    Facet facet = facet_of(tile, part->facet);
    Batch *batch = batch_for(frame, tile, facet, 1);
    const unsigned draw = facet.entry->draw;
    const unsigned attributes = batch->draw->material.attributes;
    int count = batch->fragments.count;
    int last_place = batch->last_place;
    Ints merged = ints_load(&batch->masks[int_max(count - LANES, 0)]);
    do {
        const int place = tile_place(part->x, part->y);
        const int32_t joins = -(last_place == place);
        const int at = count - (joins & LANES);
        const Ints mask = ints_equal(ints_load(&tile->seen[place]), ints_of(part->facet));
        const Weights weights = weights_at(facet, part->x, part->y, perspective);
        count = at + LANES;
        last_place = batch->places[at] = place;
        merged = (merged & joins) | mask;
        ints_store(&batch->masks[at], merged);
        write_attributes(batch, at, attributes, facet, &weights, 1, &mask);
        if (++part == end)
            break;
        facet = facet_of(tile, part->facet);
    } while (facet.entry->draw == draw && count < MAX_FRAGMENTS);
    batch->fragments.count = count;
    batch->last_place = last_place;
    return part;
}

/* Where the next of each kind goes. They are kept apart so that no branch must tell them apart. */
typedef struct {
    Sighting *whole, *part;
} Survey;

/* Lists the first facet among those lanes, if there are any, and returns the lanes that are left.
 */
LANES_INLINE unsigned survey_facet(const int32_t *seen, unsigned waiting, Sighting at,
                                   Survey *survey)
{
    at.facet = seen[lowest_bit(waiting | 1U << (LANES - 1))];
    *survey->part = at;
    survey->part += waiting != 0;
    return waiting & ~lanes_bits(ints_equal(ints_load(seen), ints_of(at.facet)));
}

/* Bit i is set if block i of the column sees one facet only, and the block above it the same. */
LANES_INLINE uint64_t find_repeats(const int32_t *seen, int blocks)
{
    uint64_t repeats = 0;
    for (int i = blocks - 1; i > 0; i--) {
        const int32_t *block = seen + i * BLOCK_STEP;
        const Ints facet = ints_of(*block);
        const Ints same =
            ints_equal(ints_load(block), facet) & ints_equal(ints_load(block - BLOCK_STEP), facet);
        repeats = 2 * repeats + (lanes_bits(same) == ALL_LANES);
    }
    return 2 * repeats;
}

LANES_INLINE void survey_column(const Tile *tile, int x, int top, int blocks, Survey *survey)
{
    const int32_t *column = &tile->seen[tile_place(x, top)];
    const uint64_t repeats = find_repeats(column, blocks);
    const uint64_t in_runs = repeats | repeats >> 1;
    for (uint64_t starts = in_runs & ~repeats; starts; starts &= starts - 1) {
        const int i = lowest_bit(starts);
        const int length = 1 + lowest_bit(~(repeats >> i >> 1));
        *survey->whole = (Sighting){column[i * BLOCK_STEP], (uint8_t)x,
                                    (uint8_t)(top + i * BLOCK_HEIGHT), (uint8_t)length};
        survey->whole += column[i * BLOCK_STEP] != NO_FACET;
    }
    for (uint64_t rest = ~in_runs & (UINT64_MAX >> (64 - blocks)); rest; rest &= rest - 1) {
        const int32_t *seen = column + lowest_bit(rest) * BLOCK_STEP;
        const Sighting at = {0, (uint8_t)x, (uint8_t)(top + lowest_bit(rest) * BLOCK_HEIGHT), 1};
        /* Most such blocks see two or three, and asking whether they do costs more than looking. */
        unsigned waiting = lanes_bits(ints_load(seen) >> 31) ^ ALL_LANES;
        UNROLLED
        for (int i = 0; i < int_min(LANES, 3); i++)
            waiting = survey_facet(seen, waiting, at, survey);
        while (waiting)
            waiting = survey_facet(seen, waiting, at, survey);
    }
}

/* Colours all that has been covered. */
static void shade_touched(const Frame *frame, Tile *tile)
{
    const Box box = tile->touched;
    const int blocks = (box.bottom - box.top + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT;
    Survey ends = {tile->wholes, tile->parts};
    for (int x = box.left; x < box.right && blocks > 0; x += BLOCK_WIDTH)
        survey_column(tile, x, box.top, blocks, &ends);

    for (const Sighting *sighting = tile->wholes; sighting < ends.whole; sighting++)
        queue_whole_blocks(frame, tile, *sighting);
    for (const Sighting *part = tile->parts; part < ends.part;)
        part = frame->perspective ? queue_parts(frame, tile, part, ends.part, true)
                                  : queue_parts(frame, tile, part, ends.part, false);
    for (int i = 0; i < OPEN_BATCHES; i++)
        batch_flush(&tile->batches[i], tile);
}
#endif
