#include "draw/creature/eel.h"

static const float SWALLOWING = 11; /* segments a second, at which a meal travels down */

static EelFigure figure_of(const DrawContext *canvas, int index)
{
    const EelSettings *settings = &canvas->stage->scene.eel;
    EelFigure figure = {canvas, index, &canvas->snapshot->eels.items[index],
                        .body = snapshot_eel_spheres(canvas->snapshot, index)};
    const float radius = figure.body->radius;
    const float least = (canvas->view->medium == MEDIUM_ASCII ? 1.3f : 1.55f) *
                        pixel_footprint(canvas, figure.body->centre);
    figure.head = basis_facing(figure.body->centre, figure.pose->heading);
    figure.swell = float_max(least / radius, 1);
    figure.head_size = radius * figure.swell * mix(1.3f, 1.06f, canvas->quality);
    figure.fine = settings->skin && canvas->quality > 0 && radius > 3.5f * canvas->lod_footprint;
    figure.color = vec3_mix(figure.pose->color, vec3(0.25f, 0.2f, 0.5f),
                            fract(3 * figure.pose->dazed) > 0.5f ? 0.6f : 0);
    figure.head_color = vec3_mix(figure.color, IVORY,
                                 canvas->view->depth_cues && index == canvas->view->followed_eel
                                     ? mix(0.9f, 0.18f, canvas->quality)
                                     : mix(0.45f, 0.18f, canvas->quality));
    return figure;
}

/* How much the meals on their way down widen the body, `along` segments from the head. */
static float bulge_at(const EelFigure *figure, float along)
{
    const Snapshot *moment = figure->canvas->snapshot;
    float bulge = 0;
    for (int i = 0; i < moment->events.count; i++) {
        const Event *event = &moment->events.items[i];
        if (event->kind != EVENT_BITE || event->eel != figure->index)
            continue;
        const float age = snapshot_event_age(moment, event);
        const float nearness = smoothstep(2.6f, 0, fabsf(along - SWALLOWING * age));
        bulge = float_max(bulge, nearness * smoothstep(0, 0.08f, age) * smoothstep(3, 1, age));
    }
    return bulge;
}

/* A smooth curve near the spheres' centres (a quadratic B-spline), that starts at the head's. */
static Sphere spine_at(const EelFigure *figure, float along)
{
    const int last = figure->pose->sphere_count - 1;
    const int middle = int_clamp((int)(along + 0.5f), 0, last);
    const Sphere *here = &figure->body[middle];
    const Sphere *before = &figure->body[int_max(middle - 1, 0)];
    const Sphere *after = &figure->body[int_min(middle + 1, last)];
    const float t = along - (float)middle + 0.5f;
    const float early = middle == 0 ? 0 : (1 - t) * (1 - t) / 2;
    const float late = middle == 0 ? along : t * t / 2;
    Sphere sphere = *here;
    sphere.centre = vec3_add_scaled(sphere.centre, vec3_sub(before->centre, here->centre), early);
    sphere.centre = vec3_add_scaled(sphere.centre, vec3_sub(after->centre, here->centre), late);
    sphere.radius +=
        (before->radius - here->radius) * early + (after->radius - here->radius) * late;
    return sphere;
}

/* Each section takes its bearings from the last, so the skin cannot twist where it is steep. */
static Basis axes_after(const Basis *last, Vec3 origin, Vec3 forward)
{
    Basis axes = {.origin = origin, .forward = vec3_normalize_or(forward, last->forward)};
    const Vec3 level = vec3_cross(axes.forward, VEC3_UP);
    const Vec3 carried = vec3_cross(axes.forward, last->up);
    axes.right = vec3_normalize_or(vec3_add_scaled(level, carried, 0.5f), last->right);
    axes.up = vec3_cross(axes.right, axes.forward);
    return axes;
}

/* The chase camera cannot rise above the water, so the body would often hide the head from it. */
static float slimming_at(const EelFigure *figure, Vec3 point, float along)
{
    const DrawContext *canvas = figure->canvas;
    if (canvas->view->camera.kind != CAMERA_CHASE)
        return 1;
    const Vec3 eye = canvas->projection.eye.origin;
    const float share =
        vec3_distance(point, eye) /
        float_max(vec3_distance(figure->body->centre, eye), 10 * figure->body->radius);
    return mix(1, float_min(share * share, 1), smoothstep(1, 5, along));
}

Section figure_section(const EelFigure *figure, const Basis *axes, float girth, float along)
{
    const DrawContext *canvas = figure->canvas;
    const float bulge = bulge_at(figure, along);
    Vec3 color = vec3_mix(figure->head_color, figure->color, smoothstep(0.5f, 2, along));
    color = vec3_mix(color, IVORY, mix(0.4f, 0.15f, canvas->quality) * bulge);
    const Vec3 belly = vec3_mix(color, IVORY, 0.55f * canvas->quality);
    /* Scales fade out where they would be too small to do anything but sparkle, and on the face. */
    const float scales = smoothstep(5, 16, girth / pixel_footprint(canvas, axes->origin)) *
                         smoothstep(-0.5f, 1, along);
    girth *= (1 + 0.5f * bulge) * slimming_at(figure, axes->origin, along);
    return (Section){*axes, girth, girth, color, belly, along, scales};
}

/* A ribbon along the back, that ripples. It is laid twice, to be seen from both sides. */
static void draw_fin(const EelFigure *figure, const Section *sections, int count, Mesh *mesh)
{
    const float length = (float)figure->pose->sphere_count;
    const Vec3 edge =
        vec3_mix(figure->color, vec3(1, 0.52f, 0.08f), figure->index == 0 ? 0.75f : 0.2f);
    for (int side = -1; side <= 1; side += 2) {
        for (const Section *section = sections; section < sections + count; section++) {
            const float along = section->along;
            const float height = 0.62f * figure->body->radius *
                                 slimming_at(figure, section->axes.origin, along) *
                                 smoothstep(1, 5, along) * smoothstep(length, length - 2, along);
            const float ripple = 0.25f * sine(TAU * (2 * figure->pose->stroke - along / 3.2f));
            const Vec3 normal = vec3_normalize(
                vec3_add_scaled(section->axes.up, section->axes.right, (float)side + 2 * ripple));
            const Vertex root = {basis_point(&section->axes, 0, 0, 0.8f * section->half_height),
                                 section->back,
                                 normal,
                                 {0, 0, 0}};
            const Vertex tip = {basis_point(&section->axes, 0, ripple * height,
                                            0.8f * section->half_height + 1.2f * height),
                                edge,
                                normal,
                                {0, 0, 0}};
            mesh_add_vertex(mesh, side > 0 ? &root : &tip);
            mesh_add_vertex(mesh, side > 0 ? &tip : &root);
        }
        mesh_triangulate_grid(mesh, 2, count);
    }
}

static void draw_stretch(const EelFigure *figure, const Section *sections, int count, int sides,
                         Mesh *mesh)
{
    primitive_loft(mesh, sections, count, sides);
    if (figure->fine && canvas_is_film(figure->canvas))
        draw_fin(figure, sections, count, mesh);
}

static void draw_skin(const EelFigure *figure, Mesh *mesh)
{
    const float head_radius = figure->body->radius;
    const int sides = primitive_sides(head_radius, figure->canvas->lod_footprint);
    const int cuts = sides > 12 ? 3 : sides > 8 ? 2 : 1; /* of each segment */
    const int last = (figure->pose->sphere_count - 1) * cuts;
    Section sections[96];
    int count = figure_shape_skull(figure, sections, sides);
    Basis axes = figure->head;
    Vec3 behind = spine_at(figure, 1 / (float)cuts).centre;
    for (int i = 1; i <= last; i++) {
        const float along = (float)i / (float)cuts;
        const Vec3 here = behind;
        behind = spine_at(figure, (float)int_min(i + 1, last) / (float)cuts).centre;
        axes = axes_after(&axes, here, vec3_sub(axes.origin, behind));
        const float scale =
            mix(figure->head_size / head_radius, figure->swell, smoothstep(0, 2, along));
        sections[count++] =
            figure_section(figure, &axes, spine_at(figure, along).radius * scale, along);
        if (count + 1 == COUNT_OF(sections)) {
            draw_stretch(figure, sections, count, sides, mesh);
            sections[0] = sections[count - 1];
            count = 1;
        }
    }
    axes.origin = basis_point(&axes, -2 * sections[count - 1].half_height, 0, 0);
    sections[count++] = figure_section(figure, &axes, 0, (float)figure->pose->sphere_count);
    draw_stretch(figure, sections, count, sides, mesh);
}

static void draw_spheres(const EelFigure *figure, Mesh *mesh)
{
    primitive_sphere(mesh, figure->head.origin, figure->head_size, figure->head_color,
                     figure->canvas->lod_footprint);
    for (int i = 1; i < figure->pose->sphere_count; i++) {
        const float radius =
            figure->body[i].radius * figure->swell * (1 + 0.4f * bulge_at(figure, (float)i));
        primitive_sphere(
            mesh, figure->body[i].centre,
            radius * float_max(slimming_at(figure, figure->body[i].centre, (float)i), 0.01f),
            figure->color, figure->canvas->lod_footprint);
    }
}

/* From 0 to 1: how far the eel's own body is in the way of its head. */
static float eclipse_of(const EelFigure *figure)
{
    const Vec3 to_eye = projection_to_eye(&figure->canvas->projection, figure->head.origin);
    float eclipse = 0;
    for (int i = 3; i < figure->pose->sphere_count; i++) {
        const Sphere *sphere = &figure->body[i];
        const Vec3 offset = vec3_sub(sphere->centre, figure->head.origin);
        const float before = vec3_dot(offset, to_eye);
        const float aside = vec3_length(vec3_add_scaled(offset, to_eye, -before)) / sphere->radius;
        if (before > 0)
            eclipse = float_max(eclipse, smoothstep(1.3f, 0.8f, aside));
    }
    return eclipse;
}

/* A head that is behind its own body would leave the player lost, so it shows through. In a small
 * picture it has no eyes to lose by that, and always does. On a fine skin it would look a blister.
 */
static void draw_beacon(const EelFigure *figure)
{
    const DrawContext *canvas = figure->canvas;
    const float size = canvas->quality == 0 ? 0.9f : 0.7f * eclipse_of(figure);
    if (size > 0)
        primitive_sphere(&canvas->meshes[MATERIAL_OWN_HEAD], figure->head.origin,
                         size * figure->head_size, figure->head_color, canvas->lod_footprint);
}

void draw_eels(DrawContext *canvas)
{
    const View *view = canvas->view;
    Mesh *mesh = &canvas->meshes[MATERIAL_EEL];
    for (int i = 0; i < canvas->snapshot->eels.count; i++) {
        EelFigure figure = figure_of(canvas, i);
        /* From inside, its skin faces away and is not drawn; but it must have no face. */
        const bool worn = view->camera.kind == CAMERA_EYE && view->followed_eel == i;
        figure.fine &= !worn;
        if (canvas->stage->scene.eel.skin)
            draw_skin(&figure, mesh);
        else
            draw_spheres(&figure, mesh);
        if (!worn)
            figure_draw_face(&figure, mesh);
        if (view->depth_cues && view->followed_eel == i && !canvas->projection.perspective &&
            !figure.fine)
            draw_beacon(&figure);
    }
}
