#include "draw/canvas.h"
#include "draw/solids.h"

static const Vec3 WHITE = {1, 1, 0.94f};
static const Vec3 BLACK = {0.02f, 0.02f, 0.04f};
static const float SWALLOWING = 11; /* segments a second, at which a meal travels down */

/* One eel, as it is in this frame. */
typedef struct {
    const Canvas *canvas;
    int index;
    const EelPose *pose;
    const Sphere *body;
    float spot;
    float swell; /* above 1 where the picture is so small that its true size would be lost */
    Vec3 color, head_color;
} Figure;

static Figure figure_of(const Canvas *canvas, int index)
{
    Figure figure = {canvas, index, &canvas->moment->eels.items[index],
                     moment_body(canvas->moment, index), .color = canvas->stage->scene.eel.color};
    static const Vec3 rivals[] = {{0.7f, 0.5f, 1}, {0.6f, 0.65f, 0.7f}, {0.35f, 0.85f, 0.7f}};
    if (index > 0)
        figure.color = rivals[(index - 1) % COUNT_OF(rivals)];
    figure.spot = canvas_spot(canvas, figure.body->centre);
    figure.swell = greater((canvas->view->medium == MEDIUM_LETTERS ? 1.3f : 1.55f) * figure.spot /
                               figure.body->radius,
                           1);
    figure.head_color = vec3_mix(figure.color, WHITE, mix(0.9f, 0.3f, canvas->luxury));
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

/* The spine, with the swimming wave that grows toward the tail. */
static Vec3 swimming_spine_at(const Figure *figure, float along)
{
    const Sphere sphere = spine_at(figure, along);
    /* Without the wave only the ends of a body change, which is far less to send. */
    if (figure->canvas->view->calm)
        return sphere.centre;
    const Vec3 forward = vec3_sub(spine_at(figure, greater(along - 1, 0)).centre, sphere.centre);
    const Vec3 right = vec3_cross(vec3_unit(forward), VEC3_UP);
    const float reach = 0.5f * figure->body->radius * smoothstep(1, 14, along);
    const float wave = sine(TAU * (figure->pose->stroke - along / 11));
    return stage_confine(figure->canvas->stage, vec3_along(sphere.centre, right, reach * wave),
                         sphere.radius);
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

static Section section_of(const Figure *figure, const Axes *axes, float radius, float along)
{
    const float bulge = bulge_at(figure, along);
    const float girth = radius * figure->swell * (1 + 0.5f * bulge);
    Vec3 color = vec3_mix(figure->head_color, figure->color, smoothstep(0.5f, 2, along));
    color = vec3_mix(color, WHITE, 0.4f * bulge);
    const Vec3 belly = vec3_mix(color, WHITE, 0.55f * figure->canvas->luxury);
    return (Section){*axes, girth, girth, color, belly, along};
}

/* How much wider than the neck the head is drawn. */
static float head_size(const Figure *figure)
{
    return mix(1.3f, 1.08f, figure->canvas->luxury);
}

/* Adds the sections of the head, from the snout back to its middle. */
static int shape_head(const Figure *figure, const Axes *head, Section *sections, int rings)
{
    const float radius = figure->body->radius * head_size(figure);
    for (int i = 0; i <= rings; i++) {
        const float angle = PI / 2 * (float)i / (float)rings;
        const float ahead = 1.45f * cosine(angle);
        Axes axes = *head;
        axes.origin = axes_point(head, ahead * radius * figure->swell, 0, 0);
        const float slimness = mix(1, 0.78f, ahead * ahead / 2.1f);
        sections[i] = section_of(figure, &axes, radius * sine(angle) * slimness, -ahead);
    }
    return rings + 1;
}

static void draw_skin(const Figure *figure, const Axes *head, Mesh *mesh)
{
    const int sides = solid_sides(figure->body->radius, figure->spot);
    const int cuts = sides > 12 ? 3 : sides > 8 ? 2 : 1; /* of each segment */
    const int last = (figure->pose->count - 1) * cuts;
    Section sections[96];
    int count = shape_head(figure, head, sections, sides / 3 + 1);
    Axes axes = *head;
    Vec3 behind = swimming_spine_at(figure, 1 / (float)cuts);
    for (int i = 1; i <= last; i++) {
        const float along = (float)i / (float)cuts;
        const Vec3 here = behind;
        behind = swimming_spine_at(figure, (float)int_min(i + 1, last) / (float)cuts);
        axes = axes_after(&axes, here, vec3_sub(axes.origin, behind));
        const float neck = mix(head_size(figure), 1, smoothstep(0, 2, along));
        sections[count++] = section_of(figure, &axes, spine_at(figure, along).radius * neck, along);
        if (count + 1 == COUNT_OF(sections)) {
            solid_loft(mesh, sections, count, sides);
            sections[0] = sections[count - 1];
            count = 1;
        }
    }
    axes.origin = axes_point(&axes, -2 * sections[count - 1].half_height, 0, 0);
    sections[count++] = section_of(figure, &axes, 0, (float)figure->pose->count);
    solid_loft(mesh, sections, count, sides);
}

static void draw_spheres(const Figure *figure, Mesh *mesh)
{
    for (int i = 0; i < figure->pose->count; i++) {
        const Sphere *sphere = &figure->body[i];
        const float size = figure->swell * (1 + 0.4f * bulge_at(figure, (float)i));
        solid_ball(mesh, sphere->centre, sphere->radius * size * (i ? 1 : head_size(figure)),
                   i ? figure->color : figure->head_color, figure->spot);
    }
}

static void draw_eyes(const Figure *figure, const Axes *head, Mesh *mesh)
{
    const float size = figure->body->radius * figure->swell * head_size(figure);
    const bool fine = figure->canvas->stage->scene.eel.skin && size > 4 * figure->spot;
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side * size;
        if (fine) {
            solid_ball(mesh, axes_point(head, 0.5f * size, 0.52f * out, 0.48f * size), 0.32f * size,
                       WHITE, figure->spot);
            solid_ball(mesh, axes_point(head, 0.59f * size, 0.63f * out, 0.54f * size), 0.2f * size,
                       BLACK, figure->spot);
        } else if (figure->canvas->luxury > 0) {
            solid_ball(mesh, axes_point(head, 0.55f * size, 0.48f * out, 0.55f * size),
                       greater(0.2f * size, 0.5f * figure->spot), BLACK, figure->spot);
        }
    }
}

void draw_eels(Canvas *canvas)
{
    Mesh *mesh = &canvas->meshes[SURFACE_EEL];
    for (int i = 0; i < canvas->moment->eels.count; i++) {
        const Figure figure = figure_of(canvas, i);
        const Axes head = axes_facing(figure.body->centre, figure.pose->heading);
        if (canvas->stage->scene.eel.skin)
            draw_skin(&figure, &head, mesh);
        else
            draw_spheres(&figure, mesh);
        draw_eyes(&figure, &head, mesh);
        /* In a small picture a head that is behind its own body would leave the player lost. */
        if (canvas->view->cues && canvas->view->eel == i && canvas->luxury == 0)
            solid_ball(&canvas->meshes[SURFACE_BEACON], head.origin,
                       figure.body->radius * figure.swell * 1.15f, figure.head_color, figure.spot);
    }
}
