/* Loads a text file as UTF-8, and splits it into lines. */
#include "format/text/lines.h"

#include <iconv.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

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

/* Replaces each occurrence of a character by one in ASCII, or removes it if `ascii` is 0. */
static void replace_character(char *text, uint32_t code, char ascii)
{
    const Utf8Char character = utf8_encode(code);
    char *to = strstr(text, character.text);
    for (const char *match = to; match;) {
        const char *from = match + strlen(character.text);
        match = strstr(from, character.text);
        const size_t length = match ? (size_t)(match - from) : strlen(from) + 1;
        if (ascii)
            *to++ = ascii;
        to = (char *)memmove(to, from, length) + length;
    }
}

/* Editors and word processors insert these characters, which are invisible or look like ASCII. */
static void replace_lookalikes(Bytes *bytes)
{
    char *text = (char *)bytes->items;
    replace_character(text, 0x00a0, ' '); /* no-break space */
    replace_character(text, 0x202f, ' '); /* narrow no-break space */
    replace_character(text, 0x201c, '"'); /* left double quotation mark */
    replace_character(text, 0x201d, '"'); /* right double quotation mark */
    replace_character(text, 0x2212, '-'); /* minus sign */
    replace_character(text, 0x200b, 0);   /* zero-width space */
    replace_character(text, 0xfeff, 0);   /* byte order mark */
    bytes->count = (int)strlen(text) + 1;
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
    replace_lookalikes(text);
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

static bool has_arrow_before(const char *text, const char *end)
{
    for (; text < end; text++)
        if (strncmp(text, "->", 2) == 0 || strncmp(text, "→", strlen("→")) == 0)
            return true;
    return false;
}

/* In "X=FX ; F=FF" and "X -> FX ; F -> FF" the semicolon separates two L-system rules, so it does
 * not start a comment. */
static bool opens_comment(const char *text, const char *mark)
{
    if (*mark != ';')
        return *mark == '#';
    if (looks_like_rule(text))
        return !looks_like_rule(mark + 1);
    return !has_arrow_before(text, mark) ||
           !has_arrow_before(mark, mark + 1 + strcspn(mark + 1, ";"));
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
