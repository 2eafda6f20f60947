/* format/text/lines.h: reads a text file a line at a time.
 *
 * The file may be UTF-8, or UTF-16 with a byte order mark, and its lines may end in LF, CRLF or CR.
 * The caller always gets UTF-8. */
#ifndef EELTANK_FORMAT_TEXT_LINES_H
#define EELTANK_FORMAT_TEXT_LINES_H
#include "base/file.h"

typedef struct {
    Bytes text;
    /* The offset in `text` of the next line. */
    int next;
    SourceLocation location; /* This locates the line that was returned last. */
} Lines;

/* Reads the whole file, of at most `size_limit` bytes. `path` is borrowed. The caller closes the
 * lines even on failure, and may close them twice. */
bool lines_open(Lines *lines, const char *path, int size_limit, Error *error);
/* Copies `text`, and borrows `name` for error messages. */
void lines_open_text(Lines *lines, const char *name, const char *text);
void lines_close(Lines *lines);

/* Returns the next line, trimmed, or NULL at the end. It skips blank lines, and comments, which
 * begin with # or ;. The caller may modify the line, which is valid until lines_close(). */
char *lines_next(Lines *lines);
/* Does the same, but gives the line's length instead of terminating it. The text is not modified,
 * so a copy of `lines` can look ahead. */
char *lines_next_span(Lines *lines, int *length);

static inline bool lines_is_comment_mark(char c)
{
    return c == '#' || c == ';';
}

/* Removes a trailing comment (a blank, then # or ;) in place, and returns the trimmed text. */
char *lines_strip_comment(char *text);
#endif
