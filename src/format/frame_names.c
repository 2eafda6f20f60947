/* Parses and expands file name patterns for numbered frames. */
#include "format/frame_names.h"

#include <string.h>

#include "base/text.h"

enum { MAX_DIGITS = 20 };

/* Returns the length of the placeholder (#### or %04d) at `text`, or 0 if none starts there. */
static size_t placeholder_length(const char *text, int *digits)
{
    const size_t hashes = strspn(text, "#");
    if (hashes > 0) {
        *digits = (int)hashes;
        return hashes;
    }
    if (text[0] != '%')
        return 0;
    const size_t width = strspn(text + 1, "0123456789");
    if (width > 3 || text[1 + width] != 'd')
        return 0;
    *digits = int_max((int)strtol(text + 1, NULL, 10), 1);
    return width + 2;
}

bool frame_names_parse(FrameNames *names, const Field *pattern, Error *error)
{
    const char *text = pattern->text;
    const char *name = file_basename(text);
    memset(names, 0, sizeof *names);
    if (!*text || strlen(text) + MAX_DIGITS >= PATH_SIZE)
        return field_error(pattern, error, "a file's name, such as f%%04d.png");

    char *to = names->prefix;
    while (*text) {
        int digits = 0;
        /* A # in a folder's name is only a #. */
        const bool literal = *text == '#' && text < name;
        const size_t length = literal ? 0 : placeholder_length(text, &digits);
        if (length > 0 && (names->min_digits > 0 || digits > MAX_DIGITS))
            return field_error(pattern, error, "one place for a number, of up to %d digits",
                               MAX_DIGITS);
        if (length > 0) {
            names->min_digits = digits;
            to = names->suffix;
            text += length;
        } else if (*text == '%' && *++text != '%') {
            return field_error(pattern, error, "%%04d or #### for the number, and %%%% for a %%");
        } else {
            *to++ = *text++;
        }
    }
    return true;
}

void frame_names_format(const FrameNames *names, int frame, char path[PATH_SIZE])
{
    path[0] = '\0';
    text_append(path, PATH_SIZE, "%s", names->prefix);
    if (names->min_digits > 0)
        text_append(path, PATH_SIZE, "%0*d%s", names->min_digits, frame, names->suffix);
}
