/* Loads a text file as UTF-8, and splits it into lines. */
#include "format/text/lines.h"

#include <iconv.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

static bool has_utf16_mark(const Bytes *text)
{
    return text->count >= 2 &&
           (memcmp(text->items, "\xff\xfe", 2) == 0 || memcmp(text->items, "\xfe\xff", 2) == 0);
}

/* Returns the location of the byte at offset `length`. */
static SourceLocation location_at(const Lines *lines, int length)
{
    SourceLocation location = {lines->location.name, 1};
    for (int i = 0; i < length; i++)
        location.line += lines->text.items[i] == '\n';
    return location;
}

static bool convert_from_utf16(Lines *lines, Error *error)
{
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return error_from_errno(error, lines->location.name, "convert it from UTF-16");
    const Bytes raw = lines->text;
    lines->text = (Bytes){0};
    LIST_RESIZE(lines->text, raw.count / 2 * 3); /* Two bytes become at most three. */
    char *from = (char *)raw.items;
    char *to = (char *)lines->text.items;
    size_t left = (size_t)raw.count;
    size_t capacity = (size_t)lines->text.count;
    iconv(converter, (void *)&from, &left, &to, &capacity);
    iconv_close(converter);
    free(raw.items);
    lines->text.count -= (int)capacity;
    return left == 0 || error_at(error, location_at(lines, lines->text.count),
                                 "a character is not valid UTF-16; save the file as UTF-8");
}

/* Undoes what editors and word processors put in unseen. No replacement is the longer. */
static void make_plain(Bytes *text)
{
    static const char *const swaps[][2] = {
        {"\xef\xbb\xbf", ""},                          /* byte order mark */
        {"\xe2\x80\x8b", ""},                          /* zero-width space */
        {"\xc2\xa0", " "},                             /* no-break space */
        {"\xe2\x80\xaf", " "},                         /* and its narrow kind */
        {"\xe2\x80\x9c", "\""},                        /* curly quotes */
        {"\xe2\x80\x9d", "\""}, {"\xe2\x88\x92", "-"}, /* minus sign */
    };
    /* Up to the first byte that may begin one, which in most files is nowhere, nothing moves. */
    char *to = (char *)text->items;
    to += strcspn(to, "\xc2\xe2\xef");
    for (const char *from = to; *from;) {
        int i = *from & 0x80 ? 0 : COUNT_OF(swaps);
        while (i < COUNT_OF(swaps) && strncmp(from, swaps[i][0], strlen(swaps[i][0])) != 0)
            i++;
        if (i == COUNT_OF(swaps)) {
            *to++ = *from++;
            continue;
        }
        from += strlen(swaps[i][0]);
        if (swaps[i][1][0])
            *to++ = swaps[i][1][0];
    }
    *to++ = '\0';
    text->count = (int)(to - (char *)text->items);
}

bool lines_open(Lines *lines, const char *path, int size_limit, Error *error)
{
    *lines = (Lines){.location = {path, 0}};
    Bytes *text = &lines->text;
    if (!file_read(path, size_limit, text, error))
        return false;
    if (has_utf16_mark(text) && !convert_from_utf16(lines, error))
        return false;
    LIST_APPEND(*text, '\0');
    const int length = (int)strlen((const char *)text->items);
    if (length + 1 < text->count)
        return error_at(error, location_at(lines, length),
                        "has a NUL byte, so it is not a text file, or is UTF-16 without a byte "
                        "order mark; save it as UTF-8");
    make_plain(text);
    return true;
}

void lines_open_text(Lines *lines, const char *name, const char *text)
{
    *lines = (Lines){.location = {name, 0}};
    bytes_append(&lines->text, text, strlen(text) + 1);
}

void lines_close(Lines *lines)
{
    free(lines->text.items);
    lines->text = (Bytes){0};
}

char *lines_next_span(Lines *lines, int *length)
{
    while (lines->next + 1 < lines->text.count) {
        char *line = (char *)lines->text.items + lines->next;
        const char *end = line + strcspn(line, "\r\n");
        lines->next += (int)(end - line) + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        lines->location.line++;
        while (text_is_blank(*line))
            line++;
        while (end > line && text_is_blank(end[-1]))
            end--;
        *length = (int)(end - line);
        if (*length > 0 && !lines_is_comment_mark(*line))
            return line;
    }
    return NULL;
}

char *lines_next(Lines *lines)
{
    int length = 0;
    char *line = lines_next_span(lines, &length);
    if (line)
        line[length] = '\0';
    return line;
}

static bool looks_like_rule(const char *text)
{
    text += strspn(text, " \t");
    return *text && text[1 + strspn(text + 1, " \t")] == '=';
}

/* In "X=FX ; F=FF" the semicolon separates two L-system rules, so it does not start a comment. */
static bool opens_comment(const char *text, const char *mark)
{
    return *mark == '#' || (*mark == ';' && !(looks_like_rule(text) && looks_like_rule(mark + 1)));
}

char *lines_strip_comment(char *text)
{
    text = text_trim(text);
    for (char *at = text; *at; at++) {
        if (strchr(" \t", at[0]) && opens_comment(text, at + 1)) {
            *at = '\0';
            break;
        }
    }
    return text_trim(text);
}
