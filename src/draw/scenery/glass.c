/* Builds the tank's glass and frame. At low quality there is no rim or glint, which would only hide
 * the game, and the tank is a block of water. */
#include "draw/scenery/glass.h"
#include "draw/camera.h"
#include "draw/primitives.h"
#include "raster/line.h"

static const Vec3 FRAME = {0.1f, 0.105f, 0.12f};
static const Vec3 EDGE = {0.42f, 0.66f, 0.82f};

Pane pane_of(const DrawContext *frame, int side)
{
    const Vec3 size = frame->stage->size;
    const Vec3 corners[] = {{0, 0, size.z}, {size.x, 0, size.z}, {size.x, 0, 0}, {0, 0, 0}};
    const float starts[] = {0, size.x, size.x + size.z, 2 * size.x + size.z};
    Pane pane = {corners[side], corners[(side + 1) % 4], .start = starts[side]};
    pane.outward = vec3_normalize(vec3_cross(vec3_sub(pane.right, pane.left), VEC3_UP));
    pane.near = vec3_dot(pane.outward, projection_to_eye(&frame->projection, pane.left)) > 0;
    return pane;
}

float pane_wide_shot(const DrawContext *frame)
{
    if (!frame->features.high_quality)
        return 1;
    /* A race is run on the floor, behind the near rails however wide the shot. */
    if (stage_has_track(frame->stage))
        return 0;
    const Vec3 size = frame->stage->size;
    const float width = camera_extent(&frame->projection, stage_centre(frame->stage)).x;
    return smoothstep(0.75f, 0.95f, width / float_max(size.x, size.z));
}

float pane_faint_edge(const DrawContext *frame)
{
    return mix(0.17f, 0.45f, frame->quality) * pane_wide_shot(frame);
}

void pane_draw_edge(DrawContext *frame, const Vec3 *points, int count, float opacity)
{
    LinePoint line[MAX_EDGE_POINTS];
    for (int i = 0; i < count; i++) {
        const float width = float_max(0.14f, 0.8f * pixel_footprint(frame, points[i]));
        /* The line is moved toward the camera, or half of its width would lie behind the panes that
         * meet at it. */
        const Vec3 nearer =
            vec3_add_scaled(points[i], projection_to_eye(&frame->projection, points[i]), 2 * width);
        line[i] = (LinePoint){alpha_vertex(nearer, EDGE, opacity), width};
    }
    line_add(&frame->meshes[MATERIAL_DEPTH_CUE], &frame->projection, line, count);
}

static Vec3 raised(Vec3 point, float height)
{
    return vec3(point.x, height, point.z);
}

static void draw_pane(DrawContext *frame, const Pane *pane)
{
    const float top = frame->stage->size.y;
    const float end = pane->start + vec3_distance(pane->left, pane->right);
    const Vertex corners[4] = {{pane->left, .texcoord = {pane->start, 0, 0}},
                               {pane->right, .texcoord = {end, 0, 0}},
                               {raised(pane->right, top), .texcoord = {end, top, 0}},
                               {raised(pane->left, top), .texcoord = {pane->start, top, 0}}};
    mesh_add_quad(&frame->meshes[MATERIAL_GLASS], corners);
}

/* Adds four bars around the tank, reaching `out` beyond the glass and `in` within it. Those on the
 * near panes have their thickness scaled by `near_scale`. */
static void draw_rim(DrawContext *frame, MaterialId material, float low, float high, float out,
                     float in, float near_scale)
{
    const Vec3 size = frame->stage->size;
    for (int i = 0; i < 4; i++) {
        static const int sides[] = {2, 0, 3, 1};
        const float scale = pane_of(frame, sides[i]).near ? near_scale : 1;
        const float o = out * scale;
        const float n = in * scale;
        const float top = scale < 1 ? mix(low, high, scale) : high;
        const Vec3 bars[4][2] = {{{-o, low, -o}, {size.x + o, top, n}},
                                 {{-o, low, size.z - n}, {size.x + o, top, size.z + o}},
                                 {{-o, low, n}, {n, top, size.z - n}},
                                 {{size.x - n, low, n}, {size.x + o, top, size.z - n}}};
        if (scale > 0)
            primitive_box(&frame->meshes[material], bars[i][0], bars[i][1], FRAME);
    }
}

void draw_glass(DrawContext *frame)
{
    const Stage *stage = frame->stage;
    const bool high_quality = frame->features.high_quality;
    for (int side = 0; side < 4; side++) {
        const Pane pane = pane_of(frame, side);
        const int near_panes = pane.near + pane_of(frame, (side + 1) % 4).near;
        const Vec3 corner[2] = {pane.right,
                                raised(pane.right, high_quality ? stage->size.y : stage->surface)};
        pane_draw_edge(frame, corner, 2,
                       near_panes == 1   ? 0.5f
                       : near_panes == 2 ? pane_faint_edge(frame)
                                         : 0.12f);
        if (high_quality && pane.near)
            draw_pane(frame, &pane);
    }
    /* From below, the tank's bottom closes the hollow under the terrain. */
    if (projection_to_eye(&frame->projection, vec3(0, 0, 0)).y < 0)
        primitive_box(&frame->meshes[MATERIAL_TANK_FRAME],
                      vec3(0, stage->scene.tank.frame ? -TANK_FOOT : -0.04f, 0),
                      vec3(stage->size.x, -0.02f, stage->size.z), FRAME);
    if (!stage->scene.tank.frame)
        return;
    draw_rim(frame, MATERIAL_TANK_FRAME, -TANK_FOOT, 0.3f, 0.5f, 0.1f, 1);
    /* The rim joins the overlay pass only when seen from above. From below, the water hides it. */
    const bool from_above = frame->meshes[MATERIAL_WATER].triangles.count > 0;
    /* From the high camera of the lanes, its front bar would cross the play. */
    if (high_quality && !frame->snapshot->match.lanes)
        draw_rim(frame, from_above ? MATERIAL_TANK_RIM : MATERIAL_TANK_FRAME, stage->size.y - 0.05f,
                 stage->size.y + 0.25f, 0.22f, 0.12f, pane_wide_shot(frame));
}
