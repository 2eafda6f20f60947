/* Simplification by vertex clustering (Rossignac and Borrel): the vertices in each cell of a grid
 * merge into one, and triangles that collapse are dropped. */
#include "format/model/simplify.h"

#include "format/model/dedup.h"

enum { COARSEST_CELLS = 8 }; /* This counts cells along the model's longest side. */

/* Adds the colour and texture coordinates of `vertex` to a running mean as its nth term. */
static void merge_surface(ModelVertex *mean, const ModelVertex *vertex, int nth)
{
    const float weight = 1 / (float)nth;
    if (nth == 1) {
        mean->uv = vertex->uv;
        mean->color = vertex->color;
        mean->colored = vertex->colored;
    }
    mean->uv =
        (TexCoord){mix(mean->uv.u, vertex->uv.u, weight), mix(mean->uv.v, vertex->uv.v, weight)};
    if (vertex->colored)
        mean->color = vec3_mix(mean->color, vertex->color, weight);
}

/* Adds `vertex` to a running mean as its nth term. */
static void merge(ModelVertex *mean, const ModelVertex *vertex, int nth)
{
    const float weight = 1 / (float)nth;
    mean->position = vec3_mix(mean->position, vertex->position, weight);
    mean->normal = vec3_mix(mean->normal, vertex->normal, weight);
    merge_surface(mean, vertex, nth);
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

/* Union-find, with path halving. */
static int root_of(int *parents, int item)
{
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

static void unite(int *parents, int a, int b)
{
    const int root = root_of(parents, a);
    parents[root] = root_of(parents, b);
}

/* A wedge is a part of a cluster that no seam crosses: its vertices are joined by edges, or agree
 * in material and texture coordinates. Returns the wedges as a union-find forest over the fine
 * vertices. The caller frees it. */
static int *find_wedges(const ModelLod *fine, const int *cluster_of)
{
    int *parents = memory_zeroed(fine->vertices.count, sizeof *parents);
    for (int i = 0; i < fine->vertices.count; i++)
        parents[i] = i;
    DedupTable keys = {0};
    int *first_with_key = memory_zeroed(3 * fine->triangles.count, sizeof *first_with_key);
    for (int i = 0; i < 3 * fine->triangles.count; i++) {
        const ModelTriangle *triangle = &fine->triangles.items[i / 3];
        const int vertex = triangle->corners[i % 3];
        const int next = triangle->corners[(i + 1) % 3];
        const TexCoord uv = fine->vertices.items[vertex].uv;
        const int new_key = keys.keys.count;
        const int key = dedup_find_or_add(
            &keys, (DedupKey){{(uint32_t)cluster_of[vertex], (uint32_t)triangle->material,
                               dedup_word_of_float(uv.u), dedup_word_of_float(uv.v)}});
        if (key == new_key)
            first_with_key[key] = vertex;
        unite(parents, vertex, first_with_key[key]);
        if (cluster_of[vertex] == cluster_of[next])
            unite(parents, vertex, next);
    }
    dedup_release(&keys);
    free(first_with_key);
    return parents;
}

/* Replaces the clusters with a vertex for each wedge that a triangle uses. A mean across a seam
 * would point at an unrelated part of the texture, such as another colour of a palette. The wedges
 * of a cluster share its position, so no cracks open. The coarse triangles come with fine corners,
 * and leave with coarse ones. */
static void split_at_seams(const ModelLod *fine, const int *cluster_of, ModelLod *coarse)
{
    ModelVertex *clusters = coarse->vertices.items;
    *coarse = (ModelLod){.cell_size = coarse->cell_size, .triangles = coarse->triangles};
    int *wedges = find_wedges(fine, cluster_of);
    DedupTable used = {0};
    for (int i = 0; i < 3 * coarse->triangles.count; i++) {
        int *corner = &coarse->triangles.items[i / 3].corners[i % 3];
        const int cluster = cluster_of[*corner];
        *corner = dedup_find_or_add(&used, (DedupKey){{(uint32_t)root_of(wedges, *corner)}});
        if (*corner == coarse->vertices.count)
            LIST_APPEND(coarse->vertices, clusters[cluster]);
    }
    int *members = memory_zeroed(coarse->vertices.count, sizeof *members);
    for (int i = 0; i < fine->vertices.count; i++) {
        const int index = dedup_find(&used, (DedupKey){{(uint32_t)root_of(wedges, i)}});
        if (index >= 0)
            merge_surface(&coarse->vertices.items[index], &fine->vertices.items[i],
                          ++members[index]);
    }
    free(members);
    dedup_release(&used);
    free(wedges);
    free(clusters);
}

static ModelLod simplified(const ModelLod *fine, const Model *model, float cell_size)
{
    const bool has_seams = model->materials.count > 0;
    ModelLod coarse = {.cell_size = cell_size};
    int *cluster_of = merge_vertices(fine, &model->box, &coarse);
    for (int i = 0; i < fine->triangles.count; i++) {
        const ModelTriangle *triangle = &fine->triangles.items[i];
        const int a = cluster_of[triangle->corners[0]];
        const int b = cluster_of[triangle->corners[1]];
        const int c = cluster_of[triangle->corners[2]];
        if (a != b && b != c && c != a)
            LIST_APPEND(coarse.triangles, has_seams ? *triangle : ((ModelTriangle){{a, b, c}, 0}));
    }
    if (has_seams)
        split_at_seams(fine, cluster_of, &coarse);
    free(cluster_of);
    return coarse;
}

void simplify_model(Model *model)
{
    for (int cells = COARSEST_CELLS << (MAX_MODEL_LODS - 2); cells >= COARSEST_CELLS; cells /= 2) {
        const ModelLod *last = &model->lods[model->lod_count - 1];
        const ModelLod coarse = simplified(last, model, 1 / (float)cells);
        if (coarse.triangles.count > 0 && 3 * coarse.triangles.count <= 2 * last->triangles.count) {
            model->lods[model->lod_count++] = coarse;
        } else {
            free(coarse.vertices.items);
            free(coarse.triangles.items);
        }
    }
}
