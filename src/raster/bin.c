/* The second stage of raster/pipeline.h: each triangle to the tiles that it may touch. */
#include "pipeline.h"

/* Most small triangles hold no sample, in no order that a processor could learn. So a chunk of
 * them is first sifted without a branch. */
enum { CHUNK = 256 };

/* One draw's triangles on their way to the bins. */
typedef struct {
    const Frame *frame;
    Bin *bins; /* every other one is of this draw's kind */
    const Point *points;
    uint16_t draw;
    bool clipped, front_only;
} Filing;

static inline void append(Bin *bin, const Filing *filing, int a, int b, int c)
{
    LIST_RESERVE(*bin, bin->count + 1);
    Entry *entry = &bin->items[bin->count++];
    entry->corners[0] = a;
    entry->corners[1] = b;
    entry->corners[2] = c;
    entry->draw = filing->draw;
    entry->clipped = filing->clipped;
}

static void append_widely(const Filing *filing, Box tiles, int a, int b, int c)
{
    for (int row = tiles.top; row <= tiles.bottom; row++)
        for (int column = tiles.left; column <= tiles.right; column++)
            append(&filing->bins[2 * (row * filing->frame->columns + column)], filing, a, b, c);
}

/* `box` holds the samples that it may cover, and is not empty. */
ALWAYS_INLINE void file_triangle(const Filing *filing, int a, int b, int c, Box box)
{
    const int64_t area = signed_area(&filing->points[a], &filing->points[b], &filing->points[c]);
    if (area == 0 || (filing->front_only && area > 0))
        return;
    const int swap = (b ^ c) & ((area > 0) - 1);
    const Frame *frame = filing->frame;
    const Box tiles = {frame->tile_at[box.left], frame->tile_at[box.top],
                       frame->tile_at[box.right - 1], frame->tile_at[box.bottom - 1]};
    if (((tiles.left ^ tiles.right) | (tiles.top ^ tiles.bottom)) == 0)
        append(&filing->bins[2 * (tiles.top * frame->columns + tiles.left)], filing, a, b ^ swap,
               c ^ swap);
    else
        append_widely(filing, tiles, a, b ^ swap, c ^ swap);
}

static inline bool may_hold_sample(Anchor a, Anchor b, Anchor c)
{
    const Anchor differences = (a ^ b) | (a ^ c);
    return ((differences & 0xffff) != 0) & (differences >> 16 != 0);
}

static inline Box box_around(Anchor a, Anchor b, Anchor c)
{
    return (Box){
        int_min(a & 0xffff, int_min(b & 0xffff, c & 0xffff)), int_min(a, int_min(b, c)) >> 16,
        int_max(a & 0xffff, int_max(b & 0xffff, c & 0xffff)), int_max(a, int_max(b, c)) >> 16};
}

static Anchor anchor_of(const Frame *frame, const Point *point)
{
    return int_clamp((point->x + SUBSAMPLES - 1) >> SUBSAMPLE_BITS, 0, frame->width) |
           int_clamp((point->y + SUBSAMPLES - 1) >> SUBSAMPLE_BITS, 0, frame->height) << 16;
}

static void file_clipped(Filing filing, Share *share, const Triangle *triangle)
{
    const int first = share->clipped.vertex_count;
    const int count = clip_triangle(filing.frame, filing.draw, triangle, share);
    filing.points = share->clipped_points.items;
    filing.clipped = true;
    for (int i = first + 2; i < first + count; i++) {
        const Anchor a = anchor_of(filing.frame, &filing.points[first]);
        const Anchor b = anchor_of(filing.frame, &filing.points[i - 1]);
        const Anchor c = anchor_of(filing.frame, &filing.points[i]);
        if (may_hold_sample(a, b, c))
            file_triangle(&filing, first, i - 1, i, box_around(a, b, c));
    }
}

static void bin_chunk(const Frame *frame, Share *share, int index, const Triangle *triangles,
                      int count)
{
    const Draw *draw = &frame->draws.items[index];
    const Anchor *anchors = frame->anchors.items + draw->first_point;
    const int *candidates[CHUNK + 1];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const int *corners = candidates[kept] = triangles[i].indices;
        const Anchor a = anchors[corners[0]];
        const Anchor b = anchors[corners[1]];
        const Anchor c = anchors[corners[2]];
        kept += (int)may_hold_sample(a, b, c) | (((a | b | c) & OUT_OF_REACH) != 0);
    }

    const Filing filing = {frame,
                           share->bins.items + draw->material.blended,
                           frame->points.items + draw->first_point,
                           (uint16_t)index,
                           false,
                           draw->material.cull_back_faces};
    for (int i = 0; i < kept; i++) {
        const int *corners = candidates[i];
        const Anchor a = anchors[corners[0]];
        const Anchor b = anchors[corners[1]];
        const Anchor c = anchors[corners[2]];
        if ((a | b | c) & OUT_OF_REACH)
            file_clipped(filing, share, (const Triangle *)corners);
        else
            file_triangle(&filing, corners[0], corners[1], corners[2], box_around(a, b, c));
    }
}

static void share_clear(Share *share, int bin_count)
{
    const Bin empty = {0};
    while (share->bins.count < bin_count)
        LIST_APPEND(share->bins, empty);
    for (int i = 0; i < bin_count; i++)
        share->bins.items[i].count = 0;
    mesh_clear(&share->clipped);
    share->clipped_points.count = 0;
}

void bin_share(const Frame *frame, int index, Share *share)
{
    share_clear(share, 2 * frame->columns * frame->rows);
    const int start = (int)((int64_t)frame->triangle_count * index / frame->share_count);
    const int stop = (int)((int64_t)frame->triangle_count * (index + 1) / frame->share_count);
    for (int i = 0; i < frame->draws.count; i++) {
        const Draw *draw = &frame->draws.items[i];
        const int end = int_min(stop - draw->first_triangle, draw->mesh->triangles.count);
        for (int at = int_max(start - draw->first_triangle, 0); at < end; at += CHUNK)
            bin_chunk(frame, share, i, draw->mesh->triangles.items + at, int_min(end - at, CHUNK));
    }
}
