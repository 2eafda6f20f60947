/* Simplification by vertex clustering (Rossignac and Borrel): the vertices in each cell of a grid
 * merge into one, and triangles that collapse are dropped. */
#include "format/model/simplify.h"

#include "format/model/dedup.h"

enum { COARSEST_CELLS = 8 }; /* This counts cells along the model's longest side. */

/* Adds `vertex` to a running mean as its nth term. */
static void merge(ModelVertex *mean, const ModelVertex *vertex, int nth)
{
    const float weight = 1 / (float)nth;
    mean->position = vec3_mix(mean->position, vertex->position, weight);
    mean->normal = vec3_mix(mean->normal, vertex->normal, weight);
    if (vertex->colored)
        mean->color = vec3_mix(mean->color, vertex->color, weight);
}

/* Returns an array that maps each fine vertex to its coarse one. The caller frees it. */
static int *merge_vertices(const ModelLod *fine, const Box3 *box, ModelLod *coarse)
{
    const float scale = 0.999f / (coarse->cell_size * box_longest_side(box));
    int *cluster_of = memory_zeroed(fine->vertices.count, sizeof *cluster_of);
    int *members = memory_zeroed(fine->vertices.count, sizeof *members);
    LIST_RESERVE(coarse->vertices, fine->vertices.count);
    DedupTable cells = {0};
    for (int i = 0; i < fine->vertices.count; i++) {
        const ModelVertex *vertex = &fine->vertices.items[i];
        const Vec3 at = vec3_scale(vec3_sub(box_clamp(box, vertex->position), box->min), scale);
        const int cell =
            dedup_find_or_add(&cells, (DedupKey){{(uint32_t)at.x, (uint32_t)at.y, (uint32_t)at.z}});
        if (++members[cell] == 1)
            LIST_APPEND(coarse->vertices, *vertex);
        else
            merge(&coarse->vertices.items[cell], vertex, members[cell]);
        cluster_of[i] = cell;
    }
    dedup_release(&cells);
    free(members);
    return cluster_of;
}

static ModelLod simplified(const ModelLod *fine, const Box3 *box, float cell_size)
{
    ModelLod coarse = {.cell_size = cell_size};
    int *cluster_of = merge_vertices(fine, box, &coarse);
    for (int i = 0; i < fine->triangles.count; i++) {
        const int *corners = fine->triangles.items[i].corners;
        const int a = cluster_of[corners[0]];
        const int b = cluster_of[corners[1]];
        const int c = cluster_of[corners[2]];
        if (a != b && b != c && c != a)
            LIST_APPEND(coarse.triangles, ((ModelTriangle){{a, b, c}, fine->triangles.items[i].material}));
    }
    free(cluster_of);
    return coarse;
}

void simplify_model(Model *model)
{
    for (int cells = COARSEST_CELLS << (MAX_MODEL_LODS - 2); cells >= COARSEST_CELLS; cells /= 2) {
        const ModelLod *last = &model->lods[model->lod_count - 1];
        const ModelLod coarse = simplified(last, &model->box, 1 / (float)cells);
        if (coarse.triangles.count > 0 && 3 * coarse.triangles.count <= 2 * last->triangles.count) {
            model->lods[model->lod_count++] = coarse;
        } else {
            free(coarse.vertices.items);
            free(coarse.triangles.items);
        }
    }
}
