/* The second stage of raster/pipeline.h: each triangle to the tiles that it may touch. */
#include "raster/pipeline.h"

/* Most small triangles hold no sample, in no order that a processor could learn. So a chunk of
 * them is first sifted without a branch. */
enum { CHUNK = 256 };

typedef struct {
    const Triangle *triangle;
    Box box;
} Candidate;

static inline Box box_of(const Frame *frame, const Point *points, const int corners[3])
{
    const Box picture = {0, 0, frame->width, frame->height};
    return box_around(&points[corners[0]], &points[corners[1]], &points[corners[2]], picture);
}

static inline bool needs_clipping(const Point *points, const int corners[3])
{
    return int_min(points[corners[0]].x, int_min(points[corners[1]].x, points[corners[2]].x)) ==
           OUT_OF_REACH;
}

static inline void file_entry(const Frame *frame, Share *share, const Point *points, Entry entry,
                              Box box)
{
    const Material *material = &frame->draws.items[entry.draw].material;
    const int second = entry.corners[1];
    const int third = entry.corners[2];
    const int64_t area = signed_area(&points[entry.corners[0]], &points[second], &points[third]);
    const bool clockwise = area > 0;
    if (area == 0 || (material->front_only && clockwise))
        return;
    const int swap = (second ^ third) & (clockwise - 1);
    entry.corners[1] = second ^ swap;
    entry.corners[2] = third ^ swap;

    const int last_row = frame->row_at[box.bottom - 1];
    const int last_column = frame->column_at[box.right - 1];
    for (int row = frame->row_at[box.top]; row <= last_row; row++) {
        for (int column = frame->column_at[box.left]; column <= last_column; column++) {
            Bin *bin = &share->bins.items[2 * (row * frame->columns + column) + material->blended];
            LIST_APPEND(*bin, entry);
        }
    }
}

static void file_clipped(const Frame *frame, Share *share, int draw, const Triangle *triangle)
{
    const int first = share->clipped.vertex_count;
    const int count = clip_triangle(frame, draw, triangle, share);
    const Point *points = share->clipped_points.items;
    for (int i = first + 2; i < first + count; i++) {
        const Entry entry = {{first, i - 1, i}, (uint16_t)draw, true};
        const Box box = box_of(frame, points, entry.corners);
        if (!box_is_empty(box))
            file_entry(frame, share, points, entry, box);
    }
}

static void bin_chunk(const Frame *frame, Share *share, int draw, const Triangle *triangles,
                      int count)
{
    const Point *points = frame->points.items + frame->draws.items[draw].first_point;
    Candidate candidates[CHUNK];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Box box = box_of(frame, points, triangles[i].corners);
        candidates[kept] = (Candidate){&triangles[i], box};
        kept += (int)!box_is_empty(box) | (int)needs_clipping(points, triangles[i].corners);
    }
    for (int i = 0; i < kept; i++) {
        const int *corners = candidates[i].triangle->corners;
        const Entry entry = {{corners[0], corners[1], corners[2]}, (uint16_t)draw, false};
        if (needs_clipping(points, corners))
            file_clipped(frame, share, draw, candidates[i].triangle);
        else
            file_entry(frame, share, points, entry, candidates[i].box);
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
