/* The model's box is cut into cells, and each cell gets a sphere. Within a cell, what each joint
 * moves has a sphere of its own, and only those are carried through the animation. So the cost
 * is that of the triangles plus that of the frames, and not their product. */
#include "world/model/bounding_spheres.h"

/* Neighbouring spheres overlap, so that together they fill about this fraction of their volumes. */
static const float OVERLAP = 0.6f;

/* A sphere is fitted in two passes: the first finds its centre, and the second its radius. */
typedef struct {
    Box3 box;
    float radius;
} SphereFit;

typedef enum { FIND_CENTRE, FIND_RADIUS } FitPass;

static void fit_include(SphereFit *fit, FitPass pass, const Box3 *box, float margin)
{
    if (pass == FIND_CENTRE) {
        const Vec3 out = vec3(margin, margin, margin);
        box_include(&fit->box, vec3_sub(box->min, out));
        box_include(&fit->box, vec3_add(box->max, out));
        return;
    }
    const Vec3 apart = vec3_sub(box_centre(box), box_centre(&fit->box));
    const Vec3 farthest =
        vec3_add_scaled(vec3(fabsf(apart.x), fabsf(apart.y), fabsf(apart.z)), box_size(box), 0.5f);
    fit->radius = float_max(fit->radius, vec3_length(farthest) + margin);
}

/* A skinned vertex lies among the positions that each of its joints alone would give it, so it
 * is counted with each joint. The part after the last joint's is for what stays still. */
static void include_in_parts(SphereFit *parts, int joints, const SkinWeights *skin, FitPass pass,
                             const Box3 *piece)
{
    if (joints == 0 || skin->weights[0] == 0)
        fit_include(&parts[joints], pass, piece, 0);
    for (int i = 0; joints > 0 && i < MAX_INFLUENCES && skin->weights[i] > 0; i++)
        fit_include(&parts[skin->joints[i]], pass, piece, 0);
}

static bool overlaps(const Box3 *a, const Box3 *b)
{
    return a->min.x <= b->max.x && a->min.y <= b->max.y && a->min.z <= b->max.z &&
           b->min.x <= a->max.x && b->min.y <= a->max.y && b->min.z <= a->max.z;
}

/* A rigid triangle is divided among the cells that it crosses. One that stretches goes whole to
 * the cell of its first corner. */
static void include_triangle(const ModelLod *lod, const ModelTriangle *triangle, const Box3 *cell,
                             SphereFit *parts, int joints, FitPass pass)
{
    const ModelVertex *first = &lod->vertices.items[triangle->corners[0]];
    Box3 piece = box_empty();
    bool rigid = true;
    for (int i = 0; i < 3; i++) {
        const ModelVertex *vertex = &lod->vertices.items[triangle->corners[i]];
        box_include(&piece, vertex->position);
        rigid &= joints == 0 || (vertex->skin.joints[0] == first->skin.joints[0] &&
                                 vertex->skin.weights[0] == first->skin.weights[0] &&
                                 vertex->skin.weights[1] == 0);
    }
    if (!overlaps(rigid ? &piece : &(Box3){first->position, first->position}, cell))
        return;
    if (rigid)
        piece = (Box3){box_clamp(cell, piece.min), box_clamp(cell, piece.max)};
    for (int i = 0; i < (rigid ? 1 : 3); i++)
        include_in_parts(parts, joints, &lod->vertices.items[triangle->corners[i]].skin, pass,
                         &piece);
}

static void include_moved(SphereFit *whole, FitPass pass, const SphereFit *part,
                          const Transform *transform)
{
    if (box_is_empty(&part->box))
        return;
    const Vec3 centre = transform_point(transform, box_centre(&part->box));
    fit_include(whole, pass, &(Box3){centre, centre},
                part->radius * transform_max_scale(transform));
}

static SphereFit fit_cell(const Model *model, const Box3 *cell)
{
    const ModelLod *lod = &model->lods[0];
    const Animation *animation = model_animation(model);
    const int joints = animation ? model->joint_count : 0;
    const Transform still = transform_identity();
    SphereFit whole = {box_empty(), 0};
    SphereFit *parts = memory_zeroed(joints + 1, sizeof *parts);
    for (int i = 0; i <= joints; i++)
        parts[i] = whole;

    for (FitPass pass = FIND_CENTRE; pass <= FIND_RADIUS; pass++)
        for (int i = 0; i < lod->triangles.count; i++)
            include_triangle(lod, &lod->triangles.items[i], cell, parts, joints, pass);
    for (FitPass pass = FIND_CENTRE; pass <= FIND_RADIUS; pass++) {
        include_moved(&whole, pass, &parts[joints], &still);
        for (int i = 0; joints > 0 && i < animation->frame_count * joints; i++)
            include_moved(&whole, pass, &parts[i % joints],
                          &model->skin_transforms.items[animation->first_frame * joints + i]);
    }
    free(parts);
    return whole;
}

/* Returns the grid point so many cells from the low corner. The last is exactly the box's high
 * one. */
static Vec3 grid_point(const Box3 *box, const int cells[3], int x, int y, int z)
{
    const Vec3 low = box->min;
    const Vec3 high = box->max;
    return vec3(x == cells[0] ? high.x : mix(low.x, high.x, (float)x / (float)cells[0]),
                y == cells[1] ? high.y : mix(low.y, high.y, (float)y / (float)cells[1]),
                z == cells[2] ? high.z : mix(low.z, high.z, (float)z / (float)cells[2]));
}

static BoundingSpheres spheres_on_grid(const Model *model, const int cells[3])
{
    BoundingSpheres bounds = {0};
    for (int i = 0; i < cells[0] * cells[1] * cells[2]; i++) {
        const int x = i % cells[0];
        const int y = i / cells[0] % cells[1];
        const int z = i / cells[0] / cells[1];
        const Box3 cell = {grid_point(&model->box, cells, x, y, z),
                           grid_point(&model->box, cells, x + 1, y + 1, z + 1)};
        const SphereFit fit = fit_cell(model, &cell);
        if (!box_is_empty(&fit.box))
            bounds.spheres[bounds.count++] = (Sphere){box_centre(&fit.box), fit.radius};
    }
    return bounds;
}

/* Returns a measure of the spheres' volume, relative to the model's size. */
static float relative_volume(const BoundingSpheres *bounds, const Model *model)
{
    float sum = 0;
    for (int i = 0; i < bounds->count; i++) {
        const float radius = bounds->spheres[i].radius / box_longest_side(&model->box);
        sum += radius * radius * radius;
    }
    return bounds->count > 1 ? OVERLAP * sum : sum;
}

/* Chooses the finest grid that is allowed, with cells as near to cubes as may be. */
static void choose_grid(const Box3 *box, int cells[3])
{
    const Vec3 size = box_size(box);
    const float sides[3] = {size.x, size.y, size.z};
    for (;;) {
        int longest = 0;
        for (int i = 1; i < 3; i++)
            if (sides[i] / (float)cells[i] > sides[longest] / (float)cells[longest])
                longest = i;
        if (cells[0] * cells[1] * cells[2] / cells[longest] * (cells[longest] + 1) >
            MAX_BOUNDING_SPHERES)
            return;
        cells[longest]++;
    }
}

/* One sphere fits a round model more tightly than many, so both are tried. */
BoundingSpheres bounding_spheres_of(const Model *model)
{
    int cells[3] = {1, 1, 1};
    const BoundingSpheres single = spheres_on_grid(model, cells);
    choose_grid(&model->box, cells);
    const BoundingSpheres several = spheres_on_grid(model, cells);
    return relative_volume(&several, model) < relative_volume(&single, model) ? several : single;
}
