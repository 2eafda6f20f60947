/* Finds the MTL material libraries of an OBJ file, and reads colours, opacities and textures. */
#include "format/model/readers.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "format/model/lookup.h"
#include "format/model/tokens.h"

enum { MAX_LIBRARIES = 64, MAX_LIBRARY_SIZE = 4 << 20 };

typedef struct {
    MaterialSet *set;
    const char *model_path;
    DedupTable names; /* Of the libraries so far. Some exporters repeat one for each object. */
    LIST_OF(Error) missing; /* A warning for each library that was not found. */
    bool unreadable;        /* A library was found, but could not be read. */
} LibraryReader;

/* A texture statement. `name` is NULL if the material has none. */
typedef struct {
    const char *name;
    SourceLocation location;
    TexCoord scale, offset;
} TextureMap;

/* What a library says of one material, up to the next `newmtl`. */
typedef struct {
    const char *name;
    SourceLocation location;
    FileColor diffuse;
    float dissolve, transparency; /* `d` and `Tr`. Each is negative if it is not given. */
    TextureMap color_map, alpha_map;
} Definition;

static bool read_diffuse(Statement *statement, FileColor *diffuse, Error *error)
{
    if (strncmp(statement->rest, "spectral", 8) == 0 || strncmp(statement->rest, "xyz", 3) == 0)
        return true;
    float rgb[4] = {0};
    int count = COUNT_OF(rgb);
    if (!statement_take_numbers(statement, rgb, &count, error))
        return false;
    const Vec3 color = count < 3 ? vec3(rgb[0], rgb[0], rgb[0]) : vec3(rgb[0], rgb[1], rgb[2]);
    const bool bytes = float_max(color.x, float_max(color.y, color.z)) >= 2;
    *diffuse = (FileColor){vec3_scale(color, bytes ? 1.0f / 255 : 1), count > 0};
    return true;
}

/* Parses `d` or `Tr`. Some exporters repeat the number for each channel. */
static bool read_fraction(Statement *statement, float *fraction, Error *error)
{
    if (strncasecmp(statement->rest, "-halo", 5) == 0)
        statement_take_word(statement);
    float numbers[3];
    int count = COUNT_OF(numbers);
    if (!statement_take_numbers(statement, numbers, &count, error))
        return false;
    if (count > 0)
        *fraction = clamp(numbers[0], 0, 1);
    return true;
}

/* Takes the next word if it is a number and more follows, since the last word is the file. */
static bool take_option_number(Statement *statement, float *number)
{
    char *end = NULL;
    const float value = strtof(statement->rest, &end);
    if (end == statement->rest || !text_is_blank(*end) || !(fabsf(value) <= 1e6f))
        return false;
    statement_take_word(statement);
    *number = value;
    return true;
}

/* Takes one option of a texture statement, if one is next. Only -s and -o have an effect. */
static bool take_option(Statement *statement, TextureMap *map)
{
    static const struct {
        const char *name;
        int numbers; /* It takes up to this many numbers, or one word if this is 0. */
    } OPTIONS[] = {{"-s", 3},    {"-o", 3},         {"-t", 3},      {"-mm", 2},
                   {"-bm", 1},   {"-boost", 1},     {"-texres", 0}, {"-clamp", 0},
                   {"-cc", 0},   {"-blendu", 0},    {"-blendv", 0}, {"-imfchan", 0},
                   {"-type", 0}, {"-colorspace", 0}};
    const size_t length = strcspn(statement->rest, " \t");
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        const char *name = OPTIONS[i].name;
        if (strlen(name) != length || strncasecmp(statement->rest, name, length) != 0)
            continue;
        statement_take_word(statement);
        if (OPTIONS[i].numbers == 0)
            statement_take_word(statement);
        const bool scales = strcmp(name, "-s") == 0;
        float numbers[3] = {scales, scales, scales};
        for (int j = 0; j < OPTIONS[i].numbers && take_option_number(statement, &numbers[j]);)
            j++;
        if (scales || strcmp(name, "-o") == 0)
            *(scales ? &map->scale : &map->offset) = (TexCoord){numbers[0], numbers[1]};
        return true;
    }
    return false;
}

static TextureMap read_map(Statement *statement)
{
    TextureMap map = {.location = statement->location, .scale = {1, 1}};
    while (take_option(statement, &map))
        continue;
    const char *name = statement_take_rest(statement);
    /* Blender writes a dot for an image that has no file. */
    map.name = name[0] && strcmp(name, ".") != 0 ? name : NULL;
    return map;
}

static bool read_property(Statement *statement, Definition *definition, Error *error)
{
    if (statement_is(statement, "kd"))
        return read_diffuse(statement, &definition->diffuse, error);
    if (statement_is(statement, "d"))
        return read_fraction(statement, &definition->dissolve, error);
    if (statement_is(statement, "tr"))
        return read_fraction(statement, &definition->transparency, error);
    if (statement_is(statement, "map_kd"))
        definition->color_map = read_map(statement);
    if (statement_is(statement, "map_d"))
        definition->alpha_map = read_map(statement);
    return true;
}

/* The sRGB transfer function (IEC 61966-2-1). */
static float srgb_from_linear(float linear)
{
    if (linear >= 1)
        return 1;
    return linear <= 0.0031308f ? 12.92f * linear : 1.055f * power(linear, 1 / 2.4f) - 0.055f;
}

/* `d` is the standard, and wins. Exporters disagree on which way `Tr` runs, but none means an
 * invisible surface by it. */
static float opacity_of(const MaterialSet *set, const Definition *definition)
{
    const bool dissolves = definition->dissolve >= 0;
    const float opacity =
        dissolves ? definition->dissolve : 1 - float_max(definition->transparency, 0);
    if (opacity > 0)
        return opacity;
    Error warning;
    error_at(&warning, definition->location, "material \"%s\" has %s", definition->name,
             dissolves ? "d 0, so it is invisible"
                       : "Tr 1, which is taken to mean opaque; give it a d to be sure");
    materials_warn(set, &warning);
    return dissolves ? 0 : 1;
}

/* Gives a definition to the material of its name, if the model uses one. */
static bool define(const LibraryReader *reader, const Definition *definition, bool from_blender,
                   Error *error)
{
    const int index = definition->name ? materials_find(reader->set, definition->name) : -1;
    if (index < 0)
        return true;
    FileMaterial *material = &reader->set->materials.items[index];
    const TextureMap *map = &definition->color_map;
    const TextureMap *alpha = &definition->alpha_map;
    Vec3 color = definition->diffuse.color;
    if (from_blender)
        color =
            vec3(srgb_from_linear(color.x), srgb_from_linear(color.y), srgb_from_linear(color.z));
    /* A grey or black under a texture is only an exporter's default. In Blender, a texture replaces
     * any colour. */
    const bool grey = color.x == color.y && color.y == color.z;
    material->defined = true;
    material->diffuse = (FileColor){color, definition->diffuse.given && !(map->name && grey)};
    material->tint = grey || from_blender ? vec3(1, 1, 1) : color;
    material->opacity = opacity_of(reader->set, definition);
    if (alpha->name && (!map->name || strcmp(alpha->name, map->name) != 0)) {
        Error warning;
        error_at(&warning, alpha->location,
                 "map_d \"%s\" is not read; put it in the alpha channel of map_Kd", alpha->name);
        materials_warn(reader->set, &warning);
    }
    if (!map->name)
        return true;
    material->uv_scale = map->scale;
    material->uv_offset = map->offset;
    return materials_add_image(reader->set, map->name, map->location, reader->model_path,
                               &material->image, error);
}

/* Blender signs its files in a comment at the top, and writes its colours in linear light. */
static bool is_from_blender(const Lines *lines)
{
    Lines ahead = *lines;
    int length = 0;
    const char *first_statement = lines_next_span(&ahead, &length);
    for (const char *at = (const char *)lines->text.items;
         first_statement && (at = strchr(at, '#')) && at < first_statement; at++) {
        const char *comment = at + 1 + strspn(at + 1, " \t");
        if (strncasecmp(comment, "Blender", 7) == 0 && text_is_blank(comment[7]))
            return true;
    }
    return false;
}

static bool read_definitions(const LibraryReader *reader, Lines *lines, Error *error)
{
    const bool from_blender = is_from_blender(lines);
    Definition definition = {0};
    for (Statement statement; statement_next(lines, &statement);) {
        if (statement_is(&statement, "newmtl")) {
            if (!define(reader, &definition, from_blender, error))
                return false;
            definition = (Definition){.name = statement_take_rest(&statement),
                                      .location = statement.location,
                                      .dissolve = -1,
                                      .transparency = -1};
        } else if (definition.name && !read_property(&statement, &definition, error)) {
            return false;
        }
    }
    return define(reader, &definition, from_blender, error);
}

static bool read_library(LibraryReader *reader, const char *path, Error *error)
{
    Lines lines;
    bool ok = lines_open(&lines, path, MAX_LIBRARY_SIZE, error);
    if (ok) {
        ok = read_definitions(reader, &lines, error);
    } else if (file_size(path) <= MAX_LIBRARY_SIZE) {
        materials_warn(reader->set, error);
        ok = reader->unreadable = true;
    }
    lines_close(&lines);
    return ok;
}

static bool find_library(const LibraryReader *reader, const char *name, Lookup *lookup)
{
    *lookup = (Lookup){.kind = LOOKUP_LIBRARY,
                       .model_path = reader->model_path,
                       .tried = &reader->set->model->dependencies};
    return lookup_file(lookup, reader->model_path, name);
}

/* By the standard, blanks separate several file names, but more often they are part of one name. So
 * a name runs to the first word that ends in .mtl, unless it is quoted. */
static char *take_library_name(Statement *statement)
{
    if (statement->rest[0] == '"')
        return statement_take_name(statement);
    char *name = statement->rest;
    for (char *at = name; (at = strchr(at, '.')); at++) {
        if (strncasecmp(at, ".mtl", 4) == 0 && text_is_blank(at[4])) {
            statement->rest = at;
            statement_take_word(statement);
            return name;
        }
    }
    statement->rest += strlen(name);
    return name;
}

static bool read_libraries(LibraryReader *reader, Statement *statement, Error *error)
{
    statement->rest = statement->rest[0] == '"' ? statement->rest : statement_take_rest(statement);
    while (statement->rest[0] && !lines_is_comment_mark(statement->rest[0])) {
        const char *name = take_library_name(statement);
        const int known = reader->names.keys.count;
        if (dedup_find_or_add(&reader->names, dedup_key_of_text("", 0, name)) < known)
            continue;
        if (known == MAX_LIBRARIES)
            return error_at(error, statement->location, "passes the limit of %d material files",
                            MAX_LIBRARIES);
        Lookup lookup;
        if (!find_library(reader, name, &lookup))
            LIST_APPEND(reader->missing, lookup_warning(&lookup, name, statement->location));
        else if (!read_library(reader, lookup.path, error))
            return false;
    }
    return true;
}

/* Blender writes "(null)" for faces that have no material. */
static bool is_undefined(const MaterialSet *set, const FileMaterial *material)
{
    const char *name = materials_name(set, material);
    return !material->defined && name[0] && strcmp(name, "(null)") != 0;
}

static int count_undefined(const MaterialSet *set)
{
    int count = 0;
    for (int i = 0; i < set->materials.count; i++)
        count += is_undefined(set, &set->materials.items[i]);
    return count;
}

/* People rename a model and its library together, which leaves the old name inside. */
static bool read_own_library(LibraryReader *reader, Error *error)
{
    if (count_undefined(reader->set) == 0 ||
        (reader->missing.count == 0 && reader->names.keys.count > 0))
        return true;
    char name[PATH_SIZE];
    Lookup lookup;
    lookup_replace_extension(file_basename(reader->model_path), ".mtl", name);
    if (!find_library(reader, name, &lookup))
        return true;
    if (!read_library(reader, lookup.path, error))
        return false;
    if (count_undefined(reader->set) == 0)
        reader->missing.count = 0;
    return true;
}

/* A library that is missing or unreadable explains the undefined materials. */
static void warn_of_missing(const LibraryReader *reader)
{
    const MaterialSet *set = reader->set;
    for (int i = 0; i < reader->missing.count; i++)
        materials_warn(set, &reader->missing.items[i]);
    if (reader->missing.count > 0 || reader->unreadable)
        return;
    for (int i = 0; i < set->materials.count; i++) {
        const FileMaterial *material = &set->materials.items[i];
        if (!is_undefined(set, material))
            continue;
        Error warning;
        error_at(&warning, (SourceLocation){reader->model_path, material->line},
                 "no material file defines \"%s\"", materials_name(set, material));
        materials_warn(set, &warning);
    }
}

bool obj_read_materials(const Lines *lines, const ModelCounts *totals, MaterialSet *set,
                        Error *error)
{
    LibraryReader reader = {.set = set, .model_path = lines->location.name};
    bool ok = true;
    Statement statement;
    PartScan scan = part_scan_begin(lines, MODEL_OBJ, PART_MATERIAL, totals);
    while (ok && part_scan_next(&scan, &statement))
        ok = materials_use(set, statement_take_rest(&statement), statement.location, error);
    part_scan_end(&scan);
    scan = part_scan_begin(lines, MODEL_OBJ, PART_LIBRARY, totals);
    while (ok && part_scan_next(&scan, &statement))
        ok = read_libraries(&reader, &statement, error);
    part_scan_end(&scan);
    ok = ok && read_own_library(&reader, error);
    warn_of_missing(&reader);
    free(reader.missing.items);
    dedup_release(&reader.names);
    return ok;
}
