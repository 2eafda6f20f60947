/* Reads the geometry of an OBJ file. mtl.c reads its materials. */
#include "format/model/readers.h"

#include <string.h>

#include "format/model/builder.h"
#include "format/model/limits.h"
#include "format/text/field.h"

typedef struct {
    MeshBuilder builder;
    int material;            /* The latest `usemtl` chose this one. */
    Statement first_unknown; /* This is the first with an unknown keyword of over two letters. */
} ObjReader;

/* After x, y and z there may be a weight, or a colour with or without an opacity. */
static bool read_position(MeshBuilder *builder, Statement *statement, Error *error)
{
    float numbers[7] = {0};
    int count = COUNT_OF(numbers);
    if (!mesh_builder_add_position(builder, statement, numbers, &count, error))
        return false;
    if (count < 3)
        return error_at(error, statement->location, "v needs three numbers: x y z");
    const FileColor diffuse =
        count < 6 ? (FileColor){0} : (FileColor){vec3(numbers[3], numbers[4], numbers[5]), true};
    LIST_APPEND(builder->colors, diffuse);
    return true;
}

/* Parses an OBJ index, which counts from 1, or back from `count` if negative. Returns it counted
 * from 0, or NO_INDEX. If it is well formed, `*text` moves past it and its slash. */
static int take_index(const char **text, int count)
{
    char *end = NULL;
    const long long number = strtoll(*text, &end, 10);
    if (*end && *end != '/')
        return NO_INDEX;
    *text = end + (*end == '/');
    if (number == 0 || number < -count || number > INT32_MAX)
        return NO_INDEX;
    return (int)(number < 0 ? count + number : number - 1);
}

static bool read_face(ObjReader *reader, Statement *statement, Error *error)
{
    MeshBuilder *builder = &reader->builder;
    const int first = builder->corners.count;
    for (const char *word; *(word = statement_take_word(statement));) {
        const Field field = {statement->location, "a corner", word};
        FaceCorner corner = {.position = take_index(&word, builder->positions.count),
                             .material = reader->material};
        corner.texcoord = take_index(&word, builder->texcoords.count);
        corner.normal = take_index(&word, builder->normals.count);
        if (*word || corner.position == NO_INDEX)
            return field_error(&field, error,
                               "V, V/T, V//N or V/T/N, where V counts vertices from 1, or back "
                               "from -1 among the %d so far",
                               builder->positions.count);
        LIST_APPEND(builder->corners, corner);
    }
    mesh_builder_end_face(builder, first, statement->location.line);
    return true;
}

static bool read_statement(ObjReader *reader, Statement *statement, Error *error)
{
    const size_t length = strlen(statement->keyword);
    switch (model_part_of(statement->keyword, length, MODEL_OBJ)) {
    case PART_VERTEX:
        return read_position(&reader->builder, statement, error);
    case PART_NORMAL:
        return mesh_builder_add_normal(&reader->builder, statement, error);
    case PART_TRIANGLE:
        return read_face(reader, statement, error);
    case PART_TEXCOORD:
        return mesh_builder_add_texcoord(&reader->builder, statement, error);
    case PART_MATERIAL:
        reader->material = materials_find(reader->builder.set, statement_take_rest(statement));
        return true;
    case PART_LIBRARY:
        return true;
    default:
        if (!reader->first_unknown.keyword && length > 2)
            reader->first_unknown = *statement;
        return true;
    }
}

/* Unknown statements are skipped, but a file that has those and no vertices is refused. */
static bool check_format(const ObjReader *reader, Error *error)
{
    return reader->builder.positions.count > 0 || !reader->first_unknown.keyword ||
           error_at(error, reader->first_unknown.location,
                    "has \"%.40s\" and no vertices, so it is not an OBJ model",
                    reader->first_unknown.keyword);
}

bool obj_read(Lines *lines, const MaterialSet *set, Error *error)
{
    ObjReader reader = {.builder = {.set = set, .v_points_up = true}, .material = NO_INDEX};
    bool ok = true;
    for (Statement statement; ok && statement_next(lines, &statement);)
        ok = read_statement(&reader, &statement, error);
    ok = ok && check_format(&reader, error) &&
         mesh_builder_finish(&reader.builder, lines->location.name, set->model, error);
    mesh_builder_release(&reader.builder);
    return ok;
}
