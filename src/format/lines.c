#include "format/lines.h"

#include <string.h>

#include "base/text.h"

static const uint8_t BYTE_ORDER_MARK[] = {0xef, 0xbb, 0xbf};

bool lines_open(Lines *lines, const char *path, int size_limit, Error *error)
{
    *lines = (Lines){.place = {path, 0}};
    Bytes *text = &lines->text;
    if (!file_read(path, size_limit, text, error))
        return false;
    LIST_APPEND(*text, '\0');
    if (strlen((const char *)text->items) + 1 < (size_t)text->count)
        return error_at(error, lines->place, "is not a text file in UTF-8 or ASCII");
    if (text->count > 3 && memcmp(text->items, BYTE_ORDER_MARK, 3) == 0)
        lines->next = 3;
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
}

char *lines_next(Lines *lines)
{
    while (lines->next + 1 < lines->text.count) {
        char *line = (char *)lines->text.items + lines->next;
        const size_t length = strcspn(line, "\r\n");
        lines->next += (int)length + (strncmp(line + length, "\r\n", 2) == 0 ? 2 : 1);
        lines->place.line++;
        line[length] = '\0';
        line = text_trim(line);
        if (!strchr("#;", line[0]))
            return line;
    }
    return NULL;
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
