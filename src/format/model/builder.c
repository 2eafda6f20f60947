/* Turns a file's polygons into an indexed mesh: triangulation, normals, then vertex welding. */
#include "format/model/builder.h"

#include <string.h>

#include "base/text.h"
#include "format/model/dedup.h"
#include "format/model/limits.h"
#include "format/model/triangulate.h"

static const float MAX_SIZES_FROM_ORIGIN = 100;
static const float MAX_TEXCOORD = 65536;

/* A triangle list: each three corners make one triangle. */
typedef LIST_OF(FaceCorner) CornerList;

bool mesh_builder_add_position(MeshBuilder *builder, Statement *statement, float *numbers,
                               int *count, Error *error)
{
    char *text = statement->rest;
    if (!statement_take_numbers(statement, numbers, count, error))
        return false;
    const Vec3 position = vec3(numbers[0], numbers[1], numbers[2]);
    float lost[3] = {0};
    /* Near the origin, a float holds all of the six decimals that exporters write. */
    for (int i = 0; i < int_min(*count, 3) && vec3_dot(position, position) > 16 * 16; i++)
        lost[i] = (float)(strtod(text + strspn(text, " \t,"), &text) - (double)numbers[i]);
    LIST_APPEND(builder->positions, position);
    LIST_APPEND(builder->remainders, vec3(lost[0], lost[1], lost[2]));
    return true;
}

/* Exporters write NaN for the normals and texture coordinates of a face that has no area. */
static bool has_nan(Statement *statement)
{
    return strstr(text_lower(statement->rest), "nan") || strstr(statement->rest, ".#ind");
}

bool mesh_builder_add_texcoord(MeshBuilder *builder, Statement *statement, Error *error)
{
    float uvw[3] = {0};
    int count = COUNT_OF(uvw);
    /* A model without textures has no use for these, and parsing them is slow. */
    if (builder->set->model->textures.count > 0 && !has_nan(statement) &&
        !statement_take_numbers(statement, uvw, &count, error))
        return false;
    LIST_APPEND(builder->texcoords, ((TexCoord){uvw[0], uvw[1]}));
    return true;
}

bool mesh_builder_add_normal(MeshBuilder *builder, Statement *statement, Error *error)
{
    float xyz[3] = {0};
    int count = COUNT_OF(xyz);
    if (!has_nan(statement) && !statement_take_numbers(statement, xyz, &count, error))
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

/* Moves a model to the origin if it is so far away, for its size, that floats would blur its shape.
 * Surveys and scans come in map coordinates. */
static bool recenter(MeshBuilder *builder, const char *name, Box3 *box, Error *error)
{
    const Vec3 centre = box_centre(box);
    if (vec3_length(centre) <= MAX_SIZES_FROM_ORIGIN * vec3_length(box_size(box)))
        return true;
    builder->origin = centre;
    for (int i = 0; i < builder->positions.count; i++)
        builder->positions.items[i] =
            vec3_add(vec3_sub(builder->positions.items[i], centre), builder->remainders.items[i]);
    return find_bounds(builder, name, box, error);
}

/* Leaves texture coordinates only on the faces that can show a texture, and warns of faces whose
 * texture has none to go by. */
static void check_texcoords(MeshBuilder *builder, const char *name)
{
    const MaterialSet *set = builder->set;
    bool warned = false;
    for (int i = 0; i < builder->faces.count; i++) {
        const ModelFace *face = &builder->faces.items[i];
        FaceCorner *corners = &builder->corners.items[face->first];
        const FileMaterial *material =
            corners->material == NO_INDEX ? NULL : &set->materials.items[corners->material];
        const bool textured = material && materials_texture(set, material) != NO_TEXTURE;
        bool mapped = textured;
        for (int j = 0; j < face->count; j++)
            mapped &=
                corners[j].texcoord != NO_INDEX && corners[j].texcoord < builder->texcoords.count;
        for (int j = 0; !mapped && j < face->count; j++)
            corners[j].texcoord = NO_INDEX;
        if (textured && !mapped && !warned) {
            Error warning;
            error_at(&warning, (SourceLocation){name, face->line},
                     "this face has no texture coordinates, so the texture of \"%s\" is left off",
                     materials_name(set, material));
            materials_warn(set, &warning);
            warned = true;
        }
    }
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

static TexCoord texcoord_at(const MeshBuilder *builder, const FaceCorner *corner)
{
    if (corner->texcoord == NO_INDEX)
        return (TexCoord){0, 0};
    const FileMaterial *material = &builder->set->materials.items[corner->material];
    const TexCoord given = builder->texcoords.items[corner->texcoord];
    const float u = given.u * material->uv_scale.u + material->uv_offset.u;
    const float v = given.v * material->uv_scale.v + material->uv_offset.v;
    return (TexCoord){clamp(u, -MAX_TEXCOORD, MAX_TEXCOORD),
                      clamp(builder->v_points_up ? 1 - v : v, -MAX_TEXCOORD, MAX_TEXCOORD)};
}

static ModelVertex vertex_at(const MeshBuilder *builder, const FaceCorner *corner, Vec3 normal)
{
    const Box3 colors = {vec3(0, 0, 0), vec3(1, 1, 1)};
    FileColor color = {0};
    if (corner->position < builder->colors.count)
        color = builder->colors.items[corner->position];
    if (!color.given && corner->material != NO_INDEX) {
        const FileMaterial *material = &builder->set->materials.items[corner->material];
        color =
            corner->texcoord == NO_INDEX ? material->diffuse : (FileColor){material->tint, true};
    }
    ModelVertex vertex = {.position = builder->positions.items[corner->position],
                          .normal = normal,
                          .color = box_clamp(&colors, color.color),
                          .colored = color.given,
                          .uv = texcoord_at(builder, corner)};
    if (corner->position < builder->skins.count)
        vertex.skin = builder->skins.items[corner->position];
    return vertex;
}

static uint32_t quantize_normal(Vec3 v)
{
    return (uint32_t)(v.x * 100 + 128.5f) << 16 | (uint32_t)(v.y * 100 + 128.5f) << 8 |
           (uint32_t)(v.z * 100 + 128.5f);
}

/* What the corners that share a vertex must agree in. Each includes those before it. */
typedef enum { WELD_POSITION, WELD_MATERIAL, WELD_NORMAL } WeldLevel;

/* Welds vertices. Returns false if that leaves too many. The caller then tries a lower level, which
 * loses flat shading, but on so large a mesh that cannot be seen. */
static bool weld_vertices(const MeshBuilder *builder, const CornerList *triangulated,
                          const Vec3 *normals, WeldLevel level, ModelLod *lod)
{
    DedupTable vertices = {0};
    DedupTable texcoords = {0}; /* Exporters repeat equal coordinates under different indices. */
    lod->vertices.count = 0;
    LIST_RESIZE(lod->triangles, triangulated->count / 3);
    for (int i = 0; i < triangulated->count && lod->vertices.count <= MAX_MODEL_VERTICES; i++) {
        const FaceCorner *corner = &triangulated->items[i];
        DedupKey key = {{(uint32_t)corner->position}};
        if (level >= WELD_MATERIAL)
            key.words[1] = (uint32_t)corner->material;
        if (level >= WELD_MATERIAL && corner->texcoord != NO_INDEX) {
            const TexCoord uv = builder->texcoords.items[corner->texcoord];
            const DedupKey value = {{dedup_word_of_float(uv.u), dedup_word_of_float(uv.v)}};
            key.words[2] = 1 + (uint32_t)dedup_find_or_add(&texcoords, value);
        }
        if (level >= WELD_NORMAL)
            key.words[3] = quantize_normal(normals[i]);
        const int index = dedup_find_or_add(&vertices, key);
        if (index == lod->vertices.count)
            LIST_APPEND(lod->vertices, vertex_at(builder, corner, normals[i]));
        lod->triangles.items[i / 3].corners[i % 3] = index;
    }
    dedup_release(&vertices);
    dedup_release(&texcoords);
    return lod->vertices.count <= MAX_MODEL_VERTICES;
}

static void weld(const MeshBuilder *builder, const CornerList *triangulated, const char *name,
                 Model *model)
{
    Vec3 *normals = find_normals(builder, &model->box, triangulated);
    WeldLevel level = WELD_NORMAL;
    while (!weld_vertices(builder, triangulated, normals, level, model->lods))
        level--;
    free(normals);
    if (level == WELD_POSITION) {
        Error warning;
        error_at(&warning, (SourceLocation){name, 0},
                 "the seams of its materials would pass the limit of %d vertices, so they smear",
                 MAX_MODEL_VERTICES);
        materials_warn(builder->set, &warning);
    }
}

/* Gives each triangle its material. Those of the file that differ only in colour become one. */
static void assign_materials(const MaterialSet *set, const CornerList *triangulated, Model *model)
{
    DedupTable known = {0};
    bool plain = true;
    for (int i = 0; i < triangulated->count; i += 3) {
        const FaceCorner *corner = &triangulated->items[i];
        ModelMaterial material = {.opacity = 1, .texture = NO_TEXTURE};
        if (corner->material != NO_INDEX) {
            const FileMaterial *given = &set->materials.items[corner->material];
            material.opacity = floorf(given->opacity * 100 + 0.5f) / 100;
            if (corner->texcoord != NO_INDEX)
                material.texture = materials_texture(set, given);
        }
        const int index = dedup_find_or_add(
            &known,
            (DedupKey){{dedup_word_of_float(material.opacity), (uint32_t)material.texture}});
        if (index == model->materials.count)
            LIST_APPEND(model->materials, material);
        model->lods[0].triangles.items[i / 3].material = index;
        plain &= material.opacity == 1 && material.texture == NO_TEXTURE;
    }
    if (plain)
        model->materials.count = 0;
    dedup_release(&known);
}

bool mesh_builder_finish(MeshBuilder *builder, const char *name, Model *model, Error *error)
{
    CornerList triangulated = {0};
    check_texcoords(builder, name);
    const bool valid = find_bounds(builder, name, &model->box, error) &&
                       recenter(builder, name, &model->box, error) &&
                       triangulate_faces(builder, name, &model->box, &triangulated, error);
    if (valid) {
        normalize_colors(builder);
        weld(builder, &triangulated, name, model);
        assign_materials(builder->set, &triangulated, model);
        model->lod_count = 1;
        model->position_count = builder->positions.count;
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
    free(builder->remainders.items);
    free(builder->texcoords.items);
    free(builder->corners.items);
    free(builder->faces.items);
}
