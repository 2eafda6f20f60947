/* Loads a scene: reads its INI text, applies `extends` and then its own keys, and validates the
 * result. */
#include "format/scene/load.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "format/assets.h"
#include "format/scene/grammar.h"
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

bool scene_is_built_in(const char *name)
{
    Suggestion ignored;
    return find_built_in(name, &ignored);
}

/* The files stay open until the whole scene has been validated, so that an error can name a line in
 * any of them. */
typedef struct {
    Scene *scene;
    Lines files[1 + MAX_BASES]; /* The first is the scene's own, and each extends the next. */
    int file_count;
    IniEntries entries; /* Those of all the files, in the order in which they were applied. */
} Loader;

static bool is_removal(const IniEntry *entry)
{
    return ini_sets_key(entry, entry->section, "remove");
}

static bool apply_entry(Scene *scene, const IniEntry *entry, Error *error)
{
    bool remove = false;
    if (!is_removal(entry))
        return scene_parse_entry(scene, entry, error);
    return field_bool(&entry->field, &remove, error) &&
           (!remove || scene_remove_section(scene, entry, error));
}

static bool has_settings(const IniEntries *entries, const char *section)
{
    for (const IniEntry *entry = entries->items; entry < entries->items + entries->count; entry++)
        if (entry->field.name && !is_removal(entry) && strcmp(entry->section, section) == 0)
            return true;
    return false;
}

/* Applies each `remove = yes`, and drops the entries of its section. A section that has settings
 * need not be inherited, so that one line can switch it off. */
static bool apply_removals(Scene *scene, IniEntries *entries, Error *error)
{
    for (int i = 0; i < entries->count; i++) {
        const IniEntry removal = entries->items[i];
        bool remove = false;
        if (is_removal(&removal) && !field_bool(&removal.field, &remove, error))
            return false;
        if (!remove)
            continue;
        if (!scene_remove_section(scene, &removal, error) &&
            !(strchr(removal.section, '.') && has_settings(entries, removal.section)))
            return false;
        int kept = 0;
        for (int j = 0; j < entries->count; j++)
            if (strcmp(entries->items[j].section, removal.section) != 0)
                entries->items[kept++] = entries->items[j];
        entries->count = kept;
        i = -1; /* The entries have moved. */
    }
    return true;
}

static bool extend(Loader *loader, const Field *field, Error *error);

/* The base scene is applied first, wherever in the file `extends` appears. */
static bool read_scene(Loader *loader, Lines *lines, Error *error)
{
    IniEntries entries = {0};
    bool ok = ini_read_with(lines, grammar_read_line, &entries, error);
    for (int i = 0; ok && i < entries.count; i++)
        if (ini_sets_key(&entries.items[i], "scene", "extends"))
            ok = extend(loader, &entries.items[i].field, error);
    ok = ok && apply_removals(loader->scene, &entries, error);
    for (int i = 0; ok && i < entries.count; i++) {
        const IniEntry *entry = &entries.items[i];
        ok = ini_sets_key(entry, "scene", "extends") || apply_entry(loader->scene, entry, error);
        LIST_APPEND(loader->entries, *entry);
    }
    free(entries.items);
    return ok;
}

/* Its entries are not kept, because an error should point at a line that the user can change. */
static bool read_built_in(Loader *loader, const Asset *asset, Error *error)
{
    Lines lines;
    lines_open_text(&lines, asset->name, asset->text);
    const bool ok = read_scene(loader, &lines, error);
    loader->entries.count = 0;
    lines_close(&lines);
    return ok;
}

static bool read_file(Loader *loader, const char *path, Error *error)
{
    Lines *lines = &loader->files[loader->file_count++];
    return lines_open(lines, path, MAX_FILE_SIZE, error) && read_scene(loader, lines, error);
}

/* Files are compared by inode, so that a link or another spelling of the path hides no circle. */
static bool is_being_read(const Loader *loader, const char *path)
{
    struct stat wanted;
    struct stat other;
    for (int i = 0; i < loader->file_count; i++)
        if (stat(path, &wanted) == 0 && stat(loader->files[i].location.name, &other) == 0 &&
            wanted.st_dev == other.st_dev && wanted.st_ino == other.st_ino)
            return true;
    return false;
}

static bool extend(Loader *loader, const Field *field, Error *error)
{
    Suggestion suggestion;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s", field->text);
    const Asset *asset = find_built_in(text_lower(name), &suggestion);
    if (asset)
        return read_built_in(loader, asset, error);

    Scene *scene = loader->scene;
    if (scene->base_count == MAX_BASES)
        return error_at(error, field->location, "a scene can extend at most %d files in a row",
                        MAX_BASES);
    char *path = scene->bases[scene->base_count++];
    const char *from = field->location.name;
    if (snprintf(path, MODEL_PATH_SIZE, "%.*s%s",
                 field->text[0] == '/' ? 0 : file_folder_length(from), from,
                 field->text) >= MODEL_PATH_SIZE)
        return field_error(field, error, "a path of fewer than %d bytes", MODEL_PATH_SIZE);
    if (!file_is_regular(path))
        return field_error(field, error, "a built-in scene, or a file beside this one%s",
                           suggestion.advice);
    if (is_being_read(loader, path))
        return error_at(error, field->location,
                        "extends is \"%.80s\", which makes a circle: that file would extend itself",
                        field->text);
    return read_file(loader, path, error);
}

bool scene_load(Scene *scene, ModelStore *models, const char *source, Error *error)
{
    scene_set_defaults(scene);
    Suggestion suggestion;
    const Asset *asset = find_built_in(source, &suggestion);
    if (!asset && !strpbrk(source, "./") && access(source, F_OK) != 0)
        return error_at(error, (SourceLocation){source, 0}, "no such file or built-in scene%s",
                        suggestion.advice);

    Loader loader = {.scene = scene};
    const bool ok =
        (asset ? read_built_in(&loader, asset, error) : read_file(&loader, source, error)) &&
        scene_validate(scene, models, &loader.entries, error);
    for (int i = 0; i < loader.file_count; i++)
        lines_close(&loader.files[i]);
    free(loader.entries.items);
    return ok;
}

/* A recording holds its plants as geometry, so it opens even if its grammar would be refused. */
static bool apply_if_known(Scene *scene, const IniEntry *entry)
{
    Error error;
    const SceneKey *key = scene_find_key(entry);
    if (!entry->field.name)
        scene_parse_entry(scene, entry, &error);
    if (!key || key->type == KEY_MODEL || scene_parse_entry(scene, entry, &error))
        return true;
    IniEntry emptied = *entry;
    emptied.field.text = "";
    return (key->type == KEY_AXIOM || key->type == KEY_RULES) &&
           scene_parse_entry(scene, &emptied, &error);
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
             apply_entry(scene, &entry, error);
        LIST_APPEND(entries, entry);
    }
    ok = ok && scene_validate(scene, models, &entries, error);
    free(entries.items);
    free(copies.items);
    return ok;
}
