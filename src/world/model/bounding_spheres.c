/* The model's box is cut into cells, and each cell gets a sphere. Within a cell, what each joint
 * moves has a sphere of its own, and it is those that are carried through the animation; so the
 * cost is that of the facets plus that of the frames, and not their product. */
#include "world/model/bounding_spheres.h"

/* Neighbouring spheres overlap, so that together they fill about this share of their volumes. */
static const float OVERLAP = 0.6f;

/* A sphere is found in two rounds: the first finds its centre, and the second its radius. */
typedef struct {
    Box3 box;
    float radius;
} Bound;

typedef enum { FIND_CENTRE, FIND_RADIUS } QueryRound;

static void bound_include(Bound *bound, QueryRound round, const Box3 *box, float margin)
{
    if (round == FIND_CENTRE) {
        const Vec3 out = vec3(margin, margin, margin);
        box_include(&bound->box, vec3_sub(box->min, out));
        box_include(&bound->box, vec3_add(box->max, out));
        return;
    }
    const Vec3 apart = vec3_sub(box_centre(box), box_centre(&bound->box));
    const Vec3 farthest =
        vec3_add_scaled(vec3(fabsf(apart.x), fabsf(apart.y), fabsf(apart.z)), box_size(box), 0.5f);
    bound->radius = float_max(bound->radius, vec3_length(farthest) + margin);
}

/* A vertex lies among the places that its joints alone would take it to, so it is counted with
 * each of them. The part after the last joint's is for what stays still. */
static void include_in_parts(Bound *parts, int joints, const SkinWeights *influences,
                             QueryRound round, const Box3 *piece)
{
    if (joints == 0 || influences->weights[0] == 0)
        bound_include(&parts[joints], round, piece, 0);
    for (int i = 0; joints > 0 && i < MAX_INFLUENCES && influences->weights[i] > 0; i++)
        bound_include(&parts[influences->joints[i]], round, piece, 0);
}

static bool overlaps(const Box3 *a, const Box3 *b)
{
    return a->min.x <= b->max.x && a->min.y <= b->max.y && a->min.z <= b->max.z &&
           b->min.x <= a->max.x && b->min.y <= a->max.y && b->min.z <= a->max.z;
}

/* A facet that moves as one piece is shared among the cells that it crosses. One that stretches
 * goes whole to the cell of its first corner. */
static void include_facet(const ModelLod *likeness, const ModelTriangle *facet, const Box3 *cell,
                          Bound *parts, int joints, QueryRound round)
{
    const ModelVertex *first = &likeness->vertices.items[facet->corners[0]];
    Box3 piece = box_empty();
    bool rigid = true;
    for (int i = 0; i < 3; i++) {
        const ModelVertex *vertex = &likeness->vertices.items[facet->corners[i]];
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
        include_in_parts(parts, joints, &likeness->vertices.items[facet->corners[i]].skin, round,
                         &piece);
}

static void include_moved(Bound *whole, QueryRound round, const Bound *part, const Transform *move)
{
    if (box_is_empty(&part->box))
        return;
    const Vec3 centre = transform_point(move, box_centre(&part->box));
    bound_include(whole, round, &(Box3){centre, centre}, part->radius * transform_max_scale(move));
}

static Bound bound_cell(const Model *model, const Box3 *cell)
{
    const ModelLod *likeness = &model->lods[0];
    const Animation *animation = model_animation(model);
    const int joints = animation ? model->joint_count : 0;
    const Transform still = transform_identity();
    Bound whole = {box_empty(), 0};
    Bound *parts = memory_zeroed(joints + 1, sizeof *parts);
    for (int i = 0; i <= joints; i++)
        parts[i] = whole;

    for (QueryRound round = FIND_CENTRE; round <= FIND_RADIUS; round++)
        for (int i = 0; i < likeness->triangles.count; i++)
            include_facet(likeness, &likeness->triangles.items[i], cell, parts, joints, round);
    for (QueryRound round = FIND_CENTRE; round <= FIND_RADIUS; round++) {
        include_moved(&whole, round, &parts[joints], &still);
        for (int i = 0; joints > 0 && i < animation->frame_count * joints; i++)
            include_moved(&whole, round, &parts[i % joints],
                          &model->skin_transforms.items[animation->first_frame * joints + i]);
    }
    free(parts);
    return whole;
}

/* The corner that is so many cells from the low one. The last is the box's own, to the bit. */
static Vec3 grid_point(const Box3 *box, const int cells[3], int x, int y, int z)
{
    const Vec3 low = box->min;
    const Vec3 high = box->max;
    return vec3(x == cells[0] ? high.x : mix(low.x, high.x, (float)x / (float)cells[0]),
                y == cells[1] ? high.y : mix(low.y, high.y, (float)y / (float)cells[1]),
                z == cells[2] ? high.z : mix(low.z, high.z, (float)z / (float)cells[2]));
}

static BoundingSpheres hull_on_grid(const Model *model, const int cells[3])
{
    BoundingSpheres hull = {0};
    for (int i = 0; i < cells[0] * cells[1] * cells[2]; i++) {
        const int x = i % cells[0];
        const int y = i / cells[0] % cells[1];
        const int z = i / cells[0] / cells[1];
        const Box3 cell = {grid_point(&model->box, cells, x, y, z),
                           grid_point(&model->box, cells, x + 1, y + 1, z + 1)};
        const Bound bound = bound_cell(model, &cell);
        if (!box_is_empty(&bound.box))
            hull.spheres[hull.count++] = (Sphere){box_centre(&bound.box), bound.radius};
    }
    return hull;
}

/* The room that it takes, in proportion to the model's. */
static float bulk_of(const BoundingSpheres *hull, const Model *model)
{
    float sum = 0;
    for (int i = 0; i < hull->count; i++) {
        const float radius = hull->spheres[i].radius / box_longest_side(&model->box);
        sum += radius * radius * radius;
    }
    return hull->count > 1 ? OVERLAP * sum : sum;
}

/* The finest grid that is allowed, with cells as near to cubes as may be. */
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

/* Something round is held more closely by one sphere than by many. */
BoundingSpheres bounding_spheres_of(const Model *model)
{
    int cells[3] = {1, 1, 1};
    const BoundingSpheres single = hull_on_grid(model, cells);
    choose_grid(&model->box, cells);
    const BoundingSpheres several = hull_on_grid(model, cells);
    return bulk_of(&several, model) < bulk_of(&single, model) ? several : single;
}
