/* Sanitizes and trims text, and ranks spelling suggestions by edit distance. */
#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/maths.h"
#include "base/utf8.h"

enum { MAX_WORD = 48 };

/* Zero-width characters, line separators and bidirectional controls would hide in a name, break its
 * line, or reverse what follows it. */
static bool is_invisible(uint32_t code)
{
    return code == 0x061c || code == 0x200b || code == 0x200e || code == 0x200f || code == 0xfeff ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2060 && code <= 0x2069);
}

/* iswprint() would refuse characters that are newer than the C library, and so would alter stored
 * names. */
bool text_is_printable(uint32_t code)
{
    const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
    return !control && code < UTF8_INVALID && !is_invisible(code);
}

void text_make_printable(char *text)
{
    for (const char *next = text; *text; text += next - text)
        if (!text_is_printable(utf8_next(&next)))
            memset(text, '?', (size_t)(next - text));
}

char *text_trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text_is_blank(text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, " \t");
}

char *text_lower(char *text)
{
    for (char *at = text; *at; at++)
        if (*at >= 'A' && *at <= 'Z')
            *at = (char)(*at - 'A' + 'a');
    return text;
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    const size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

/* Returns the Damerau-Levenshtein distance (in its optimal string alignment form): the fewest
 * insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int table[MAX_WORD + 1][MAX_WORD + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = int_min(table[i - 1][j - 1] + (strncasecmp(&a[i - 1], &b[j - 1], 1) != 0),
                               int_min(table[i - 1][j], table[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = int_min(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[a_length][b_length];
}

Suggestion suggestion_begin(const char *typed)
{
    const int letters = (int)strnlen(typed + strspn(typed, "-"), MAX_WORD);
    return (Suggestion){.typed = typed, .edits = 2 + letters / 4};
}

void suggestion_consider(Suggestion *suggestion, const char *word)
{
    const size_t length = strnlen(suggestion->typed, MAX_WORD);
    int edits = edit_distance(suggestion->typed, (int)length, word, (int)strnlen(word, MAX_WORD));
    const bool shortened = length > 2 && strncasecmp(suggestion->typed, word, length) == 0;
    if (shortened)
        edits = int_min(edits, 1);
    if (edits < suggestion->edits) {
        suggestion->edits = edits;
        snprintf(suggestion->advice, sizeof suggestion->advice, "; did you mean \"%s\"?", word);
    }
}
