/* Formats error messages as "FILE:LINE: cause", and makes them safe to print. */
#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"

bool error_at(Error *error, SourceLocation location, const char *format, ...)
{
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error->text[0] = '\0';
    if (location.name && location.line > 0)
        text_append(error->text, sizeof error->text, "%.500s:%d: ", location.name, location.line);
    else if (location.name)
        text_append(error->text, sizeof error->text, "%.500s: ", location.name);
    text_append(error->text, sizeof error->text, "%s", cause);
    text_make_printable(error->text);
    return false;
}

bool error_from_errno(Error *error, const char *path, const char *action)
{
    return error_at(error, (SourceLocation){path, 0}, "cannot %s: %s", action, strerror(errno));
}
