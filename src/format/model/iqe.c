/* Reads the meshes and skin weights of an IQE file. iqe_skeleton.c reads the joints and poses. */
#include "format/model/readers.h"

#include <string.h>

#include "format/model/builder.h"
#include "format/model/iqe_skeleton.h"
#include "format/model/limits.h"
#include "format/text/field.h"

enum { MAX_FILE_WEIGHTS = 128 }; /* A file may give a vertex this many. The largest are kept. */

typedef struct {
    MeshBuilder builder;
    Skeleton skeleton;
    LIST_OF(int) mesh_ends; /* For each finished mesh, this is the index after its last vertex. */
    int mesh_start;
    int highest_joint; /* This is the highest joint that any vertex is bound to. */
    SourceLocation highest_joint_location; /* This is where the file names that joint. */
} IqeReader;

/* Parses a position (vp) or a colour (vc). A fourth number, w or alpha, is allowed and ignored. */
static bool read_attribute(MeshBuilder *builder, Statement *statement, ModelPart part, Error *error)
{
    float numbers[4] = {0};
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    const Vec3 value = vec3(numbers[0], numbers[1], numbers[2]);
    if (part == PART_VERTEX)
        LIST_APPEND(builder->positions, value);
    else
        LIST_APPEND(builder->colors, ((OptionalColor){value, true}));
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
        LIST_APPEND(builder->corners, ((FaceCorner){index, index, NO_INDEX}));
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
    while (builder->normals.count < count)
        LIST_APPEND(builder->normals, vec3(0, 0, 0));
    while (builder->colors.count < count)
        LIST_APPEND(builder->colors, (OptionalColor){0});
    while (builder->skins.count < count)
        LIST_APPEND(builder->skins, (SkinWeights){0});
    if (count > reader->mesh_start)
        LIST_APPEND(reader->mesh_ends, count);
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
    for (int mesh = 0, at = 0; mesh < reader->mesh_ends.count;
         at = reader->mesh_ends.items[mesh++]) {
        for (; at + 3 <= reader->mesh_ends.items[mesh]; at += 3) {
            for (int i = at; i < at + 3; i++)
                LIST_APPEND(builder->corners, ((FaceCorner){i, i, NO_INDEX}));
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
           skeleton_finish(&reader->skeleton, end.name, model, error);
}

bool iqe_read(Lines *lines, Model *model, Error *error)
{
    IqeReader reader = {0};
    bool ok = true;
    for (Statement statement; ok && statement_next(lines, &statement);) {
        const ModelPart part =
            model_part_of(statement.keyword, strlen(statement.keyword), MODEL_IQE);
        if (part == PART_END)
            break;
        ok = read_statement(&reader, &statement, part, error);
    }
    ok = ok && finish(&reader, lines->location, model, error);
    mesh_builder_release(&reader.builder);
    skeleton_release(&reader.skeleton);
    free(reader.mesh_ends.items);
    return ok;
}
