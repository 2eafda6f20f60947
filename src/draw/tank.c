/* The glass, the water and the frame. Each pane is drawn twice: facing in, as the water that
 * lies before it, and facing out, as glass. Only the side that faces the eye is seen. */
#include "draw/canvas.h"
#include "draw/solids.h"
#include "raster/line.h"

static const Vec3 FRAME = {0.11f, 0.12f, 0.14f};
static const Vec3 EDGE = {0.42f, 0.66f, 0.82f};

/* Below this a rim would only hide the game, so the tank is shown as a block of water. */
static const float RIM_LUXURY = 0.5f;

/* The foot of a pane, from left to right as seen from outside. */
typedef struct {
    Vec3 left, right, outward;
    float start; /* how far around the tank its left end is */
} Pane;

static Pane pane_of(Vec3 size, int side)
{
    const Vec3 corners[] = {{0, 0, size.z}, {size.x, 0, size.z}, {size.x, 0, 0}, {0, 0, 0}};
    const float starts[] = {0, size.x, size.x + size.z, 2 * size.x + size.z};
    Pane pane = {corners[side], corners[(side + 1) % 4], {0, 0, 0}, starts[side]};
    pane.outward = vec3_unit(vec3_cross(vec3_sub(pane.right, pane.left), VEC3_UP));
    return pane;
}

static bool faces_eye(const Canvas *canvas, const Pane *pane)
{
    return vec3_dot(pane->outward, lens_to_eye(&canvas->lens, pane->left)) > 0;
}

static Vec3 raised(Vec3 point, float height)
{
    return vec3(point.x, height, point.z);
}

static void draw_sheet(Mesh *mesh, const Pane *pane, float low, float high, float shade)
{
    const Vec3 color = vec3(shade, shade, shade);
    const Vec3 at_left = vec3(pane->start, 0, 0);
    const Vec3 at_right = vec3(pane->start + vec3_distance(pane->left, pane->right), 0, 0);
    const Vertex corners[4] = {{raised(pane->left, low), color, pane->outward, at_left},
                               {raised(pane->right, low), color, pane->outward, at_right},
                               {raised(pane->right, high), color, pane->outward, at_right},
                               {raised(pane->left, high), color, pane->outward, at_left}};
    mesh_add_quad(mesh, corners);
}

static void draw_edge(Canvas *canvas, Vec3 from, Vec3 to, float opacity)
{
    LinePoint ends[2];
    for (int i = 0; i < 2; i++) {
        const Vec3 at = i ? to : from;
        const float width = greater(0.14f, 0.8f * canvas_spot(canvas, at));
        /* Brought forward, or half its width would lie behind the panes that meet at it. */
        const Vec3 nearer = vec3_along(at, lens_to_eye(&canvas->lens, at), 2 * width);
        ends[i] = (LinePoint){veil_vertex(nearer, EDGE, opacity), width};
    }
    line_add(&canvas->meshes[SURFACE_CUE], &canvas->lens, ends, 2);
}

static void draw_pane(Canvas *canvas, int side)
{
    const Stage *stage = canvas->stage;
    const Pane pane = pane_of(stage->size, side);
    const Pane next = pane_of(stage->size, (side + 1) % 4);
    const bool near = faces_eye(canvas, &pane);
    if (!near)
        draw_sheet(&canvas->meshes[SURFACE_BACKDROP], &pane, 0, stage->surface,
                   side % 2 ? 0.8f : 1);
    if (canvas->luxury > RIM_LUXURY)
        draw_sheet(&canvas->meshes[SURFACE_GLASS], &pane, near ? 0 : stage->surface, stage->size.y,
                   1);

    /* Edges that cross the game are kept faint. */
    const float faint = mix(0.17f, 0.45f, canvas->luxury);
    draw_edge(canvas, raised(pane.left, stage->surface), raised(pane.right, stage->surface),
              near ? faint : 0.55f);
    const int near_panes = near + faces_eye(canvas, &next);
    draw_edge(canvas, pane.right,
              raised(pane.right, canvas->luxury > RIM_LUXURY ? stage->size.y : stage->surface),
              near_panes == 1   ? 0.5f
              : near_panes == 2 ? faint
                                : 0.12f);
}

/* Four bars around the tank, reaching `out` beyond the glass and `in` within it. */
static void draw_rim(Mesh *mesh, Vec3 size, float low, float high, float out, float in)
{
    solid_box(mesh, vec3(-out, low, -out), vec3(size.x + out, high, in), FRAME);
    solid_box(mesh, vec3(-out, low, size.z - in), vec3(size.x + out, high, size.z + out), FRAME);
    solid_box(mesh, vec3(-out, low, in), vec3(in, high, size.z - in), FRAME);
    solid_box(mesh, vec3(size.x - in, low, in), vec3(size.x + out, high, size.z - in), FRAME);
}

static void draw_water_surface(Canvas *canvas)
{
    Vertex corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (Vertex){
            .position = raised(pane_of(canvas->stage->size, i).left, canvas->stage->surface)};
    mesh_add_quad(&canvas->meshes[SURFACE_WATER], corners);
}

void draw_tank(Canvas *canvas)
{
    const Vec3 size = canvas->stage->size;
    for (int side = 0; side < 4; side++)
        draw_pane(canvas, side);
    Mesh *frame = &canvas->meshes[SURFACE_FRAME];
    draw_rim(frame, size, -TANK_FOOT, 0.3f, 0.5f, 0.1f);
    if (canvas->luxury > 0)
        draw_water_surface(canvas);
    if (canvas->luxury > RIM_LUXURY)
        draw_rim(frame, size, size.y - 0.1f, size.y + 0.3f, 0.25f, 0.15f);
}
