/* Parses INI text in place. */
#include "format/text/ini.h"

#include <string.h>

#include "base/text.h"

enum { MAX_ENTRIES = 4096 };

static bool read_heading(char *line, IniEntry *entry, Error *error)
{
    line = lines_strip_comment(line);
    char *last = line + strlen(line) - 1;
    if (*last != ']')
        return error_at(error, entry->field.location, "\"%.80s\" should end with \"]\"", line);
    *last = '\0';
    entry->section = text_lower(text_trim(line + 1));
    return true;
}

/* Strips double quotes only, because a single quote is a symbol in a plant's L-system. */
static char *unquoted(char *text)
{
    const size_t length = strlen(text);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"')
        return text;
    text[length - 1] = '\0';
    return text_trim(text + 1);
}

static bool read_pair(char *line, Field *field, Error *error)
{
    char *equals = strchr(line, '=');
    if (!equals || equals == line) {
        error_at(error, field->location, "\"%.80s\" is neither KEY = VALUE nor [SECTION]", line);
        return false;
    }
    *equals = '\0';
    field->name = text_lower(text_trim(line));
    field->text = unquoted(lines_strip_comment(equals + 1));
    return true;
}

bool ini_sets_key(const IniEntry *entry, const char *section, const char *key)
{
    return entry->field.name && strcmp(entry->field.name, key) == 0 &&
           strcmp(entry->section, section) == 0;
}

bool ini_add(IniEntries *entries, const IniEntry *entry, Error *error)
{
    const Field *field = &entry->field;
    if (!entry->section)
        return error_at(error, field->location, "%.80s comes before any [SECTION]", field->name);
    for (int i = 0; i < entries->count && !entry->appends; i++)
        if (ini_sets_key(&entries->items[i], entry->section, field->name))
            return error_at(error, field->location, "%.80s was already given on line %d",
                            field->name, entries->items[i].field.location.line);
    LIST_APPEND(*entries, *entry);
    return true;
}

bool ini_read_with(Lines *lines, IniLineReader *reader, IniEntries *entries, Error *error)
{
    IniEntry entry = {0};
    for (char *line = lines_next(lines); line; line = lines_next(lines)) {
        entry.field = (Field){.location = lines->location};
        if (entries->count >= MAX_ENTRIES)
            return error_at(error, lines->location, "more than %d sections and keys", MAX_ENTRIES);
        const IniLineResult result =
            reader ? reader(line, &entry, entries, error) : INI_LINE_ORDINARY;
        if (result == INI_LINE_FAILED)
            return false;
        if (result == INI_LINE_READ)
            continue;
        if (line[0] == '[') {
            if (!read_heading(line, &entry, error))
                return false;
            LIST_APPEND(*entries, entry);
        } else if (!read_pair(line, &entry.field, error) || !ini_add(entries, &entry, error)) {
            return false;
        }
    }
    return true;
}

bool ini_read(Lines *lines, IniEntries *entries, Error *error)
{
    return ini_read_with(lines, NULL, entries, error);
}

bool ini_read_assignment(char *text, SourceLocation location, IniEntry *entry, Error *error)
{
    char *dot = NULL;
    for (char *at = text; *at && *at != '='; at++)
        if (*at == '.')
            dot = at;
    if (!dot || !strchr(dot, '=') || dot[1] == '=')
        return error_at(error, location, "\"%.80s\" should look like SECTION.KEY=VALUE", text);
    *dot = '\0';
    *entry = (IniEntry){text_lower(text_trim(text)), {.location = location}, false};
    return read_pair(dot + 1, &entry->field, error);
}
