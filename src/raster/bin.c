/* Back-face culling (step 4 of reference.c) and binning: each triangle that is left is listed in
 * every tile that its bounding box touches. */
#include "pipeline.h"

/* Most tiny triangles fall between the samples, in an order that defeats branch prediction. So
 * triangles are first filtered without a branch, this many at a time. */
enum { CHUNK = 256 };

/* What it takes to bin the triangles of one draw call. */
typedef struct {
    const RasterFrame *frame;
    Bin *bins; /* This starts at the first bin of the draw call's kind, and has a stride of two. */
    const ScreenVertex *points;
    uint16_t draw;
    bool clipped, cull_back_faces;
} Binner;

static inline void append(Bin *bin, const Binner *binner, int a, int b, int c)
{
    LIST_RESERVE(*bin, bin->count + 1);
    BinnedTriangle *entry = &bin->items[bin->count++];
    entry->corners[0] = a;
    entry->corners[1] = b;
    entry->corners[2] = c;
    entry->draw = binner->draw;
    entry->clipped = binner->clipped;
}

typedef struct {
    PackedSample a, b, c;
} PackedCorners;

static inline SampleBox box_around(PackedCorners at)
{
    const int columns[] = {at.a & 0xffff, at.b & 0xffff, at.c & 0xffff};
    return (SampleBox){int_min(columns[0], int_min(columns[1], columns[2])),
                       int_min(at.a, int_min(at.b, at.c)) >> 16,
                       int_max(columns[0], int_max(columns[1], columns[2])),
                       int_max(at.a, int_max(at.b, at.c)) >> 16};
}

static void append_to_tiles(const Binner *binner, PackedCorners at, int a, int b, int c)
{
    const uint16_t *tile_at = binner->frame->tile_at;
    const SampleBox box = box_around(at);
    for (int row = tile_at[box.top]; row <= tile_at[box.bottom - 1]; row++)
        for (int column = tile_at[box.left]; column <= tile_at[box.right - 1]; column++)
            append(&binner->bins[2 * (row * binner->frame->columns + column)], binner, a, b, c);
}

/* Bins a triangle unless it has no area or is culled. Its bounding box is not empty. */
ALWAYS_INLINE void cull_and_bin(const Binner *binner, int a, int b, int c, bool closed,
                                PackedCorners at)
{
    const int64_t area = signed_area(&binner->points[a], &binner->points[b], &binner->points[c]);
    /* Back-face culling: a triangle that runs clockwise on the screen shows its back. */
    if (area == 0 || ((binner->cull_back_faces | closed) & (area > 0)))
        return;
    /* Later steps need clockwise corners. XOR with this swaps b and c if they are not, without a
     * branch. */
    const int swap = (b ^ c) & ((area > 0) - 1);
    const RasterFrame *frame = binner->frame;
    /* Most triangles lie within one tile, which is found without their bounding boxes. */
    if ((((at.a ^ at.b) | (at.a ^ at.c)) & frame->tile_bits) == 0) {
        const int tile = (at.a >> 16) / TILE_SIDE * frame->columns + (at.a & 0xffff) / TILE_SIDE;
        append(&binner->bins[2 * tile], binner, a, b ^ swap, c ^ swap);
    } else {
        append_to_tiles(binner, at, a, b ^ swap, c ^ swap);
    }
}

/* Returns false if the triangle's bounding box lies between two columns or two rows of samples. */
static inline bool may_hold_sample(PackedSample a, PackedSample b, PackedSample c)
{
    const PackedSample differences = (a ^ b) | (a ^ c);
    return ((differences & 0xffff) != 0) & (differences >> 16 != 0);
}

static PackedSample pack_sample(const RasterFrame *frame, const ScreenVertex *point)
{
    return int_clamp((point->x + SUBPIXEL_STEPS - 1) >> SUBPIXEL_BITS, 0, frame->width) |
           int_clamp((point->y + SUBPIXEL_STEPS - 1) >> SUBPIXEL_BITS, 0, frame->height) << 16;
}

/* Clips a triangle, and bins what is left as a fan. */
static void clip_and_bin(Binner binner, BinSet *set, const Triangle *triangle)
{
    const int first = set->clipped.vertex_count;
    const int count = clip_triangle(binner.frame, binner.draw, triangle, set);
    binner.points = set->clipped_points.items;
    binner.clipped = true;
    for (int i = first + 2; i < first + count; i++) {
        const PackedSample a = pack_sample(binner.frame, &binner.points[first]);
        const PackedSample b = pack_sample(binner.frame, &binner.points[i - 1]);
        const PackedSample c = pack_sample(binner.frame, &binner.points[i]);
        if (may_hold_sample(a, b, c))
            cull_and_bin(&binner, first, i - 1, i, triangle->closed, (PackedCorners){a, b, c});
    }
}

ALWAYS_INLINE void bin_triangle(const Binner *binner, BinSet *set, const PackedSample *packed,
                                const Triangle *triangle)
{
    const int *corners = triangle->indices;
    const PackedSample a = packed[corners[0]];
    const PackedSample b = packed[corners[1]];
    const PackedSample c = packed[corners[2]];
    if ((a | b | c) & NEEDS_CLIP)
        clip_and_bin(*binner, set, triangle);
    else
        cull_and_bin(binner, corners[0], corners[1], corners[2], triangle->closed,
                     (PackedCorners){a, b, c});
}

/* A translucent triangle of an opaque material is binned twice: for the parts that are opaque after
 * all, and as a blended one for the rest. */
static void bin_translucent(Binner binner, BinSet *set, const Triangle *const *candidates,
                            int count)
{
    const DrawCall *draw = &binner.frame->draws.items[binner.draw];
    binner.bins++;
    for (int i = 0; i < count; i++) {
        const Surface *surface = surface_at(
            draw->mesh, draw->mesh->attributes[ATTRIBUTE_TEXCOORD][candidates[i]->indices[0]]);
        if (surface && surface->alpha_mode == SURFACE_TRANSLUCENT)
            bin_triangle(&binner, set, binner.frame->packed.items + draw->first_point,
                         candidates[i]);
    }
}

static void bin_chunk(const RasterFrame *frame, BinSet *set, int index, const Triangle *triangles,
                      int count)
{
    const DrawCall *draw = &frame->draws.items[index];
    const PackedSample *packed = frame->packed.items + draw->first_point;
    const Triangle *candidates[CHUNK + 1];
    int kept = 0;
    for (int i = 0; i < count; i++) {
        candidates[kept] = &triangles[i];
        const int *corners = triangles[i].indices;
        const PackedSample a = packed[corners[0]];
        const PackedSample b = packed[corners[1]];
        const PackedSample c = packed[corners[2]];
        kept += (int)may_hold_sample(a, b, c) | (((a | b | c) & NEEDS_CLIP) != 0);
    }

    const Binner binner = {frame,
                           set->bins.items + draw->material.blended,
                           frame->points.items + draw->first_point,
                           (uint16_t)index,
                           false,
                           draw->material.cull_back_faces};
    for (int i = 0; i < kept; i++)
        bin_triangle(&binner, set, packed, candidates[i]);
    if (draw->mesh->surface_count > 0 && !draw->material.blended)
        bin_translucent(binner, set, candidates, kept);
}

static void bin_set_clear(BinSet *set, int bin_count)
{
    const Bin empty = {0};
    while (set->bins.count < bin_count)
        LIST_APPEND(set->bins, empty);
    for (int i = 0; i < bin_count; i++)
        set->bins.items[i].count = 0;
    mesh_clear(&set->clipped);
    set->clipped_points.count = 0;
}

void bin_triangles(const RasterFrame *frame, int index, BinSet *set)
{
    bin_set_clear(set, 2 * frame->columns * frame->rows);
    const int start = (int)((int64_t)frame->triangle_count * index / frame->set_count);
    const int stop = (int)((int64_t)frame->triangle_count * (index + 1) / frame->set_count);
    for (int i = 0; i < frame->draws.count; i++) {
        const DrawCall *draw = &frame->draws.items[i];
        const int end = int_min(stop - draw->first_triangle, draw->mesh->triangles.count);
        for (int at = int_max(start - draw->first_triangle, 0); at < end; at += CHUNK)
            bin_chunk(frame, set, i, draw->mesh->triangles.items + at, int_min(end - at, CHUNK));
    }
}
