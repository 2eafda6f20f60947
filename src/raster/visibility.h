/* raster/visibility.h: turns the visibility buffer into a list of the samples to shade (stream
 * compaction). It is part of tile.kernel.c.
 *
 * Coverage has listed the blocks that each triangle touches. The samples of such a
 * block that hold the triangle's tag are the ones where it is visible. The blocks are in
 * drawing order, so the samples come out sorted by draw call and by triangle. */
#ifndef EELTANK_RASTER_VISIBILITY_H
#define EELTANK_RASTER_VISIBILITY_H
#include "setup.h"

/* Returns a bit for each sample of the block where its triangle is still visible. */
LANES_INLINE unsigned visible_lanes(const Tile *tile, CoveredBlock block)
{
    const Ints tags = ints_load(&tile->tags[block.place >> 16]);
    return lanes_bits(ints_equal(tags & ~TAG_MERGED, ints_of(block.tag)));
}

/* Fills the tile's list of visible samples, and ends it with a vector of NO_TRIANGLE. */
static void list_visible(Tile *tile)
{
    int count = 0;
    const CoveredBlock *end = tile->covered_end;
    for (const CoveredBlock *next = tile->covered; next < end; next++) {
        const CoveredBlock block = *next;
        /* A merged quad is shaded half a sample to the right and below. */
        const Ints merged = -(ints_load(&tile->tags[block.place >> 16]) & TAG_MERGED);
        const Ints places = block_places() + block.place + (merged & 0x101);
        const unsigned lanes = visible_lanes(tile, block);
        ints_store(&tile->visible_tags[count], ints_of(block.tag));
        count += ints_compress(&tile->visible[count], places, lanes);
    }
    ints_store(&tile->visible[count], ints_of(0));
    ints_store(&tile->visible_tags[count], ints_of(NO_TRIANGLE));
}

/* Makes room for the blocks of LANES more triangles. Hidden blocks are dropped first, which bounds
 * the list however many triangles overlap. */
LANES_INLINE void reserve_covered(Tile *tile)
{
    if (tile->covered_end + TILE_SIZE <= tile->covered + COUNT_OF(tile->covered))
        return;
    CoveredBlock *kept = tile->covered;
    for (const CoveredBlock *block = tile->covered; block < tile->covered_end; block++)
        if (visible_lanes(tile, *block))
            *kept++ = *block;
    tile->covered_end = kept;
}
#endif
