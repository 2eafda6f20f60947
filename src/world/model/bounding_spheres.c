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

typedef enum { FIND_CENTRE, FIND_RADIUS } Round;

static void bound_include(Bound *bound, Round round, const Box3 *box, float margin)
{
    if (round == FIND_CENTRE) {
        const Vec3 out = vec3(margin, margin, margin);
        box_include(&bound->box, vec3_sub(box->low, out));
        box_include(&bound->box, vec3_add(box->high, out));
        return;
    }
    const Vec3 apart = vec3_sub(box_centre(box), box_centre(&bound->box));
    const Vec3 farthest =
        vec3_along(vec3(fabsf(apart.x), fabsf(apart.y), fabsf(apart.z)), box_size(box), 0.5f);
    bound->radius = greater(bound->radius, vec3_length(farthest) + margin);
}

/* A vertex lies among the places that its joints alone would take it to, so it is counted with
 * each of them. The part after the last joint's is for what stays still. */
static void include_in_parts(Bound *parts, int joints, const Influences *influences, Round round,
                             const Box3 *piece)
{
    if (joints == 0 || influences->weights[0] == 0)
        bound_include(&parts[joints], round, piece, 0);
    for (int i = 0; joints > 0 && i < MAX_INFLUENCES && influences->weights[i] > 0; i++)
        bound_include(&parts[influences->joints[i]], round, piece, 0);
}

static bool overlaps(const Box3 *a, const Box3 *b)
{
    return a->low.x <= b->high.x && a->low.y <= b->high.y && a->low.z <= b->high.z &&
           b->low.x <= a->high.x && b->low.y <= a->high.y && b->low.z <= a->high.z;
}

/* A facet that moves as one piece is shared among the cells that it crosses. One that stretches
 * goes whole to the cell of its first corner. */
static void include_facet(const Likeness *likeness, const ModelFacet *facet, const Box3 *cell,
                          Bound *parts, int joints, Round round)
{
    const ModelVertex *first = &likeness->vertices.items[facet->corners[0]];
    Box3 piece = box_empty();
    bool rigid = true;
    for (int i = 0; i < 3; i++) {
        const ModelVertex *vertex = &likeness->vertices.items[facet->corners[i]];
        box_include(&piece, vertex->position);
        rigid &= joints == 0 || (vertex->influences.joints[0] == first->influences.joints[0] &&
                                 vertex->influences.weights[0] == first->influences.weights[0] &&
                                 vertex->influences.weights[1] == 0);
    }
    if (!overlaps(rigid ? &piece : &(Box3){first->position, first->position}, cell))
        return;
    if (rigid)
        piece = (Box3){box_confine(cell, piece.low), box_confine(cell, piece.high)};
    for (int i = 0; i < (rigid ? 1 : 3); i++)
        include_in_parts(parts, joints, &likeness->vertices.items[facet->corners[i]].influences,
                         round, &piece);
}

static void include_moved(Bound *whole, Round round, const Bound *part, const Transform *move)
{
    if (box_is_empty(&part->box))
        return;
    const Vec3 centre = transform_point(move, box_centre(&part->box));
    bound_include(whole, round, &(Box3){centre, centre}, part->radius * transform_stretch(move));
}

static Bound bound_cell(const Model *model, const Box3 *cell)
{
    const Likeness *likeness = &model->likenesses[0];
    const Animation *animation = model_animation(model);
    const int joints = animation ? model->joint_count : 0;
    const Transform still = transform_identity();
    Bound whole = {box_empty(), 0};
    Bound *parts = memory_zeroed(joints + 1, sizeof *parts);
    for (int i = 0; i <= joints; i++)
        parts[i] = whole;

    for (Round round = FIND_CENTRE; round <= FIND_RADIUS; round++)
        for (int i = 0; i < likeness->facets.count; i++)
            include_facet(likeness, &likeness->facets.items[i], cell, parts, joints, round);
    for (Round round = FIND_CENTRE; round <= FIND_RADIUS; round++) {
        include_moved(&whole, round, &parts[joints], &still);
        for (int i = 0; joints > 0 && i < animation->frame_count * joints; i++)
            include_moved(&whole, round, &parts[i % joints],
                          &model->moves.items[animation->first_frame * joints + i]);
    }
    free(parts);
    return whole;
}

/* The corner that is so many cells from the low one. The last is the box's own, to the bit. */
static Vec3 grid_point(const Box3 *box, const int cells[3], int x, int y, int z)
{
    const Vec3 low = box->low;
    const Vec3 high = box->high;
    return vec3(x == cells[0] ? high.x : mix(low.x, high.x, (float)x / (float)cells[0]),
                y == cells[1] ? high.y : mix(low.y, high.y, (float)y / (float)cells[1]),
                z == cells[2] ? high.z : mix(low.z, high.z, (float)z / (float)cells[2]));
}

static Hull hull_on_grid(const Model *model, const int cells[3])
{
    Hull hull = {0};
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
static float bulk_of(const Hull *hull, const Model *model)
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
            MAX_HULL_SPHERES)
            return;
        cells[longest]++;
    }
}

/* Something round is held more closely by one sphere than by many. */
Hull hull_of(const Model *model)
{
    int cells[3] = {1, 1, 1};
    const Hull single = hull_on_grid(model, cells);
    choose_grid(&model->box, cells);
    const Hull several = hull_on_grid(model, cells);
    return bulk_of(&several, model) < bulk_of(&single, model) ? several : single;
}
