/* raster/interpolate.h: barycentric, perspective-correct interpolation of attributes (steps 6 and 8
 * of reference.c), and the calls to shaders. It is part of tile.kernel.c.
 *
 * The reference shades one pixel at a time, as it goes. This reads the finished visibility buffer,
 * and queues fragments in batches, so that a shader is one tight loop over whole vectors. The
 * samples of a block may see several triangles. Their attributes are merged into one vector for
 * each draw call, so a costly material runs about once for each block, however fine its mesh. */
#ifndef EELTANK_RASTER_INTERPOLATE_H
#define EELTANK_RASTER_INTERPOLATE_H
#include "base/lanes_vec3.h"
#include "sampler.h"
#include "setup.h"

/* Stores a shaded batch's colours in the tile, with the material's importance in the top byte. */
LANES_INLINE void put_colors(const FragmentBatch *batch, Tile *tile, bool blended)
{
    const int count = batch->fragments.count;
    const int32_t importance = batch->draw->material.importance;
    for (int i = 0; i < count; i += LANES) {
        Pixel *to = &tile->colors[batch->offsets[i]];
        const Ints behind = ints_load(to);
        Ints weight = ints_of((int32_t)((Pixel)importance << 24));
        if (blended)
            weight = ints_select(ints_less(behind >> 24 & 255, ints_of(importance)), weight,
                                 behind & ~PIXEL_COLOR_MASK);
        const Ints color = ints_load(&batch->fragments.colors[i]) | weight;
        ints_store(to, ints_select(ints_load(&batch->masks[i]), color, behind));
    }
}

/* Alpha blending: mixes a shaded batch's colours with those behind them. */
static void blend_by_opacity(FragmentBatch *batch, const Tile *tile)
{
    for (int i = 0; i < batch->fragments.count; i += LANES) {
        Pixel *colors = &batch->fragments.colors[i];
        const Vec3s behind = pixel_to_color(ints_load(&tile->colors[batch->offsets[i]]));
        ints_store(colors, color_to_pixel(vec3s_mix(behind, pixel_to_color(ints_load(colors)),
                                                    floats_load(&batch->opacities[i]))));
    }
}

/* Runs the material's shader on the batch, stores the colours in the tile, and empties the
 * batch. */
static void batch_flush(FragmentBatch *batch, Tile *tile)
{
    Fragments *fragments = &batch->fragments;
    if (fragments->count == 0)
        return;
    const Material *material = &batch->draw->material;
    for (int i = 0; material->blended && i < fragments->count; i += LANES)
        ints_store(&fragments->colors[i], ints_load(&tile->colors[batch->offsets[i]]));
    material->shader(material->uniforms, fragments);
    if (batch->draw->mesh->surface_count > 0)
        blend_by_opacity(batch, tile);
    if (material->blended)
        put_colors(batch, tile, true);
    else
        put_colors(batch, tile, false);
    fragments->count = 0;
    batch->last_offset = -1;
}

/* One of the tile's triangles, looked up by its id. */
typedef struct {
    const BarycentricPlanes *group;
    int index;
    const BinnedTriangle *entry;
    const SampleGrid *grid;
} TileTriangle;

LANES_INLINE TileTriangle triangle_with_id(const Tile *tile, int32_t id)
{
    const BarycentricPlanes *group = &tile->planes.items[(uint32_t)id / GROUP];
    const int index = (int)((uint32_t)id % GROUP);
    return (TileTriangle){group, index, group->entries[index], tile->grid};
}

typedef struct {
    Floats first, second, third; /* the weights of the three corners */
} Barycentric;

/* Returns the barycentric coordinates of the block at (x, y). Setup has already divided by the
 * area, and the first weight is what the other two leave. An orthographic pass has the same w
 * everywhere, so it skips the perspective correction and its division. */
LANES_INLINE Barycentric barycentric_at(TileTriangle triangle, int x, int y, bool perspective)
{
    const BarycentricPlanes *group = triangle.group;
    const int i = triangle.index;
    const Floats dx = floats_from_bits(ints_load_rows(&triangle.grid->x[x], 0)) - group->x[i];
    const Floats dy = floats_load(&triangle.grid->y[y * STRIP_WIDTH]) - group->y[i];
    const Floats second = dx * group->per_x[0][i] + dy * group->per_y[0][i];
    const Floats third = dx * group->per_x[1][i] + dy * group->per_y[1][i];
    const Barycentric flat = {1.0f - second - third, second, third};
    if (!perspective)
        return flat;
    /* Perspective correction: divide each weight by its corner's w, and scale them to sum to 1. */
    const ScreenVertex *points = group->points[i];
    const Barycentric over_w = {flat.first * points[triangle.entry->corners[0]].inverse_w,
                                second * points[triangle.entry->corners[1]].inverse_w,
                                third * points[triangle.entry->corners[2]].inverse_w};
    const Floats w = 1.0f / (over_w.first + over_w.second + over_w.third);
    return (Barycentric){over_w.first * w, over_w.second * w, over_w.third * w};
}

LANES_INLINE void merge_into(float *to, Floats value, const Ints *mask)
{
    floats_store(to, mask ? floats_select(*mask, value, floats_load(to)) : value);
}

/* Interpolates the `wanted` attributes into `blocks` vectors of fragments, starting at fragment
 * `at`. It writes only the lanes in the mask `merge`, or all of them if that is NULL. */
LANES_INLINE void write_attributes(FragmentBatch *batch, int at, unsigned wanted,
                                   TileTriangle triangle, const Barycentric *weights, int blocks,
                                   const Ints *merge)
{
    const Mesh *mesh = triangle.group->mesh[triangle.index];
    for (; wanted; wanted &= wanted - 1) {
        const int attribute = lowest_bit(wanted);
        const Vec3s a = vec3s_of(mesh->attributes[attribute][triangle.entry->corners[0]]);
        const Vec3s b = vec3s_of(mesh->attributes[attribute][triangle.entry->corners[1]]);
        const Vec3s c = vec3s_of(mesh->attributes[attribute][triangle.entry->corners[2]]);
        float(*planes)[MAX_FRAGMENTS] = batch->fragments.attributes[attribute];
        for (int i = 0; i < blocks; i++) {
            const Barycentric w = weights[i];
            merge_into(&planes[0][at + i * LANES], a.x * w.first + b.x * w.second + c.x * w.third,
                       merge);
            merge_into(&planes[1][at + i * LANES], a.y * w.first + b.y * w.second + c.y * w.third,
                       merge);
            merge_into(&planes[2][at + i * LANES], a.z * w.first + b.z * w.second + c.z * w.third,
                       merge);
        }
    }
}

/* A translucent surface counts as opaque where its alpha is above this. */
#define OPAQUE_ALPHA 0.98f

LANES_INLINE Vec3 corner_texcoord(TileTriangle triangle, int corner)
{
    const Mesh *mesh = triangle.group->mesh[triangle.index];
    return mesh->attributes[ATTRIBUTE_TEXCOORD][triangle.entry->corners[corner]];
}

LANES_INLINE const Surface *surface_of(const RasterFrame *frame, TileTriangle triangle)
{
    return surface_at(frame->draws.items[triangle.entry->draw].mesh, corner_texcoord(triangle, 0));
}

/* Measuring from the first corner keeps the result exact when all three are equal. */
LANES_INLINE TexCoords texcoords_at(TileTriangle triangle, Barycentric weights)
{
    const Vec3 a = corner_texcoord(triangle, 0);
    const Vec3 b = vec3_sub(corner_texcoord(triangle, 1), a);
    const Vec3 c = vec3_sub(corner_texcoord(triangle, 2), a);
    return (TexCoords){a.x + b.x * weights.second + c.x * weights.third,
                       a.y + b.y * weights.second + c.y * weights.third};
}

/* Returns the triangle's texture in the block at (x, y). */
static Texels sample_surface(const RasterFrame *frame, const Surface *surface,
                             TileTriangle triangle, int x, int y)
{
    Barycentric weights = barycentric_at(triangle, x, y, frame->perspective);
    if (surface->palette) {
        weights.second += (1.0f / 3 - weights.second) * PALETTE_INSET;
        weights.third += (1.0f / 3 - weights.third) * PALETTE_INSET;
        return sample_nearest(surface->mipmap, texcoords_at(triangle, weights));
    }
    return sample_trilinear(
        surface->mipmap, texcoords_at(triangle, weights),
        texcoords_at(triangle, barycentric_at(triangle, x + 1, y, frame->perspective)),
        texcoords_at(triangle, barycentric_at(triangle, x, y + 1, frame->perspective)));
}

/* Textures the `mask` lanes of the vector at fragment `at`, which is the block at (x, y). */
static void apply_surface(const RasterFrame *frame, FragmentBatch *batch, int at,
                          TileTriangle triangle, int x, int y, Ints mask)
{
    const Surface *surface = surface_of(frame, triangle);
    Floats opacity = floats_of(1);
    if (surface) {
        const Texels texels = sample_surface(frame, surface, triangle, x, y);
        const Vec3s color =
            vec3s_scale(texels.color, 1.0f / floats_max(texels.alpha, floats_of(1e-3f)));
        const Floats channels[] = {color.x, color.y, color.z};
        const Vec3 texcoord = surface->shader_texcoord;
        const float constants[] = {texcoord.x, texcoord.y, texcoord.z};
        for (int i = 0; i < 3; i++) {
            float *channel = &batch->fragments.attributes[ATTRIBUTE_COLOR][i][at];
            merge_into(channel, floats_load(channel) * channels[i], &mask);
            merge_into(&batch->fragments.attributes[ATTRIBUTE_TEXCOORD][i][at],
                       floats_of(constants[i]), &mask);
        }
        const Floats alpha = texels.alpha * surface->opacity;
        if (surface->alpha_mode == SURFACE_TRANSLUCENT)
            opacity = floats_select(floats_less(floats_of(OPAQUE_ALPHA), alpha), opacity, alpha);
    }
    merge_into(&batch->opacities[at], opacity, &mask);
}

/* Returns the batch of the triangle's draw call, flushed if it cannot take that many more
 * blocks. */
LANES_INLINE FragmentBatch *batch_for(const RasterFrame *frame, Tile *tile, TileTriangle triangle,
                                      int blocks)
{
    const unsigned number = triangle.entry->draw;
    const DrawCall *draw = &frame->draws.items[number];
    FragmentBatch *batch = &tile->batches[number % OPEN_BATCHES];
    if (batch->draw != draw || batch->fragments.count + blocks * LANES > MAX_FRAGMENTS) {
        batch_flush(batch, tile);
        batch->draw = draw;
        batch->last_offset = -1;
    }
    return batch;
}

/* Queues a run of blocks that one triangle fills. Its vertices are fetched once for the whole
 * run. */
LANES_INLINE void queue_whole_blocks(const RasterFrame *frame, Tile *tile, BlockRun run)
{
    const TileTriangle triangle = triangle_with_id(tile, run.id);
    FragmentBatch *batch = batch_for(frame, tile, triangle, run.blocks);
    const int at = batch->fragments.count;
    Barycentric weights[TILE_SIDE / BLOCK_HEIGHT];
    for (int i = 0; i < run.blocks; i++) {
        const int y = run.y + i * BLOCK_HEIGHT;
        weights[i] = barycentric_at(triangle, run.x, y, frame->perspective);
        batch->offsets[at + i * LANES] = tile_offset(run.x, y);
        ints_store(&batch->masks[at + i * LANES], ints_of(-1));
    }
    batch->fragments.count += run.blocks * LANES;
    write_attributes(batch, at, batch->draw->material.attributes, triangle, weights, run.blocks,
                     NULL);
    if (batch->draw->mesh->surface_count > 0)
        for (int i = 0; i < run.blocks; i++)
            apply_surface(frame, batch, at + i * LANES, triangle, run.x, run.y + i * BLOCK_HEIGHT,
                          ints_of(-1));
}

/* Queues partial blocks for as long as they belong to one draw call and its batch has space, and
 * returns the first that is left. Whether one joins the latest vector or begins a new one is
 * unpredictable, so masks decide it instead of a branch, in registers instead of in the batch. */
LANES_INLINE const BlockRun *queue_partial_blocks(const RasterFrame *frame, Tile *tile,
                                                  const BlockRun *part, const BlockRun *end,
                                                  bool perspective, bool textured)
{
    TileTriangle triangle = triangle_with_id(tile, part->id);
    FragmentBatch *batch = batch_for(frame, tile, triangle, 1);
    const unsigned draw = triangle.entry->draw;
    const unsigned attributes = batch->draw->material.attributes;
    int count = batch->fragments.count;
    int last_offset = batch->last_offset;
    Ints merged = ints_load(&batch->masks[int_max(count - LANES, 0)]);
    do {
        const int offset = tile_offset(part->x, part->y);
        const int32_t joins = -(last_offset == offset);
        const int at = count - (joins & LANES);
        const Ints mask = ints_equal(ints_load(&tile->triangle_ids[offset]), ints_of(part->id));
        const Barycentric weights = barycentric_at(triangle, part->x, part->y, perspective);
        count = at + LANES;
        last_offset = batch->offsets[at] = offset;
        merged = (merged & joins) | mask;
        ints_store(&batch->masks[at], merged);
        write_attributes(batch, at, attributes, triangle, &weights, 1, &mask);
        if (textured)
            apply_surface(frame, batch, at, triangle, part->x, part->y, mask);
        if (++part == end)
            break;
        triangle = triangle_with_id(tile, part->id);
    } while (triangle.entry->draw == draw && count < MAX_FRAGMENTS);
    batch->fragments.count = count;
    batch->last_offset = last_offset;
    return part;
}

/* The ends of the tile's two lists of runs. There are two so that no branch must tell whole blocks
 * from partial ones. */
typedef struct {
    BlockRun *whole, *part;
} RunLists;

/* Lists the first triangle among the `waiting` lanes of a block, if there are any, and returns the
 * lanes that see other triangles. */
LANES_INLINE unsigned list_one_triangle(const int32_t *triangle_ids, unsigned waiting, BlockRun at,
                                        RunLists *lists)
{
    at.id = triangle_ids[lowest_bit(waiting | 1U << (LANES - 1))];
    *lists->part = at;
    lists->part += waiting != 0;
    return waiting & ~lanes_bits(ints_equal(ints_load(triangle_ids), ints_of(at.id)));
}

/* Returns a mask whose bit i is set if block i of the column and the block above it are both filled
 * by the same one triangle. */
LANES_INLINE uint64_t find_repeats(const int32_t *triangle_ids, int blocks)
{
    uint64_t repeats = 0;
    for (int i = blocks - 1; i > 0; i--) {
        const int32_t *block = triangle_ids + i * BLOCK_STEP;
        const Ints triangle = ints_of(*block);
        const Ints same = ints_equal(ints_load(block), triangle) &
                          ints_equal(ints_load(block - BLOCK_STEP), triangle);
        repeats = 2 * repeats + (lanes_bits(same) == ALL_LANES);
    }
    return 2 * repeats;
}

/* Run-length encodes one column of the visibility buffer into whole runs and partial blocks. */
LANES_INLINE void list_column_runs(const Tile *tile, int x, int top, int blocks, RunLists *lists)
{
    const int32_t *column = &tile->triangle_ids[tile_offset(x, top)];
    const uint64_t repeats = find_repeats(column, blocks);
    const uint64_t in_runs = repeats | repeats >> 1;
    for (uint64_t starts = in_runs & ~repeats; starts; starts &= starts - 1) {
        const int i = lowest_bit(starts);
        const int length = 1 + lowest_bit(~(repeats >> i >> 1));
        *lists->whole = (BlockRun){column[i * BLOCK_STEP], (uint8_t)x,
                                   (uint8_t)(top + i * BLOCK_HEIGHT), (uint8_t)length};
        lists->whole += column[i * BLOCK_STEP] != NO_TRIANGLE;
    }
    for (uint64_t rest = ~in_runs & (UINT64_MAX >> (64 - blocks)); rest; rest &= rest - 1) {
        const int32_t *triangle_ids = column + lowest_bit(rest) * BLOCK_STEP;
        const BlockRun at = {0, (uint8_t)x, (uint8_t)(top + lowest_bit(rest) * BLOCK_HEIGHT), 1};
        /* Most such blocks see two or three triangles, so three tries cost less than a branch. */
        unsigned waiting = lanes_bits(ints_load(triangle_ids) >> 31) ^ ALL_LANES;
        UNROLLED
        for (int i = 0; i < int_min(LANES, 3); i++)
            waiting = list_one_triangle(triangle_ids, waiting, at, lists);
        while (waiting)
            waiting = list_one_triangle(triangle_ids, waiting, at, lists);
    }
}

/* Shades what the visibility buffer holds in the box. `columns` has a bit for each column that may
 * hold anything. */
static void shade_box(const RasterFrame *frame, Tile *tile, SampleBox box, uint64_t columns)
{
    const int blocks = (box.bottom - box.top + BLOCK_HEIGHT - 1) / BLOCK_HEIGHT;
    RunLists ends = {tile->whole_runs, tile->partial_blocks};
    for (int x = box.left; x < box.right && blocks > 0; x += BLOCK_WIDTH)
        if (columns >> x % TILE_SIDE & 1)
            list_column_runs(tile, x, box.top, blocks, &ends);

    for (const BlockRun *run = tile->whole_runs; run < ends.whole; run++)
        queue_whole_blocks(frame, tile, *run);
    for (const BlockRun *part = tile->partial_blocks; part < ends.part;) {
        const int draw = triangle_with_id(tile, part->id).entry->draw;
        if (frame->draws.items[draw].mesh->surface_count > 0)
            part = queue_partial_blocks(frame, tile, part, ends.part, frame->perspective, true);
        else if (frame->perspective)
            part = queue_partial_blocks(frame, tile, part, ends.part, true, false);
        else
            part = queue_partial_blocks(frame, tile, part, ends.part, false, false);
    }
    for (int i = 0; i < OPEN_BATCHES; i++)
        batch_flush(&tile->batches[i], tile);
}
#endif
