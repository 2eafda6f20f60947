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
} IniEntry;

typedef LIST_OF(IniEntry) IniEntries;

/* Appends the file's entries, which point into the text of `lines`. Sections and keys are put in
 * lower case, and a key that is given twice in a section is an error. The caller frees the list. */
bool ini_read(Lines *lines, IniEntries *entries, Error *error);
/* Parses "SECTION.KEY=VALUE", as given to --set. The entry points into `text`, which is
 * modified. */
bool ini_read_assignment(char *text, SourceLocation location, IniEntry *entry, Error *error);
#endif
