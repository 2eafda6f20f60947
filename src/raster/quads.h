/* raster/quads.h: coarse shading (multisampling, or variable-rate shading), which runs a shader
 * once for a quad of 2x2 samples. It is part of tile.kernel.c.
 *
 * Coverage and depth stay per sample. If a quad sees one surface, whose material allows it, the
 * visibility buffer keeps only its first sample. That is shaded at the quad's centre, and the
 * colour is copied to the other three. A quad on an edge is still shaded at each sample, so
 * outlines do not change. With 2x2 samples to a pixel, this saves over half of the shading. */
#ifndef EELTANK_RASTER_QUADS_H
#define EELTANK_RASTER_QUADS_H
#include "setup.h"

/* The samples of a block of quads: top left, top right, bottom left and bottom right. */
typedef struct {
    Ints at[4];
} Quads;

/* Loads the quads whose first sample is `samples`, in any of a Tile's arrays. */
LANES_INLINE Quads quads_load(const void *samples)
{
    Quads quads;
    UNROLLED
    for (int y = 0; y < 2; y++) {
        const int32_t *row = (const int32_t *)samples + y * STRIP_WIDTH;
        ints_deinterleave(ints_load_rows(row, 2 * STRIP_WIDTH),
                          ints_load_rows(row + (LANES > 1 ? STRIP_SIZE : 1), 2 * STRIP_WIDTH),
                          &quads.at[2 * y], &quads.at[2 * y + 1]);
    }
    return quads;
}

LANES_INLINE void quads_store(void *samples, Quads quads)
{
    UNROLLED
    for (int y = 0; y < 2; y++) {
        int32_t *row = (int32_t *)samples + y * STRIP_WIDTH;
        Ints left;
        Ints right;
        ints_interleave(quads.at[2 * y], quads.at[2 * y + 1], &left, &right);
        ints_store_rows(row, 2 * STRIP_WIDTH, left);
        ints_store_rows(row + (LANES > 1 ? STRIP_SIZE : 1), 2 * STRIP_WIDTH, right);
    }
}

/* Gives `value` to all but the first sample of each quad in the mask. */
LANES_INLINE Quads quads_replace_others(Quads quads, Ints mask, Ints value)
{
    UNROLLED
    for (int i = 1; i < 4; i++)
        quads.at[i] = ints_select(mask, value, quads.at[i]);
    return quads;
}

LANES_INLINE Ints quads_min(Quads q)
{
    return ints_min(ints_min(q.at[0], q.at[1]), ints_min(q.at[2], q.at[3]));
}

LANES_INLINE Ints quads_max(Quads q)
{
    return ints_max(ints_max(q.at[0], q.at[1]), ints_max(q.at[2], q.at[3]));
}

/* Returns the TagFlags of a draw call's triangles. */
LANES_INLINE TriangleTag quad_flags(const DrawCall *draw)
{
    static const TriangleTag flags[] = {[SHADE_QUADS_IN_TRIANGLE] = TAG_MAY_MERGE,
                                        [SHADE_QUADS_IN_SURFACE] = TAG_MAY_MERGE | TAG_IN_SURFACE};
    return draw->mesh->surface_count > 0 ? 0 : flags[draw->material.shading_rate];
}

/* The low half of a triangle's quad key is its draw call. The high half is the top of a float: the
 * range of depths within which a quad that it shares with other triangles counts as one surface.
 * One gather thus fetches both. */
LANES_INLINE Ints quad_keys(const TriangleGroup *group, const EdgeSetup *setup)
{
    const Floats slope =
        floats_abs(floats_load(setup->depth_per_x)) + floats_abs(floats_load(setup->depth_per_y));
    /* A blended material writes no depths, and has no edges within itself. */
    const Floats range = group->draw->material.blended ? floats_of(2) : 2.0f * slope + 1e-6f;
    return (ints_load(&range) & 0x7fff0000) | group->entries->draw;
}

/* Returns a mask of the quads of the block at `offset` that see one surface. Ids rise with the draw
 * call, so the least and the greatest tell whether all four share one. */
LANES_INLINE Ints quads_in_one_surface(const Tile *tile, int offset, Quads tags)
{
    const Ints least = quads_min(tags);
    const Ints most = quads_max(tags);
    const Ints flags = least & most & ~(least >> 31);
    const Ints one_triangle =
        ints_equal(least, most) & ints_less(ints_of(0), flags & TAG_MAY_MERGE);
    const Ints undecided = ints_less(ints_of(0), flags & TAG_IN_SURFACE) & ~one_triangle;
    if (!lanes_bits(undecided))
        return one_triangle;
    const Ints first = ints_gather(tile->quad_keys.items, least >> TAG_BITS & undecided);
    const Ints last = ints_gather(tile->quad_keys.items, most >> TAG_BITS & undecided);
    /* Positive floats are ordered as their bits are. */
    const Quads depths = quads_load(&tile->depths[offset]);
    const Floats range = floats_from_bits(quads_max(depths)) - floats_from_bits(quads_min(depths));
    return one_triangle |
           (undecided & ints_equal((first ^ last) & 0xffff, ints_of(0)) &
            floats_less(floats_abs(range), floats_from_bits(ints_min(first, last) & ~0xffff)));
}

/* The blocks of quads that have any merged, with a mask of those. */
typedef struct {
    Ints masks[TILE_SIDE * TILE_SIDE / 4 / LANES];
    int offsets[TILE_SIDE * TILE_SIDE / 4 / LANES];
    int count;
} MergedQuads;

/* Merges the quads in the box that can be shaded once. */
static void merge_quads(Tile *tile, SampleBox box, MergedQuads *merged)
{
    for (int x = box.left & -2 * BLOCK_WIDTH; x < box.right; x += 2 * BLOCK_WIDTH)
        for (int y = box.top & -2 * BLOCK_HEIGHT; y < box.bottom; y += 2 * BLOCK_HEIGHT) {
            const int offset = tile_offset(x, y);
            Quads tags = quads_load(&tile->tags[offset]);
            const Ints mask = quads_in_one_surface(tile, offset, tags);
            if (!lanes_bits(mask))
                continue;
            tags.at[0] |= mask & TAG_MERGED;
            quads_store(&tile->tags[offset],
                        quads_replace_others(tags, mask, ints_of(NO_TRIANGLE)));
            merged->masks[merged->count] = mask;
            merged->offsets[merged->count++] = offset;
        }
}

/* Copies the colour of each merged quad's first sample to its others, in one of a Tile's arrays. */
static void fill_quads(Pixel *array, const MergedQuads *merged)
{
    for (int i = 0; i < merged->count; i++) {
        Pixel *samples = &array[merged->offsets[i]];
        const Quads colors = quads_load(samples);
        quads_store(samples, quads_replace_others(colors, merged->masks[i], colors.at[0]));
    }
}

/* Tells whether the tile's pixels are quads that make up whole blocks. Those are resolved and
 * loaded a vector at a time, several times as fast as resolve.c does it, and with the same result.
 */
LANES_INLINE bool pixels_are_quads(const RasterFrame *frame, const Tile *tile)
{
    const SampleBox box = tile->box;
    return frame->pass.samples == 2 && frame->pass.target->pixels &&
           (box.right - box.left) % (2 * BLOCK_WIDTH) == 0 &&
           (box.bottom - box.top) % (2 * BLOCK_HEIGHT) == 0;
}

/* Averages the samples two channels at a time, each in 16 bits of a lane. */
LANES_INLINE Ints quads_average(Quads quads)
{
    Ints even = ints_of(0x20002);
    Ints odd = even;
    UNROLLED
    for (int i = 0; i < 4; i++) {
        even += quads.at[i] & 0xff00ff;
        odd += quads.at[i] >> 8 & 0xff00ff;
    }
    /* The top bit is set apart, since shifting into the sign would overflow. */
    return (even >> 2 & 0xff00ff) | (odd & 0x1fc03fc) << 6 | (-(odd >> 25) & INT32_MIN);
}

/* Resolves the tile's quads into the target's pixels, or with `to_tile` loads them from there. */
LANES_INLINE void transfer_quads(const RasterFrame *frame, Tile *tile, bool to_tile)
{
    const Framebuffer *target = frame->pass.target;
    const SampleBox box = tile->box;
    const int width = target->width;
    for (int y = 0; y < box.bottom - box.top; y += 2 * BLOCK_HEIGHT) {
        Pixel *pixels = &target->pixels[(box.top + y) / 2 * width + box.left / 2];
        for (int x = 0; x < box.right - box.left; x += 2 * BLOCK_WIDTH, pixels += BLOCK_WIDTH) {
            Pixel *samples = &tile->colors[tile_offset(x, y)];
            if (to_tile) {
                const Ints color = ints_load_rows(pixels, width);
                quads_store(samples, (Quads){{color, color, color, color}});
            } else {
                ints_store_rows(pixels, width, quads_average(quads_load(samples)));
            }
        }
    }
}
#endif
