/* Reads the meshes and skin weights of an IQE file. iqe_skeleton.c reads the joints and poses. */
#include "format/model/readers.h"

#include <string.h>

#include "format/model/builder.h"
#include "format/model/iqe_skeleton.h"
#include "format/model/limits.h"
#include "format/text/field.h"

enum { MAX_FILE_WEIGHTS = 128 }; /* A file may give a vertex this many. The largest are kept. */

/* A finished mesh: the index after its last vertex, and its material. */
typedef struct {
    int vertex_end, material;
    bool mapped; /* It has texture coordinates. */
} IqeMesh;

typedef struct {
    MeshBuilder builder;
    Skeleton skeleton;
    LIST_OF(IqeMesh) meshes;
    int mesh_start, mesh_first_corner, material; /* These are of the mesh that is open. */
    int highest_joint; /* This is the highest joint that any vertex is bound to. */
    SourceLocation highest_joint_location; /* This is where the file names that joint. */
} IqeReader;

/* Parses a position (vp) or a colour (vc). A fourth number, w or alpha, is allowed and ignored. */
static bool read_attribute(MeshBuilder *builder, Statement *statement, ModelPart part, Error *error)
{
    float numbers[4] = {0};
    int count = COUNT_OF(numbers);
    if (part == PART_VERTEX)
        return mesh_builder_add_position(builder, statement, numbers, &count, error);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    LIST_APPEND(builder->colors, ((FileColor){vec3(numbers[0], numbers[1], numbers[2]), true}));
    return true;
}

static void insert_weight(SkinWeights *skin, uint16_t joint, float weight)
{
    for (int i = MAX_INFLUENCES - 1; i >= 0 && weight > skin->weights[i]; i--) {
        if (i + 1 < MAX_INFLUENCES) {
            skin->joints[i + 1] = skin->joints[i];
            skin->weights[i + 1] = skin->weights[i];
        }
        skin->joints[i] = joint;
        skin->weights[i] = weight;
    }
}

static void normalize_weights(SkinWeights *skin)
{
    float sum = 0;
    for (int i = 0; i < MAX_INFLUENCES; i++)
        sum += skin->weights[i];
    for (int i = 0; i < MAX_INFLUENCES && sum > 0; i++)
        skin->weights[i] /= sum;
}

/* Parses a `vb` statement, which lists pairs of a joint and a weight. */
static bool read_skin_weights(IqeReader *reader, Statement *statement, Error *error)
{
    float numbers[2 * MAX_FILE_WEIGHTS];
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    SkinWeights skin = {0};
    for (int i = 0; i + 1 < count; i += 2) {
        const int joint = (int)numbers[i];
        if (joint < 0 || numbers[i + 1] <= 0)
            continue;
        insert_weight(&skin, (uint16_t)joint, numbers[i + 1]);
        if (joint > reader->highest_joint) {
            reader->highest_joint = joint;
            reader->highest_joint_location = statement->location;
        }
    }
    normalize_weights(&skin);
    LIST_APPEND(reader->builder.skins, skin);
    return true;
}

/* IQE faces wind clockwise, so they are reversed. The first corner stays first, which keeps the
 * same triangle fan. */
static void end_face_reversed(MeshBuilder *builder, int first, int line)
{
    FaceCorner *corners = builder->corners.items;
    for (int low = first + 1, high = builder->corners.count - 1; low < high; low++, high--) {
        const FaceCorner kept = corners[low];
        corners[low] = corners[high];
        corners[high] = kept;
    }
    mesh_builder_end_face(builder, first, line);
}

/* Parses a face. Indices count from `base`, and negative ones count back from the latest vertex. */
static bool read_face(MeshBuilder *builder, Statement *statement, int base, Error *error)
{
    const int first = builder->corners.count;
    Field field = {statement->location, "a corner", NULL};
    while (*(field.text = statement_take_word(statement))) {
        int index = 0;
        if (!field_int(&field, -builder->positions.count, MAX_MODEL_VERTICES, &index, error))
            return false;
        index += index < 0 ? builder->positions.count : base;
        LIST_APPEND(builder->corners, ((FaceCorner){index, index, index, NO_INDEX}));
    }
    end_face_reversed(builder, first, field.location.line);
    return true;
}

/* One mesh may have an attribute, such as colours, that another lacks. So each list is padded to
 * the length of the positions, and the next mesh's attributes go to the right vertices. */
static bool end_mesh(IqeReader *reader, SourceLocation location, Error *error)
{
    MeshBuilder *builder = &reader->builder;
    const int count = builder->positions.count;
    if (int_max(builder->normals.count, int_max(builder->colors.count, builder->skins.count)) >
        count)
        return error_at(error, location,
                        "the mesh that ends here has more vn, vc or vb lines than vp");
    const IqeMesh mesh = {count, reader->material, builder->texcoords.count > reader->mesh_start};
    for (int i = reader->mesh_first_corner; i < builder->corners.count; i++) {
        builder->corners.items[i].material = mesh.material;
        if (!mesh.mapped && builder->corners.items[i].position >= reader->mesh_start)
            builder->corners.items[i].texcoord = NO_INDEX;
    }
    builder->texcoords.count = int_min(builder->texcoords.count, count);
    while (builder->texcoords.count < count)
        LIST_APPEND(builder->texcoords, ((TexCoord){0, 0}));
    while (builder->normals.count < count)
        LIST_APPEND(builder->normals, vec3(0, 0, 0));
    while (builder->colors.count < count)
        LIST_APPEND(builder->colors, (FileColor){0});
    while (builder->skins.count < count)
        LIST_APPEND(builder->skins, (SkinWeights){0});
    if (count > reader->mesh_start)
        LIST_APPEND(reader->meshes, mesh);
    reader->mesh_first_corner = builder->corners.count;
    reader->material = NO_INDEX;
    reader->mesh_start = count;
    return true;
}

static bool read_statement(IqeReader *reader, Statement *statement, ModelPart part, Error *error)
{
    switch (part) {
    case PART_VERTEX:
    case PART_COLOR:
        return read_attribute(&reader->builder, statement, part, error);
    case PART_NORMAL:
        return mesh_builder_add_normal(&reader->builder, statement, error);
    case PART_TEXCOORD:
        return mesh_builder_add_texcoord(&reader->builder, statement, error);
    case PART_MATERIAL:
        reader->material = materials_find(reader->builder.set, statement_take_rest(statement));
        return true;
    case PART_BINDING:
        return read_skin_weights(reader, statement, error);
    case PART_TRIANGLE:
        return read_face(&reader->builder, statement,
                         statement_is(statement, "fm") ? reader->mesh_start : 0, error);
    default:
        if (part == PART_SETTING && statement_is(statement, "mesh"))
            return end_mesh(reader, statement->location, error);
        return skeleton_read(&reader->skeleton, statement, part, error);
    }
}

/* In a file with no faces, each three vertices of a mesh make a triangle. */
static void add_implicit_faces(IqeReader *reader)
{
    MeshBuilder *builder = &reader->builder;
    for (int nth = 0, at = 0; nth < reader->meshes.count;
         at = reader->meshes.items[nth++].vertex_end) {
        const IqeMesh *mesh = &reader->meshes.items[nth];
        for (; at + 3 <= mesh->vertex_end; at += 3) {
            for (int i = at; i < at + 3; i++)
                LIST_APPEND(builder->corners,
                            ((FaceCorner){i, i, mesh->mapped ? i : NO_INDEX, mesh->material}));
            end_face_reversed(builder, builder->corners.count - 3, 0);
        }
    }
}

static bool finish(IqeReader *reader, SourceLocation end, Model *model, Error *error)
{
    const int joints = reader->skeleton.parents.count;
    if (joints > 0 && reader->highest_joint >= joints)
        return error_at(error, reader->highest_joint_location,
                        "vb names joint %d, and the last is %d", reader->highest_joint, joints - 1);
    if (!end_mesh(reader, end, error))
        return false;
    if (reader->builder.faces.count == 0)
        add_implicit_faces(reader);
    model->z_is_up = true;
    return mesh_builder_finish(&reader->builder, end.name, model, error) &&
           skeleton_finish(&reader->skeleton, end.name, reader->builder.origin, model, error);
}

/* An IQE material is only a name, which by custom is that of its texture. In a model without
 * texture coordinates it can be no more than a name. */
bool iqe_read_materials(const Lines *lines, const ModelCounts *totals, MaterialSet *set,
                        Error *error)
{
    if (totals->counts[PART_TEXCOORD] == 0)
        return true;
    bool ok = true;
    PartScan scan = part_scan_begin(lines, MODEL_IQE, PART_MATERIAL, totals);
    for (Statement statement; ok && part_scan_next(&scan, &statement);) {
        const char *name = statement_take_rest(&statement);
        const SourceLocation location = statement.location;
        ok = !name[0] ||
             (materials_use(set, name, location, error) &&
              materials_add_image(set, name, location, location.name,
                                  &set->materials.items[materials_find(set, name)].image, error));
    }
    part_scan_end(&scan);
    return ok;
}

bool iqe_read(Lines *lines, const MaterialSet *set, Error *error)
{
    IqeReader reader = {.builder.set = set, .material = NO_INDEX};
    bool ok = true;
    for (Statement statement; ok && statement_next(lines, &statement);) {
        const ModelPart part =
            model_part_of(statement.keyword, strlen(statement.keyword), MODEL_IQE);
        if (part == PART_END)
            break;
        ok = read_statement(&reader, &statement, part, error);
    }
    ok = ok && finish(&reader, lines->location, set->model, error);
    mesh_builder_release(&reader.builder);
    skeleton_release(&reader.skeleton);
    free(reader.meshes.items);
    return ok;
}
