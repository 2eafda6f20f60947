/* Outlines and plumb lines, which help a player to judge depth. The toon style uses the outlines
 * too. */
#include "draw/frame.h"
#include "draw/overlay/marker.h"
#include "draw/quality.h"
#include "raster/line.h"
#include "world/prop/hazard_types.h"

static const Vec3 INK = {0.01f, 0.02f, 0.16f};
static const Vec3 THREAD = {0.72f, 0.86f, 1};

/* An inverted-hull outline: a dark copy, pushed out along the normals and away from the camera,
 * separates a creature from its background. */
static void draw_outline(DrawContext *frame, const Mesh *creatures, float thickness)
{
    Mesh *mesh = &frame->meshes[MATERIAL_OUTLINE];
    const int first = mesh->vertex_count;
    for (int i = 0; i < creatures->vertex_count; i++) {
        const Vec3 at = creatures->attributes[ATTRIBUTE_POSITION][i];
        const float footprint = pixel_footprint(frame, at);
        const Vec3 fatter =
            vec3_add_scaled(at, creatures->attributes[ATTRIBUTE_NORMAL][i], thickness * footprint);
        const Vertex vertex = {
            .position = vec3_add_scaled(fatter, projection_to_eye(&frame->projection, at),
                                        -0.6f - 2 * footprint),
            .color = INK,
            /* The outline of a textured model has the same cut-outs. */
            .texcoord = creatures->attributes[ATTRIBUTE_TEXCOORD][i]};
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_copy_triangles(mesh, creatures, 0, creatures->triangles.count, first);
}

/* Draws a line from a creature down to its shadow, which shows where in the tank it is. */
static void draw_plumb_line(DrawContext *frame, Vec3 from, Vec3 color)
{
    const Vec3 foot = terrain_ground_point(&frame->stage->terrain, from);
    const float width = float_max(0.08f, 0.9f * pixel_footprint(frame, from));
    const float least = frame->features.few_colors ? 0.34f : 0.16f;
    const LinePoint ends[] = {{alpha_vertex(from, color, least), width},
                              {alpha_vertex(foot, color, 0.42f), width}};
    line_add(&frame->meshes[MATERIAL_DEPTH_CUE], &frame->projection, ends, 2);
}

void draw_depth_cues(DrawContext *frame)
{
    const Snapshot *snapshot = frame->snapshot;
    const View *view = frame->view;
    const bool toon = view->style == ART_TOON;
    /* This is in footprints. */
    const float thickness =
        toon ? 0.7f + (float)view->height / (float)view->footprint_pixels / 500 : 0.7f;
    if (frame->features.outlines) {
        if (view->camera.kind != CAMERA_EYE)
            draw_outline(frame, &frame->meshes[MATERIAL_EEL], thickness);
        draw_outline(frame, &frame->meshes[MATERIAL_PREY], thickness);
    }
    if (toon || (frame->features.outlines && view_declutter(frame->stage, view) > 0.5f))
        draw_outline(frame, &frame->meshes[MATERIAL_FISH], thickness);
    /* In lanes, brightness tells the height, and plumb lines would only be clutter. */
    if (!view->depth_cues || snapshot->match.lanes || view->followed_eel >= snapshot->eels.count)
        return;
    const Vec3 head = snapshot_eel_spheres(snapshot, view->followed_eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(snapshot, &frame->stage->scene, head);
    if (view->camera.kind != CAMERA_EYE)
        draw_plumb_line(frame, head, THREAD);
    if (prey)
        draw_plumb_line(frame, prey->position, THREAD);
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (prop_is_hazard(prop))
            draw_plumb_line(frame, prop->sphere.centre,
                            marker_hazard_color(view, prop, THREAT_CLEAR));
    }
}
