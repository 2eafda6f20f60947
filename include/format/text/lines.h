/* format/text/lines.h: a text file as people save it, a line at a time.
 *
 * It may be in UTF-8 or UTF-16, and end its lines in any way. It is given as plain UTF-8. */
#ifndef EELTANK_FORMAT_TEXT_LINES_H
#define EELTANK_FORMAT_TEXT_LINES_H
#include "base/file.h"

typedef struct {
    Bytes text;
    int next;
    SourceLocation location; /* of the line last given */
} Lines;

/* It borrows the path or name. Close it whether or not it opens; twice does no harm. */
bool lines_open(Lines *lines, const char *path, int size_limit, Error *error);
void lines_open_text(Lines *lines, const char *name, const char *text);
void lines_close(Lines *lines);

/* The next line that says something, trimmed, or NULL at the end. A line that begins with # or ;
 * is a comment. The caller may change the line, which lasts until the file is closed. */
char *lines_next(Lines *lines);
/* The same, but it changes nothing in the text, so that a copy of `lines` can look ahead. */
char *lines_next_span(Lines *lines, int *length);

static inline bool lines_is_comment_mark(char c)
{
    return c == '#' || c == ';';
}

/* Cuts off a comment that follows something: a blank, then # or ;. Returns what is left. */
char *lines_strip_comment(char *text);
#endif
