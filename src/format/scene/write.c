/* Formats the members of a Scene as INI text, as the table in keys.c directs. */
#include "format/scene/write.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "format/model/load.h"
#include "format/scene/keys.h"

enum { VALUE_SIZE = PATH_SIZE, MAX_DECIMALS = 9 };

typedef struct {
    const char *path;
    Bytes *text;
    Error *error;
    bool for_recording;
} SceneWriter;

/* Appends the number with the fewest decimals that round-trip exactly. */
static void append_float(char value[VALUE_SIZE], float number)
{
    char digits[64];
    for (int decimals = 0; decimals <= MAX_DECIMALS + 1; decimals++) {
        if (decimals <= MAX_DECIMALS)
            snprintf(digits, sizeof digits, "%.*f", decimals, (double)number);
        else
            snprintf(digits, sizeof digits, "%.9g", (double)number);
        if ((float)strtod(digits, NULL) == number)
            break;
    }
    text_append(value, VALUE_SIZE, "%s%s", value[0] ? " " : "", digits);
}

static void append_points(char value[VALUE_SIZE], const Vec3 *points, int count, bool with_height)
{
    for (int i = 0; i < count; i++) {
        text_append(value, VALUE_SIZE, "%s", i > 0 ? "," : "");
        append_float(value, points[i].x);
        if (with_height)
            append_float(value, points[i].y);
        append_float(value, points[i].z);
    }
}

static void append_color(char value[VALUE_SIZE], const Vec3 *color)
{
    text_append(value, VALUE_SIZE, "#%02x%02x%02x", (unsigned)(255 * color->x + 0.5f),
                (unsigned)(255 * color->y + 0.5f), (unsigned)(255 * color->z + 0.5f));
}

static void append_traits(char value[VALUE_SIZE], const RaceEntrant *entrant)
{
    for (Trait trait = 0; entrant->chosen && trait < TRAIT_COUNT; trait++)
        if (traits_have(entrant->traits, trait))
            text_append(value, VALUE_SIZE, "%s%s", value[0] ? " " : "", TRAITS[trait].name);
    if (entrant->chosen && !entrant->traits)
        text_append(value, VALUE_SIZE, "none");
}

/* Finds the absolute path of the file's folder, with a trailing slash. */
static bool find_folder(const char *path, char folder[PATH_SIZE])
{
    snprintf(folder, PATH_SIZE, "%.*s.", file_folder_length(path), path);
    char *full = realpath(folder, NULL);
    const bool found = full;
    if (found)
        snprintf(folder, PATH_SIZE, "%s%s", full, full[1] ? "/" : "");
    free(full);
    return found;
}

/* A model in or under the scene's folder gets a relative path, so the two can be moved together.
 * Any other gets an absolute path. */
static void append_model(char value[VALUE_SIZE], const char *model, const char *scene_path)
{
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    if (!model[0] || !scene_path || model_file_is_built_in(model) ||
        !find_folder(scene_path, from) || !find_folder(model, to)) {
        text_append(value, VALUE_SIZE, "%s", model);
        return;
    }
    const char *folder = strncmp(from, to, strlen(from)) == 0 ? to + strlen(from) : to;
    const bool looks_built_in = !folder[0] && model_file_is_built_in(file_basename(model));
    text_append(value, VALUE_SIZE, "%s%s", looks_built_in ? "./" : folder, file_basename(model));
}

static void format_value(const SceneKey *key, const char *settings, const char *scene_path,
                         char value[VALUE_SIZE])
{
    const void *in = settings + key->offset;
    const StartPositions *points = in;
    const Seed *seed = in;
    const OptionalColor *color = in;
    value[0] = '\0';
    switch (key->type) {
    case KEY_INT:
        text_append(value, VALUE_SIZE, "%d", *(const int *)in);
        break;
    case KEY_FLOAT:
        append_float(value, *(const float *)in);
        break;
    case KEY_BOOL:
        text_append(value, VALUE_SIZE, "%s", *(const bool *)in ? "yes" : "no");
        break;
    case KEY_COLOR:
        append_color(value, in);
        break;
    case KEY_OPTIONAL_COLOR:
        if (color->given)
            append_color(value, &color->value);
        break;
    case KEY_CHOICE:
        text_append(value, VALUE_SIZE, "%s", key->choices[*(const int *)in]);
        break;
    case KEY_XYZ:
    case KEY_XZ:
        append_points(value, in, 1, key->type == KEY_XYZ);
        break;
    case KEY_XYZ_LIST:
    case KEY_XZ_LIST:
        append_points(value, points->at, points->count, key->type == KEY_XYZ_LIST);
        break;
    case KEY_AXIOM:
    case KEY_RULES:
    case KEY_NAME:
        text_append(value, VALUE_SIZE, "%s", (const char *)in);
        break;
    case KEY_SEED:
        if (seed->given)
            text_append(value, VALUE_SIZE, "%d", seed->value);
        break;
    case KEY_TRAITS:
        append_traits(value, in);
        break;
    case KEY_MODEL:
        append_model(value, ((const ModelFile *)in)->path, scene_path);
        break;
    case KEY_DIRECTIVE:
        break;
    }
}

static void write_words(Bytes *text, const char *before, const char *words, const char *after)
{
    bytes_append_text(text, before);
    bytes_append_text(text, words);
    bytes_append_text(text, after);
}

static bool check_path(const char *path, Error *error)
{
    const bool expressible = strlen(path) < MODEL_PATH_SIZE && !strpbrk(path, "\r\n\t") &&
                             !strstr(path, " #") && !strstr(path, " ;");
    return expressible ||
           error_at(error, (SourceLocation){path, 0}, "a scene file cannot hold this path");
}

/* An unnamed section is left out if it would be empty. */
static bool write_section(const SceneWriter *writer, const SceneSection *section,
                          const char *heading, const char *settings, const char *defaults)
{
    Bytes *text = writer->text;
    const int before = text->count;
    write_words(text, "\n[", heading, "]\n");
    const int after_heading = text->count;
    for (const SceneKey *key = section->keys; key->name; key++) {
        char value[VALUE_SIZE];
        char default_value[VALUE_SIZE];
        format_value(key, settings, writer->path, value);
        format_value(key, defaults, writer->path, default_value);
        if (writer->for_recording && (key->type == KEY_MODEL || key->type == KEY_DIRECTIVE))
            continue;
        if (key->type == KEY_MODEL && !check_path(value, writer->error))
            return false;
        if (writer->for_recording || strcmp(value, default_value) != 0) {
            write_words(text, "", key->name, " =");
            write_words(text, value[0] ? " " : "", value, "\n");
        }
    }
    if (section->max_count == 0 && text->count == after_heading)
        text->count = before;
    return true;
}

/* Writes each section of one kind, such as [fish.NAME]. Creating the same section in the `bare`
 * scene gives the defaults to compare with. */
static bool write_named(const SceneWriter *writer, const SceneSection *section, const Scene *scene,
                        Scene *bare)
{
    const int *count = (const void *)((const char *)scene + section->count_offset);
    for (int i = 0; i < *count; i++) {
        const size_t offset = section->offset + (size_t)i * section->size;
        const char *settings = (const char *)scene + offset;
        char heading[2 * NAME_SIZE] = "";
        text_append(heading, sizeof heading, "%s.%s", section->name, settings);
        if (!scene_parse_entry(bare, &(IniEntry){.section = heading}, writer->error) ||
            !write_section(writer, section, heading, settings, (const char *)bare + offset))
            return false;
    }
    return true;
}

static bool write_scene(const SceneWriter *writer, const Scene *scene)
{
    Scene *bare = memory_zeroed(1, sizeof *bare);
    scene_set_defaults(bare);
    bool written = true;
    for (const SceneSection *section = SCENE_SECTIONS; written && section->name; section++)
        written = section->max_count ? write_named(writer, section, scene, bare)
                                     : write_section(writer, section, section->name,
                                                     (const char *)scene, (const char *)bare);
    free(bare);
    return written;
}

bool scene_write(const Scene *scene, const char *path, Bytes *text, Error *error)
{
    write_words(text, "# ", "A scene for eeltank; eeltank-scene(5) has the keys.", "\n");
    return write_scene(&(SceneWriter){path, text, error, false}, scene);
}

void scene_write_recorded(const Scene *scene, Bytes *text)
{
    Error ignored;
    write_scene(&(SceneWriter){NULL, text, &ignored, true}, scene);
}

bool scene_save(const Scene *scene, const char *path, Error *error)
{
    Bytes text = {0};
    const bool saved = scene_write(scene, path, &text, error) && file_write(path, &text, error);
    free(text.items);
    return saved;
}
