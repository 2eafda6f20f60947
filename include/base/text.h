/* base/text.h: helpers for untrusted text: sanitizing, trimming and "did you mean" suggestions. */
#ifndef EELTANK_BASE_TEXT_H
#define EELTANK_BASE_TEXT_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

static inline bool text_is_blank(char c)
{
    return c == ' ' || c == '\t';
}

/* Returns false for a control character, and for one that hides or reorders text. */
bool text_is_printable(uint32_t code);
/* Replaces with '?' each byte that is a control, or is not part of well-formed UTF-8. */
void text_make_printable(char *text);
/* Cuts trailing blanks in place, and returns a pointer past the leading ones. */
char *text_trim(char *text);
/* Converts ASCII letters to lower case in place, and returns the text. */
char *text_lower(char *text);
/* Appends formatted text to the string in a buffer of `size` bytes, truncating it to fit. */
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* A search for the word that a mistyped one was meant to be. Start it with suggestion_begin(),
 * which borrows `typed`, pass each valid word to suggestion_consider(), and then read `advice`. */
typedef struct {
    const char *typed;
    int edits;       /* the edit distance that the next word must beat */
    char advice[96]; /* `; did you mean "best"?`, or empty while nothing is near */
} Suggestion;

Suggestion suggestion_begin(const char *typed);
void suggestion_consider(Suggestion *suggestion, const char *word);
#endif
