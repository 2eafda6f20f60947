/* Cuts a triangle to the near and far planes and the guard band, one plane after another
 * (Sutherland and Hodgman). Few triangles need it, so it is written for accuracy, in doubles. */
#include "pipeline.h"

enum { X, Y, Z, W };
enum { MAX_WAYPOINTS = 16 }; /* each of six planes adds one, and rounding may add a few */

typedef struct {
    double clip[4];
    double weights[3];  /* of the triangle's own corners */
    const Point *point; /* where it was projected to, if it is one of those and was in reach */
} Corner;

typedef struct {
    Corner corners[MAX_WAYPOINTS];
    int count;
} Polygon;

/* Always measured from the inside, so that triangles which share an edge cut it alike. */
static Corner crossing(const Corner *inside, double inside_by, const Corner *outside,
                       double outside_by)
{
    const double share = inside_by / (inside_by - outside_by);
    Corner corner = {.point = NULL};
    for (int i = 0; i < 4; i++)
        corner.clip[i] = inside->clip[i] + (outside->clip[i] - inside->clip[i]) * share;
    for (int i = 0; i < 3; i++)
        corner.weights[i] = inside->weights[i] + (outside->weights[i] - inside->weights[i]) * share;
    return corner;
}

/* Keeps the part where clip[axis] * scale <= w. */
static void cut(Polygon *polygon, int axis, double scale)
{
    Corner kept[MAX_WAYPOINTS];
    int count = 0;
    for (int i = 0; i < polygon->count && count + 2 <= MAX_WAYPOINTS; i++) {
        const Corner *here = &polygon->corners[i];
        const Corner *next = &polygon->corners[(i + 1) % polygon->count];
        const double here_by = here->clip[W] - here->clip[axis] * scale;
        const double next_by = next->clip[W] - next->clip[axis] * scale;
        if (here_by >= 0)
            kept[count++] = *here;
        if (here_by >= 0 && next_by < 0)
            kept[count++] = crossing(here, here_by, next, next_by);
        if (here_by < 0 && next_by >= 0)
            kept[count++] = crossing(next, next_by, here, here_by);
    }
    for (int i = 0; i < count; i++)
        polygon->corners[i] = kept[i];
    polygon->count = count;
}

static int32_t snap(double from_centre, int side)
{
    const double held = fmin(fmax(from_centre, -GUARD_BAND), GUARD_BAND);
    return (int32_t)lrint((held + side / 2.0 - 0.5) * SUBSAMPLES);
}

static Point project(const Frame *frame, const Corner *corner)
{
    if (corner->point)
        return *corner->point;
    const double inverse_w = 1 / fmax(corner->clip[W], 1e-20);
    return (Point){snap(corner->clip[X] * inverse_w * frame->width / 2, frame->width),
                   snap(-corner->clip[Y] * inverse_w * frame->height / 2, frame->height),
                   (float)(corner->clip[Z] * inverse_w / 2 + 0.5), (float)inverse_w};
}

static Vec3 attribute_at(const Mesh *mesh, const Triangle *triangle, const Corner *corner,
                         Attribute attribute)
{
    Vec3 sum = {0};
    for (int i = 0; i < 3; i++)
        sum = vec3_add_scaled(sum, mesh->attributes[attribute][triangle->indices[i]],
                              (float)corner->weights[i]);
    return sum;
}

/* It is empty if any corner is infinite or not a number. */
static void begin_polygon(const Frame *frame, const Draw *draw, const Triangle *triangle,
                          Polygon *polygon)
{
    polygon->count = 3;
    for (int i = 0; i < 3; i++) {
        const int vertex = triangle->indices[i];
        const Point *point = &frame->points.items[draw->first_point + vertex];
        const Vec4 clip = mat4_apply(&frame->pass.view_projection,
                                     draw->mesh->attributes[ATTRIBUTE_POSITION][vertex]);
        polygon->corners[i] = (Corner){
            .clip = {(double)clip.x, (double)clip.y, (double)clip.z, (double)clip.w},
            .weights = {i == 0, i == 1, i == 2},
            .point = frame->anchors.items[draw->first_point + vertex] & OUT_OF_REACH ? NULL : point,
        };
        if (!isfinite(clip.x + clip.y + clip.z + clip.w))
            polygon->count = 0;
    }
}

int clip_triangle(const Frame *frame, int draw, const Triangle *triangle, Share *share)
{
    const Mesh *mesh = frame->draws.items[draw].mesh;
    Polygon polygon;
    begin_polygon(frame, &frame->draws.items[draw], triangle, &polygon);
    for (int side = -1; side <= 1; side += 2)
        cut(&polygon, Z, side);
    for (int side = -1; side <= 1; side += 2) {
        cut(&polygon, X, side * frame->width / (2.0 * GUARD_BAND));
        cut(&polygon, Y, side * frame->height / (2.0 * GUARD_BAND));
    }

    for (int i = 0; i < polygon.count; i++) {
        const Corner *corner = &polygon.corners[i];
        const Vertex vertex = {attribute_at(mesh, triangle, corner, ATTRIBUTE_POSITION),
                               attribute_at(mesh, triangle, corner, ATTRIBUTE_COLOR),
                               attribute_at(mesh, triangle, corner, ATTRIBUTE_NORMAL),
                               attribute_at(mesh, triangle, corner, ATTRIBUTE_TEXCOORD)};
        mesh_add_vertex(&share->clipped, &vertex);
        LIST_APPEND(share->clipped_points, project(frame, corner));
    }
    return polygon.count;
}
