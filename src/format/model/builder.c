/* Turns a file's polygons into an indexed mesh: triangulation, normals, then vertex welding. */
#include "format/model/builder.h"

#include <string.h>

#include "base/text.h"
#include "format/model/dedup.h"
#include "format/model/limits.h"
#include "format/model/triangulate.h"

/* A triangle list: each three corners make one triangle. */
typedef LIST_OF(FaceCorner) CornerList;

bool mesh_builder_add_normal(MeshBuilder *builder, Statement *statement, Error *error)
{
    /* Exporters write NaN for the normal of a face that has no area. */
    const bool undefined =
        strstr(text_lower(statement->rest), "nan") || strstr(statement->rest, ".#ind");
    float xyz[3] = {0};
    int count = COUNT_OF(xyz);
    if (!undefined && !statement_take_numbers(statement, xyz, &count, error))
        return false;
    LIST_APPEND(builder->normals, vec3(xyz[0], xyz[1], xyz[2]));
    return true;
}

void mesh_builder_end_face(MeshBuilder *builder, int first, int line)
{
    const ModelFace face = {first, builder->corners.count - first, line};
    if (face.count < 3) {
        builder->corners.count = first;
        return;
    }
    LIST_APPEND(builder->faces, face);
}

/* Checks the faces' indices and finds the bounding box of the positions that they use. */
static bool find_bounds(const MeshBuilder *builder, const char *name, Box3 *box, Error *error)
{
    *box = box_empty();
    for (int i = 0; i < builder->faces.count; i++) {
        const ModelFace *face = &builder->faces.items[i];
        for (int j = face->first; j < face->first + face->count; j++) {
            const int position = builder->corners.items[j].position;
            if (position >= builder->positions.count)
                return error_at(error, (SourceLocation){name, face->line},
                                "this face needs %d vertices, and the file has %d", position + 1,
                                builder->positions.count);
            box_include(box, builder->positions.items[position]);
        }
    }
    if (box_is_empty(box))
        box_include(box, vec3(0, 0, 0));
    return true;
}

/* Scales a position to the range 0 to 1024, so that areas neither overflow nor underflow, whatever
 * units the file uses. */
static Vec3 scaled_position(const MeshBuilder *builder, const Box3 *box, const FaceCorner *corner)
{
    return vec3_scale(vec3_sub(builder->positions.items[corner->position], box->min),
                      1024 / box_longest_side(box));
}

static bool triangulate_faces(const MeshBuilder *builder, const char *name, const Box3 *box,
                              CornerList *triangulated, Error *error)
{
    Triangulator triangulator = {0};
    bool ok = true;
    for (int i = 0; ok && i < builder->faces.count; i++) {
        const ModelFace *face = &builder->faces.items[i];
        const FaceCorner *corners = &builder->corners.items[face->first];
        triangulator.outline.count = 0;
        for (int j = 0; j < face->count; j++)
            LIST_APPEND(triangulator.outline, scaled_position(builder, box, &corners[j]));
        ok = triangulate_polygon(&triangulator) ||
             error_at(error, (SourceLocation){name, face->line},
                      "concave faces pass the limit of %d steps to cut up; export triangles",
                      MAX_TRIANGULATION_STEPS);
        for (int j = 0; j < 3 * triangulator.triangles.count; j++)
            LIST_APPEND(*triangulated, corners[triangulator.triangles.items[j / 3].corners[j % 3]]);
    }
    triangulator_release(&triangulator);
    return ok;
}

static Vec3 file_normal(const MeshBuilder *builder, const FaceCorner *corner)
{
    const bool stated = corner->normal != NO_INDEX && corner->normal < builder->normals.count;
    return stated ? vec3_normalize(builder->normals.items[corner->normal]) : vec3(0, 0, 0);
}

/* Returns one normal for each corner. The caller frees the array. */
static Vec3 *find_normals(const MeshBuilder *builder, const Box3 *box,
                          const CornerList *triangulated)
{
    Vec3 *points = memory_zeroed(triangulated->count, sizeof *points);
    Vec3 *normals = memory_zeroed(triangulated->count, sizeof *normals);
    for (int i = 0; i < triangulated->count; i++) {
        points[i] = scaled_position(builder, box, &triangulated->items[i]);
        normals[i] = file_normal(builder, &triangulated->items[i]);
    }
    normals_fill_missing(points, normals, triangulated->count);
    free(points);
    return normals;
}

/* Rescales colours from 0-255 to 0-1. The threshold is 2, because colours that were meant to end at
 * 1 may overshoot a little. */
static void normalize_colors(MeshBuilder *builder)
{
    Box3 range = box_empty();
    for (int i = 0; i < builder->colors.count; i++)
        box_include(&range, builder->colors.items[i].color);
    if (float_max(range.max.x, float_max(range.max.y, range.max.z)) >= 2)
        for (int i = 0; i < builder->colors.count; i++)
            builder->colors.items[i].color = vec3_scale(builder->colors.items[i].color, 1.0f / 255);
}

static ModelVertex vertex_at(const MeshBuilder *builder, const FaceCorner *corner, Vec3 normal)
{
    const Box3 colors = {vec3(0, 0, 0), vec3(1, 1, 1)};
    OptionalColor color = {0};
    if (corner->position < builder->colors.count)
        color = builder->colors.items[corner->position];
    if (!color.given && corner->material != NO_INDEX)
        color = builder->materials.items[corner->material];
    ModelVertex vertex = {builder->positions.items[corner->position],
                          normal,
                          box_clamp(&colors, color.color),
                          color.given,
                          {{0}, {0}},
                          {0, 0}};
    if (corner->position < builder->skins.count)
        vertex.skin = builder->skins.items[corner->position];
    return vertex;
}

static uint32_t quantize_normal(Vec3 v)
{
    return (uint32_t)(v.x * 100 + 128.5f) << 16 | (uint32_t)(v.y * 100 + 128.5f) << 8 |
           (uint32_t)(v.z * 100 + 128.5f);
}

/* Welds vertices: corners share one if they agree in the first `attributes` of position, material
 * and normal. Returns false if that leaves too many vertices. The caller then tries fewer
 * attributes, which loses flat shading, but on so large a mesh that cannot be seen. */
static bool weld_vertices(const MeshBuilder *builder, const CornerList *triangulated,
                          const Vec3 *normals, int attributes, ModelLod *lod)
{
    DedupTable vertices = {0};
    lod->vertices.count = 0;
    LIST_RESIZE(lod->triangles, triangulated->count / 3);
    for (int i = 0; i < triangulated->count && lod->vertices.count <= MAX_MODEL_VERTICES; i++) {
        const FaceCorner *corner = &triangulated->items[i];
        const DedupKey key = {{(uint32_t)corner->position,
                               attributes > 1 ? (uint32_t)corner->material : 0,
                               attributes > 2 ? quantize_normal(normals[i]) : 0}};
        const int index = dedup_find_or_add(&vertices, key);
        if (index == lod->vertices.count)
            LIST_APPEND(lod->vertices, vertex_at(builder, corner, normals[i]));
        lod->triangles.items[i / 3].corners[i % 3] = index;
        lod->triangles.items[i / 3].material = 0;
    }
    dedup_release(&vertices);
    return lod->vertices.count <= MAX_MODEL_VERTICES;
}

bool mesh_builder_finish(MeshBuilder *builder, const char *name, Model *model, Error *error)
{
    CornerList triangulated = {0};
    const bool valid = find_bounds(builder, name, &model->box, error) &&
                       triangulate_faces(builder, name, &model->box, &triangulated, error);
    if (valid) {
        Vec3 *normals = find_normals(builder, &model->box, &triangulated);
        normalize_colors(builder);
        for (int attributes = 3;
             !weld_vertices(builder, &triangulated, normals, attributes, model->lods);)
            attributes--;
        model->lod_count = 1;
        model->position_count = builder->positions.count;
        free(normals);
    }
    free(triangulated.items);
    return valid;
}

void mesh_builder_release(MeshBuilder *builder)
{
    free(builder->positions.items);
    free(builder->colors.items);
    free(builder->skins.items);
    free(builder->normals.items);
    free(builder->materials.items);
    free(builder->corners.items);
    free(builder->faces.items);
}
