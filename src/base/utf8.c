#include "base/utf8.h"

#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/maths.h"

/* The locale is the process's, since ncurses must agree on widths and NetBSD has no uselocale(). */
bool utf8_set_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (int i = 0; strcmp(nl_langinfo(CODESET), "UTF-8") != 0; i++) {
        if (i == COUNT_OF(names))
            return false;
        setlocale(LC_CTYPE, names[i]);
    }
    return true;
}

static void set_locale(void)
{
    utf8_set_locale();
}

static void need_locale(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_locale);
}

int utf8_decode(const char *bytes, size_t size, uint32_t *code)
{
    need_locale();
    mbstate_t state = {0};
    wchar_t wide = 0;
    const size_t length = mbrtowc(&wide, bytes, size, &state);
    if (length == (size_t)-2 && size < UTF8_MAX_BYTES)
        return 0;
    if (length > UTF8_MAX_BYTES || (uint32_t)wide >= UTF8_INVALID)
        return -1;
    *code = (uint32_t)wide;
    return int_max((int)length, 1);
}

uint32_t utf8_next(const char **text)
{
    uint32_t code = UTF8_INVALID;
    *text += int_max(utf8_decode(*text, strnlen(*text, UTF8_MAX_BYTES), &code), 1);
    return code;
}

Utf8Char utf8_encode(uint32_t code)
{
    need_locale();
    Utf8Char character = {""};
    mbstate_t state = {0};
    char bytes[MB_LEN_MAX];
    const size_t length = code < UTF8_INVALID ? wcrtomb(bytes, (wchar_t)code, &state) : 0;
    if (length <= UTF8_MAX_BYTES)
        memcpy(character.text, bytes, length);
    return character;
}

/* A Turkish locale would pair I with ı and i with İ, but keys mean the same in every locale. */
uint32_t utf8_lower(uint32_t code)
{
    need_locale();
    return code == 'I' ? 'i' : code < UTF8_INVALID ? (uint32_t)towlower((wint_t)code) : code;
}

uint32_t utf8_upper(uint32_t code)
{
    need_locale();
    return code == 'i' ? 'I' : code < UTF8_INVALID ? (uint32_t)towupper((wint_t)code) : code;
}

int utf8_char_columns(uint32_t code)
{
    need_locale();
    return code > 0 && code < UTF8_INVALID ? wcwidth((wchar_t)code) : -1;
}

static int next_columns(const char **text)
{
    const int columns = utf8_char_columns(utf8_next(text));
    return columns < 0 ? 1 : columns;
}

int utf8_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += next_columns(&text);
    return columns;
}

size_t utf8_prefix(const char *text, size_t max_bytes, int max_columns)
{
    size_t length = 0;
    for (const char *at = text; *at; length = (size_t)(at - text)) {
        max_columns -= next_columns(&at);
        if (max_columns < 0 || (size_t)(at - text) > max_bytes)
            break;
    }
    return length;
}

void utf8_copy(char *buffer, size_t size, const char *text)
{
    const size_t length = utf8_prefix(text, size - 1, UTF8_ANY_COLUMNS);
    memmove(buffer, text, length);
    buffer[length] = '\0';
}
