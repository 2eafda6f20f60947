/* base/text.h: small services for text that came from outside. */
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

/* Whether a character is neither a control nor one that hides or reorders text. */
bool text_is_printable(uint32_t code);
/* Replaces with '?' each byte that is a control, or is not part of well-formed UTF-8. */
void text_make_printable(char *text);
/* Cuts trailing blanks in place, and returns where the leading ones end. */
char *text_trim(char *text);
/* Turns ASCII capitals small, in place, and returns the text. */
char *text_lower(char *text);
/* Adds to the string in a buffer of `size` bytes, as much as fits. */
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Finds, among the words that it is offered, the one that a mistyped word was meant to be. */
typedef struct {
    const char *typed;
    int edits;       /* between it and the best so far */
    char advice[96]; /* `; did you mean "best"?`, or empty while nothing is near */
} Suggestion;

Suggestion suggestion_begin(const char *typed);
void suggestion_consider(Suggestion *guess, const char *word);
#endif
