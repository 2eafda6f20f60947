/* Parses INI entries into the members of a Scene, as the table in keys.c directs. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "format/model/load.h"
#include "format/scene/grammar.h"
#include "format/scene/keys.h"

_Static_assert(sizeof(Mode) == sizeof(int), "a choice is stored as an int");

/* Parses up to `max_count` points of `axes` numbers each: x y z, or x z on the sand. */
static bool read_points(const SceneKey *key, const Field *field, int axes, int max_count,
                        StartPositions *points, Error *error)
{
    float numbers[3 * MAX_START_POSITIONS];
    int count = axes * MAX_START_POSITIONS;
    if (!field_floats(field, key->low, key->high, numbers, &count, error))
        return false;
    if (max_count == 1 ? count != axes : count % axes != 0)
        return field_error(field, error, "%s numbers%s: %s", axes == 3 ? "three" : "two",
                           max_count == 1 ? "" : " for each", axes == 3 ? "x y z" : "x z");
    points->count = 0;
    for (const float *at = numbers; at < numbers + count; at += axes)
        points->at[points->count++] = axes == 3 ? vec3(at[0], at[1], at[2]) : vec3(at[0], 0, at[1]);
    return true;
}

static bool read_point(const SceneKey *key, const Field *field, int axes, Vec3 *out, Error *error)
{
    StartPositions points = {0};
    if (!read_points(key, field, axes, 1, &points, error))
        return false;
    *out = points.at[0];
    return true;
}

/* An angle may end with a degree sign, or with the small circle that stands for one in a PDF. */
static bool read_number(const SceneKey *key, const Field *field, float *out, Error *error)
{
    static const char *const signs[] = {"°", "◦", "º"};
    const bool is_angle = strncmp(key->help, "degrees", strlen("degrees")) == 0;
    for (int i = 0; is_angle && i < COUNT_OF(signs); i++) {
        const char *sign = strstr(field->text, signs[i]);
        char number[64];
        if (sign && strcmp(sign, signs[i]) == 0 &&
            snprintf(number, sizeof number, "%.*s", (int)(sign - field->text), field->text) <
                (int)sizeof number)
            return field_float(&(Field){field->location, field->name, text_trim(number)}, key->low,
                               key->high, out, error);
    }
    return field_float(field, key->low, key->high, out, error);
}

static bool read_name(const Field *field, char out[NAME_SIZE], Error *error)
{
    const bool fits = snprintf(out, NAME_SIZE, "%s", field->text) < NAME_SIZE;
    text_lower(out);
    return fits || field_error(field, error, "a name of fewer than %d characters", NAME_SIZE);
}

static bool read_seed(const Field *field, Seed *seed, Error *error)
{
    seed->given = field->text[0];
    return !seed->given || field_int(field, INT_MIN, INT_MAX, &seed->value, error);
}

static bool read_optional_color(const Field *field, OptionalColor *color, Error *error)
{
    *color = (OptionalColor){.given = field->text[0]};
    return !color->given || field_color(field, &color->value, error);
}

static bool read_traits(const Field *field, RaceEntrant *entrant, Error *error)
{
    const char *names[TRAIT_COUNT + 2] = {[TRAIT_COUNT] = "none"};
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        names[trait] = TRAITS[trait].name;
    *entrant = (RaceEntrant){.chosen = field->text[0]};
    for (const char *rest = field->text + strspn(field->text, " \t,"); *rest;
         rest += strspn(rest, " \t,")) {
        char word[CHOICE_SIZE];
        const int length = (int)strcspn(rest, " \t,");
        snprintf(word, sizeof word, "%.*s", length, rest);
        rest += length;
        int trait = 0;
        if (!field_choice(&(Field){field->location, field->name, word}, names, &trait, error))
            return false;
        entrant->traits |= trait < TRAIT_COUNT ? traits_of((Trait)trait) : 0;
    }
    return traits_count(entrant->traits) <= MAX_TRAITS ||
           field_error(field, error, "at most %d traits", MAX_TRAITS);
}

/* Stores only the path; scene_validate() loads the model. A relative path starts from the folder of
 * the scene file. */
static bool read_model_path(const Field *field, ModelFile *file, Error *error)
{
    if (!field->text[0])
        return field_error(field, error, "an OBJ or IQE file");
    const char *scene = field->location.name;
    const bool relative = field->text[0] != '/' && !model_file_is_built_in(field->text);
    if (snprintf(file->path, sizeof file->path, "%.*s%s", relative ? file_folder_length(scene) : 0,
                 scene, field->text) >= MODEL_PATH_SIZE)
        return field_error(field, error, "a path of fewer than %d bytes", MODEL_PATH_SIZE);
    file->model = NULL;
    return true;
}

static bool read_value(const SceneKey *key, const Field *field, char *settings, Error *error)
{
    void *out = settings + key->offset;
    switch (key->type) {
    case KEY_INT:
        return field_int(field, (int)key->low, (int)key->high, out, error);
    case KEY_FLOAT:
        return read_number(key, field, out, error);
    case KEY_BOOL:
        return field_bool(field, out, error);
    case KEY_COLOR:
        return field_color(field, out, error);
    case KEY_OPTIONAL_COLOR:
        return read_optional_color(field, out, error);
    case KEY_CHOICE:
        return field_choice(field, key->choices, out, error);
    case KEY_XYZ:
    case KEY_XZ:
        return read_point(key, field, key->type == KEY_XYZ ? 3 : 2, out, error);
    case KEY_XYZ_LIST:
    case KEY_XZ_LIST:
        return read_points(key, field, key->type == KEY_XYZ_LIST ? 3 : 2, MAX_START_POSITIONS, out,
                           error);
    case KEY_AXIOM:
        return grammar_read_axiom(field, out, error);
    case KEY_RULES:
        memset(out, 0, GRAMMAR_SIZE);
        return grammar_append_rules(field, out, error);
    case KEY_NAME:
        return read_name(field, out, error);
    case KEY_SEED:
        return read_seed(field, out, error);
    case KEY_TRAITS:
        return read_traits(field, out, error);
    case KEY_MODEL:
        return read_model_path(field, out, error);
    case KEY_DIRECTIVE:
        break;
    }
    return error_at(error, field->location, "%s can be given only in a scene file", field->name);
}

static void set_defaults(const SceneSection *section, char *settings)
{
    Error ignored;
    for (const SceneKey *key = section->keys; key->name; key++)
        read_value(key, &(Field){.name = key->name, .text = key->default_text}, settings, &ignored);
}

void scene_set_defaults(Scene *scene)
{
    memset(scene, 0, sizeof *scene);
    for (const SceneSection *section = SCENE_SECTIONS; section->name; section++)
        if (section->max_count == 0)
            set_defaults(section, (char *)scene);
}

static const SceneSection *find_section(const IniEntry *entry, Error *error)
{
    char kind[NAME_SIZE];
    snprintf(kind, sizeof kind, "%.*s", (int)strcspn(entry->section, "."), entry->section);
    Suggestion suggestion = suggestion_begin(kind);
    for (const SceneSection *section = SCENE_SECTIONS; section->name; section++) {
        if (strcmp(section->name, section->max_count ? kind : entry->section) == 0)
            return section;
        suggestion_consider(&suggestion, section->name);
    }
    error_at(error, entry->field.location, "unknown section [%.80s]%s", entry->section,
             suggestion.advice);
    return NULL;
}

/* Returns the settings of a section such as [fish.red], creating them the first time that it is
 * named. */
static char *find_named(Scene *scene, const SceneSection *section, const IniEntry *entry,
                        Error *error)
{
    const char *name = entry->section + strlen(section->name);
    name += *name == '.';
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-.");
    if (length == 0 || length >= NAME_SIZE || name[length]) {
        error_at(
            error, entry->field.location,
            "[%.80s] should look like [%s.NAME], with up to %d of a-z, 0-9, \"_\", \"-\" and \".\"",
            entry->section, section->name, NAME_SIZE - 1);
        return NULL;
    }
    int *count = (void *)((char *)scene + section->count_offset);
    char *settings = (char *)scene + section->offset;
    Suggestion suggestion = suggestion_begin(name);
    for (int i = 0; i < *count; i++, settings += section->size) {
        if (strcmp(settings, name) == 0)
            return settings;
        suggestion_consider(&suggestion, settings);
    }
    /* A heading may create any name, but a name in --set that is one edit away from an existing one
     * is taken for a typo. */
    if (entry->field.name && suggestion.edits == 1 && length > 2 && !strpbrk(name, "0123456789")) {
        error_at(error, entry->field.location, "there is no [%s]%s", entry->section,
                 suggestion.advice);
        return NULL;
    }
    if (*count == section->max_count) {
        error_at(error, entry->field.location, "more than %d [%s.NAME] sections",
                 section->max_count, section->name);
        return NULL;
    }
    ++*count;
    memcpy(settings, name, length + 1);
    set_defaults(section, settings);
    return settings;
}

bool scene_remove_section(Scene *scene, const IniEntry *entry, Error *error)
{
    const SceneSection *section = find_section(entry, error);
    if (!section)
        return false;
    if (section->max_count == 0)
        return error_at(error, entry->field.location,
                        "[%s] cannot be removed; only a named section such as [fish.NAME] can",
                        entry->section);
    const char *name = entry->section + strlen(section->name);
    name += *name == '.';
    int *count = (void *)((char *)scene + section->count_offset);
    char *settings = (char *)scene + section->offset;
    Suggestion suggestion = suggestion_begin(name);
    for (int i = 0; i < *count; i++, settings += section->size) {
        if (strcmp(settings, name) == 0) {
            const size_t following = (size_t)(--*count - i) * section->size;
            memmove(settings, settings + section->size, following);
            memset(settings + following, 0, section->size);
            return true;
        }
        suggestion_consider(&suggestion, settings);
    }
    return error_at(error, entry->field.location, "there is no [%.80s] to remove%s", entry->section,
                    suggestion.advice);
}

static bool append_help(const SceneKey *key, Error *error)
{
    if (key->type == KEY_INT || key->type == KEY_FLOAT || key->type == KEY_XYZ)
        text_append(error->text, sizeof error->text, " (%s)", key->help);
    return false;
}

const SceneKey *scene_find_key(const IniEntry *entry)
{
    Error ignored;
    const SceneSection *section = entry->field.name ? find_section(entry, &ignored) : NULL;
    for (const SceneKey *key = section ? section->keys : NULL; key && key->name; key++)
        if (strcmp(key->name, entry->field.name) == 0)
            return key;
    return NULL;
}

bool scene_parse_entry(Scene *scene, const IniEntry *entry, Error *error)
{
    const Field *field = &entry->field;
    const SceneSection *section = find_section(entry, error);
    if (!section)
        return false;
    char *settings = section->max_count ? find_named(scene, section, entry, error) : (char *)scene;
    if (!settings || !field->name)
        return settings;

    Suggestion suggestion = suggestion_begin(field->name);
    for (const SceneKey *key = section->keys; key->name; key++) {
        if (strcmp(key->name, field->name) == 0)
            return entry->appends
                       ? grammar_append_rules(field, settings + key->offset, error)
                       : read_value(key, field, settings, error) || append_help(key, error);
        suggestion_consider(&suggestion, key->name);
    }
    if (section->max_count > 0)
        suggestion_consider(&suggestion, "remove");
    return error_at(error, field->location, "[%s] has no key \"%.80s\"%s", entry->section,
                    field->name, suggestion.advice);
}
