/* raster/quads.h: coarse shading (multisampling, or variable-rate shading), which runs a shader
 * once for a quad of 2x2 samples. It is part of tile.kernel.c.
 *
 * Coverage and depth stay per sample. A quad that sees one surface, whose material allows it, moves
 * from the visibility buffer to a grid of half the size. It is shaded there at its centre, and the
 * colour is copied to its samples. A quad on an edge is still shaded at each sample, so outlines do
 * not change. With 2x2 samples to a pixel, this saves over half of the shading. */
#ifndef EELTANK_RASTER_QUADS_H
#define EELTANK_RASTER_QUADS_H
#include "interpolate.h"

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

/* Stores each lane's value in all four samples of its quad, if the lane is in the mask. */
LANES_INLINE void quads_fill(void *samples, Ints value, Ints mask)
{
    Ints values[2];
    Ints masks[2];
    ints_duplicate(value, values);
    ints_duplicate(mask, masks);
    const bool all = lanes_bits(mask) == ALL_LANES;
    UNROLLED
    for (int i = 0; i < 4; i++) {
        int32_t *row =
            (int32_t *)samples + i / 2 * (LANES > 1 ? STRIP_SIZE : 1) + i % 2 * STRIP_WIDTH;
        ints_store_rows(
            row, 2 * STRIP_WIDTH,
            all ? values[i / 2]
                : ints_select(masks[i / 2], values[i / 2], ints_load_rows(row, 2 * STRIP_WIDTH)));
    }
}

LANES_INLINE Ints quads_are_flat(Quads q)
{
    return ints_equal((q.at[0] ^ q.at[1]) | (q.at[0] ^ q.at[2]) | (q.at[0] ^ q.at[3]), ints_of(0));
}

LANES_INLINE Ints quads_min(Quads q)
{
    return ints_min(ints_min(q.at[0], q.at[1]), ints_min(q.at[2], q.at[3]));
}

LANES_INLINE Ints quads_max(Quads q)
{
    return ints_max(ints_max(q.at[0], q.at[1]), ints_max(q.at[2], q.at[3]));
}

/* A triangle's quad key is negative if it is shaded at every sample. Otherwise its low half is the
 * draw call, and its high half is the top of a float: the range of depths within which a quad that
 * it shares with other triangles counts as one surface. One gather thus fetches all three. */
LANES_INLINE uint32_t quad_key(const DrawCall *draw, unsigned number, float depth_slope)
{
    const ShadingRate rate = draw->material.shading_rate;
    if (rate == SHADE_EACH_SAMPLE || draw->mesh->surface_count > 0)
        return UINT32_MAX;
    /* A blended layer writes no depths, and has no edges within itself. */
    const float range = rate == SHADE_QUADS_IN_TRIANGLE ? 0
                        : draw->material.blended        ? 2
                                                        : 2 * depth_slope + 1e-6f;
    uint32_t bits;
    memcpy(&bits, &range, sizeof bits);
    return (bits & 0x7fff0000) | number;
}

/* Returns the triangle that shades each quad of the block at `offset`, or NO_TRIANGLE. Ids rise
 * with the draw call, so the least and the greatest tell whether all four share one. */
LANES_INLINE Ints quad_triangles(const Tile *tile, int offset, Ints least, Ints most)
{
    const uint32_t *keys = tile->quad_keys.items;
    int32_t ids[LANES];
    ints_store(ids, least);
    if (lanes_bits(ints_equal(least, most) & ints_equal(least, ints_of(ids[0]))) == ALL_LANES)
        return ids[0] < 0 || keys[ids[0]] == UINT32_MAX ? ints_of(NO_TRIANGLE) : least;
    const Ints first = ints_gather(keys, ints_max(least, ints_of(0)));
    const Ints last = ints_gather(keys, ints_max(most, ints_of(0)));
    /* Positive floats are ordered as their bits are. */
    const Quads depths = quads_load(&tile->depths[offset]);
    const Floats range = floats_from_bits(quads_max(depths)) - floats_from_bits(quads_min(depths));
    const Ints one_surface =
        ints_equal((first ^ last) & 0xffff, ints_of(0)) &
        floats_less(floats_abs(range), floats_from_bits(ints_min(first, last) & ~0xffff));
    return least | first >> 31 | ~(ints_equal(least, most) | one_surface);
}

/* Moves the quads that can be shaded once from the visibility buffer to the quad grid. `box` is in
 * quads. Returns the columns of samples that still have something to shade, as bits. A blended
 * shader reads what lies behind, so in a `blended` layer that must be the same at each sample. */
LANES_INLINE uint64_t gather_quads(Tile *tile, SampleBox box, bool blended)
{
    uint64_t columns = 0;
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH) {
        Ints left_over = ints_of(NO_TRIANGLE);
        for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT) {
            const int offset = tile_offset(2 * x, 2 * y);
            const int quad = tile_offset(QUAD_GRID + x, y);
            const Quads ids = quads_load(&tile->triangle_ids[offset]);
            const Ints most = quads_max(ids);
            Ints chosen = quad_triangles(tile, offset, quads_min(ids), most);
            if (blended) {
                const Quads behind = quads_load(&tile->colors[offset]);
                chosen |= ~quads_are_flat(behind);
                ints_store(&tile->colors[quad], behind.at[0]);
            }
            ints_store(&tile->triangle_ids[quad], chosen);
            const Ints moved = ~(chosen >> 31);
            if (lanes_bits(moved))
                quads_fill(&tile->triangle_ids[offset], ints_of(NO_TRIANGLE), moved);
            left_over &= most | moved;
        }
        if (lanes_bits(left_over >> 31) != ALL_LANES)
            columns |= ((UINT64_C(1) << 2 * BLOCK_WIDTH) - 1) << 2 * x;
    }
    return columns;
}

/* Copies the colours of the quad grid to their samples. */
LANES_INLINE void scatter_quads(Tile *tile, SampleBox box)
{
    for (int x = box.left; x < box.right; x += BLOCK_WIDTH)
        for (int y = box.top; y < box.bottom; y += BLOCK_HEIGHT) {
            const int quad = tile_offset(QUAD_GRID + x, y);
            const Ints shaded = ~(ints_load(&tile->triangle_ids[quad]) >> 31);
            if (lanes_bits(shaded))
                quads_fill(&tile->colors[tile_offset(2 * x, 2 * y)], ints_load(&tile->colors[quad]),
                           shaded);
        }
}

/* Shades every sample that has been covered since the tile or the layer began. */
static void shade_touched(const RasterFrame *frame, Tile *tile, bool blended)
{
    const SampleBox box = tile->touched;
    uint64_t columns = UINT64_MAX;
    if (tile->has_quads && box.top < box.bottom) {
        const SampleBox quads = {box.left / 2 & -BLOCK_WIDTH, box.top / 2 & -BLOCK_HEIGHT,
                                 (box.right + 1) / 2, (box.bottom + 1) / 2};
        columns = blended ? gather_quads(tile, quads, true) : gather_quads(tile, quads, false);
        tile->grid = &frame->quad_grid;
        shade_box(
            frame, tile,
            (SampleBox){QUAD_GRID + quads.left, quads.top, QUAD_GRID + quads.right, quads.bottom},
            UINT64_MAX);
        scatter_quads(tile, quads);
    }
    tile->grid = &frame->sample_grid;
    shade_box(frame, tile, box, columns);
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
            if (to_tile)
                quads_fill(samples, ints_load_rows(pixels, width), ints_of(-1));
            else
                ints_store_rows(pixels, width, quads_average(quads_load(samples)));
        }
    }
}
#endif
