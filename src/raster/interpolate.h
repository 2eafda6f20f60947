/* raster/interpolate.h: barycentric, perspective-correct interpolation of attributes (steps 6 and 8
 * of reference.c), and the calls to shaders. It is part of tile.kernel.c.
 *
 * The reference shades one pixel at a time, as it goes. This takes the list of visible samples, and
 * packs their attributes into batches of one draw call each. A shader is then one tight loop over
 * full vectors, however small the triangles are. */
#ifndef EELTANK_RASTER_INTERPOLATE_H
#define EELTANK_RASTER_INTERPOLATE_H
#include "base/lanes_vec3.h"
#include "sampler.h"
#include "setup.h"

/* One of the tile's triangles, looked up by its tag. */
typedef struct {
    const TriangleGroup *group;
    unsigned lane;
    const int *corners;
} TileTriangle;

LANES_INLINE TileTriangle tagged_triangle(const Tile *tile, TriangleTag tag)
{
    const unsigned id = (unsigned)tag >> TAG_BITS;
    const TriangleGroup *group = &tile->groups.items[id / LANES];
    return (TileTriangle){group, id % LANES, group->entries[id % LANES].corners};
}

typedef struct {
    Floats first, second, third; /* the weights of the three corners */
} Barycentric;

/* Returns the barycentric coordinates at the places. Setup has already divided by the
 * area, and the first weight is what the other two leave. An orthographic pass has the same w
 * everywhere, so it skips the perspective correction and its division. */
LANES_INLINE Barycentric barycentric_at(TileTriangle triangle, Ints places, bool perspective)
{
    const TriangleGroup *group = triangle.group;
    const unsigned i = triangle.lane;
    const Floats dx = floats_from_ints(places & 255) * 0.5f - group->x[i];
    const Floats dy = floats_from_ints(places >> 8 & 255) * 0.5f - group->y[i];
    const Floats second = dx * group->per_x[0][i] + dy * group->per_y[0][i];
    const Floats third = dx * group->per_x[1][i] + dy * group->per_y[1][i];
    const Barycentric flat = {1.0f - second - third, second, third};
    if (!perspective)
        return flat;
    /* Perspective correction: divide each weight by its corner's w, and scale them to sum to 1. */
    const ScreenVertex *points = group->points;
    const Barycentric over_w = {flat.first * points[triangle.corners[0]].inverse_w,
                                second * points[triangle.corners[1]].inverse_w,
                                third * points[triangle.corners[2]].inverse_w};
    const Floats w = 1.0f / (over_w.first + over_w.second + over_w.third);
    return (Barycentric){over_w.first * w, over_w.second * w, over_w.third * w};
}

/* Interpolates the `wanted` attributes into the vector of fragments that starts at `at`. */
LANES_INLINE void write_attributes(Fragments *fragments, int at, unsigned wanted,
                                   TileTriangle triangle, Barycentric w)
{
    const Mesh *mesh = triangle.group->mesh;
    const int corners[] = {triangle.corners[0], triangle.corners[1], triangle.corners[2]};
    UNROLLED
    for (int attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        if (!(wanted >> attribute & 1))
            continue;
        const Vec3 *a = &mesh->attributes[attribute][corners[0]];
        const Vec3 *b = &mesh->attributes[attribute][corners[1]];
        const Vec3 *c = &mesh->attributes[attribute][corners[2]];
        float(*planes)[FRAGMENT_STRIDE] = fragments->attributes[attribute];
        floats_store(&planes[0][at], a->x * w.first + b->x * w.second + c->x * w.third);
        floats_store(&planes[1][at], a->y * w.first + b->y * w.second + c->y * w.third);
        floats_store(&planes[2][at], a->z * w.first + b->z * w.second + c->z * w.third);
    }
}

/* A translucent surface counts as opaque where its alpha is above this. */
#define OPAQUE_ALPHA 0.98f

LANES_INLINE Vec3 corner_texcoord(TileTriangle triangle, int corner)
{
    const Mesh *mesh = triangle.group->mesh;
    return mesh->attributes[ATTRIBUTE_TEXCOORD][triangle.corners[corner]];
}

LANES_INLINE const Surface *surface_of(TileTriangle triangle)
{
    return surface_at(triangle.group->draw->mesh, corner_texcoord(triangle, 0));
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

/* Returns the triangle's texture at the places. */
static Texels sample_surface(const RasterFrame *frame, const Surface *surface,
                             TileTriangle triangle, Ints places)
{
    Barycentric weights = barycentric_at(triangle, places, frame->perspective);
    if (surface->palette) {
        weights.second += (1.0f / 3 - weights.second) * PALETTE_INSET;
        weights.third += (1.0f / 3 - weights.third) * PALETTE_INSET;
        return sample_nearest(surface->mipmap, texcoords_at(triangle, weights));
    }
    return sample_trilinear(
        surface->mipmap, texcoords_at(triangle, weights),
        texcoords_at(triangle,
                     barycentric_at(triangle, places + tile_place(1, 0), frame->perspective)),
        texcoords_at(triangle,
                     barycentric_at(triangle, places + tile_place(0, 1), frame->perspective)));
}

/* Textures the vector of fragments that starts at `at`. */
static void apply_surface(const RasterFrame *frame, Tile *tile, int at, TileTriangle triangle,
                          Ints places)
{
    const Surface *surface = surface_of(triangle);
    Floats opacity = floats_of(1);
    if (surface) {
        const Fragment fragment = {&tile->fragments, at};
        const Texels texels = sample_surface(frame, surface, triangle, places);
        const Vec3s color =
            vec3s_scale(texels.color, 1.0f / floats_max(texels.alpha, floats_of(1e-3f)));
        fragment_set_attribute(
            fragment, ATTRIBUTE_COLOR,
            vec3s_multiply(fragment_attribute(fragment, ATTRIBUTE_COLOR), color));
        fragment_set_attribute(fragment, ATTRIBUTE_TEXCOORD, vec3s_of(surface->shader_texcoord));
        const Floats alpha = texels.alpha * surface->opacity;
        if (surface->alpha_mode == SURFACE_TRANSLUCENT)
            opacity = floats_select(floats_less(floats_of(OPAQUE_ALPHA), alpha), opacity, alpha);
    }
    floats_store(&tile->opacities[at], opacity);
}

/* Fills the batch with the visible samples from `first` on, until it is full or their draw call
 * changes. Each turn writes a whole vector, but keeps only the lanes that belong to one triangle:
 * the next turn overwrites the others. */
LANES_INLINE void interpolate_batch(const RasterFrame *frame, Tile *tile, int first,
                                    bool perspective, bool textured)
{
    const TriangleTag *tags = &tile->visible_tags[first];
    const DrawCall *draw = tagged_triangle(tile, tags[0]).group->draw;
    const unsigned attributes = draw->material.attributes;
    int at = 0;
    while (at < MAX_FRAGMENTS && tags[at] != NO_TRIANGLE) {
        const TileTriangle triangle = tagged_triangle(tile, tags[at]);
        if (triangle.group->draw != draw)
            break;
        const TriangleTag tag = tags[at];
        for (;; at += LANES) {
            const Ints places = ints_load(&tile->visible[first + at]);
            write_attributes(&tile->fragments, at, attributes, triangle,
                             barycentric_at(triangle, places, perspective));
            if (textured)
                apply_surface(frame, tile, at, triangle, places);
            if (at + LANES >= MAX_FRAGMENTS || tags[at + LANES] != tag)
                break;
        }
        at += lowest_bit(~lanes_bits(ints_equal(ints_load(&tags[at]), ints_of(tag))));
    }
    tile->fragments.count = int_min(at, MAX_FRAGMENTS);
}

/* Stores the batch's colours at their places in `samples`, which is one of the tile's arrays, with
 * the bits of `top_byte` set. */
LANES_INLINE void scatter_colors(const Fragments *fragments, const TilePlace *places,
                                 Pixel top_byte, Pixel *samples)
{
    const Pixel *colors = fragments->colors;
    const int count = fragments->count;
    int i = 0;
    for (; i + LANES <= count; i += LANES) {
        /* Most of a large triangle's samples follow one another, and so take one store. */
        const Ints starts = (ints_load(&places[i]) >> 16) - lanes_index();
        if (lanes_bits(ints_equal(starts, ints_of(places[i] >> 16))) == ALL_LANES) {
            ints_store(&samples[places[i] >> 16], ints_load(&colors[i]) | (int32_t)top_byte);
            continue;
        }
        UNROLLED
        for (int lane = 0; lane < LANES; lane++)
            samples[places[i + lane] >> 16] = colors[i + lane] | top_byte;
    }
    for (; i < count; i++)
        samples[places[i] >> 16] = colors[i] | top_byte;
}

/* Multiplies the opacities that the shader gave by those of the fragments' surfaces. */
static void apply_opacities(Tile *tile)
{
    for (int i = 0; i < tile->fragments.count; i += LANES) {
        const Ints shaded = ints_load(&tile->fragments.colors[i]);
        const Floats opacity = floats_from_ints(~shaded >> 24 & 255) * (1.0f / 255);
        ints_store(&tile->fragments.colors[i],
                   translucent_to_pixel((Translucent){pixel_to_color(shaded),
                                                      opacity * floats_load(&tile->opacities[i])}));
    }
}

/* Shades the tile's list of visible samples: into its layer if they are `blended`, and otherwise
 * into its colours, with the material's importance in the top byte. */
static void shade_visible(const RasterFrame *frame, Tile *tile, bool blended)
{
    for (int first = 0; tile->visible_tags[first] != NO_TRIANGLE; first += tile->fragments.count) {
        const DrawCall *draw = tagged_triangle(tile, tile->visible_tags[first]).group->draw;
        const bool textured = draw->mesh->surface_count > 0;
        if (textured)
            interpolate_batch(frame, tile, first, frame->perspective, true);
        else if (frame->perspective)
            interpolate_batch(frame, tile, first, true, false);
        else
            interpolate_batch(frame, tile, first, false, false);
        draw->material.shader(draw->material.uniforms, &tile->fragments);
        if (textured && blended)
            apply_opacities(tile);
        scatter_colors(&tile->fragments, &tile->visible[first],
                       blended ? 0 : (Pixel)draw->material.importance << 24,
                       blended ? tile->layer : tile->colors);
    }
}
#endif
