#include "draw/creature/eel.h"

static const Vec3 PUPIL = {0.02f, 0.02f, 0.04f};
static const Vec3 GULLET = {0.13f, 0.04f, 0.12f};
static const float SNOUT = 1.75f; /* in radii of the head, from its middle */

/* From 0, shut, to 1. It gapes as prey comes near and snaps shut on it; otherwise it pants. */
static float gape_of(const EelFigure *figure)
{
    const DrawContext *canvas = figure->canvas;
    const Snapshot *moment = canvas->snapshot;
    const Scene *scene = &canvas->stage->scene;
    const FishPose *prey = snapshot_nearest_prey(moment, scene, figure->head.origin);
    float gape = 0.17f + 0.12f * sine(TAU * figure->pose->stroke);
    if (prey && scene->mode != MODE_WATCH)
        gape = float_max(gape, smoothstep(scene->eel.bite + 5, scene->eel.bite + 1,
                                          vec3_distance(prey->position, figure->head.origin)));
    for (int i = 0; i < moment->events.count; i++) {
        const Event *event = &moment->events.items[i];
        const float age = snapshot_event_age(moment, event);
        if (event->kind == EVENT_BITE && event->eel == figure->index)
            gape = mix(smoothstep(0.1f, 0, age), gape, smoothstep(0.35f, 0.7f, age));
    }
    return gape;
}

static Basis nodded(const Basis *axes, float angle)
{
    Basis turned = *axes;
    turned.forward =
        vec3_add_scaled(vec3_scale(axes->forward, cosine(angle)), axes->up, sine(angle));
    turned.up = vec3_cross(turned.right, turned.forward);
    return turned;
}

/* With a jaw to go under it, the skull is flatter toward the snout, and lifts as that opens. */
int figure_shape_skull(const EelFigure *figure, Section *sections, int sides)
{
    const int rings = sides / 2 + 1;
    const float size = figure->head_size;
    const float lift = figure->fine ? 0.3f * gape_of(figure) : 0;
    for (int i = 0; i <= rings; i++) {
        const float angle = PI / 2 * (float)i / (float)rings;
        const float ahead = cosine(angle);
        const float flatness = figure->fine ? smoothstep(0, 0.7f, ahead) : 0;
        Basis axes = figure->head;
        axes.origin = basis_point(&figure->head, ahead * size * (figure->fine ? SNOUT : 1.45f), 0,
                                  size * (0.2f * flatness + lift * ahead * ahead));
        sections[i] = figure_section(
            figure, &axes, size * sine(angle) * mix(1, 0.8f, ahead * ahead), -SNOUT * ahead);
        sections[i].half_height *= 1 - 0.36f * flatness;
    }
    return rings + 1;
}

static void draw_tooth(Mesh *mesh, const Basis *jaw, float size, float ahead, float side)
{
    const Basis upright = {basis_point(jaw, ahead * size, side * size, 0.42f * size), jaw->up,
                           jaw->right, vec3_scale(jaw->forward, -1)};
    Section cone[] = {{upright, 0, 0, IVORY, IVORY, 0, 0},
                      {upright, 0.09f * size, 0.09f * size, IVORY, IVORY, 0, 0}};
    cone[1].axes.origin = basis_point(jaw, ahead * size, side * size, 0.1f * size);
    primitive_loft(mesh, cone, 2, 6);
}

static void draw_jaw(const EelFigure *figure, Mesh *mesh)
{
    enum { RINGS = 8 };
    const float size = figure->head_size;
    const float gape = gape_of(figure);
    Basis jaw = nodded(&figure->head, -0.62f * gape);
    jaw.origin = basis_point(&figure->head, 0, 0, -0.42f * size);

    Section sections[RINGS + 1];
    for (int i = 0; i <= RINGS; i++) {
        const float angle = PI / 2 * (float)i / RINGS;
        Basis axes = jaw;
        axes.origin = basis_point(&jaw, 0.96f * SNOUT * size * cosine(angle), 0, 0);
        sections[i] =
            figure_section(figure, &axes, size * sine(angle) * mix(0.78f, 0.68f, cosine(angle)),
                           -SNOUT * cosine(angle));
        sections[i].half_height *= 0.45f;
        sections[i].back = GULLET;
        sections[i].pattern = 0;
    }
    primitive_loft(mesh, sections, RINGS + 1, primitive_sides(size, figure->canvas->lod_footprint));
    primitive_sphere(mesh, basis_point(&figure->head, 0.35f * size, 0, -0.3f * size), 0.6f * size,
                     GULLET, figure->canvas->lod_footprint);
    for (int side = -1; side <= 1; side += 2) {
        draw_tooth(mesh, &jaw, size, 1.38f, 0.2f * (float)side);
        draw_tooth(mesh, &jaw, size, 1.05f, 0.4f * (float)side);
    }
}

void figure_draw_face(const EelFigure *figure, Mesh *mesh)
{
    const Basis *head = &figure->head;
    const float size = figure->head_size;
    const float detail = figure->canvas->lod_footprint;
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side * size;
        if (figure->fine) {
            primitive_sphere(mesh, basis_point(head, 0.58f * size, 0.54f * out, 0.55f * size),
                             0.3f * size, IVORY, detail);
            primitive_sphere(mesh, basis_point(head, 0.66f * size, 0.64f * out, 0.6f * size),
                             0.2f * size, PUPIL, detail);
        } else if (figure->canvas->quality > 0) {
            primitive_sphere(mesh, basis_point(head, 0.6f * size, 0.42f * out, 0.6f * size),
                             float_max(0.2f * size, 0.5f * detail), PUPIL, detail);
        }
    }
    if (figure->fine)
        draw_jaw(figure, mesh);
}
