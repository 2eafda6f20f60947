#include "draw/plant/strands.h"

/* For each branch, the steps from its start to the farthest tip, and the child that leads there. */
typedef struct {
    int reach, heir;
} Lineage;

static Lineage *trace_lineage(const PlantShape *drawing)
{
    const int count = drawing->branches.count;
    Lineage *lineage = memory_zeroed(count, sizeof *lineage);
    for (int i = 0; i < count; i++)
        lineage[i] = (Lineage){1, NO_BRANCH};
    for (int i = count - 1; i >= 0; i--) {
        const int parent = drawing->branches.items[i].parent;
        if (parent != NO_BRANCH && lineage[i].reach + 1 > lineage[parent].reach)
            lineage[parent] = (Lineage){lineage[i].reach + 1, i};
    }
    return lineage;
}

static StrandPoint knot_at(Vec3 position, const Branch *branch, bool bends)
{
    return (StrandPoint){position, turtle_thickness(branch->thinning), branch->tint, bends};
}

static void add_strand(PlantStrands *foliage, const Branch *branches, const Lineage *lineage,
                       int first)
{
    const Strand strand = {foliage->points.count, lineage[first].reach};
    LIST_APPEND(foliage->strands, strand);
    LIST_APPEND(foliage->points, knot_at(branches[first].from, &branches[first], true));
    for (int i = first; i != NO_BRANCH; i = lineage[i].heir) {
        const Branch *branch = &branches[i];
        const Branch *next = lineage[i].heir == NO_BRANCH ? branch : &branches[lineage[i].heir];
        const float straightness =
            vec3_dot(vec3_sub(branch->to, branch->from), vec3_sub(next->to, next->from));
        LIST_APPEND(foliage->points, knot_at(branch->to, branch, straightness < 0.999f));
    }
}

static int longer_first(const void *a, const void *b)
{
    const Strand *first = a;
    const Strand *second = b;
    return first->steps != second->steps ? second->steps - first->steps
                                         : first->first - second->first;
}

PlantStrands strands_create(const PlantShape *drawing)
{
    PlantStrands foliage = {0};
    Lineage *lineage = trace_lineage(drawing);
    for (int i = 0; i < drawing->branches.count; i++) {
        const int parent = drawing->branches.items[i].parent;
        if (parent == NO_BRANCH || lineage[parent].heir != i)
            add_strand(&foliage, drawing->branches.items, lineage, i);
    }
    free(lineage);
    if (foliage.strands.count > 0)
        qsort(foliage.strands.items, (size_t)foliage.strands.count, sizeof(Strand), longer_first);
    return foliage;
}

void strands_destroy(PlantStrands *foliage)
{
    free(foliage->points.items);
    free(foliage->strands.items);
}
