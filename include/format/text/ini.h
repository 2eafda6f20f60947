/* format/text/ini.h: the INI parser: [sections] of KEY = VALUE lines. */
#ifndef EELTANK_FORMAT_TEXT_INI_H
#define EELTANK_FORMAT_TEXT_INI_H
#include "format/text/field.h"
#include "format/text/lines.h"

/* One KEY = VALUE line. A section heading also makes an entry, whose field has a location but a
 * NULL name and text. */
typedef struct {
    const char *section;
    Field field;
    bool appends; /* The value adds to that of an earlier entry for the same key. */
} IniEntry;

typedef LIST_OF(IniEntry) IniEntries;

/* Appends the file's entries, which point into the text of `lines`. Sections and keys are put in
 * lower case, and a key that is given twice in a section is an error. The caller frees the list. */
bool ini_read(Lines *lines, IniEntries *entries, Error *error);

typedef enum { INI_LINE_ORDINARY, INI_LINE_READ, INI_LINE_FAILED } IniLineResult;
/* Reads a line that has a syntax of its own, or leaves it to the INI parser. `place` has the line's
 * location and section, which is NULL before the first heading. */
typedef IniLineResult IniLineReader(char *line, const IniEntry *place, IniEntries *entries,
                                    Error *error);
/* Like ini_read(), but offers each line to `reader` first. */
bool ini_read_with(Lines *lines, IniLineReader *reader, IniEntries *entries, Error *error);
/* Adds an entry that sets a key. It fails if the key was given before, unless the entry appends. */
bool ini_add(IniEntries *entries, const IniEntry *entry, Error *error);
bool ini_sets_key(const IniEntry *entry, const char *section, const char *key);

/* Parses "SECTION.KEY=VALUE", as given to --set. The entry points into `text`, which is
 * modified. */
bool ini_read_assignment(char *text, SourceLocation location, IniEntry *entry, Error *error);
#endif
