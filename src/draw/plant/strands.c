/* Splits a plant's tree of branches into strands, by longest-path decomposition. */
#include "draw/plant/strands.h"

/* For each branch, the steps from its start to the farthest tip, and the child that leads there. */
typedef struct {
    int steps, child;
} LongestPath;

static LongestPath *longest_paths(const PlantShape *shape)
{
    const int count = shape->branches.count;
    LongestPath *paths = memory_zeroed(count, sizeof *paths);
    for (int i = 0; i < count; i++)
        paths[i] = (LongestPath){1, NO_BRANCH};
    for (int i = count - 1; i >= 0; i--) {
        const int parent = shape->branches.items[i].parent;
        if (parent != NO_BRANCH && paths[i].steps + 1 > paths[parent].steps)
            paths[parent] = (LongestPath){paths[i].steps + 1, i};
    }
    return paths;
}

static StrandPoint point_at(Vec3 position, const Branch *branch, bool bends)
{
    return (StrandPoint){position, turtle_thickness(branch->thinning), branch->tint, bends};
}

static void add_strand(PlantStrands *plant_strands, const Branch *branches,
                       const LongestPath *paths, int first)
{
    const Strand strand = {plant_strands->points.count, paths[first].steps};
    LIST_APPEND(plant_strands->strands, strand);
    LIST_APPEND(plant_strands->points, point_at(branches[first].from, &branches[first], true));
    for (int i = first; i != NO_BRANCH; i = paths[i].child) {
        const Branch *branch = &branches[i];
        const Branch *next = paths[i].child == NO_BRANCH ? branch : &branches[paths[i].child];
        const float straightness =
            vec3_dot(vec3_sub(branch->to, branch->from), vec3_sub(next->to, next->from));
        LIST_APPEND(plant_strands->points, point_at(branch->to, branch, straightness < 0.999f));
    }
}

static int longer_first(const void *a, const void *b)
{
    const Strand *first = a;
    const Strand *second = b;
    return first->steps != second->steps ? second->steps - first->steps
                                         : first->first - second->first;
}

PlantStrands strands_create(const PlantShape *shape)
{
    PlantStrands plant_strands = {0};
    LongestPath *paths = longest_paths(shape);
    for (int i = 0; i < shape->branches.count; i++) {
        const int parent = shape->branches.items[i].parent;
        if (parent == NO_BRANCH || paths[parent].child != i)
            add_strand(&plant_strands, shape->branches.items, paths, i);
    }
    free(paths);
    if (plant_strands.strands.count > 0)
        qsort(plant_strands.strands.items, (size_t)plant_strands.strands.count, sizeof(Strand),
              longer_first);
    return plant_strands;
}

void strands_destroy(PlantStrands *plant_strands)
{
    free(plant_strands->points.items);
    free(plant_strands->strands.items);
}
