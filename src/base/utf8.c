/* Converts UTF-8 with iconv(), and finds widths and case with the C library's wide characters. */
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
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

typedef enum { TO_CODE, TO_UTF8 } Utf8Direction;

/* Calls iconv(), and returns its errno or 0. Unlike UTF-32, UCS-4 is built into a static glibc. */
static int convert(Utf8Direction direction, const void *in, size_t *in_left, void *out,
                   size_t *out_left)
{
    static const char *const encodings[] = {[TO_CODE] = "UCS-4LE", [TO_UTF8] = "UTF-8"};
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static iconv_t converters[2];
    char *from = (char *)in;
    char *to = out;
    pthread_mutex_lock(&lock);
    iconv_t *converter = &converters[direction];
    if (!*converter)
        *converter = iconv_open(encodings[direction], encodings[!direction]);
    int cause = ENOSYS;
    if ((intptr_t)*converter != -1)
        cause = iconv(*converter, (void *)&from, in_left, &to, out_left) == (size_t)-1 ? errno : 0;
    pthread_mutex_unlock(&lock);
    return cause;
}

int utf8_decode(const char *bytes, size_t size, uint32_t *code)
{
    if (size > 0 && (uint8_t)*bytes < 0x80) {
        *code = (uint8_t)*bytes;
        return 1;
    }
    uint8_t unit[4];
    size_t left = size;
    size_t space = sizeof unit;
    const int cause = convert(TO_CODE, bytes, &left, unit, &space);
    if (space > 0)
        return cause == EINVAL && size < UTF8_MAX_BYTES ? 0 : -1;
    const uint32_t decoded = (uint32_t)(unit[0] | unit[1] << 8 | unit[2] << 16);
    if (unit[3] || decoded >= UTF8_INVALID)
        return -1;
    *code = decoded;
    return (int)(size - left);
}

uint32_t utf8_next(const char **text)
{
    uint32_t code = UTF8_INVALID;
    *text += int_max(utf8_decode(*text, strnlen(*text, UTF8_MAX_BYTES), &code), 1);
    return code;
}

Utf8Char utf8_encode(uint32_t code)
{
    Utf8Char character = {""};
    const uint8_t unit[4] = {(uint8_t)code, (uint8_t)(code >> 8), (uint8_t)(code >> 16), 0};
    if (code < UTF8_INVALID)
        convert(TO_UTF8, unit, &(size_t){sizeof unit}, character.text, &(size_t){UTF8_MAX_BYTES});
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
