/* A whole software rasterizer in plain scalar C. Read this file first, from top to bottom.
 *
 * It answers two questions for each pixel: which triangle is seen there, and which point of it?
 *
 *     for each triangle
 *         1. project its vertices into clip space
 *         2. clip away what the eye cannot see
 *         3. divide by w, and snap to the screen's grid
 *         4. cull it if it faces away
 *         for each pixel near it
 *             5. test coverage, with edge functions and the top-left rule
 *             6. find the barycentric coordinates
 *             7. do the depth test
 *             8. interpolate the colour, with perspective correction
 *             9. multiply it by the texture, filtered through a mipmap
 *
 * The other files in this folder draw the same picture much faster; pipeline.h lists their tricks.
 * tests/raster/test_reference.c holds them to this one. */
#include "raster/reference.h"

#include "raster/surface.h"

/* A vertex in clip space. Any other attribute, such as a normal, would travel as `color` does. */
typedef struct {
    double x, y, z, w;
    Vec3 color, texcoord;
} HomogeneousVertex;

/* Step 1: projection.
 *
 * Perspective shrinks a thing in proportion to its distance: by similar triangles, a point that is
 * x to the right of the eye and d ahead of it appears at x / d. A matrix cannot divide, so it puts
 * the divisor in a fourth coordinate, w = d, and leaves the division for step 3. (An orthographic
 * matrix sets w = 1; base/mat4.c builds both kinds.) The result is in clip space, and is scaled so
 * that a point is in view when x, y and z all lie between -w and w. There z = A d + B, with A and B
 * chosen so that z / w is -1 on the near plane and 1 on the far one. */
static HomogeneousVertex project_vertex(const Mat4 *view_projection, const Mesh *mesh, int index)
{
    const Vec4 p = mat4_apply(view_projection, mesh->attributes[ATTRIBUTE_POSITION][index]);
    return (HomogeneousVertex){(double)p.x,
                               (double)p.y,
                               (double)p.z,
                               (double)p.w,
                               mesh->attributes[ATTRIBUTE_COLOR][index],
                               mesh->attributes[ATTRIBUTE_TEXCOORD][index]};
}

/* Step 2: clipping, by the Sutherland-Hodgman algorithm.
 *
 * A vertex behind the eye has w < 0, and dividing by that would throw it to the opposite side of
 * the screen. So triangles are cut before the division, while everything is still linear.
 *
 * Each limit of the view is a plane. The far one, z <= w, can be written w - z >= 0, and all six
 * have that form: a linear function of the vertex, its signed distance, must not be negative. */
typedef struct {
    double x, y, z;
} ClipPlane;

static double signed_distance(ClipPlane plane, HomogeneousVertex v)
{
    return v.w + plane.x * v.x + plane.y * v.y + plane.z * v.z;
}

/* Along an edge the distance is d0 + t (d1 - d0), which is zero at t = d0 / (d0 - d1). Starting
 * from the inside end makes two triangles that share the edge round alike, so no crack opens. */
static HomogeneousVertex intersect(ClipPlane plane, HomogeneousVertex in, HomogeneousVertex out)
{
    const double d0 = signed_distance(plane, in);
    const double t = d0 / (d0 - signed_distance(plane, out));
    return (HomogeneousVertex){in.x + (out.x - in.x) * t,
                               in.y + (out.y - in.y) * t,
                               in.z + (out.z - in.z) * t,
                               in.w + (out.w - in.w) * t,
                               vec3_mix(in.color, out.color, (float)t),
                               vec3_mix(in.texcoord, out.texcoord, (float)t)};
}

/* A triangle gains at most one vertex from each of six planes. The rest is slack for rounding. */
typedef struct {
    HomogeneousVertex vertices[16];
    int count;
} ConvexPolygon;

/* Walks round the polygon, keeps the vertices that are inside, and adds one at each crossing. */
static ConvexPolygon clip_to_plane(const ConvexPolygon *polygon, ClipPlane plane)
{
    ConvexPolygon kept = {.count = 0};
    for (int i = 0; i < polygon->count && kept.count + 2 <= COUNT_OF(kept.vertices); i++) {
        const HomogeneousVertex a = polygon->vertices[i];
        const HomogeneousVertex b = polygon->vertices[(i + 1) % polygon->count];
        const bool a_inside = signed_distance(plane, a) >= 0;
        const bool b_inside = signed_distance(plane, b) >= 0;
        if (a_inside)
            kept.vertices[kept.count++] = a;
        if (a_inside != b_inside)
            kept.vertices[kept.count++] =
                a_inside ? intersect(plane, a, b) : intersect(plane, b, a);
    }
    return kept;
}

/* What lies beside the screen needs no cutting, since the pixel loop never goes there. The four
 * side planes only keep step 5's integers from overflowing, so they stand far out, at the edge of
 * a "guard band", G = RASTER_GUARD_BAND pixels from the centre. A vertex is x / w * width / 2
 * pixels from there, and multiplying x / w * width / 2 <= G by w / G gives w - x * width / (2 G) >=
 * 0. */
static void clip_to_view(ConvexPolygon *polygon, const Framebuffer *target)
{
    const double x = target->width / (2.0 * RASTER_GUARD_BAND);
    const double y = target->height / (2.0 * RASTER_GUARD_BAND);
    /* The planes are near, far, left, bottom, right and top. */
    const ClipPlane planes[] = {{0, 0, 1}, {0, 0, -1}, {x, 0, 0},
                                {0, y, 0}, {-x, 0, 0}, {0, -y, 0}};
    for (int i = 0; i < COUNT_OF(planes); i++)
        *polygon = clip_to_plane(polygon, planes[i]);
}

/* Step 3: the perspective divide and the viewport transform.
 *
 * Dividing by w brings all that is in view between -1 and 1. Then x and y are stretched over the
 * screen, whose y runs down, and z becomes a depth from 0 (near) to 1 (far). Positions snap to a
 * fixed-point grid of SUBPIXEL_STEPS steps in each pixel, so that steps 4 and 5 are exact. */
typedef struct {
    int64_t x, y;
} FixedVec2;

typedef struct {
    FixedVec2 at;
    double depth, w;
    Vec3 color, texcoord;
} GridVertex;

static GridVertex viewport_transform(HomogeneousVertex v, const Framebuffer *target)
{
    const double x = (1 + v.x / v.w) / 2 * target->width;
    const double y = (1 - v.y / v.w) / 2 * target->height;
    const FixedVec2 at = {llrint(x * SUBPIXEL_STEPS), llrint(y * SUBPIXEL_STEPS)};
    return (GridVertex){at, (1 + v.z / v.w) / 2, v.w, v.color, v.texcoord};
}

/* The edge function (Pineda, 1988), on which the next three steps rest.
 *
 * It is the cross product (b - a) x (p - a), which is twice the signed area of the triangle a, b,
 * p. It is zero when p is on the line through a and b, and positive when p is on the right of one
 * who walks from a to b: that is, when a, b, p run clockwise on the screen. */
static int64_t edge_function(FixedVec2 a, FixedVec2 b, FixedVec2 p)
{
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

/* Step 4: back-face culling.
 *
 * A mesh lists each triangle's vertices anticlockwise as seen from its front. If they run clockwise
 * on the screen then the eye sees the back, which on a closed mesh is hidden anyway. */
static bool is_back_facing(FixedVec2 a, FixedVec2 b, FixedVec2 c)
{
    return edge_function(a, b, c) > 0;
}

/* Step 5: coverage, and the top-left fill rule.
 *
 * A clockwise triangle covers a pixel if the pixel's centre is on the right of all three edges. A
 * centre exactly on an edge needs a tie-break: if both neighbours took it, it would be drawn twice,
 * and if neither did there would be a hole. Neighbours walk their shared edge in opposite
 * directions, so the direction decides. The pixel goes to the triangle for which that is a left
 * edge (it runs up the screen) or a top edge (it is horizontal, and runs to the right). */
static bool is_inside_edge(FixedVec2 a, FixedVec2 b, FixedVec2 p)
{
    const bool top_left = b.y < a.y || (b.y == a.y && b.x > a.x);
    const int64_t side = edge_function(a, b, p);
    return side > 0 || (side == 0 && top_left);
}

static bool covers(FixedVec2 a, FixedVec2 b, FixedVec2 c, FixedVec2 p)
{
    return is_inside_edge(a, b, p) && is_inside_edge(b, c, p) && is_inside_edge(c, a, p);
}

/* Step 6: barycentric coordinates.
 *
 * A point p splits the triangle into three smaller ones. A vertex's weight is the area of the one
 * opposite it, as a fraction of the whole: 1 at that vertex, falling linearly to 0 on the opposite
 * edge. The weights sum to 1, and interpolate any quantity that is linear across the screen. The
 * area is never zero here: a flat triangle has two opposed edges, and no pixel passes both. */
typedef struct {
    double a, b, c;
} VertexWeights;

static VertexWeights barycentric(FixedVec2 a, FixedVec2 b, FixedVec2 c, FixedVec2 p)
{
    const double whole = (double)edge_function(a, b, c);
    return (VertexWeights){(double)edge_function(b, c, p) / whole,
                           (double)edge_function(c, a, p) / whole,
                           (double)edge_function(a, b, p) / whole};
}

/* Step 7: the depth test, against the depth buffer (z-buffer).
 *
 * The buffer keeps the depth of the nearest surface so far at each pixel, and only a nearer one
 * replaces it. So triangles may come in any order, and may even pass through each other.
 *
 * Step 6's weights interpolate depth as they are, since it is linear across the screen. The
 * triangle lies in a plane a x + b y + c z + e w = 0. Divided by w, that makes z / w a linear
 * function of x / w and y / w, which are the position on the screen. */
static bool depth_test(float *nearest, float depth)
{
    if (depth >= *nearest)
        return false;
    *nearest = depth;
    return true;
}

/* Step 8: perspective-correct interpolation.
 *
 * Colour is linear across the triangle in space, but not across the screen, where the far half of
 * a floor looks smaller than the near half. It needs the weights u of the point in space, where
 * P = sum(u_i P_i). Divide that by P's own w to put it on the screen:
 *
 *     P / w = sum((u_i w_i / w) (P_i / w_i))
 *
 * P_i / w_i is vertex i on the screen, so its factor is step 6's weight: s_i = u_i w_i / w. Hence
 * u_i = w s_i / w_i, and since the u sum to 1, w = 1 / sum(s_i / w_i). */
static VertexWeights perspective_correct(VertexWeights s, double w_a, double w_b, double w_c)
{
    const double w = 1 / (s.a / w_a + s.b / w_b + s.c / w_c);
    return (VertexWeights){w * s.a / w_a, w * s.b / w_b, w * s.c / w_c};
}

static Vec3 interpolate(VertexWeights u, Vec3 a, Vec3 b, Vec3 c)
{
    return vec3_add_scaled(vec3_add_scaled(vec3_scale(a, (float)u.a), b, (float)u.b), c,
                           (float)u.c);
}

/* Step 9: texturing.
 *
 * Each vertex names a point of an image by its texture coordinates, which run from 0 to 1 across
 * it. Step 8 interpolates them as it does colour; without its correction the image would bend along
 * each triangle's edge. The image's cells are called texels. Beyond its edges it repeats. */
static Vec3 texel_at(const Mipmap *mipmap, int level, int x, int y)
{
    const int width = (int)mipmap->width[level];
    const int height = (int)mipmap->height[level];
    const int index = (y % height + height) % height * width + (x % width + width) % width;
    const Pixel texel = mipmap->texels[(int)mipmap->first[level] + index];
    return vec3_scale(
        vec3((float)pixel_red(texel), (float)pixel_green(texel), (float)pixel_blue(texel)),
        1.0f / 255);
}

/* Seen from near, one texel spans many pixels, and would show as a square. Bilinear filtering takes
 * each texel's colour to hold only at its centre, half a texel in from its corner, and interpolates
 * between the four centres around the point: twice across, and then once down. */
static Vec3 bilinear(const Mipmap *mipmap, int level, Vec3 at)
{
    const float x = at.x * (float)mipmap->width[level] - 0.5f;
    const float y = at.y * (float)mipmap->height[level] - 0.5f;
    const int left = (int)floorf(x);
    const int top = (int)floorf(y);
    Vec3 rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = vec3_mix(texel_at(mipmap, level, left, top + i),
                           texel_at(mipmap, level, left + 1, top + i), x - (float)left);
    return vec3_mix(rows[0], rows[1], y - (float)top);
}

/* Seen from afar, one pixel spans many texels. Reading four of them would pick almost at random,
 * and the picture would sparkle as it moved (aliasing). The pixel should have their average, and a
 * mipmap (Williams, 1983) holds such averages: a texel of level n averages 2^n x 2^n of the image.
 *
 * The pixel's footprint is the distance, in the image's texels, to the point that the next pixel
 * sees, to the right or below, whichever is farther. The level whose texels are that wide is
 * log2(footprint). It usually lies between two levels, and blending them (trilinear filtering)
 * hides the change from one to the next. From 2^n to 2^(n+1), the blend is footprint / 2^n - 1. */
static float texels_between(const Mipmap *mipmap, Vec3 a, Vec3 b)
{
    return vec3_length(
        vec3((b.x - a.x) * (float)mipmap->width[0], (b.y - a.y) * (float)mipmap->height[0], 0));
}

static Vec3 trilinear(const Mipmap *mipmap, Vec3 at, Vec3 right, Vec3 below)
{
    float footprint =
        float_max(texels_between(mipmap, at, right), texels_between(mipmap, at, below));
    for (int level = 0; level + 1 < mipmap->level_count; level++) {
        if (footprint < 2)
            return vec3_mix(bilinear(mipmap, level, at), bilinear(mipmap, level + 1, at),
                            float_max(footprint - 1, 0));
        footprint /= 2;
    }
    return bilinear(mipmap, mipmap->level_count - 1, at);
}

/* Step 6's weights hold outside the triangle too, so the next pixel need not be covered. */
static Vec3 texcoord_at(GridVertex a, GridVertex b, GridVertex c, int64_t x, int64_t y)
{
    const VertexWeights s = barycentric(a.at, b.at, c.at, (FixedVec2){x, y});
    return interpolate(perspective_correct(s, a.w, b.w, c.w), a.texcoord, b.texcoord, c.texcoord);
}

static Vec3 texture_at(const Mipmap *mipmap, GridVertex a, GridVertex b, GridVertex c, FixedVec2 p)
{
    return trilinear(mipmap, texcoord_at(a, b, c, p.x, p.y),
                     texcoord_at(a, b, c, p.x + SUBPIXEL_STEPS, p.y),
                     texcoord_at(a, b, c, p.x, p.y + SUBPIXEL_STEPS));
}

static int to_byte(float channel)
{
    return int_clamp((int)lrintf(255 * channel), 0, 255);
}

/* This is the fragment shader. Lighting would go here. */
static Pixel shade(Vec3 color, Vec3 texel)
{
    return pixel_of(to_byte(color.x * texel.x), to_byte(color.y * texel.y),
                    to_byte(color.z * texel.z));
}

/* Steps 5 to 9, for one pixel of a clockwise triangle. `surface` is NULL if it has no texture. */
static void draw_pixel(Framebuffer *target, const Surface *surface, int x, int y, GridVertex a,
                       GridVertex b, GridVertex c)
{
    const FixedVec2 centre = {x * SUBPIXEL_STEPS + SUBPIXEL_STEPS / 2,
                              y * SUBPIXEL_STEPS + SUBPIXEL_STEPS / 2};
    if (!covers(a.at, b.at, c.at, centre))
        return;
    const VertexWeights s = barycentric(a.at, b.at, c.at, centre);
    const double depth = s.a * a.depth + s.b * b.depth + s.c * c.depth;
    if (!depth_test(&target->depth[y * target->width + x], (float)depth))
        return;
    const VertexWeights u = perspective_correct(s, a.w, b.w, c.w);
    const Vec3 texel = surface ? texture_at(surface->mipmap, a, b, c, centre) : vec3(1, 1, 1);
    target->pixels[y * target->width + x] = shade(interpolate(u, a.color, b.color, c.color), texel);
}

/* Tries every pixel of the screen that is in a clockwise triangle's bounding box. */
static void fill_triangle(Framebuffer *target, const Surface *surface, GridVertex a, GridVertex b,
                          GridVertex c)
{
    const int left = int_min((int)a.at.x, int_min((int)b.at.x, (int)c.at.x)) / SUBPIXEL_STEPS;
    const int right = int_max((int)a.at.x, int_max((int)b.at.x, (int)c.at.x)) / SUBPIXEL_STEPS;
    const int top = int_min((int)a.at.y, int_min((int)b.at.y, (int)c.at.y)) / SUBPIXEL_STEPS;
    const int bottom = int_max((int)a.at.y, int_max((int)b.at.y, (int)c.at.y)) / SUBPIXEL_STEPS;
    for (int y = int_max(top, 0); y <= int_min(bottom, target->height - 1); y++)
        for (int x = int_max(left, 0); x <= int_min(right, target->width - 1); x++)
            draw_pixel(target, surface, x, y, a, b, c);
}

/* Steps 3 and 4. What is left of a clipped triangle is convex, so a fan of triangles covers it. */
static void draw_polygon(Framebuffer *target, const Surface *surface, const ConvexPolygon *polygon,
                         bool cull_back_faces)
{
    for (int i = 2; i < polygon->count; i++) {
        const GridVertex a = viewport_transform(polygon->vertices[0], target);
        const GridVertex b = viewport_transform(polygon->vertices[i - 1], target);
        const GridVertex c = viewport_transform(polygon->vertices[i], target);
        if (!is_back_facing(a.at, b.at, c.at))
            fill_triangle(target, surface, a, c, b); /* Swapping two vertices makes it clockwise. */
        else if (!cull_back_faces)
            fill_triangle(target, surface, a, b, c);
    }
}

void reference_draw(Framebuffer *target, const Mat4 *view_projection, const Mesh *mesh,
                    bool cull_back_faces)
{
    for (int i = 0; i < mesh->triangles.count; i++) {
        const int *indices = mesh->triangles.items[i].indices;
        ConvexPolygon polygon = {.count = 3};
        for (int corner = 0; corner < 3; corner++)
            polygon.vertices[corner] = project_vertex(view_projection, mesh, indices[corner]);
        const Surface *surface = surface_at(mesh, polygon.vertices[0].texcoord);
        clip_to_view(&polygon, target);
        draw_polygon(target, surface, &polygon, cull_back_faces || mesh->triangles.items[i].closed);
    }
}

void reference_clear(Framebuffer *target)
{
    for (int i = 0; i < target->width * target->height; i++) {
        target->pixels[i] = 0;
        target->depth[i] = 1;
    }
}
