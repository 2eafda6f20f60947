/* raster/pipeline.h: what the rasterizer's stages hand to one another. Private to raster.
 *
 *   project   each vertex to a Point on the screen                   project.kernel.c
 *   bin       each triangle, clipped if need be, to its tiles        bin.c, clip.c
 *   then, a tile at a time:                                          tile.kernel.c
 *     set up  finds the edges and slopes of LANES triangles at once  setup.h
 *     cover   finds which triangle each sample sees                  cover.h
 *     shade   asks its material for a colour                         shade.h
 *     resolve averages the samples into pixels                       resolve.c
 */
#ifndef EELTANK_RASTER_PIPELINE_H
#define EELTANK_RASTER_PIPELINE_H
#include "raster/raster.h"

enum {
    SUBSAMPLE_BITS = 8,
    SUBSAMPLES = 1 << SUBSAMPLE_BITS,
    /* Triangles are cut only where they reach this many samples from the picture's centre. That
     * bounds an edge function's step, so that its run across a tile fits in 30 bits. */
    GUARD_BAND = 12000,
    TILE_SIDE = 64,
    /* A tile is stored as upright strips, so that any block of samples as wide as a strip is one
     * vector. The two spare rows keep the strips from sharing lines of the cache. */
    STRIP_WIDTH = 4,
    STRIP_SIZE = STRIP_WIDTH * (TILE_SIDE + 2),
    TILE_SIZE = STRIP_SIZE * TILE_SIDE / STRIP_WIDTH,
    OPEN_BATCHES = 8,
    NO_FACET = -1,
    CACHED_POINTS = 50000, /* with more than this, it pays to fetch vertices ahead of need */
};

/* The first sample at or after a Point, held to the picture: its column, and above bit 16 its row.
 * A triangle holds no sample if its corners agree on either, and four bytes are enough to tell. */
typedef int32_t Anchor;
enum { OUT_OF_REACH = 0x8000 }; /* in an Anchor: it cannot be projected, and needs clipping */

/* In subsamples, y down, placed so that samples lie at whole multiples of SUBSAMPLES. */
typedef struct {
    int32_t x, y;
    float depth, inverse_w;
} Point;

/* Samples from (left, top) up to but not including (right, bottom). */
typedef struct {
    int left, top, right, bottom;
} Box;

typedef struct {
    const Mesh *mesh;
    Material material;
    int first_point, first_triangle; /* counted through all the draws of a pass */
} Draw;

/* A triangle in a bin, wound clockwise on the screen. */
typedef struct {
    int corners[3];
    uint16_t draw;
    bool clipped; /* its corners are in its Share, not in its draw's mesh */
} Entry;

typedef LIST_OF(Entry) Bin;

/* A run of the pass's triangles, which one job bins. Tiles read the shares in order. */
typedef struct {
    LIST_OF(Bin) bins; /* two for each tile: opaque, then blended */
    Mesh clipped;
    LIST_OF(Point) clipped_points;
} Share;

typedef struct {
    RenderPass pass;
    bool perspective;
    int width, height;                 /* in samples */
    int tile_side;                     /* whole pixels and whole blocks, up to TILE_SIDE */
    int columns, rows;                 /* of tiles */
    uint16_t tile_at[RASTER_MAX_SIDE]; /* the column or row of tiles that a sample is in */
    LIST_OF(Draw) draws;
    LIST_OF(Point) points;
    LIST_OF(Anchor) anchors; /* one for each point */
    int triangle_count;
    Share shares[MAX_WORKERS];
    int share_count;
} Frame;

enum { GROUP = 8 }; /* a multiple of any LANES */

/* Triangles that may be seen in a tile, with what it takes to shade them. At a sample (dx, dy)
 * from corner 0, corner i + 1 weighs dx * per_x[i] + dy * per_y[i], before perspective. */
typedef struct {
    float x[GROUP], y[GROUP]; /* corner 0, in samples from the tile's corner */
    float per_x[2][GROUP], per_y[2][GROUP];
    const Entry *entries[GROUP];
    const Mesh *mesh[GROUP];
    const Point *points[GROUP];
} Facets;

/* Blocks of a tile, one below another, in which a facet is seen. */
typedef struct {
    int32_t facet;
    uint8_t x, y, blocks;
} Sighting;

/* Fragments of one draw that wait to be shaded together, and where their colours go. */
typedef struct {
    CACHE_ALIGNED int32_t masks[MAX_FRAGMENTS];
    Fragments fragments;
    int places[MAX_FRAGMENTS]; /* in the tile; set for each vector's first fragment */
    const Draw *draw;
    int last_place; /* of the latest vector, if other facets may yet be merged into it */
} Batch;

/* One worker's room for the tile in hand. */
typedef struct {
    CACHE_ALIGNED float depths[TILE_SIZE];
    int32_t seen[TILE_SIZE]; /* the facet at each sample, or NO_FACET */
    Pixel colors[TILE_SIZE];
    Batch batches[OPEN_BATCHES];
    Sighting wholes[TILE_SIZE / 2], parts[TILE_SIZE]; /* runs that a facet fills, and all else */
    LIST_OF(Facets) facets;                           /* facet i is in group i / GROUP */
    int facet_count;
    float farthest; /* no sample's depth is beyond this */
    Box box;        /* in the picture */
    Box touched;    /* in the tile: what has been covered and not yet shaded */
} Tile;

static inline int tile_place(int x, int y)
{
    return (x >> 2) * STRIP_SIZE + y * STRIP_WIDTH + (x & 3);
}

/* Twice the area, above zero when the corners run clockwise on the screen. */
static inline int64_t signed_area(const Point *a, const Point *b, const Point *c)
{
    return (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(b->y - a->y) * (c->x - a->x);
}

typedef void ProjectKernel(const Frame *frame, const Vec3 *positions, int count, Point *points,
                           Anchor *anchors);
typedef void TileKernel(const Frame *frame, int index, Tile *tile);
KERNEL_DECLARE(ProjectKernel *, project_kernel);
KERNEL_DECLARE(TileKernel *, tile_kernel);

/* Bins the share's part of the frame's triangles. */
void bin_share(const Frame *frame, int index, Share *share);
/* Adds to the share's clipped corners the polygon that is left in reach, and returns its size. */
int clip_triangle(const Frame *frame, int draw, const Triangle *triangle, Share *share);
void resolve_tile(const Frame *frame, Tile *tile);
/* Gives each of the tile's samples the colour of its pixel in the target. */
void resolve_in_reverse(const Frame *frame, Tile *tile);
#endif
