/* Finds the triangles inside the cutaway, and sorts them for the painter's algorithm. */
#include "draw/occluders.h"

#include "draw/creature/eel_figure.h"

/* These are in head radii. Eels fade only beyond the snout, so that the head itself never fades. */
static const float CUTAWAY_START = 0.2f, CUTAWAY_EEL_START = 1.5f, CUTAWAY_RADIUS = 2.5f;
enum { NECK_SPHERES = 3 }; /* So many spheres, from the head, are too near to hide it. */

typedef struct {
    Triangle triangle;
    float before; /* How far it is from the head, toward the eye. */
} Occluder;

static float distance_before(const Cutaway *cutaway, Vec3 point)
{
    return vec3_dot(vec3_sub(point, cutaway->centre), cutaway->to_eye);
}

static float distance_aside(const Cutaway *cutaway, Vec3 point)
{
    return vec3_distance(
        point, vec3_add_scaled(cutaway->centre, cutaway->to_eye, distance_before(cutaway, point)));
}

/* Returns how much the bodies of all eels hide the head, from 0 to 1. */
static float occlusion_by_eels(const EelFigure *followed, const Cutaway *cutaway)
{
    const DrawContext *frame = followed->frame;
    float occlusion = 0;
    for (int eel = 0; eel < frame->snapshot->eels.count; eel++) {
        const EelFigure figure = eel_figure(frame, eel);
        for (int i = eel == followed->index ? NECK_SPHERES : 0; i < figure.pose->sphere_count;
             i++) {
            const Vec3 centre = figure.body[i].centre;
            const float radius = figure.body[i].radius * figure.enlargement *
                                 eel_slimming(&figure, centre, (float)i);
            const float before = distance_before(cutaway, centre);
            const float head = followed->head_size * float_max(1 - cutaway->taper * before, 0.01f);
            const float gap = (distance_aside(cutaway, centre) - radius) / head;
            occlusion = float_max(occlusion, smoothstep(0.6f, -0.1f, gap) *
                                                 smoothstep(0, followed->head_size, before));
        }
    }
    return occlusion;
}

/* Tests the triangle's bounding sphere, so it errs toward true. */
static bool touches_cutaway(const Cutaway *cutaway, const Vec3 *positions, const Triangle *triangle)
{
    const Vec3 corner = positions[triangle->indices[0]];
    const Vec3 side = vec3_sub(positions[triangle->indices[1]], corner);
    const Vec3 other = vec3_sub(positions[triangle->indices[2]], corner);
    const float reach = sqrtf(float_max(vec3_dot(side, side), vec3_dot(other, other)));
    const float before = distance_before(cutaway, corner);
    return before + reach > cutaway->start &&
           distance_aside(cutaway, corner) - reach <
               cutaway->radius * (1 - cutaway->taper * (before - reach));
}

/* Ties go by index, so that every qsort() gives the same order. */
static int compare_far_to_near(const void *left, const void *right)
{
    const Occluder *a = left;
    const Occluder *b = right;
    if (a->before != b->before)
        return a->before < b->before ? -1 : 1;
    for (int i = 0; i < 3; i++)
        if (a->triangle.indices[i] != b->triangle.indices[i])
            return a->triangle.indices[i] - b->triangle.indices[i];
    return 0;
}

static void copy_triangle(Mesh *to, const Mesh *from, const Triangle *triangle)
{
    Vec3 *const *of = from->attributes;
    const int first = to->vertex_count;
    for (int corner = 0; corner < 3; corner++) {
        const int i = triangle->indices[corner];
        mesh_add_vertex(to, &(Vertex){of[ATTRIBUTE_POSITION][i], of[ATTRIBUTE_COLOR][i],
                                      of[ATTRIBUTE_NORMAL][i], of[ATTRIBUTE_TEXCOORD][i]});
    }
    mesh_add_triangle(to, first, first + 1, first + 2);
}

/* Only the last triangle of a blended mesh counts at each pixel, so the nearest must come last. */
static void move_occluders(const Cutaway *cutaway, Mesh *opaque, Mesh *faded)
{
    const Vec3 *positions = opaque->attributes[ATTRIBUTE_POSITION];
    LIST_OF(Occluder) occluders = {0};
    int kept = 0;
    for (int i = 0; i < opaque->triangles.count; i++) {
        Occluder occluder = {opaque->triangles.items[i], 0};
        if (!touches_cutaway(cutaway, positions, &occluder.triangle)) {
            opaque->triangles.items[kept++] = occluder.triangle;
            continue;
        }
        for (int corner = 0; corner < 3; corner++)
            occluder.before +=
                distance_before(cutaway, positions[occluder.triangle.indices[corner]]) / 3;
        LIST_APPEND(occluders, occluder);
    }
    opaque->triangles.count = kept;
    if (occluders.count > 0)
        qsort(occluders.items, (size_t)occluders.count, sizeof(Occluder), compare_far_to_near);
    for (int i = 0; i < occluders.count; i++)
        copy_triangle(faded, opaque, &occluders.items[i].triangle);
    free(occluders.items);
}

static bool camera_follows_eel(const DrawContext *frame)
{
    const Camera *camera = &frame->view->camera;
    const Shot *shot = &frame->view->shot;
    if (frame->view->directed && (shot->from.look == LOOK_AT_EEL || shot->to.look == LOOK_AT_EEL ||
                                  shot->from.zoom > 1 || shot->to.zoom > 1))
        return shot->to.look != LOOK_AT_POINT;
    return camera->kind == CAMERA_CHASE ||
           (camera->kind == CAMERA_ISO && frame->stage->scene.camera.zoom * (1 + camera->zoom) > 1);
}

Cutaway fade_occluders(DrawContext *frame)
{
    const View *view = frame->view;
    if (view->followed_eel >= frame->snapshot->eels.count || view->camera.kind == CAMERA_EYE)
        return (Cutaway){0};
    const Projection *projection = &frame->projection;
    const EelFigure figure = eel_figure(frame, view->followed_eel);
    Cutaway cutaway = {.centre = basis_point(&figure.head, 0.45f * figure.head_size, 0, 0),
                       .start = CUTAWAY_START * figure.head_size,
                       .eel_start = CUTAWAY_EEL_START * figure.head_size,
                       .radius = CUTAWAY_RADIUS * figure.head_size};
    cutaway.to_eye = projection_to_eye(projection, cutaway.centre);
    if (projection->perspective)
        cutaway.taper = 1 / float_max(vec3_distance(cutaway.centre, projection->eye.origin), 0.1f);
    /* A small head is drawn much wider than the body, which can then hide only part of it. */
    cutaway.eel_fade = occlusion_by_eels(&figure, &cutaway) * (1 - 0.5f * figure.caricature);

    Mesh *meshes = frame->meshes;
    if (cutaway.eel_fade > 0) {
        Cutaway for_eels = cutaway;
        for_eels.start = cutaway.eel_start;
        move_occluders(&for_eels, &meshes[MATERIAL_EEL], &meshes[MATERIAL_FADED_EEL]);
        move_occluders(&cutaway, &meshes[MATERIAL_OUTLINE], &meshes[MATERIAL_FADED_OUTLINE]);
    }
    if (camera_follows_eel(frame)) {
        move_occluders(&cutaway, &meshes[MATERIAL_BOULDER], &meshes[MATERIAL_FADED_BOULDER]);
        move_occluders(&cutaway, &meshes[MATERIAL_PROP], &meshes[MATERIAL_FADED_PROP]);
        move_occluders(&cutaway, &meshes[MATERIAL_PLANT], &meshes[MATERIAL_FADED_PLANT]);
        if (frame->features.draw_fish)
            move_occluders(&cutaway, &meshes[MATERIAL_FISH], &meshes[MATERIAL_FADED_FISH]);
    }
    return cutaway;
}
