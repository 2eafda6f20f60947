/* What is drawn only so that the game can be read, and the toon style's ink. */
#include "draw/frame.h"
#include "draw/overlay/marker.h"
#include "raster/line.h"

static const Vec3 INK = {0.01f, 0.02f, 0.16f};
static const Vec3 THREAD = {0.72f, 0.86f, 1};

/* A dark copy, a little fatter and farther off, parts a creature from whatever is behind it. */
static void draw_outline(DrawContext *canvas, const Mesh *creatures, float thickness)
{
    Mesh *mesh = &canvas->meshes[MATERIAL_OUTLINE];
    const int first = mesh->vertex_count;
    for (int i = 0; i < creatures->vertex_count; i++) {
        const Vec3 at = creatures->attributes[ATTRIBUTE_POSITION][i];
        const float spot = pixel_footprint(canvas, at);
        const Vec3 fatter =
            vec3_add_scaled(at, creatures->attributes[ATTRIBUTE_NORMAL][i], thickness * spot);
        const Vertex vertex = {
            .position = vec3_add_scaled(fatter, projection_to_eye(&canvas->projection, at),
                                        -0.6f - 2 * spot),
            .color = INK};
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_copy_triangles(mesh, creatures, 0, creatures->triangles.count, first);
}

/* Joins a creature to its shadow, which shows where in the tank it is. */
static void draw_plumb_line(DrawContext *canvas, Vec3 from, Vec3 color)
{
    const Vec3 foot = terrain_ground_point(&canvas->stage->terrain, from);
    const float width = float_max(0.08f, 0.9f * pixel_footprint(canvas, from));
    const float least = canvas->view->medium == MEDIUM_FULL_COLOR ? 0.16f : 0.34f;
    const LinePoint ends[] = {{alpha_vertex(from, color, least), width},
                              {alpha_vertex(foot, color, 0.42f), width}};
    line_add(&canvas->meshes[MATERIAL_DEPTH_CUE], &canvas->projection, ends, 2);
}

void draw_depth_cues(DrawContext *canvas)
{
    const Snapshot *moment = canvas->snapshot;
    const View *view = canvas->view;
    const bool toon = view->style == ART_TOON;
    const float thickness = toon ? 0.7f + (float)view->height / 500 : 0.7f; /* in spots */
    if ((toon || canvas->quality < HIGH_QUALITY_THRESHOLD) && view->medium != MEDIUM_ASCII) {
        if (view->camera.kind != CAMERA_EYE)
            draw_outline(canvas, &canvas->meshes[MATERIAL_EEL], thickness);
        draw_outline(canvas, &canvas->meshes[MATERIAL_PREY], thickness);
    }
    if (toon)
        draw_outline(canvas, &canvas->meshes[MATERIAL_FISH], thickness);
    if (!canvas->view->depth_cues || canvas->view->followed_eel >= moment->eels.count)
        return;
    const Vec3 head = snapshot_eel_spheres(moment, canvas->view->followed_eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(moment, &canvas->stage->scene, head);
    if (view->camera.kind != CAMERA_EYE)
        draw_plumb_line(canvas, head, THREAD);
    if (prey)
        draw_plumb_line(canvas, prey->position, THREAD);
    for (int i = 0; i < moment->props.count; i++) {
        const Prop *prop = &moment->props.items[i];
        if (prop_is_hazard(prop))
            draw_plumb_line(canvas, prop->sphere.centre,
                            marker_hazard_color(view, prop, THREAT_CLEAR));
    }
}
