/* raster/pipeline.h: the data that the fast rasterizer's steps hand to one another. It is private
 * to this folder. Read reference.c first: it derives the mathematics, and this is only about speed.
 *
 *   step          what it does                                       file              reference
 *   project       turns each vertex into a ScreenVertex              project.kernel.c  1, 3
 *   clip, bin     culls, and lists each triangle in its tiles        clip.c, bin.c     2, 4
 *   then, one tile at a time:                                        tile.kernel.c
 *     set up      finds the edge functions of LANES triangles        setup.h           5, 6
 *     cover       does the edge tests and the depth test             coverage.h        5, 7
 *     quads       finds 2x2 samples that can be shaded as one        quads.h
 *     compact     lists the visible samples, triangle by triangle    visibility.h
 *     interpolate finds attributes, and calls the shaders            interpolate.h     6, 8
 *     texture     filters the texture of a triangle that has one     sampler.h         9
 *     blend       lays a translucent layer over the colours          blend.h
 *     resolve     averages the samples into pixels                   resolve.c
 *
 * Four ideas make it differ from the reference. Each file explains its smaller tricks.
 *
 * Tiles (sort-middle binning). The reference finishes one triangle at a time, anywhere in the
 * picture. Here a tile's colours and depths stay in the cache while all of its triangles are drawn,
 * and threads take different tiles, so they need no lock on any pixel.
 *
 * SIMD. One instruction works on LANES vertices, triangles or samples (see base/lanes.h).
 * LANES is 16 with AVX-512, 8 with AVX2, 4 with SSE2 or NEON, and 1 in plain C.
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
     * vector. Four spare rows keep the strips from all mapping to the same cache sets. */
    STRIP_WIDTH = 4,
    STRIP_SIZE = STRIP_WIDTH * (TILE_SIDE + 4),
    TILE_SIZE = STRIP_SIZE * TILE_SIDE / STRIP_WIDTH,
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

typedef struct {
    RenderPass pass;
    bool perspective;
    int width, height; /* in samples */
    int tile_side;     /* in samples: whole pixels and blocks, up to TILE_SIDE */
    int columns, rows; /* of tiles */
    /* Maps a sample's column or row to its tile's, to save a division. */
    uint16_t tile_at[RASTER_MAX_SIDE];
    /* PackedSamples that agree in these bits are in the same tile. */
    PackedSample tile_bits;
    LIST_OF(DrawCall) draws;
    LIST_OF(ScreenVertex) points;
    LIST_OF(PackedSample) packed; /* There is one for each of `points`. */
    int triangle_count;
    BinSet sets[MAX_WORKERS];
    int set_count;
} RasterFrame;

typedef struct TriangleGroup TriangleGroup; /* Its size depends on LANES; see setup.h. */

/* What the visibility buffer holds for a sample: the id of the triangle that is seen there, shifted
 * left by TAG_BITS, with TagFlags below it. */
typedef int32_t TriangleTag;
enum { NO_TRIANGLE = -1, TAG_BITS = 3 };
typedef enum {
    TAG_MERGED = 1,     /* The sample stands for its whole quad. */
    TAG_MAY_MERGE = 2,  /* The triangle's shading rate is not SHADE_EACH_SAMPLE. */
    TAG_IN_SURFACE = 4, /* Its shading rate is SHADE_QUADS_IN_SURFACE. */
} TagFlag;

/* A place in a tile: its tile_offset() in the high 16 bits, then y and x in 8 bits each. Those two
 * are in half samples from the tile's corner, because a quad is shaded at its centre. */
typedef int32_t TilePlace;

/* Blocks that a triangle touches, one below another. Other triangles may hide it there. */
typedef struct {
    TriangleTag tag;
    TilePlace place; /* the first block's */
    int32_t blocks;
} BlockRun;

#define TRANSPARENT UINT32_C(0xff000000)

/* One worker's scratch memory for the tile that it is drawing. tile_offset() indexes the
 * samples. */
typedef struct {
    CACHE_ALIGNED float depths[TILE_SIZE];
    TriangleTag tags[TILE_SIZE]; /* the visibility buffer */
    Pixel colors[TILE_SIZE];
    /* A blended layer is shaded here. Blending it into `colors` leaves it TRANSPARENT again. */
    Pixel layer[TILE_SIZE];
    /* The visible samples of this layer, and their tags, in the order of their triangles. */
    TilePlace visible[TILE_SIZE];
    TriangleTag visible_tags[TILE_SIZE];
    /* Only a mesh with surfaces has opacities for its fragments. */
    float opacities[FRAGMENT_STRIDE];
    Fragments fragments;
    /* At most TILE_SIZE runs are visible, and a group adds at most as many again. The rest of the
     * room makes it rare that reserve_covered() has to drop the hidden ones. */
    BlockRun covered[3 * TILE_SIZE], *covered_end;
    LIST_OF(TriangleGroup) groups; /* Triangle `id` is in group id / LANES. */
    LIST_OF(uint32_t) quad_keys;   /* There is one for each id; see quad_keys(). */
    bool has_quads;                /* Some triangle of this layer may be shaded by quads. */
    float farthest;                /* No sample's depth is beyond this. */
    SampleBox box;                 /* the tile's position in the picture */
    SampleBox touched;             /* what is covered but not yet shaded, from the tile's corner */
} Tile;

/* The index of a sample in a Tile's arrays. x and y are in samples from the tile's corner. */
static inline int tile_offset(int x, int y)
{
    return (x >> 2) * STRIP_SIZE + y * STRIP_WIDTH + (x & 3);
}

static inline TilePlace tile_place(int x, int y)
{
    return tile_offset(x, y) << 16 | 2 * y << 8 | 2 * x;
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
