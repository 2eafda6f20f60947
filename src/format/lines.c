#include "format/lines.h"

#include <string.h>

#include "base/maths.h"
#include "base/text.h"

/* 0 or 1, for where each pair of bytes has its high one; or -1 if the text is not UTF-16. Without
 * a byte order mark it is known by its first character, which in our formats is ASCII. */
static int high_byte_of_utf16(const Bytes *raw)
{
    if (raw->count < 2 || raw->count % 2)
        return -1;
    const uint8_t *first = raw->items;
    if ((first[0] == 0xff && first[1] == 0xfe) || (first[0] && !first[1]))
        return 1;
    return (first[0] == 0xfe && first[1] == 0xff) || (!first[0] && first[1]) ? 0 : -1;
}

/* What needs two units can only be in a comment, and becomes "??". */
static void convert_from_utf16(Bytes *text, int high)
{
    Bytes converted = {0};
    for (int i = 0; i < text->count; i += 2) {
        const unsigned unit = (unsigned)text->items[i + high] << 8 | text->items[i + 1 - high];
        const unsigned code = unit >= 0xd800 && unit < 0xe000 ? '?' : unit;
        if (code >= 0x800)
            LIST_APPEND(converted, (uint8_t)(0xe0 | code >> 12));
        if (code >= 0x80)
            LIST_APPEND(converted,
                        (uint8_t)(code >= 0x800 ? 0x80 | (code >> 6 & 0x3f) : 0xc0 | code >> 6));
        LIST_APPEND(converted, (uint8_t)(code >= 0x80 ? 0x80 | (code & 0x3f) : code));
    }
    free(text->items);
    *text = converted;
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
    *lines = (Lines){.place = {path, 0}};
    Bytes *text = &lines->text;
    if (!file_read(path, size_limit, text, error))
        return false;
    if (high_byte_of_utf16(text) >= 0)
        convert_from_utf16(text, high_byte_of_utf16(text));
    LIST_APPEND(*text, '\0');
    if (strlen((const char *)text->items) + 1 < (size_t)text->count)
        return error_at(error, lines->place, "is not a text file");
    make_plain(text);
    return true;
}

void lines_open_text(Lines *lines, const char *name, const char *text)
{
    *lines = (Lines){.place = {name, 0}};
    bytes_append(&lines->text, text, strlen(text) + 1);
}

void lines_close(Lines *lines)
{
    free(lines->text.items);
    lines->text = (Bytes){0};
}

char *lines_skim(Lines *lines, int *length)
{
    while (lines->next + 1 < lines->text.count) {
        char *line = (char *)lines->text.items + lines->next;
        const char *end = line + strcspn(line, "\r\n");
        lines->next += (int)(end - line) + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
        lines->place.line++;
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
    char *line = lines_skim(lines, &length);
    if (line)
        line[length] = '\0';
    return line;
}

static bool looks_like_rule(const char *text)
{
    text += strspn(text, " \t");
    return *text && text[1 + strspn(text + 1, " \t")] == '=';
}

/* In "X=FX ; F=FF" the semicolon parts two rules of a grammar, and cutting there would lose one. */
static bool opens_comment(const char *text, const char *mark)
{
    return *mark == '#' || (*mark == ';' && !(looks_like_rule(text) && looks_like_rule(mark + 1)));
}

char *lines_cut_comment(char *text)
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
