/* Sutherland-Hodgman clipping to the near and far planes and the guard band (step 2 of
 * reference.c).
 *
 * The reference passes every triangle through the clipper. Here only those with a vertex marked
 * NEEDS_CLIP come, which are few, so this is written for accuracy, in doubles. A new vertex carries
 * three barycentric weights instead of all its attributes, which are interpolated once at the
 * end. */
#include "pipeline.h"

enum { X, Y, Z, W };
enum { MAX_CORNERS = 16 }; /* Each of six planes adds one, and rounding may add a few. */

typedef struct {
    double clip[4];
    double weights[3]; /* its barycentric coordinates in the original triangle */
    /* An original vertex that needed no clipping keeps its projection, so that it still meets the
     * neighbouring triangles exactly. For any other vertex this is NULL. */
    const ScreenVertex *point;
} ClipVertex;

typedef struct {
    ClipVertex corners[MAX_CORNERS];
    int count;
} ClipPolygon;

/* Returns the point where an edge crosses a plane. It is always measured from the inside end, so
 * that triangles which share the edge cut it alike. */
static ClipVertex intersect(const ClipVertex *inside, double inside_distance,
                            const ClipVertex *outside, double outside_distance)
{
    const double t = inside_distance / (inside_distance - outside_distance);
    ClipVertex corner = {.point = NULL};
    for (int i = 0; i < 4; i++)
        corner.clip[i] = inside->clip[i] + (outside->clip[i] - inside->clip[i]) * t;
    for (int i = 0; i < 3; i++)
        corner.weights[i] = inside->weights[i] + (outside->weights[i] - inside->weights[i]) * t;
    return corner;
}

/* Keeps the part of the polygon where clip[axis] * scale <= w. */
static void clip_to_plane(ClipPolygon *polygon, int axis, double scale)
{
    ClipVertex kept[MAX_CORNERS];
    int count = 0;
    for (int i = 0; i < polygon->count && count + 2 <= MAX_CORNERS; i++) {
        const ClipVertex *here = &polygon->corners[i];
        const ClipVertex *next = &polygon->corners[(i + 1) % polygon->count];
        const double here_distance = here->clip[W] - here->clip[axis] * scale;
        const double next_distance = next->clip[W] - next->clip[axis] * scale;
        if (here_distance >= 0)
            kept[count++] = *here;
        if (here_distance >= 0 && next_distance < 0)
            kept[count++] = intersect(here, here_distance, next, next_distance);
        if (here_distance < 0 && next_distance >= 0)
            kept[count++] = intersect(next, next_distance, here, here_distance);
    }
    for (int i = 0; i < count; i++)
        polygon->corners[i] = kept[i];
    polygon->count = count;
}

static int32_t snap(double from_centre, int side)
{
    const double clamped = fmin(fmax(from_centre, -RASTER_GUARD_BAND), RASTER_GUARD_BAND);
    return (int32_t)lrint((clamped + side / 2.0 - 0.5) * SUBPIXEL_STEPS);
}

static ScreenVertex project(const RasterFrame *frame, const ClipVertex *corner)
{
    if (corner->point)
        return *corner->point;
    const double inverse_w = 1 / fmax(corner->clip[W], 1e-20);
    return (ScreenVertex){snap(corner->clip[X] * inverse_w * frame->width / 2, frame->width),
                          snap(-corner->clip[Y] * inverse_w * frame->height / 2, frame->height),
                          (float)(corner->clip[Z] * inverse_w / 2 + 0.5), (float)inverse_w};
}

static Vec3 attribute_at(const Mesh *mesh, const Triangle *triangle, const ClipVertex *corner,
                         Attribute attribute)
{
    Vec3 sum = {0};
    for (int i = 0; i < 3; i++)
        sum = vec3_add_scaled(sum, mesh->attributes[attribute][triangle->indices[i]],
                              (float)corner->weights[i]);
    return sum;
}

/* Makes a polygon of the triangle, or an empty one if any coordinate is infinite or NaN. */
static void begin_polygon(const RasterFrame *frame, const DrawCall *draw, const Triangle *triangle,
                          ClipPolygon *polygon)
{
    polygon->count = 3;
    for (int i = 0; i < 3; i++) {
        const int vertex = triangle->indices[i];
        const ScreenVertex *point = &frame->points.items[draw->first_point + vertex];
        const Vec4 clip = mat4_apply(&frame->pass.view_projection,
                                     draw->mesh->attributes[ATTRIBUTE_POSITION][vertex]);
        polygon->corners[i] = (ClipVertex){
            .clip = {(double)clip.x, (double)clip.y, (double)clip.z, (double)clip.w},
            .weights = {i == 0, i == 1, i == 2},
            .point = frame->packed.items[draw->first_point + vertex] & NEEDS_CLIP ? NULL : point,
        };
        if (!isfinite(clip.x + clip.y + clip.z + clip.w))
            polygon->count = 0;
    }
}

int clip_triangle(const RasterFrame *frame, int draw, const Triangle *triangle, BinSet *set)
{
    const Mesh *mesh = frame->draws.items[draw].mesh;
    ClipPolygon polygon;
    begin_polygon(frame, &frame->draws.items[draw], triangle, &polygon);
    for (int side = -1; side <= 1; side += 2)
        clip_to_plane(&polygon, Z, side);
    for (int side = -1; side <= 1; side += 2) {
        clip_to_plane(&polygon, X, side * frame->width / (2.0 * RASTER_GUARD_BAND));
        clip_to_plane(&polygon, Y, side * frame->height / (2.0 * RASTER_GUARD_BAND));
    }

    for (int i = 0; i < polygon.count; i++) {
        const ClipVertex *corner = &polygon.corners[i];
        const Vertex vertex = {attribute_at(mesh, triangle, corner, ATTRIBUTE_POSITION),
                               attribute_at(mesh, triangle, corner, ATTRIBUTE_COLOR),
                               attribute_at(mesh, triangle, corner, ATTRIBUTE_NORMAL),
                               attribute_at(mesh, triangle, corner, ATTRIBUTE_TEXCOORD)};
        mesh_add_vertex(&set->clipped, &vertex);
        LIST_APPEND(set->clipped_points, project(frame, corner));
    }
    return polygon.count;
}
