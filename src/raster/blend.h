/* raster/blend.h: alpha blending, which lays a shaded layer over the tile's colours. It is part of
 * tile.kernel.c.
 *
 * As on a graphics card, a shader never sees what lies behind its fragments. So a pane of glass can
 * be shaded once for a quad, and still be blended with each of the quad's samples. */
#ifndef EELTANK_RASTER_BLEND_H
#define EELTANK_RASTER_BLEND_H
#include "setup.h"

/* Mixes the channels that `mask` selects, by `weight` 256ths of the way to `to`. Red and blue are
 * far enough apart to share one multiplication. */
LANES_INLINE Uints mix_channels(Uints from, Uints to, Uints weight, uint32_t mask)
{
    const Uints sum = ((from & mask) << 8) + ((to & mask) - (from & mask)) * weight;
    return (sum + (mask & 0x808080)) >> 8 & mask;
}

/* Blends a block of the layer into the colours, and clears it, so that a block that is listed for
 * several triangles is blended only once. Each sample keeps the greater of the two importances. */
LANES_INLINE void blend_block(Tile *tile, int offset, uint8_t importance)
{
    const Uints front = (Uints)ints_load(&tile->layer[offset]);
    const Uints behind = (Uints)ints_load(&tile->colors[offset]);
    const Uints transparency = (front >> 24) + (front >> 31); /* from 0 to 256 */
    const Ints shown = ints_less((Ints)transparency, ints_of(256));
    const Uints greater = (Uints)ints_max((Ints)(behind >> 24), shown & importance);
    ints_store(&tile->colors[offset],
               (Ints)(greater << 24 | mix_channels(front, behind, transparency, 0xff00ff) |
                      mix_channels(front, behind, transparency, 0xff00)));
    ints_store(&tile->layer[offset], ints_of((int32_t)TRANSPARENT));
}

static void blend_layer(Tile *tile, uint8_t importance)
{
    const BlockRun *end = tile->covered_end;
    for (const BlockRun *run = tile->covered; run < end; run++)
        for (int i = 0, blocks = run->blocks; i < blocks; i++)
            blend_block(tile, (run->place >> 16) + i * BLOCK_STEP, importance);
}
#endif
