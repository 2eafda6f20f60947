/* What is drawn only so that the game can be read, and the toon style's ink. */
#include "draw/frame.h"
#include "draw/overlay/marker.h"
#include "raster/line.h"

static const Vec3 INK = {0.01f, 0.02f, 0.16f};
static const Vec3 THREAD = {0.72f, 0.86f, 1};

/* A dark copy, a little fatter and farther off, parts a creature from whatever is behind it. */
static void draw_outline(Canvas *canvas, const Mesh *creatures, float thickness)
{
    Mesh *mesh = &canvas->meshes[SURFACE_OUTLINE];
    const int first = mesh->vertex_count;
    for (int i = 0; i < creatures->vertex_count; i++) {
        const Vec3 at = creatures->attributes[ATTRIBUTE_POSITION][i];
        const float spot = canvas_spot(canvas, at);
        const Vec3 fatter =
            vec3_along(at, creatures->attributes[ATTRIBUTE_NORMAL][i], thickness * spot);
        const Vertex vertex = {
            .position = vec3_along(fatter, lens_to_eye(&canvas->lens, at), -0.6f - 2 * spot),
            .color = INK};
        mesh_add_vertex(mesh, &vertex);
    }
    mesh_copy_triangles(mesh, creatures, 0, creatures->triangles.count, first);
}

/* Joins a creature to its shadow, which shows where in the tank it is. */
static void draw_plumb_line(Canvas *canvas, Vec3 from, Vec3 color)
{
    const Vec3 foot = terrain_under(&canvas->stage->terrain, from);
    const float width = greater(0.08f, 0.9f * canvas_spot(canvas, from));
    const float least = canvas->view->medium == MEDIUM_FULL_COLOR ? 0.16f : 0.34f;
    const LinePoint ends[] = {{veil_vertex(from, color, least), width},
                              {veil_vertex(foot, color, 0.42f), width}};
    line_add(&canvas->meshes[SURFACE_CUE], &canvas->lens, ends, 2);
}

void draw_cues(Canvas *canvas)
{
    const Moment *moment = canvas->moment;
    const View *view = canvas->view;
    const bool toon = view->style == ART_TOON;
    const float thickness = toon ? 0.7f + (float)view->height / 500 : 0.7f; /* in spots */
    if ((toon || canvas->luxury < LUXURY_OF_A_FILM) && view->medium != MEDIUM_LETTERS) {
        if (view->camera.kind != CAMERA_EYE)
            draw_outline(canvas, &canvas->meshes[SURFACE_EEL], thickness);
        draw_outline(canvas, &canvas->meshes[SURFACE_PREY], thickness);
    }
    if (toon)
        draw_outline(canvas, &canvas->meshes[SURFACE_FISH], thickness);
    if (!canvas->view->cues || canvas->view->eel >= moment->eels.count)
        return;
    const Vec3 head = moment_body(moment, canvas->view->eel)->centre;
    const FishPose *prey = moment_nearest_prey(moment, &canvas->stage->scene, head);
    if (view->camera.kind != CAMERA_EYE)
        draw_plumb_line(canvas, head, THREAD);
    if (prey)
        draw_plumb_line(canvas, prey->position, THREAD);
    for (int i = 0; i < moment->props.count; i++) {
        const Prop *prop = &moment->props.items[i];
        if (prop_is_hazard(prop))
            draw_plumb_line(canvas, prop->sphere.centre, marker_color_of(view, prop, THREAT_ALOOF));
    }
}
