/* Builds the mesh of each eel: a skin lofted along a spline through its spheres, with a fin. */
#include "draw/creature/eel_head.h"
#include "draw/creature/eel_swallow.h"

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
                                 eel_slimming(figure, section->basis.origin, along) *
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

static void draw_skin(const EelFigure *figure, int sides, Mesh *mesh)
{
    const float head_radius = figure->body->radius;
    const int cuts = sides > 12 ? 3 : sides > 8 ? 2 : 1; /* The sections in each segment. */
    const int last = (figure->pose->sphere_count - 1) * cuts;
    LoftSection sections[96];
    sections[0] = eel_skin_section(figure, &figure->head, figure->head_size, 0);
    int count = 1;
    Basis basis = figure->head;
    Vec3 behind = spine_at(figure, 1 / (float)cuts).centre;
    for (int i = 1; i <= last; i++) {
        const float along = (float)i / (float)cuts;
        const Vec3 here = behind;
        behind = spine_at(figure, (float)int_min(i + 1, last) / (float)cuts).centre;
        basis = parallel_transport(&basis, here, vec3_sub(basis.origin, behind));
        const float scale = mix(figure->head_size / head_radius, figure->enlargement,
                                smoothstep(0, 2 * figure->enlargement, along));
        sections[count++] =
            eel_skin_section(figure, &basis, spine_at(figure, along).radius * scale, along);
        if (count + 1 == COUNT_OF(sections)) {
            draw_sections(figure, sections, count, sides, mesh);
            sections[0] = sections[count - 1];
            count = 1;
        }
    }
    basis.origin = basis_point(&basis, -2 * sections[count - 1].half_height, 0, 0);
    sections[count++] = eel_skin_section(figure, &basis, 0, (float)figure->pose->sphere_count);
    draw_sections(figure, sections, count, sides, mesh);
}

static void draw_spheres(const EelFigure *figure, Mesh *mesh)
{
    primitive_sphere(mesh, figure->head.origin, figure->head_size, figure->head_color,
                     figure->frame->lod_footprint);
    for (int i = 1; i < figure->pose->sphere_count; i++) {
        const float radius =
            figure->body[i].radius * figure->enlargement *
            (1 + 0.4f * swallow_bulge(figure->frame->snapshot, figure->index, (float)i));
        primitive_sphere(
            mesh, figure->body[i].centre,
            radius * float_max(eel_slimming(figure, figure->body[i].centre, (float)i), 0.01f),
            figure->color, figure->frame->lod_footprint);
    }
}

/* A severed tail is a string of beads that turn grey and shrink as they sink. */
static void draw_severed_tails(DrawContext *frame)
{
    const Snapshot *snapshot = frame->snapshot;
    for (int i = 0; i < snapshot->props.count; i++) {
        const Prop *prop = &snapshot->props.items[i];
        if (prop->kind != PROP_TAIL)
            continue;
        const bool owned = prop->variant >= 0 && prop->variant < snapshot->eels.count;
        const Vec3 fresh = owned ? snapshot->eels.items[prop->variant].color : EEL_IVORY;
        const Vec3 color =
            vec3_mix(fresh, vec3(0.45f, 0.48f, 0.5f), mix(0.3f, 1, sqrtf(prop->progress)));
        primitive_sphere(&frame->meshes[MATERIAL_PROP], prop->sphere.centre,
                         prop->sphere.radius * mix(0.9f, 0.1f, prop->progress * prop->progress),
                         color, frame->lod_footprint);
    }
}

void draw_eels(DrawContext *frame)
{
    const View *view = frame->view;
    Mesh *mesh = &frame->meshes[MATERIAL_EEL];
    draw_severed_tails(frame);
    for (int i = 0; i < frame->snapshot->eels.count; i++) {
        EelFigure figure = eel_figure(frame, i);
        /* From inside, back-face culling removes the skin, but the head must be left out. */
        const bool first_person = view->camera.kind == CAMERA_EYE && view->followed_eel == i;
        figure.fine &= !first_person;
        const int sides = int_max(primitive_sides(figure.body->radius, figure.detail), 6);
        const bool skin = frame->stage->scene.eel.skin;
        if (skin)
            draw_skin(&figure, sides, mesh);
        else
            draw_spheres(&figure, mesh);
        if (first_person)
            continue;
        if (skin)
            draw_eel_head(&figure, sides, mesh);
        if (!frame->features.ascii)
            draw_eel_eyes(&figure, mesh);
        draw_swallowed_fish(frame, i, &figure.head, figure.head_size);
    }
}
