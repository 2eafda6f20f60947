/* Appends data, text and numbers to a byte buffer. */
#include "base/bytes.h"

#include <string.h>

void bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size == 0)
        return;
    LIST_RESERVE(*bytes, bytes->count + (int)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int)size;
}

void bytes_append_text(Bytes *bytes, const char *text)
{
    bytes_append(bytes, text, strlen(text));
}

void bytes_append_number(Bytes *bytes, int number)
{
    char digits[12];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    bytes_append(bytes, digits + first, sizeof digits - first);
}
