#include "format/model/iqe.h"

#include "format/model/builder.h"
#include "format/model/iqe_skeleton.h"
#include "format/model/limits.h"
#include "format/text/field.h"

enum { MOST_WEIGHTS = 128 }; /* that a vertex may be given, of which the strongest are kept */

typedef struct {
    MeshBuilder draft;
    Skeleton skeleton;
    LIST_OF(int) mesh_ends; /* the first vertex after each mesh that is complete */
    int mesh_start;
    int highest_joint;            /* that a vertex is bound to */
    SourceLocation highest_place; /* where that was */
} Reader;

static bool read_position(MeshBuilder *draft, Statement *statement, Error *error)
{
    float numbers[4] = {0};
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    LIST_APPEND(draft->positions, vec3(numbers[0], numbers[1], numbers[2]));
    return true;
}

static bool read_color(MeshBuilder *draft, Statement *statement, Error *error)
{
    float rgba[4] = {0};
    int count = COUNT_OF(rgba);
    if (!statement_take_numbers(statement, rgba, &count, error))
        return false;
    LIST_APPEND(draft->paints, ((Paint){vec3(rgba[0], rgba[1], rgba[2]), true}));
    return true;
}

static void keep_if_strong(SkinWeights *influences, uint16_t joint, float weight)
{
    for (int i = MAX_INFLUENCES - 1; i >= 0 && weight > influences->weights[i]; i--) {
        if (i + 1 < MAX_INFLUENCES) {
            influences->joints[i + 1] = influences->joints[i];
            influences->weights[i + 1] = influences->weights[i];
        }
        influences->joints[i] = joint;
        influences->weights[i] = weight;
    }
}

static void make_sum_one(SkinWeights *influences)
{
    float sum = 0;
    for (int i = 0; i < MAX_INFLUENCES; i++)
        sum += influences->weights[i];
    for (int i = 0; i < MAX_INFLUENCES && sum > 0; i++)
        influences->weights[i] /= sum;
}

/* Pairs of a joint and a weight. */
static bool read_influences(Reader *reader, Statement *statement, Error *error)
{
    float numbers[2 * MOST_WEIGHTS];
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    SkinWeights influences = {0};
    for (int i = 0; i + 1 < count; i += 2) {
        const int joint = (int)numbers[i];
        if (joint < 0 || numbers[i + 1] <= 0)
            continue;
        keep_if_strong(&influences, (uint16_t)joint, numbers[i + 1]);
        if (joint > reader->highest_joint) {
            reader->highest_joint = joint;
            reader->highest_place = statement->location;
        }
    }
    make_sum_one(&influences);
    LIST_APPEND(reader->draft.influences, influences);
    return true;
}

/* The format's faces run clockwise. Keeping the first corner first keeps the same fan. */
static void close_face_reversed(MeshBuilder *draft, int first, int line)
{
    Corner *corners = draft->corners.items;
    for (int low = first + 1, high = draft->corners.count - 1; low < high; low++, high--) {
        const Corner kept = corners[low];
        corners[low] = corners[high];
        corners[high] = kept;
    }
    mesh_builder_end_face(draft, first, line);
}

/* Its vertices count from `base`, or back from the latest. */
static bool read_face(MeshBuilder *draft, Statement *statement, int base, Error *error)
{
    const int first = draft->corners.count;
    Field field = {statement->location, "a corner", NULL};
    while (*(field.text = statement_take_word(statement))) {
        int index = 0;
        if (!field_int(&field, -draft->positions.count, MAX_MODEL_VERTICES, &index, error))
            return false;
        index += index < 0 ? draft->positions.count : base;
        LIST_APPEND(draft->corners, ((Corner){index, index, NO_INDEX}));
    }
    close_face_reversed(draft, first, field.location.line);
    return true;
}

/* One mesh may have colours, say, and another none. Each list is brought level with the positions,
 * so that what follows goes to the right vertex. */
static bool end_mesh(Reader *reader, SourceLocation place, Error *error)
{
    MeshBuilder *draft = &reader->draft;
    const int count = draft->positions.count;
    if (int_max(draft->normals.count, int_max(draft->paints.count, draft->influences.count)) >
        count)
        return error_at(error, place,
                        "the mesh that ends here has more vn, vc or vb lines than vp");
    while (draft->normals.count < count)
        LIST_APPEND(draft->normals, vec3(0, 0, 0));
    while (draft->paints.count < count)
        LIST_APPEND(draft->paints, (Paint){0});
    while (draft->influences.count < count)
        LIST_APPEND(draft->influences, (SkinWeights){0});
    if (count > reader->mesh_start)
        LIST_APPEND(reader->mesh_ends, count);
    reader->mesh_start = count;
    return true;
}

static bool read_statement(Reader *reader, Statement *statement, Error *error)
{
    if (statement_is(statement, "vp"))
        return read_position(&reader->draft, statement, error);
    if (statement_is(statement, "vn"))
        return mesh_builder_add_normal(&reader->draft, statement, error);
    if (statement_is(statement, "vc"))
        return read_color(&reader->draft, statement, error);
    if (statement_is(statement, "vb"))
        return read_influences(reader, statement, error);
    if (statement_is(statement, "fm"))
        return read_face(&reader->draft, statement, reader->mesh_start, error);
    if (statement_is(statement, "fa"))
        return read_face(&reader->draft, statement, 0, error);
    if (statement_is(statement, "mesh"))
        return end_mesh(reader, statement->location, error);
    return skeleton_read(&reader->skeleton, statement, error);
}

/* In a file with no faces, each three vertices of a mesh make one. */
static void imply_faces(Reader *reader)
{
    MeshBuilder *draft = &reader->draft;
    for (int mesh = 0, at = 0; mesh < reader->mesh_ends.count;
         at = reader->mesh_ends.items[mesh++]) {
        for (; at + 3 <= reader->mesh_ends.items[mesh]; at += 3) {
            for (int i = at; i < at + 3; i++)
                LIST_APPEND(draft->corners, ((Corner){i, i, NO_INDEX}));
            close_face_reversed(draft, draft->corners.count - 3, 0);
        }
    }
}

static bool finish(Reader *reader, SourceLocation end, Model *model, Error *error)
{
    const int joints = reader->skeleton.parents.count;
    if (joints > 0 && reader->highest_joint >= joints)
        return error_at(error, reader->highest_place, "vb names joint %d, and the last is %d",
                        reader->highest_joint, joints - 1);
    if (!end_mesh(reader, end, error))
        return false;
    if (reader->draft.faces.count == 0)
        imply_faces(reader);
    model->z_is_up = true;
    return mesh_builder_finish(&reader->draft, end.name, model, error) &&
           skeleton_finish(&reader->skeleton, end.name, model, error);
}

bool iqe_read(Lines *lines, Model *model, Error *error)
{
    Reader reader = {0};
    bool read = true;
    Statement statement;
    while (read && statement_next(lines, &statement) && !statement_is(&statement, "comment"))
        read = read_statement(&reader, &statement, error);
    read = read && finish(&reader, lines->location, model, error);
    mesh_builder_release(&reader.draft);
    skeleton_release(&reader.skeleton);
    free(reader.mesh_ends.items);
    return read;
}
