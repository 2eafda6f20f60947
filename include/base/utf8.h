/* base/utf8.h: UTF-8 text, decoded, encoded and measured by the C library.
 *
 * Decoding and encoding need no locale. Widths and case do, so their first use gives the process a
 * UTF-8 LC_CTYPE, whatever its environment says. */
#ifndef EELTANK_BASE_UTF8_H
#define EELTANK_BASE_UTF8_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_MAX_BYTES = 4,           /* in one character */
    UTF8_INVALID = 0x110000,      /* No character has this code: it is just past Unicode. */
    UTF8_ANY_COLUMNS = INT32_MAX, /* a limit for utf8_prefix() that is never reached */
};

/* One character as a string. */
typedef struct {
    char text[UTF8_MAX_BYTES + 1];
} Utf8Char;

/* Makes LC_CTYPE a UTF-8 locale, unless it is one. Returns false if the system has none. */
bool utf8_set_locale(void);

/* Decodes the character that starts the `size` bytes, and returns its length. Returns 0 if more
 * bytes could complete it, and -1 if it is malformed. */
int utf8_decode(const char *bytes, size_t size, uint32_t *code);
/* Decodes the character at *text and moves past it. A malformed byte gives UTF8_INVALID. */
uint32_t utf8_next(const char **text);
/* The string is empty if `code` is not a character. */
Utf8Char utf8_encode(uint32_t code);

uint32_t utf8_lower(uint32_t code);
uint32_t utf8_upper(uint32_t code);

/* Returns the width in terminal columns: 0 for a combining mark, 1 or 2, or -1 if not printable. */
int utf8_char_columns(uint32_t code);
/* Returns the text's width. A malformed or unprintable character counts as one column, for the "?"
 * that is shown instead. */
int utf8_columns(const char *text);

/* Returns the length in bytes of the longest prefix of whole characters within both limits. */
size_t utf8_prefix(const char *text, size_t max_bytes, int max_columns);
/* Copies as many whole characters as fit in a buffer of `size` bytes, with their terminator. */
void utf8_copy(char *buffer, size_t size, const char *text);
#endif
