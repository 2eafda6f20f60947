#include "format/model/obj.h"

#include <stdio.h>
#include <string.h>

#include "format/model/builder.h"
#include "format/model/dedup.h"
#include "format/text/field.h"

enum { MAX_LIBRARIES = 64, MAX_LIBRARY_SIZE = 4 << 20 };

typedef struct {
    MeshBuilder draft;
    DedupTable material_names;
    int material; /* the one in use */
    int libraries;
    Statement stranger; /* the first whose keyword is longer than those of geometry */
} Reader;

/* A material is known by a 64-bit hash of its name, and may be used before it is described. */
static int material_named(Reader *reader, const char *name)
{
    uint64_t hash = 0xcbf29ce484222325U;
    for (; *name; name++)
        hash = (hash ^ (unsigned char)*name) * 0x100000001b3U;
    const int material = dedup_find_or_add(&reader->material_names,
                                           (Label){{(uint32_t)hash, (uint32_t)(hash >> 32), 0}});
    if (material == reader->draft.materials.count)
        LIST_APPEND(reader->draft.materials, (Paint){0});
    return material;
}

static bool read_diffuse(Statement *statement, Paint *paint, Error *error)
{
    if (strncmp(statement->rest, "spectral", 8) == 0 || strncmp(statement->rest, "xyz", 3) == 0)
        return true;
    float rgb[4] = {0};
    int count = COUNT_OF(rgb);
    if (!statement_take_numbers(statement, rgb, &count, error))
        return false;
    const Vec3 color = count < 3 ? vec3(rgb[0], rgb[0], rgb[0]) : vec3(rgb[0], rgb[1], rgb[2]);
    const bool bytes = float_max(color.x, float_max(color.y, color.z)) >= 2;
    *paint = (Paint){vec3_scale(color, bytes ? 1.0f / 255 : 1), count > 0};
    return true;
}

static bool read_materials(Reader *reader, Lines *lines, Error *error)
{
    Paint *paint = NULL;
    bool textured = false;
    for (Statement statement; statement_next(lines, &statement);) {
        if (statement_is(&statement, "newmtl")) {
            const int material = material_named(reader, statement_take_rest(&statement));
            paint = &reader->draft.materials.items[material];
            textured = false;
        } else if (paint && statement_is(&statement, "kd") &&
                   !read_diffuse(&statement, paint, error)) {
            return false;
        }
        textured |= statement_is(&statement, "map_kd");
        if (paint && textured) {
            /* Textures are not read, and the grey that lies under one is no colour of its own. */
            paint->given = paint->color.x != paint->color.y || paint->color.y != paint->color.z;
        }
    }
    return true;
}

/* It is looked for beside the model, whatever folder its author kept it in. */
static bool find_library(const char *model, const char *name, char path[PATH_SIZE])
{
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    snprintf(path, PATH_SIZE, "%.*s%s", file_folder_length(model), model, name);
    return file_is_regular(path);
}

static bool read_library(Reader *reader, const char *path, Error *error)
{
    Lines lines;
    const bool read =
        lines_open(&lines, path, MAX_LIBRARY_SIZE, error) && read_materials(reader, &lines, error);
    lines_close(&lines);
    return read;
}

/* Blanks should part the names of several files, but more often they are in the name of one. */
static bool read_libraries(Reader *reader, Statement *statement, Error *error)
{
    const char *model = statement->location.name;
    char path[PATH_SIZE];
    statement->rest = statement_take_rest(statement);
    while (statement->rest[0] && reader->libraries++ < MAX_LIBRARIES) {
        if (find_library(model, statement->rest, path))
            return read_library(reader, path, error);
        if (find_library(model, statement_take_word(statement), path) &&
            !read_library(reader, path, error))
            return false;
    }
    return true;
}

/* After x, y and z there may be a weight, or a colour with or without an opacity. */
static bool read_position(MeshBuilder *draft, Statement *statement, Error *error)
{
    float numbers[7];
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    if (count < 3)
        return error_at(error, statement->location, "v needs three numbers: x y z");
    const Paint paint =
        count < 6 ? (Paint){0} : (Paint){vec3(numbers[3], numbers[4], numbers[5]), true};
    LIST_APPEND(draft->paints, paint);
    LIST_APPEND(draft->positions, vec3(numbers[0], numbers[1], numbers[2]));
    return true;
}

/* Reads a number that counts from 1, or back from the latest of `count`, and if it is well
 * formed moves past it and its slash. */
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

static bool read_face(Reader *reader, Statement *statement, Error *error)
{
    MeshBuilder *draft = &reader->draft;
    const int first = draft->corners.count;
    for (const char *word; *(word = statement_take_word(statement));) {
        const Field field = {statement->location, "a corner", word};
        Corner corner = {.position = take_index(&word, draft->positions.count),
                         .material = reader->material};
        take_index(&word, 0); /* of a texture's coordinates */
        corner.normal = take_index(&word, draft->normals.count);
        if (*word || corner.position == NO_INDEX)
            return field_error(&field, error,
                               "V, V/T, V//N or V/T/N, where V counts vertices from 1, or back "
                               "from -1 among the %d so far",
                               draft->positions.count);
        LIST_APPEND(draft->corners, corner);
    }
    mesh_builder_end_face(draft, first, statement->location.line);
    return true;
}

static bool read_statement(Reader *reader, Statement *statement, Error *error)
{
    if (statement_is(statement, "v"))
        return read_position(&reader->draft, statement, error);
    if (statement_is(statement, "vn"))
        return mesh_builder_add_normal(&reader->draft, statement, error);
    if (statement_is(statement, "f"))
        return read_face(reader, statement, error);
    if (statement_is(statement, "mtllib"))
        return read_libraries(reader, statement, error);
    if (statement_is(statement, "usemtl"))
        reader->material = material_named(reader, statement_take_rest(statement));
    else if (!reader->stranger.keyword && strlen(statement->keyword) > 2)
        reader->stranger = *statement;
    return true;
}

/* What is not understood is skipped, unless the file has nothing else to give. */
static bool check_format(const Reader *reader, Error *error)
{
    return reader->draft.positions.count > 0 || !reader->stranger.keyword ||
           error_at(error, reader->stranger.location,
                    "has \"%.40s\" and no vertices, so it is not an OBJ model",
                    reader->stranger.keyword);
}

bool obj_read(Lines *lines, Model *model, Error *error)
{
    Reader reader = {.material = NO_INDEX};
    bool read = true;
    for (Statement statement; read && statement_next(lines, &statement);)
        read = read_statement(&reader, &statement, error);
    read = read && check_format(&reader, error) &&
           mesh_builder_finish(&reader.draft, lines->location.name, model, error);
    mesh_builder_release(&reader.draft);
    dedup_release(&reader.material_names);
    return read;
}
