/* format/text/ini.h: [sections] of KEY = VALUE lines. */
#ifndef EELTANK_FORMAT_TEXT_INI_H
#define EELTANK_FORMAT_TEXT_INI_H
#include "format/text/field.h"
#include "format/text/lines.h"

/* A section's heading gives an entry too, whose field has a place but no name or text. */
typedef struct {
    const char *section;
    Field field;
} IniEntry;

typedef LIST_OF(IniEntry) IniEntries;

/* The entries point into the lines' text. Sections and keys come in lower case, and a key given
 * twice in a section is refused. The caller frees the list. */
bool ini_read(Lines *lines, IniEntries *entries, Error *error);
/* Reads "SECTION.KEY=VALUE" in place. */
bool ini_read_assignment(char *text, SourceLocation place, IniEntry *entry, Error *error);
#endif
