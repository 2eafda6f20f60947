/* Rossignac and Borrel's way: the vertices in each cell of a grid become one. */
#include "format/model/simplify.h"

#include "format/model/dedup.h"

enum { COARSEST_CELLS = 8 }; /* along the longest side */

/* Keeps a running mean, of which `vertex` is the nth term. */
static void merge(ModelVertex *mean, const ModelVertex *vertex, int nth)
{
    const float share = 1 / (float)nth;
    mean->position = vec3_mix(mean->position, vertex->position, share);
    mean->normal = vec3_mix(mean->normal, vertex->normal, share);
    if (vertex->colored)
        mean->color = vec3_mix(mean->color, vertex->color, share);
}

/* Returns, for each fine vertex, the coarse one that it has joined. The caller frees that. */
static int *merge_vertices(const ModelLod *fine, const Box3 *box, ModelLod *coarse)
{
    const float scale = 0.999f / (coarse->cell_size * box_longest_side(box));
    int *joined = memory_zeroed(fine->vertices.count, sizeof *joined);
    int *members = memory_zeroed(fine->vertices.count, sizeof *members);
    LIST_RESERVE(coarse->vertices, fine->vertices.count);
    DedupTable cells = {0};
    for (int i = 0; i < fine->vertices.count; i++) {
        const ModelVertex *vertex = &fine->vertices.items[i];
        const Vec3 at = vec3_scale(vec3_sub(box_clamp(box, vertex->position), box->min), scale);
        const int cell =
            dedup_find_or_add(&cells, (Label){{(uint32_t)at.x, (uint32_t)at.y, (uint32_t)at.z}});
        if (++members[cell] == 1)
            LIST_APPEND(coarse->vertices, *vertex);
        else
            merge(&coarse->vertices.items[cell], vertex, members[cell]);
        joined[i] = cell;
    }
    dedup_release(&cells);
    free(members);
    return joined;
}

static ModelLod coarsened(const ModelLod *fine, const Box3 *box, float grain)
{
    ModelLod coarse = {.cell_size = grain};
    int *joined = merge_vertices(fine, box, &coarse);
    for (int i = 0; i < fine->triangles.count; i++) {
        const int *corners = fine->triangles.items[i].corners;
        const int a = joined[corners[0]];
        const int b = joined[corners[1]];
        const int c = joined[corners[2]];
        if (a != b && b != c && c != a)
            LIST_APPEND(coarse.triangles, ((ModelTriangle){{a, b, c}}));
    }
    free(joined);
    return coarse;
}

void simplify_model(Model *model)
{
    for (int cells = COARSEST_CELLS << (MAX_MODEL_LODS - 2); cells >= COARSEST_CELLS; cells /= 2) {
        const ModelLod *last = &model->lods[model->lod_count - 1];
        const ModelLod coarse = coarsened(last, &model->box, 1 / (float)cells);
        if (coarse.triangles.count > 0 && 3 * coarse.triangles.count <= 2 * last->triangles.count) {
            model->lods[model->lod_count++] = coarse;
        } else {
            free(coarse.vertices.items);
            free(coarse.triangles.items);
        }
    }
}
