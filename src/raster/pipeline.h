/* raster/pipeline.h: the data that the fast rasterizer's steps hand to one another. It is private
 * to this folder. Read reference.c first: it derives the mathematics, and this is only about speed.
 *
 *   step          what it does                                       file              reference
 *   project       turns each vertex into a ScreenVertex              project.kernel.c  1, 3
 *   clip, bin     culls, and lists each triangle in its tiles        clip.c, bin.c     2, 4
 *   then, one tile at a time:                                        tile.kernel.c
 *     set up      finds the edge functions of LANES triangles        setup.h           5, 6
 *     cover       does the edge tests and the depth test             coverage.h        5, 7
 *     interpolate finds attributes, and calls the shaders            interpolate.h     6, 8
 *     quads       finds 2x2 samples that can be shaded as one        quads.h
 *     texture     filters the texture of a triangle that has one   sampler.h         9
 *     resolve     averages the samples into pixels                   resolve.c
 *
 * Four ideas make it differ from the reference. Each file explains its smaller tricks.
 *
 * Tiles (sort-middle binning). The reference finishes one triangle at a time, anywhere in the
 * picture. Here a tile's colours and depths stay in the cache while all of its triangles are drawn,
 * and threads take different tiles, so they need no lock on any pixel.
 *
 * SIMD. One instruction works on LANES vertices, triangles or samples (see base/lanes.h).
 * LANES is 8 with AVX2, 4 with SSE2 or NEON, and 1 in plain C.
 *
 * A visibility buffer (deferred shading). The reference shades whatever passes the depth test, even
 * if a nearer triangle then overwrites it. Here the test stores only a triangle's id, and shading
 * waits until the winner is known, so hidden surfaces are not shaded.
 *
 * Supersampling. The picture is drawn at several samples to a pixel and averaged, to smooth its
 * edges. What the reference calls a pixel is a sample here. */
#ifndef EELTANK_RASTER_PIPELINE_H
#define EELTANK_RASTER_PIPELINE_H
#include "raster/raster.h"
#include "raster/surface.h"

enum {
    TILE_SIDE = 64,
    /* A tile is stored as vertical strips, so that a block of samples as wide as a strip is one
     * vector. Two spare rows keep the strips from all mapping to the same cache sets. */
    STRIP_WIDTH = 4,
    STRIP_SIZE = STRIP_WIDTH * (TILE_SIDE + 2),
    TILE_SIZE = STRIP_SIZE * TILE_SIDE / STRIP_WIDTH,
    /* The grid of quads is stored as more strips, from this column on. */
    QUAD_GRID = TILE_SIDE,
    TILE_AND_QUADS_SIZE = TILE_SIZE * 3 / 2,
    /* A tile collects fragments for this many draw calls at once. */
    OPEN_BATCHES = 8,
    NO_TRIANGLE = -1,
    CACHED_POINTS = 50000, /* With more vertices than this, it pays to prefetch them. */
};

/* The first sample at or after a ScreenVertex, clamped to the picture: its column in the low 16
 * bits, and its row in the high ones. A triangle covers no sample if its corners agree on either,
 * so binning can reject it after reading only four bytes for each vertex. */
typedef int32_t PackedSample;
/* This bit of a PackedSample says that the vertex is outside the clip planes. */
enum { NEEDS_CLIP = 0x8000 };

/* A projected vertex. x and y are in subsamples, with y down. They are half a sample less than the
 * reference's, so that sample centres lie at whole multiples of SUBPIXEL_STEPS. */
typedef struct {
    int32_t x, y;
    float depth, inverse_w;
} ScreenVertex;

/* A rectangle of samples, from (left, top) up to but not including (right, bottom). */
typedef struct {
    int left, top, right, bottom;
} SampleBox;

typedef struct {
    const Mesh *mesh;
    Material material;
    int first_point, first_triangle; /* These count through all the draw calls of a pass. */
} DrawCall;

/* A triangle in a tile's bin. Its corners are vertex indices, and run clockwise on the screen. */
typedef struct {
    int corners[3];
    uint16_t draw;
    bool clipped; /* The corners index its BinSet's clipped mesh, not its draw call's. */
} BinnedTriangle;

typedef LIST_OF(BinnedTriangle) Bin;

/* The bins that one job fills, from a consecutive range of the pass's triangles. Jobs write to no
 * common list, and tiles read the sets in order, so the drawing order is kept without a lock. */
typedef struct {
    LIST_OF(Bin) bins; /* Each tile has two: opaque, then blended. */
    /* The vertices of clipped polygons, and their projections. */
    Mesh clipped;
    LIST_OF(ScreenVertex) clipped_points;
} BinSet;

/* Where the columns and rows of a Tile's arrays are shaded, in samples from its corner. Each row is
 * repeated STRIP_WIDTH times, so that a block's positions are two loads and no arithmetic. */
typedef struct {
    float x[2 * TILE_SIDE], y[STRIP_WIDTH * (TILE_SIDE + 2)];
} SampleGrid;

typedef struct {
    RenderPass pass;
    SampleGrid sample_grid, quad_grid;
    bool perspective;
    bool has_quads;    /* Some draw call may be shaded by quads. */
    int width, height; /* in samples */
    int tile_side;     /* in samples: whole pixels and blocks, up to TILE_SIDE */
    int columns, rows; /* of tiles */
    /* Maps a sample's column or row to its tile's, to save a division. */
    uint16_t tile_at[RASTER_MAX_SIDE];
    LIST_OF(DrawCall) draws;
    LIST_OF(ScreenVertex) points;
    LIST_OF(PackedSample) packed; /* There is one for each of `points`. */
    int triangle_count;
    BinSet sets[MAX_WORKERS];
    int set_count;
} RasterFrame;

enum { GROUP = 8 }; /* This is a multiple of every value of LANES. */

/* What it takes to shade GROUP of a tile's triangles. Barycentric coordinates are linear across the
 * screen, so each is kept as a plane. At a sample (dx, dy) from corner 0, and before perspective
 * correction, the weight of corner i + 1 is dx * per_x[i] + dy * per_y[i]. */
typedef struct {
    float x[GROUP], y[GROUP]; /* corner 0, in samples from the tile's corner */
    float per_x[2][GROUP], per_y[2][GROUP];
    const BinnedTriangle *entries[GROUP];
    const Mesh *mesh[GROUP];
    const ScreenVertex *points[GROUP];
} BarycentricPlanes;

/* A vertical run of blocks in which one triangle is visible. x and y are in samples from the tile's
 * corner. */
typedef struct {
    int32_t id;
    uint8_t x, y, blocks;
} BlockRun;

/* Fragments of one draw call that wait to be shaded together, and where their colours go. */
typedef struct {
    CACHE_ALIGNED int32_t masks[MAX_FRAGMENTS];
    Fragments fragments;
    float opacities[MAX_FRAGMENTS]; /* Only a mesh with surfaces has these. */
    /* Each vector's tile_offset(), stored at the index of its first fragment. */
    int offsets[MAX_FRAGMENTS];
    const DrawCall *draw;
    /* The offset of the latest vector if other triangles may still be merged into it, or -1. */
    int last_offset;
} FragmentBatch;

/* One worker's scratch memory for the tile that it is drawing. tile_offset() indexes the
 * samples. */
typedef struct {
    CACHE_ALIGNED float depths[TILE_SIZE];
    /* The visibility buffer: the triangle that is seen at each sample, or NO_TRIANGLE. */
    int32_t triangle_ids[TILE_AND_QUADS_SIZE];
    Pixel colors[TILE_AND_QUADS_SIZE];
    FragmentBatch batches[OPEN_BATCHES];
    /* The runs that one triangle fills, and each triangle's part of every other block. */
    BlockRun whole_runs[TILE_SIZE / 2], partial_blocks[TILE_SIZE];
    LIST_OF(BarycentricPlanes) planes; /* Triangle `id` is in group id / GROUP. */
    LIST_OF(uint32_t) quad_keys;       /* There is one for each id; see quad_key(). */
    bool has_quads;                    /* Some triangle of this layer may be shaded by quads. */
    const SampleGrid *grid;            /* what is being shaded */
    int id_count;
    float farthest;    /* No sample's depth is beyond this. */
    SampleBox box;     /* the tile's position in the picture */
    SampleBox touched; /* what is covered but not yet shaded, from the tile's corner */
} Tile;

/* The index of a sample in a Tile's arrays. x and y are in samples from the tile's corner. */
static inline int tile_offset(int x, int y)
{
    return (x >> 2) * STRIP_SIZE + y * STRIP_WIDTH + (x & 3);
}

/* Returns twice the triangle's area, positive if it is clockwise: the reference's
 * edge_function(). */
static inline int64_t signed_area(const ScreenVertex *a, const ScreenVertex *b,
                                  const ScreenVertex *c)
{
    return (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(b->y - a->y) * (c->x - a->x);
}

typedef void ProjectKernel(const RasterFrame *frame, const Vec3 *positions, int count,
                           ScreenVertex *points, PackedSample *packed);
typedef void TileKernel(const RasterFrame *frame, int index, Tile *tile);
KERNEL_DECLARE(ProjectKernel *, project_kernel);
KERNEL_DECLARE(TileKernel *, tile_kernel);

/* Fills bin set number `index` from its range of the frame's triangles. */
void bin_triangles(const RasterFrame *frame, int index, BinSet *set);
/* Clips a triangle, adds the polygon that is left to the set's clipped vertices, and returns how
 * many vertices it has. */
int clip_triangle(const RasterFrame *frame, int draw, const Triangle *triangle, BinSet *set);
/* These write the finished tile to the target's depth and colour planes, if it has them. */
void resolve_depths(const RasterFrame *frame, Tile *tile);
void resolve_colors(const RasterFrame *frame, Tile *tile);
/* Gives each of the tile's samples the colour of its pixel in the target, for an overlay pass. */
void tile_load(const RasterFrame *frame, Tile *tile);
#endif
