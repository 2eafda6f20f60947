#include "draw/creature/eel.h"

static const float SWALLOWING = 11; /* segments a second, at which a meal travels down */

static Figure figure_of(const Canvas *canvas, int index)
{
    const EelSettings *settings = &canvas->stage->scene.eel;
    Figure figure = {canvas, index, &canvas->moment->eels.items[index],
                     .body = moment_body(canvas->moment, index)};
    const float radius = figure.body->radius;
    const float least = (canvas->view->medium == MEDIUM_LETTERS ? 1.3f : 1.55f) *
                        canvas_spot(canvas, figure.body->centre);
    figure.head = axes_facing(figure.body->centre, figure.pose->heading);
    figure.swell = greater(least / radius, 1);
    figure.head_size = radius * figure.swell * mix(1.3f, 1.06f, canvas->luxury);
    figure.fine = settings->skin && canvas->luxury > 0 && radius > 3.5f * canvas->detail;
    figure.color = vec3_mix(figure.pose->color, vec3(0.25f, 0.2f, 0.5f),
                            fraction(3 * figure.pose->dazed) > 0.5f ? 0.6f : 0);
    figure.head_color = vec3_mix(figure.color, IVORY,
                                 canvas->view->cues && index == canvas->view->eel
                                     ? mix(0.9f, 0.18f, canvas->luxury)
                                     : mix(0.45f, 0.18f, canvas->luxury));
    return figure;
}

/* How much the meals on their way down widen the body, `along` segments from the head. */
static float bulge_at(const Figure *figure, float along)
{
    const Moment *moment = figure->canvas->moment;
    float bulge = 0;
    for (int i = 0; i < moment->events.count; i++) {
        const Event *event = &moment->events.items[i];
        if (event->kind != EVENT_BITE || event->eel != figure->index)
            continue;
        const float age = moment_age_of(moment, event);
        const float nearness = smoothstep(2.6f, 0, fabsf(along - SWALLOWING * age));
        bulge = greater(bulge, nearness * smoothstep(0, 0.08f, age) * smoothstep(3, 1, age));
    }
    return bulge;
}

/* A smooth curve near the spheres' centres (a quadratic B-spline), that starts at the head's. */
static Sphere spine_at(const Figure *figure, float along)
{
    const int last = figure->pose->count - 1;
    const int middle = int_clamp((int)(along + 0.5f), 0, last);
    const Sphere *here = &figure->body[middle];
    const Sphere *before = &figure->body[int_max(middle - 1, 0)];
    const Sphere *after = &figure->body[int_min(middle + 1, last)];
    const float t = along - (float)middle + 0.5f;
    const float early = middle == 0 ? 0 : (1 - t) * (1 - t) / 2;
    const float late = middle == 0 ? along : t * t / 2;
    Sphere sphere = *here;
    sphere.centre = vec3_along(sphere.centre, vec3_sub(before->centre, here->centre), early);
    sphere.centre = vec3_along(sphere.centre, vec3_sub(after->centre, here->centre), late);
    sphere.radius +=
        (before->radius - here->radius) * early + (after->radius - here->radius) * late;
    return sphere;
}

/* Each section takes its bearings from the last, so the skin cannot twist where it is steep. */
static Axes axes_after(const Axes *last, Vec3 origin, Vec3 forward)
{
    Axes axes = {.origin = origin, .forward = vec3_unit_or(forward, last->forward)};
    const Vec3 level = vec3_cross(axes.forward, VEC3_UP);
    const Vec3 carried = vec3_cross(axes.forward, last->up);
    axes.right = vec3_unit_or(vec3_along(level, carried, 0.5f), last->right);
    axes.up = vec3_cross(axes.right, axes.forward);
    return axes;
}

/* The chase camera cannot rise above the water, so the body would often hide the head from it. */
static float slimming_at(const Figure *figure, Vec3 point, float along)
{
    const Canvas *canvas = figure->canvas;
    if (canvas->view->camera.kind != CAMERA_CHASE)
        return 1;
    const Vec3 eye = canvas->lens.eye.origin;
    const float share =
        vec3_distance(point, eye) /
        greater(vec3_distance(figure->body->centre, eye), 10 * figure->body->radius);
    return mix(1, lesser(share * share, 1), smoothstep(1, 5, along));
}

Section figure_section(const Figure *figure, const Axes *axes, float girth, float along)
{
    const Canvas *canvas = figure->canvas;
    const float bulge = bulge_at(figure, along);
    Vec3 color = vec3_mix(figure->head_color, figure->color, smoothstep(0.5f, 2, along));
    color = vec3_mix(color, IVORY, mix(0.4f, 0.15f, canvas->luxury) * bulge);
    const Vec3 belly = vec3_mix(color, IVORY, 0.55f * canvas->luxury);
    /* Scales fade out where they would be too small to do anything but sparkle, and on the face. */
    const float scales =
        smoothstep(5, 16, girth / canvas_spot(canvas, axes->origin)) * smoothstep(-0.5f, 1, along);
    girth *= (1 + 0.5f * bulge) * slimming_at(figure, axes->origin, along);
    return (Section){*axes, girth, girth, color, belly, along, scales};
}

/* A ribbon along the back, that ripples. It is laid twice, to be seen from both sides. */
static void draw_fin(const Figure *figure, const Section *sections, int count, Mesh *mesh)
{
    const float length = (float)figure->pose->count;
    const Vec3 edge =
        vec3_mix(figure->color, vec3(1, 0.52f, 0.08f), figure->index == 0 ? 0.75f : 0.2f);
    for (int side = -1; side <= 1; side += 2) {
        for (const Section *section = sections; section < sections + count; section++) {
            const float along = section->along;
            const float height = 0.62f * figure->body->radius *
                                 slimming_at(figure, section->axes.origin, along) *
                                 smoothstep(1, 5, along) * smoothstep(length, length - 2, along);
            const float ripple = 0.25f * sine(TAU * (2 * figure->pose->stroke - along / 3.2f));
            const Vec3 normal = vec3_unit(
                vec3_along(section->axes.up, section->axes.right, (float)side + 2 * ripple));
            const Vertex root = {axes_point(&section->axes, 0, 0, 0.8f * section->half_height),
                                 section->back,
                                 normal,
                                 {0, 0, 0}};
            const Vertex tip = {axes_point(&section->axes, 0, ripple * height,
                                           0.8f * section->half_height + 1.2f * height),
                                edge,
                                normal,
                                {0, 0, 0}};
            mesh_add_vertex(mesh, side > 0 ? &root : &tip);
            mesh_add_vertex(mesh, side > 0 ? &tip : &root);
        }
        mesh_join_sheet(mesh, 2, count);
    }
}

static void draw_stretch(const Figure *figure, const Section *sections, int count, int sides,
                         Mesh *mesh)
{
    solid_loft(mesh, sections, count, sides);
    if (figure->fine && canvas_is_film(figure->canvas))
        draw_fin(figure, sections, count, mesh);
}

static void draw_skin(const Figure *figure, Mesh *mesh)
{
    const float head_radius = figure->body->radius;
    const int sides = solid_sides(head_radius, figure->canvas->detail);
    const int cuts = sides > 12 ? 3 : sides > 8 ? 2 : 1; /* of each segment */
    const int last = (figure->pose->count - 1) * cuts;
    Section sections[96];
    int count = figure_shape_skull(figure, sections, sides);
    Axes axes = figure->head;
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
    axes.origin = axes_point(&axes, -2 * sections[count - 1].half_height, 0, 0);
    sections[count++] = figure_section(figure, &axes, 0, (float)figure->pose->count);
    draw_stretch(figure, sections, count, sides, mesh);
}

static void draw_spheres(const Figure *figure, Mesh *mesh)
{
    solid_ball(mesh, figure->head.origin, figure->head_size, figure->head_color,
               figure->canvas->detail);
    for (int i = 1; i < figure->pose->count; i++) {
        const float radius =
            figure->body[i].radius * figure->swell * (1 + 0.4f * bulge_at(figure, (float)i));
        solid_ball(mesh, figure->body[i].centre,
                   radius * greater(slimming_at(figure, figure->body[i].centre, (float)i), 0.01f),
                   figure->color, figure->canvas->detail);
    }
}

/* From 0 to 1: how far the eel's own body is in the way of its head. */
static float eclipse_of(const Figure *figure)
{
    const Vec3 to_eye = lens_to_eye(&figure->canvas->lens, figure->head.origin);
    float eclipse = 0;
    for (int i = 3; i < figure->pose->count; i++) {
        const Sphere *sphere = &figure->body[i];
        const Vec3 offset = vec3_sub(sphere->centre, figure->head.origin);
        const float before = vec3_dot(offset, to_eye);
        const float aside = vec3_length(vec3_along(offset, to_eye, -before)) / sphere->radius;
        if (before > 0)
            eclipse = greater(eclipse, smoothstep(1.3f, 0.8f, aside));
    }
    return eclipse;
}

/* A head that is behind its own body would leave the player lost, so it shows through. In a small
 * picture it has no eyes to lose by that, and always does. On a fine skin it would look a blister.
 */
static void draw_beacon(const Figure *figure)
{
    const Canvas *canvas = figure->canvas;
    const float size = canvas->luxury == 0 ? 0.9f : 0.7f * eclipse_of(figure);
    if (size > 0)
        solid_ball(&canvas->meshes[SURFACE_BEACON], figure->head.origin, size * figure->head_size,
                   figure->head_color, canvas->detail);
}

void draw_eels(Canvas *canvas)
{
    const View *view = canvas->view;
    Mesh *mesh = &canvas->meshes[SURFACE_EEL];
    for (int i = 0; i < canvas->moment->eels.count; i++) {
        Figure figure = figure_of(canvas, i);
        /* From inside, its skin faces away and is not drawn; but it must have no face. */
        const bool worn = view->camera.kind == CAMERA_EYE && view->eel == i;
        figure.fine &= !worn;
        if (canvas->stage->scene.eel.skin)
            draw_skin(&figure, mesh);
        else
            draw_spheres(&figure, mesh);
        if (!worn)
            figure_draw_face(&figure, mesh);
        if (view->cues && view->eel == i && !canvas->lens.perspective && !figure.fine)
            draw_beacon(&figure);
    }
}
