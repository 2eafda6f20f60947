/* The fast rasterizer's entry points. raster_finish() runs the steps that pipeline.h describes, and
 * divides each into jobs for the thread pool. */
#include "raster/raster.h"

#include <assert.h>

#include "pipeline.h"

enum { POINTS_PER_JOB = 16384, MIN_TRIANGLES_PER_SET = 8192 };

struct Raster {
    Workers *workers;
    ProjectKernel *project;
    TileKernel *draw_tile;
    Tile *tiles; /* There is one for each worker. */
    RasterFrame frame;
};

Raster *raster_create(Workers *workers, Simd simd)
{
    Raster *raster = memory_zeroed(1, sizeof *raster);
    raster->workers = workers;
    raster->project = *KERNEL_CHOOSE(project_kernel, simd);
    raster->draw_tile = *KERNEL_CHOOSE(tile_kernel, simd);
    raster->tiles = memory_aligned(workers_count(workers), sizeof(Tile));
    for (int i = 0; i < workers_count(workers); i++)
        for (int offset = 0; offset < TILE_SIZE; offset++)
            raster->tiles[i].layer[offset] = TRANSPARENT;
    return raster;
}

static void bin_set_release(BinSet *set)
{
    for (int i = 0; i < set->bins.count; i++)
        free(set->bins.items[i].items);
    free(set->bins.items);
    mesh_release(&set->clipped);
    free(set->clipped_points.items);
}

void raster_destroy(Raster *raster)
{
    for (int i = 0; i < workers_count(raster->workers); i++) {
        free(raster->tiles[i].groups.items);
        free(raster->tiles[i].quad_keys.items);
        bin_set_release(&raster->frame.sets[i]);
    }
    free(raster->tiles);
    free(raster->frame.draws.items);
    free(raster->frame.points.items);
    free(raster->frame.packed.items);
    free(raster);
}

/* Records which tile each of `length` samples falls in, and returns the number of tiles. */
static int number_tiles(uint16_t *tile_at, int length, int tile_length)
{
    int tiles = 0;
    for (int start = 0; start < length; start += tile_length, tiles++)
        for (int i = start; i < int_min(start + tile_length, length); i++)
            tile_at[i] = (uint16_t)tiles;
    return tiles;
}

void raster_begin(Raster *raster, const RenderPass *pass)
{
    RasterFrame *frame = &raster->frame;
    const Vec4 w = pass->view_projection.w;
    frame->pass = *pass;
    frame->perspective = w.x != 0 || w.y != 0 || w.z != 0;
    frame->width = pass->target->width * pass->samples;
    frame->height = pass->target->height * pass->samples;
    assert(pass->samples >= 1 && pass->samples <= RASTER_MAX_SAMPLES);
    assert(frame->width <= RASTER_MAX_SIDE && frame->height <= RASTER_MAX_SIDE);

    frame->tile_side = TILE_SIDE - TILE_SIDE % (STRIP_WIDTH * pass->samples);
    frame->tile_bits = frame->tile_side == TILE_SIDE ? ~((TILE_SIDE - 1) * 0x10001) : ~0;
    frame->columns = number_tiles(frame->tile_at, frame->width, frame->tile_side);
    frame->rows = number_tiles(frame->tile_at, frame->height, frame->tile_side);
    frame->draws.count = frame->points.count = frame->triangle_count = 0;
}

void raster_draw(Raster *raster, const Mesh *mesh, const Material *material)
{
    RasterFrame *frame = &raster->frame;
    const DrawCall draw = {mesh, *material, frame->points.count, frame->triangle_count};
    assert(frame->draws.count < UINT16_MAX);
    LIST_APPEND(frame->draws, draw);
    LIST_RESIZE(frame->points, draw.first_point + mesh->vertex_count);
    LIST_RESIZE(frame->packed, frame->points.count);
    frame->triangle_count += mesh->triangles.count;
}

static void project_job(void *context, int index, int worker)
{
    (void)worker;
    const Raster *raster = context;
    const RasterFrame *frame = &raster->frame;
    for (int i = 0; i < frame->draws.count; i++) {
        const DrawCall *draw = &frame->draws.items[i];
        const int start = index * POINTS_PER_JOB - draw->first_point;
        const int first = int_max(start, 0);
        const int end = int_min(start + POINTS_PER_JOB, draw->mesh->vertex_count);
        if (first < end)
            raster->project(frame, draw->mesh->attributes[ATTRIBUTE_POSITION] + first, end - first,
                            frame->points.items + draw->first_point + first,
                            frame->packed.items + draw->first_point + first);
    }
}

static void bin_job(void *context, int index, int worker)
{
    (void)worker;
    Raster *raster = context;
    bin_triangles(&raster->frame, index, &raster->frame.sets[index]);
}

static void tile_job(void *context, int index, int worker)
{
    const Raster *raster = context;
    raster->draw_tile(&raster->frame, index, &raster->tiles[worker]);
}

/* Waking other threads for a small frame costs more than they would save. */
static bool is_small(const RasterFrame *frame)
{
    return frame->width * frame->height < 40000 && frame->triangle_count < 16000;
}

static void run(Raster *raster, int count, Job *job)
{
    if (!is_small(&raster->frame))
        workers_run(raster->workers, count, job, raster);
    else
        for (int index = 0; index < count; index++)
            job(raster, index, 0);
}

void raster_finish(Raster *raster)
{
    RasterFrame *frame = &raster->frame;
    frame->set_count =
        int_clamp(frame->triangle_count / MIN_TRIANGLES_PER_SET, 1, workers_count(raster->workers));
    const int point_jobs = (frame->points.count + POINTS_PER_JOB - 1) / POINTS_PER_JOB;
    run(raster, point_jobs, project_job);
    run(raster, frame->set_count, bin_job);
    run(raster, frame->columns * frame->rows, tile_job);
}
