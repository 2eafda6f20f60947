/* Reads config.ini into Options. */
#include "app/config.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "base/xdg.h"
#include "format/text/ini.h"

enum { MAX_FILE_SIZE = 1 << 20 };

typedef enum { SECTION_DISPLAY, SECTION_PLAYER, SECTION_KEYS } Section;

static const char *const SECTION_NAMES[] = {
    [SECTION_DISPLAY] = "display", [SECTION_PLAYER] = "player", [SECTION_KEYS] = "keys", NULL};
static const char *const *const OPTIONS_OF[] = {
    [SECTION_DISPLAY] =
        (const char *const[]){"display", "colors", "palette", "fps", "bandwidth", NULL},
    [SECTION_PLAYER] = (const char *const[]){"name", "scores", "sound", NULL}};

/* A home directory that cannot be entered, as after su, counts as having no file. */
static bool find_file(char path[PATH_SIZE])
{
    return xdg_path(XDG_CONFIG, "config.ini", path) && access(path, F_OK) == 0;
}

static bool is_layout(const IniEntry *entry)
{
    return strcmp(entry->section, "keys") == 0 && strcmp(entry->field.name, "layout") == 0;
}

/* Applies every entry except the bindings of single keys, which have to wait for the layout. */
static bool apply_options(Options *options, const IniEntries *entries, Error *error)
{
    for (int i = 0; i < entries->count; i++) {
        const IniEntry *entry = &entries->items[i];
        const Field *field = &entry->field;
        int section = 0;
        int key = 0;
        if (!field_choice(&(Field){field->location, "the section", entry->section}, SECTION_NAMES,
                          &section, error))
            return false;
        if (!field->name || (section == SECTION_KEYS && !is_layout(entry)))
            continue;
        if (section != SECTION_KEYS &&
            !field_choice(&(Field){field->location, "the key", field->name}, OPTIONS_OF[section],
                          &key, error))
            return false;
        if (!options_set_default(options, field, error))
            return false;
    }
    return true;
}

static bool apply_keys(Options *options, const IniEntries *entries, Error *error)
{
    SourceLocation locations[ACTION_COUNT] = {{0}};
    const char *key_names[ACTION_COUNT + 2] = {[ACTION_COUNT] = "layout"};
    for (Action action = 0; action < ACTION_COUNT; action++)
        key_names[action] = action_name(action);
    options->bindings = bindings_of_layout(options->layout);
    for (int i = 0; i < entries->count; i++) {
        const IniEntry *entry = &entries->items[i];
        const Field *field = &entry->field;
        int action = 0;
        if (!field->name || strcmp(entry->section, "keys") != 0 || is_layout(entry))
            continue;
        if (!field_choice(&(Field){field->location, "the key", field->name}, key_names, &action,
                          error) ||
            !bindings_parse_key(field, &options->bindings.keys[action], error))
            return false;
        locations[action] = field->location;
    }
    return bindings_resolve_conflicts(&options->bindings, locations, error);
}

bool config_load(Options *options, Error *error)
{
    char path[PATH_SIZE];
    return config_load_file(options, find_file(path) ? path : NULL, error);
}

bool config_is_heading(const char *line)
{
    char name[16];
    if (sscanf(line, "[ %15[^] \t]", name) != 1)
        return false;
    for (int i = 0; SECTION_NAMES[i]; i++)
        if (strcasecmp(name, SECTION_NAMES[i]) == 0)
            return true;
    return false;
}

bool config_load_file(Options *options, const char *path, Error *error)
{
    Lines lines = {0};
    IniEntries entries = {0};
    const bool read = !path || (lines_open(&lines, path, MAX_FILE_SIZE, error) &&
                                ini_read(&lines, &entries, error));
    LIST_RESERVE(entries, 1);
    const bool loaded =
        read && apply_options(options, &entries, error) && apply_keys(options, &entries, error);
    free(entries.items);
    options->config = lines.text;
    return loaded;
}
