/* Loads a scene: reads its INI text, applies `extends` and then its own keys, and validates the
 * result. */
#include "format/scene/load.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "format/assets.h"
#include "format/scene/keys.h"
#include "format/scene/validate.h"

enum { MAX_FILE_SIZE = 1 << 20 };

/* Returns the built-in scene of that name. If there is none, it returns NULL and leaves a spelling
 * suggestion. */
static const Asset *find_built_in(const char *name, Suggestion *suggestion)
{
    *suggestion = suggestion_begin(name);
    for (const Asset *asset = BUILT_IN_SCENES; asset->name; asset++) {
        if (strcmp(asset->name, name) == 0)
            return asset;
        suggestion_consider(suggestion, asset->name);
    }
    return NULL;
}

static bool is_extends(const IniEntry *entry)
{
    return entry->field.name && strcmp(entry->section, "scene") == 0 &&
           strcmp(entry->field.name, "extends") == 0;
}

static bool read_built_in(Scene *scene, ModelStore *models, const Asset *asset, Error *error);

/* Only built-in scenes can be extended, so a file cannot form a cycle. */
static bool extend(Scene *scene, ModelStore *models, const Field *field, Error *error)
{
    Suggestion suggestion;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", field->text);
    const Asset *asset = find_built_in(text_lower(name), &suggestion);
    return asset ? read_built_in(scene, models, asset, error)
                 : field_error(field, error, "the name of a built-in scene%s", suggestion.advice);
}

/* The base scene is applied first, wherever in the file `extends` appears. */
static bool read_scene(Scene *scene, ModelStore *models, Lines *lines, Error *error)
{
    IniEntries entries = {0};
    bool ok = ini_read(lines, &entries, error);
    for (int i = 0; ok && i < entries.count; i++)
        if (is_extends(&entries.items[i]))
            ok = extend(scene, models, &entries.items[i].field, error);
    for (int i = 0; ok && i < entries.count; i++)
        ok = is_extends(&entries.items[i]) || scene_parse_entry(scene, &entries.items[i], error);
    ok = ok && scene_validate(scene, models, &entries, error);
    free(entries.items);
    return ok;
}

static bool read_built_in(Scene *scene, ModelStore *models, const Asset *asset, Error *error)
{
    Lines lines;
    lines_open_text(&lines, asset->name, asset->text);
    const bool ok = read_scene(scene, models, &lines, error);
    lines_close(&lines);
    return ok;
}

bool scene_load(Scene *scene, ModelStore *models, const char *source, Error *error)
{
    scene_set_defaults(scene);
    Suggestion suggestion;
    const Asset *asset = find_built_in(source, &suggestion);
    if (asset)
        return read_built_in(scene, models, asset, error);
    if (!strpbrk(source, "./") && access(source, F_OK) != 0)
        return error_at(error, (SourceLocation){source, 0}, "no such file or built-in scene%s",
                        suggestion.advice);

    Lines lines;
    const bool ok = lines_open(&lines, source, MAX_FILE_SIZE, error) &&
                    read_scene(scene, models, &lines, error);
    lines_close(&lines);
    return ok;
}

static bool apply_if_known(Scene *scene, const IniEntry *entry)
{
    Error error;
    const SceneKey *key = scene_find_key(entry);
    if (!entry->field.name)
        scene_parse_entry(scene, entry, &error);
    return !key || key->type == KEY_MODEL || scene_parse_entry(scene, entry, &error);
}

bool scene_read_recorded(Scene *scene, const char *text)
{
    Lines lines;
    IniEntries entries = {0};
    Error error;
    scene_set_defaults(scene);
    lines_open_text(&lines, "", text);
    bool ok = ini_read(&lines, &entries, &error);
    for (int i = 0; ok && i < entries.count; i++)
        ok = apply_if_known(scene, &entries.items[i]);
    free(entries.items);
    lines_close(&lines);
    return ok;
}

bool scene_override(Scene *scene, ModelStore *models, const char *const *assignments, int count,
                    Error *error)
{
    Bytes copies = {0};
    for (int i = 0; i < count; i++)
        bytes_append(&copies, assignments[i], strlen(assignments[i]) + 1);

    IniEntries entries = {0};
    bool ok = true;
    for (int i = 0, at = 0; ok && i < count; at += (int)strlen(assignments[i++]) + 1) {
        IniEntry entry = {0};
        ok = ini_read_assignment((char *)copies.items + at, (SourceLocation){"--set", 0}, &entry,
                                 error) &&
             scene_parse_entry(scene, &entry, error);
        LIST_APPEND(entries, entry);
    }
    ok = ok && scene_validate(scene, models, &entries, error);
    free(entries.items);
    free(copies.items);
    return ok;
}
