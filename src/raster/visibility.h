/* raster/visibility.h: turns the visibility buffer into a list of the samples to shade (stream
 * compaction). It is part of tile.kernel.c.
 *
 * Coverage has listed the blocks that each triangle touches. The samples of such a
 * block that hold the triangle's tag are the ones where it is visible. The blocks are in
 * drawing order, so the samples come out sorted by draw call and by triangle. */
#ifndef EELTANK_RASTER_VISIBILITY_H
#define EELTANK_RASTER_VISIBILITY_H
#include "setup.h"

/* Returns a bit for each of a block's tags that is `tag`, merged or not. */
LANES_INLINE unsigned lanes_tagged(Ints tags, TriangleTag tag)
{
    return lanes_bits(ints_equal(tags & ~TAG_MERGED, ints_of(tag)));
}

/* Adds the samples of a block that hold `tag` to the list of `count`, and returns its new length.
 */
LANES_INLINE int list_block(Tile *tile, int count, Ints tags, TriangleTag tag, TilePlace place)
{
    /* A merged quad is shaded half a sample to the right and below. */
    const Ints places = block_places() + place + (-(tags & TAG_MERGED) & 0x101);
    ints_store(&tile->visible_tags[count], ints_of(tag));
    return count + ints_compress(&tile->visible[count], places, lanes_tagged(tags, tag));
}

/* Most blocks of a large triangle are wholly visible or wholly hidden, and like the one above. So
 * here branches are predictable, and pay. */
LANES_INLINE int list_run(Tile *tile, int count, BlockRun run)
{
    for (; run.blocks > 0; run.blocks--, run.place += tile_place(0, BLOCK_HEIGHT)) {
        const Ints tags = ints_load(&tile->tags[run.place >> 16]);
        if (!lanes_tagged(tags, run.tag))
            continue;
        if (lanes_bits(ints_equal(tags, ints_of(run.tag))) == ALL_LANES) {
            ints_store(&tile->visible_tags[count], tags);
            ints_store(&tile->visible[count], block_places() + run.place);
            count += LANES;
        } else {
            count = list_block(tile, count, tags, run.tag, run.place);
        }
    }
    return count;
}

/* Fills the tile's list of visible samples, and ends it with a vector of NO_TRIANGLE. */
static void list_visible(Tile *tile)
{
    int count = 0;
    const BlockRun *end = tile->covered_end;
    for (const BlockRun *run = tile->covered; run < end; run++)
        count = run->blocks > 1 ? list_run(tile, count, *run)
                                : list_block(tile, count, ints_load(&tile->tags[run->place >> 16]),
                                             run->tag, run->place);
    ints_store(&tile->visible[count], ints_of(0));
    ints_store(&tile->visible_tags[count], ints_of(NO_TRIANGLE));
}

LANES_INLINE bool run_is_visible(const Tile *tile, BlockRun run)
{
    const TriangleTag *tags = &tile->tags[run.place >> 16];
    for (int i = 0; i < run.blocks; i++)
        if (lanes_tagged(ints_load(&tags[i * BLOCK_STEP]), run.tag))
            return true;
    return false;
}

/* Makes room for the runs of LANES more triangles. Hidden runs are dropped first, which bounds
 * the list however many triangles overlap. */
LANES_INLINE void reserve_covered(Tile *tile)
{
    if (tile->covered_end + TILE_SIZE <= tile->covered + COUNT_OF(tile->covered))
        return;
    BlockRun *kept = tile->covered;
    for (const BlockRun *run = tile->covered; run < tile->covered_end; run++)
        if (run_is_visible(tile, *run))
            *kept++ = *run;
    tile->covered_end = kept;
}
#endif
