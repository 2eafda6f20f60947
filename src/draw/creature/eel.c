/* Builds the mesh of each eel: a skin lofted along a spline through its spheres, with a skull, a
 * jaw, eyes and a fin. */
#include "draw/frame.h"
#include "draw/primitives.h"
#include "world/mode/mode.h"

static const Vec3 IVORY = {1, 1, 0.94f};
static const Vec3 PUPIL = {0.02f, 0.02f, 0.04f};
static const Vec3 GULLET = {0.13f, 0.04f, 0.12f};
static const float SNOUT = 1.75f; /* The snout's length from the head's centre, in head radii. */
static const float SWALLOW_SPEED = 11; /* A meal travels down at this many segments a second. */

/* One eel as it is drawn in this frame. */
typedef struct {
    const DrawContext *frame;
    int index;
    const EelPose *pose;
    const Sphere *body;
    Basis head;
    float enlargement; /* This is above 1 where the true size would be too small to see. */
    float head_size;   /* The radius at which the head is drawn. */
    bool fine;         /* The eel is large enough on screen for a jaw and a fin. */
    Vec3 color, head_color;
} EelFigure;

static EelFigure figure_of(const DrawContext *frame, int index)
{
    const EelSettings *settings = &frame->stage->scene.eel;
    EelFigure figure = {frame, index, &frame->snapshot->eels.items[index],
                        .body = snapshot_eel_spheres(frame->snapshot, index)};
    const float radius = figure.body->radius;
    const float min_radius =
        (frame->features.ascii ? 1.3f : 1.55f) * pixel_footprint(frame, figure.body->centre);
    figure.head = basis_facing(figure.body->centre, figure.pose->heading);
    figure.enlargement = float_max(min_radius / radius, 1);
    figure.head_size = radius * figure.enlargement * mix(1.3f, 1.06f, frame->quality);
    figure.fine = settings->skin && frame->quality > 0 && radius > 3.5f * frame->lod_footprint;
    figure.color = vec3_mix(figure.pose->color, vec3(0.25f, 0.2f, 0.5f),
                            fract(3 * figure.pose->dazed) > 0.5f ? 0.6f : 0);
    const bool own = frame->view->depth_cues && index == frame->view->followed_eel;
    figure.head_color =
        vec3_mix(figure.color, IVORY, mix(own ? 0.9f : 0.45f, 0.18f, frame->quality));
    return figure;
}

/* Returns how much swallowed meals widen the body, `along` segments from the head. */
static float bulge_at(const EelFigure *figure, float along)
{
    const Snapshot *snapshot = figure->frame->snapshot;
    float bulge = 0;
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        if (event->kind != EVENT_BITE || event->eel != figure->index)
            continue;
        const float age = snapshot_event_age(snapshot, event);
        const float nearness = smoothstep(2.6f, 0, fabsf(along - SWALLOW_SPEED * age));
        bulge = float_max(bulge, nearness * smoothstep(0, 0.08f, age) * smoothstep(3, 1, age));
    }
    return bulge;
}

/* Evaluates a quadratic B-spline over the spheres, which starts at the head's centre. */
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

/* Parallel transport, biased toward upright: each section's basis follows from the last, so the
 * skin cannot twist where the body is steep. */
static Basis parallel_transport(const Basis *last, Vec3 origin, Vec3 forward)
{
    Basis basis = {.origin = origin, .forward = vec3_normalize_or(forward, last->forward)};
    const Vec3 horizontal = vec3_cross(basis.forward, VEC3_UP);
    const Vec3 carried = vec3_cross(basis.forward, last->up);
    basis.right = vec3_normalize_or(vec3_add_scaled(horizontal, carried, 0.5f), last->right);
    basis.up = vec3_cross(basis.right, basis.forward);
    return basis;
}

/* Returns a scale that slims the body near the chase camera. That camera cannot rise above the
 * water, so the body would often hide the head. */
static float slimming_at(const EelFigure *figure, Vec3 point, float along)
{
    const DrawContext *frame = figure->frame;
    if (frame->view->camera.kind != CAMERA_CHASE)
        return 1;
    const Vec3 eye = frame->projection.eye.origin;
    const float fraction =
        vec3_distance(point, eye) /
        float_max(vec3_distance(figure->body->centre, eye), 10 * figure->body->radius);
    return mix(1, float_min(fraction * fraction, 1), smoothstep(1, 5, along));
}

/* Returns a cross-section of the skin, `along` segments behind the centre of the head. */
static LoftSection skin_section(const EelFigure *figure, const Basis *basis, float girth,
                                float along)
{
    const DrawContext *frame = figure->frame;
    const float bulge = bulge_at(figure, along);
    Vec3 color = vec3_mix(figure->head_color, figure->color, smoothstep(0.5f, 2, along));
    color = vec3_mix(color, IVORY, mix(0.4f, 0.15f, frame->quality) * bulge);
    const Vec3 belly = vec3_mix(color, IVORY, 0.55f * frame->quality);
    /* Scales fade out on the face, and where they are so small that they would alias. */
    const float scales = smoothstep(5, 16, girth / pixel_footprint(frame, basis->origin)) *
                         smoothstep(-0.5f, 1, along);
    girth *= (1 + 0.5f * bulge) * slimming_at(figure, basis->origin, along);
    return (LoftSection){*basis, girth, girth, color, belly, along, scales};
}

/* Returns how open the mouth is, from 0 to 1. The eel gapes as prey comes near and snaps shut on
 * it; otherwise it pants. */
static float gape_of(const EelFigure *figure)
{
    const DrawContext *frame = figure->frame;
    const Snapshot *snapshot = frame->snapshot;
    const Scene *scene = &frame->stage->scene;
    const FishPose *prey = snapshot_nearest_prey(snapshot, scene, figure->head.origin);
    float gape = 0.17f + 0.12f * sine(TAU * figure->pose->stroke);
    if (prey && !stage_rules(frame->stage)->ambient)
        gape = float_max(gape, smoothstep(scene->eel.bite + 5, scene->eel.bite + 1,
                                          vec3_distance(prey->position, figure->head.origin)));
    for (int i = 0; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        const float age = snapshot_event_age(snapshot, event);
        if (event->kind == EVENT_BITE && event->eel == figure->index)
            gape = mix(smoothstep(0.1f, 0, age), gape, smoothstep(0.35f, 0.7f, age));
    }
    return gape;
}

static Basis pitched(const Basis *basis, float angle)
{
    Basis turned = *basis;
    turned.forward =
        vec3_add_scaled(vec3_scale(basis->forward, cosine(angle)), basis->up, sine(angle));
    turned.up = vec3_cross(turned.right, turned.forward);
    return turned;
}

/* Fills in the sections from the snout to the centre of the head, and returns their count. With a
 * jaw under it, the skull flattens toward the snout and lifts as the mouth opens. */
static int skull_sections(const EelFigure *figure, LoftSection *sections, int sides)
{
    const int rings = sides / 2 + 1;
    const float size = figure->head_size;
    const float lift = figure->fine ? 0.3f * gape_of(figure) : 0;
    for (int i = 0; i <= rings; i++) {
        const float angle = PI / 2 * (float)i / (float)rings;
        const float ahead = cosine(angle);
        const float flatness = figure->fine ? smoothstep(0, 0.7f, ahead) : 0;
        Basis basis = figure->head;
        basis.origin = basis_point(&figure->head, ahead * size * (figure->fine ? SNOUT : 1.45f), 0,
                                   size * (0.2f * flatness + lift * ahead * ahead));
        sections[i] = skin_section(figure, &basis, size * sine(angle) * mix(1, 0.8f, ahead * ahead),
                                   -SNOUT * ahead);
        sections[i].half_height *= 1 - 0.36f * flatness;
    }
    return rings + 1;
}

static void draw_tooth(Mesh *mesh, const Basis *jaw, float size, float ahead, float side)
{
    const Basis upright = {basis_point(jaw, ahead * size, side * size, 0.42f * size), jaw->up,
                           jaw->right, vec3_scale(jaw->forward, -1)};
    LoftSection cone[] = {{upright, 0, 0, IVORY, IVORY, 0, 0},
                          {upright, 0.09f * size, 0.09f * size, IVORY, IVORY, 0, 0}};
    cone[1].basis.origin = basis_point(jaw, ahead * size, side * size, 0.1f * size);
    primitive_loft(mesh, cone, 2, 6);
}

static void draw_jaw(const EelFigure *figure, Mesh *mesh)
{
    enum { RINGS = 8 };
    const float size = figure->head_size;
    const float gape = gape_of(figure);
    Basis jaw = pitched(&figure->head, -0.62f * gape);
    jaw.origin = basis_point(&figure->head, 0, 0, -0.42f * size);

    LoftSection sections[RINGS + 1];
    for (int i = 0; i <= RINGS; i++) {
        const float angle = PI / 2 * (float)i / RINGS;
        Basis basis = jaw;
        basis.origin = basis_point(&jaw, 0.96f * SNOUT * size * cosine(angle), 0, 0);
        sections[i] =
            skin_section(figure, &basis, size * sine(angle) * mix(0.78f, 0.68f, cosine(angle)),
                         -SNOUT * cosine(angle));
        sections[i].half_height *= 0.45f;
        sections[i].back = GULLET;
        sections[i].pattern = 0;
    }
    primitive_loft(mesh, sections, RINGS + 1, primitive_sides(size, figure->frame->lod_footprint));
    primitive_sphere(mesh, basis_point(&figure->head, 0.35f * size, 0, -0.3f * size), 0.6f * size,
                     GULLET, figure->frame->lod_footprint);
    for (int side = -1; side <= 1; side += 2) {
        draw_tooth(mesh, &jaw, size, 1.38f, 0.2f * (float)side);
        draw_tooth(mesh, &jaw, size, 1.05f, 0.4f * (float)side);
    }
}

static void draw_face(const EelFigure *figure, Mesh *mesh)
{
    const Basis *head = &figure->head;
    const float size = figure->head_size;
    const float detail = figure->frame->lod_footprint;
    for (int side = -1; side <= 1; side += 2) {
        const float out = (float)side * size;
        if (figure->fine) {
            primitive_sphere(mesh, basis_point(head, 0.58f * size, 0.54f * out, 0.55f * size),
                             0.3f * size, IVORY, detail);
            primitive_sphere(mesh, basis_point(head, 0.66f * size, 0.64f * out, 0.6f * size),
                             0.2f * size, PUPIL, detail);
        } else if (figure->frame->quality > 0) {
            primitive_sphere(mesh, basis_point(head, 0.6f * size, 0.42f * out, 0.6f * size),
                             float_max(0.2f * size, 0.5f * detail), PUPIL, detail);
        }
    }
    if (figure->fine)
        draw_jaw(figure, mesh);
}

/* The fin is a rippling ribbon along the back. It is added twice, because back faces are culled. */
static void draw_fin(const EelFigure *figure, const LoftSection *sections, int count, Mesh *mesh)
{
    const float length = (float)figure->pose->sphere_count;
    const Vec3 edge =
        vec3_mix(figure->color, vec3(1, 0.52f, 0.08f), figure->index == 0 ? 0.75f : 0.2f);
    for (int side = -1; side <= 1; side += 2) {
        for (const LoftSection *section = sections; section < sections + count; section++) {
            const float along = section->along;
            const float height = 0.62f * figure->body->radius *
                                 slimming_at(figure, section->basis.origin, along) *
                                 smoothstep(1, 5, along) * smoothstep(length, length - 2, along);
            const float ripple = 0.25f * sine(TAU * (2 * figure->pose->stroke - along / 3.2f));
            const Vec3 normal = vec3_normalize(
                vec3_add_scaled(section->basis.up, section->basis.right, (float)side + 2 * ripple));
            const float base = 0.8f * section->half_height;
            const Vec3 top = basis_point(&section->basis, 0, ripple * height, base + 1.2f * height);
            const Vertex root = {basis_point(&section->basis, 0, 0, base), section->back,
                                 .normal = normal};
            const Vertex tip = {top, edge, .normal = normal};
            mesh_add_vertex(mesh, side > 0 ? &root : &tip);
            mesh_add_vertex(mesh, side > 0 ? &tip : &root);
        }
        mesh_triangulate_grid(mesh, 2, count);
    }
}

static void draw_sections(const EelFigure *figure, const LoftSection *sections, int count,
                          int sides, Mesh *mesh)
{
    primitive_loft(mesh, sections, count, sides);
    if (figure->fine && figure->frame->features.high_quality)
        draw_fin(figure, sections, count, mesh);
}

static void draw_skin(const EelFigure *figure, Mesh *mesh)
{
    const float head_radius = figure->body->radius;
    const int sides = primitive_sides(head_radius, figure->frame->lod_footprint);
    const int cuts = sides > 12 ? 3 : sides > 8 ? 2 : 1; /* The sections in each segment. */
    const int last = (figure->pose->sphere_count - 1) * cuts;
    LoftSection sections[96];
    int count = skull_sections(figure, sections, sides);
    Basis basis = figure->head;
    Vec3 behind = spine_at(figure, 1 / (float)cuts).centre;
    for (int i = 1; i <= last; i++) {
        const float along = (float)i / (float)cuts;
        const Vec3 here = behind;
        behind = spine_at(figure, (float)int_min(i + 1, last) / (float)cuts).centre;
        basis = parallel_transport(&basis, here, vec3_sub(basis.origin, behind));
        const float scale =
            mix(figure->head_size / head_radius, figure->enlargement, smoothstep(0, 2, along));
        sections[count++] =
            skin_section(figure, &basis, spine_at(figure, along).radius * scale, along);
        if (count + 1 == COUNT_OF(sections)) {
            draw_sections(figure, sections, count, sides, mesh);
            sections[0] = sections[count - 1];
            count = 1;
        }
    }
    basis.origin = basis_point(&basis, -2 * sections[count - 1].half_height, 0, 0);
    sections[count++] = skin_section(figure, &basis, 0, (float)figure->pose->sphere_count);
    draw_sections(figure, sections, count, sides, mesh);
}

static void draw_spheres(const EelFigure *figure, Mesh *mesh)
{
    primitive_sphere(mesh, figure->head.origin, figure->head_size, figure->head_color,
                     figure->frame->lod_footprint);
    for (int i = 1; i < figure->pose->sphere_count; i++) {
        const float radius =
            figure->body[i].radius * figure->enlargement * (1 + 0.4f * bulge_at(figure, (float)i));
        primitive_sphere(
            mesh, figure->body[i].centre,
            radius * float_max(slimming_at(figure, figure->body[i].centre, (float)i), 0.01f),
            figure->color, figure->frame->lod_footprint);
    }
}

/* Returns how much the eel's own body hides its head, from 0 to 1. */
static float head_occlusion(const EelFigure *figure)
{
    const Vec3 to_eye = projection_to_eye(&figure->frame->projection, figure->head.origin);
    float occlusion = 0;
    for (int i = 3; i < figure->pose->sphere_count; i++) {
        const Sphere *sphere = &figure->body[i];
        const Vec3 offset = vec3_sub(sphere->centre, figure->head.origin);
        const float before = vec3_dot(offset, to_eye);
        const float aside = vec3_length(vec3_add_scaled(offset, to_eye, -before)) / sphere->radius;
        if (before > 0)
            occlusion = float_max(occlusion, smoothstep(1.3f, 0.8f, aside));
    }
    return occlusion;
}

/* A player whose head is hidden by the body would be lost, so the head is drawn again on top. At
 * the lowest quality it has no eyes to cover, and this is always done. The caller skips it for a
 * detailed skin, where it would look like a blister. */
static void draw_own_head(const EelFigure *figure)
{
    const DrawContext *frame = figure->frame;
    const float size = frame->quality == 0 ? 0.9f : 0.7f * head_occlusion(figure);
    if (size > 0)
        primitive_sphere(&frame->meshes[MATERIAL_OWN_HEAD], figure->head.origin,
                         size * figure->head_size, figure->head_color, frame->lod_footprint);
}

void draw_eels(DrawContext *frame)
{
    const View *view = frame->view;
    Mesh *mesh = &frame->meshes[MATERIAL_EEL];
    for (int i = 0; i < frame->snapshot->eels.count; i++) {
        EelFigure figure = figure_of(frame, i);
        /* From inside, back-face culling removes the skin, but the face must be left out. */
        const bool first_person = view->camera.kind == CAMERA_EYE && view->followed_eel == i;
        figure.fine &= !first_person;
        if (frame->stage->scene.eel.skin)
            draw_skin(&figure, mesh);
        else
            draw_spheres(&figure, mesh);
        if (!first_person)
            draw_face(&figure, mesh);
        if (view->depth_cues && view->followed_eel == i && !frame->projection.perspective &&
            !figure.fine)
            draw_own_head(&figure);
    }
}
