/* Reads the geometry of an OBJ file, and the diffuse colours of its MTL material libraries. */
#include "format/model/readers.h"

#include <stdio.h>
#include <string.h>

#include "format/fingerprint.h"
#include "format/model/builder.h"
#include "format/model/dedup.h"
#include "format/model/limits.h"
#include "format/text/field.h"

enum { MAX_LIBRARIES = 64, MAX_LIBRARY_SIZE = 4 << 20 };

typedef struct {
    MeshBuilder builder;
    DedupTable material_names;
    int material; /* The latest `usemtl` chose this one. */
    int libraries;
    Statement first_unknown; /* This is the first with an unknown keyword of over two letters. */
} ObjReader;

/* Returns a material's index, adding it if it is new, since it may be used before it is defined.
 * Materials are keyed by the 64-bit FNV-1a hash of the name. */
static int material_named(ObjReader *reader, const char *name)
{
    Fingerprint fnv = fingerprint_begin();
    fingerprint_add_bytes(&fnv, name, strlen(name));
    const DedupKey key = {{(uint32_t)fnv.hash, (uint32_t)(fnv.hash >> 32), 0}};
    const int material = dedup_find_or_add(&reader->material_names, key);
    if (material == reader->builder.materials.count)
        LIST_APPEND(reader->builder.materials, (OptionalColor){0});
    return material;
}

static bool read_diffuse(Statement *statement, OptionalColor *diffuse, Error *error)
{
    if (strncmp(statement->rest, "spectral", 8) == 0 || strncmp(statement->rest, "xyz", 3) == 0)
        return true;
    float rgb[4] = {0};
    int count = COUNT_OF(rgb);
    if (!statement_take_numbers(statement, rgb, &count, error))
        return false;
    const Vec3 color = count < 3 ? vec3(rgb[0], rgb[0], rgb[0]) : vec3(rgb[0], rgb[1], rgb[2]);
    const bool bytes = float_max(color.x, float_max(color.y, color.z)) >= 2;
    *diffuse = (OptionalColor){vec3_scale(color, bytes ? 1.0f / 255 : 1), count > 0};
    return true;
}

static bool read_materials(ObjReader *reader, Lines *lines, Error *error)
{
    OptionalColor *diffuse = NULL;
    bool textured = false;
    for (Statement statement; statement_next(lines, &statement);) {
        if (statement_is(&statement, "newmtl")) {
            const int material = material_named(reader, statement_take_rest(&statement));
            diffuse = &reader->builder.materials.items[material];
            textured = false;
        } else if (diffuse && statement_is(&statement, "kd") &&
                   !read_diffuse(&statement, diffuse, error)) {
            return false;
        }
        textured |= statement_is(&statement, "map_kd");
        if (diffuse && textured) {
            /* Textures are not loaded, and a grey diffuse colour under a texture is only a
             * multiplier, so it is ignored. */
            diffuse->given =
                diffuse->color.x != diffuse->color.y || diffuse->color.y != diffuse->color.z;
        }
    }
    return true;
}

/* Looks for an MTL file in the model's folder, ignoring any folder in its name. */
static bool find_library(const char *model, const char *name, char path[PATH_SIZE])
{
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\')
            name = at + 1;
    snprintf(path, PATH_SIZE, "%.*s%s", file_folder_length(model), model, name);
    return file_is_regular(path);
}

static bool read_library(ObjReader *reader, const char *path, Error *error)
{
    Lines lines;
    const bool ok =
        lines_open(&lines, path, MAX_LIBRARY_SIZE, error) && read_materials(reader, &lines, error);
    lines_close(&lines);
    return ok;
}

/* By the standard, blanks separate several file names, but more often they are part of one name. So
 * the whole text is tried first. */
static bool read_libraries(ObjReader *reader, Statement *statement, Error *error)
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
static bool read_position(MeshBuilder *builder, Statement *statement, Error *error)
{
    float numbers[7];
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    if (count < 3)
        return error_at(error, statement->location, "v needs three numbers: x y z");
    const OptionalColor diffuse =
        count < 6 ? (OptionalColor){0}
                  : (OptionalColor){vec3(numbers[3], numbers[4], numbers[5]), true};
    LIST_APPEND(builder->colors, diffuse);
    LIST_APPEND(builder->positions, vec3(numbers[0], numbers[1], numbers[2]));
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
        take_index(&word, 0); /* The texture coordinate is not used. */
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
    case PART_SETTING:
        if (statement_is(statement, "mtllib"))
            return read_libraries(reader, statement, error);
        reader->material = material_named(reader, statement_take_rest(statement));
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

bool obj_read(Lines *lines, Model *model, Error *error)
{
    ObjReader reader = {.material = NO_INDEX};
    bool ok = true;
    for (Statement statement; ok && statement_next(lines, &statement);)
        ok = read_statement(&reader, &statement, error);
    ok = ok && check_format(&reader, error) &&
         mesh_builder_finish(&reader.builder, lines->location.name, model, error);
    mesh_builder_release(&reader.builder);
    dedup_release(&reader.material_names);
    return ok;
}
