/* Builds an eel's head. Lengths are in head radii unless they are multiplied by `size`. */
#include "draw/creature/eel_head.h"

#include "draw/creature/eel_swallow.h"
#include "world/mode/mode.h"

static const Vec3 PUPIL = {0.02f, 0.02f, 0.04f};
static const Vec3 MOUTH = {0.2f, 0.05f, 0.16f};
static const float SNOUT = 1.75f; /* The snout's length from the head's centre. */

/* Returns how open the mouth is, from 0 to 1. The eel gapes as prey comes near; otherwise it pants,
 * and a small one pants wider so that its jaw shows. */
static float gape_of(const EelFigure *figure)
{
    const DrawContext *frame = figure->frame;
    const Scene *scene = &frame->stage->scene;
    const FishPose *prey = snapshot_nearest_prey(frame->snapshot, scene, figure->head.origin);
    float gape = mix(0.17f, 0.55f, figure->caricature) + 0.12f * sine(TAU * figure->pose->stroke);
    /* A fish in a bait ball cannot be bitten, and an eel that circles one would gape all along. */
    if (prey && prey->balled <= 0.5f && !stage_rules(frame->stage)->ambient)
        gape = float_max(gape, smoothstep(scene->eel.bite + 5, scene->eel.bite + 1,
                                          vec3_distance(prey->position, figure->head.origin)));
    return swallow_gape(frame->snapshot, figure->index, gape);
}

static Basis pitched(const Basis *basis, float angle)
{
    Basis turned = *basis;
    turned.forward =
        vec3_add_scaled(vec3_scale(basis->forward, cosine(angle)), basis->up, sine(angle));
    turned.up = vec3_cross(turned.right, turned.forward);
    return turned;
}

/* Colours the inside of the mouth on the loft that starts at vertex `first`: the part ahead of the
 * corner of the mouth that faces `inward`. */
static void paint_mouth(Mesh *mesh, int first, int sides, float inward)
{
    for (int i = first; i < mesh->vertex_count; i++) {
        const float ahead = -mesh->attributes[ATTRIBUTE_TEXCOORD][i].x;
        const float up = cosine(TAU * (float)((i - first) % (sides + 1)) / (float)sides);
        Vec3 *color = &mesh->attributes[ATTRIBUTE_COLOR][i];
        *color = vec3_mix(*color, MOUTH,
                          smoothstep(0.2f, 0.7f, inward * up) * smoothstep(0.4f, 0.75f, ahead) *
                              smoothstep(SNOUT, 0.93f * SNOUT, ahead));
    }
}

/* The skull flattens toward the snout, to leave room for the jaw, and lifts as the mouth opens. */
static void draw_skull(const EelFigure *figure, float gape, int sides, Mesh *mesh)
{
    enum { MAX_RINGS = MAX_SIDES / 2 + 1 };
    const int rings = int_max(sides / 2 + 1, 6);
    const float size = figure->head_size;
    LoftSection sections[MAX_RINGS + 1];
    for (int i = 0; i <= rings; i++) {
        const float angle = PI / 2 * (float)i / (float)rings;
        const float ahead = i == rings ? 0 : cosine(angle);
        const float flatness = smoothstep(0, 0.55f, ahead);
        Basis basis = figure->head;
        basis.origin = basis_point(&figure->head, ahead * size * SNOUT, 0,
                                   size * (0.22f * flatness + 0.36f * gape * ahead * ahead));
        sections[i] = eel_skin_section(
            figure, &basis, size * sine(angle) * mix(1, 0.8f, ahead * ahead), -SNOUT * ahead);
        sections[i].half_height *= 1 - 0.36f * flatness;
    }
    const int first = mesh->vertex_count;
    primitive_loft(mesh, sections, rings + 1, sides);
    paint_mouth(mesh, first, sides, -1);
}

/* This dome lies just inside the neck, and shows only when the neck has been faded. */
static void draw_back_of_skull(const EelFigure *figure, int sides, Mesh *mesh)
{
    enum { RINGS = 4 };
    const float size = figure->head_size;
    LoftSection sections[RINGS + 1];
    for (int i = 0; i <= RINGS; i++) {
        const float angle = PI / 2 * (float)i / RINGS;
        Basis basis = figure->head;
        basis.origin = basis_point(&figure->head, -0.6f * size * sine(angle), 0, 0);
        sections[i] = eel_skin_section(figure, &basis, 0.98f * size * cosine(angle), 0);
    }
    primitive_loft(mesh, sections, RINGS + 1, sides);
}

static void draw_tooth(Mesh *mesh, const Basis *jaw, float size, float ahead, float side)
{
    const Basis upright = {basis_point(jaw, ahead * size, side * size, 0.42f * size), jaw->up,
                           jaw->right, vec3_scale(jaw->forward, -1)};
    LoftSection cone[] = {{upright, 0, 0, EEL_IVORY, EEL_IVORY, 0, 0},
                          {upright, 0.09f * size, 0.09f * size, EEL_IVORY, EEL_IVORY, 0, 0}};
    cone[1].basis.origin = basis_point(jaw, ahead * size, side * size, 0.1f * size);
    primitive_loft(mesh, cone, 2, 6);
}

/* The jaw is a flattened loft that is hinged inside the skull, and is closed at both ends. */
static void draw_jaw(const EelFigure *figure, float gape, int sides, Mesh *mesh)
{
    enum { MAX_RINGS = 8, HINGE_RINGS = 2 };
    const int rings = int_min(sides - 2, MAX_RINGS);
    const int count = rings + HINGE_RINGS + 1;
    const float size = figure->head_size;
    Basis jaw = pitched(&figure->head, -0.62f * gape);
    jaw.origin = basis_point(&figure->head, 0, 0, -0.42f * size);

    LoftSection sections[MAX_RINGS + HINGE_RINGS + 1];
    for (int i = 0; i < count; i++) {
        const float turn =
            i <= rings ? (float)i / (float)rings : 1 + (float)(i - rings) / HINGE_RINGS;
        const float ahead = cosine(PI / 2 * turn) * (i <= rings ? 1 : 0.2f);
        Basis basis = jaw;
        basis.origin = basis_point(&jaw, 0.96f * SNOUT * size * ahead, 0, 0);
        sections[i] = eel_skin_section(
            figure, &basis, size * sine(PI / 2 * turn) * mix(0.78f, 0.68f, ahead), -SNOUT * ahead);
        sections[i].half_height *= mix(0.45f, 0.58f, figure->caricature);
        sections[i].back = sections[i].belly =
            vec3_mix(sections[i].belly, EEL_IVORY, 0.25f * figure->caricature);
    }
    const int first = mesh->vertex_count;
    primitive_loft(mesh, sections, count, sides);
    paint_mouth(mesh, first, sides, 1);
    for (int side = -1; figure->fine && side <= 1; side += 2) {
        draw_tooth(mesh, &jaw, size, 1.38f, 0.2f * (float)side);
        draw_tooth(mesh, &jaw, size, 1.05f, 0.4f * (float)side);
    }
}

void draw_eel_head(const EelFigure *figure, int sides, Mesh *mesh)
{
    const float gape = figure->frame->features.ascii ? 0 : gape_of(figure);
    draw_skull(figure, gape, sides, mesh);
    draw_jaw(figure, gape, sides, mesh);
    draw_back_of_skull(figure, sides, mesh);
}

/* A small eel's eyes bulge, and its pupils turn, toward the camera, so that they show against the
 * whites and are not lost against dark water. */
void draw_eel_eyes(const EelFigure *figure, Mesh *mesh)
{
    const DrawContext *frame = figure->frame;
    const Basis *head = &figure->head;
    const float size = figure->head_size;
    const float radius = size * mix(0.3f, 0.55f, figure->caricature);
    const float detail = figure->detail;
    const Vec3 to_camera = projection_to_eye(&frame->projection, head->origin);
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 centre = vec3_add_scaled(
            basis_point(head, mix(0.58f, 0.3f, figure->caricature) * size,
                        0.54f * (float)side * size, mix(0.55f, 0.36f, figure->caricature) * size),
            to_camera, 0.25f * figure->caricature * size);
        const Vec3 outward =
            vec3_sub(basis_point(head, 0.58f, 0.73f * (float)side, 0.36f), head->origin);
        const Vec3 gaze = vec3_normalize_or(
            vec3_add_scaled(outward, to_camera, 10 * figure->caricature), outward);
        primitive_sphere(mesh, centre, radius, EEL_IVORY, detail);
        primitive_sphere(
            mesh, vec3_add_scaled(centre, gaze, mix(0.48f, 0.85f, figure->caricature) * radius),
            mix(0.66f, 0.57f, figure->caricature) * radius, PUPIL, detail);
    }
}
