/* base/error.h: error messages. A function that fails fills in an Error and returns false, and its
 * callers pass that up to the one that can show it. */
#ifndef EELTANK_BASE_ERROR_H
#define EELTANK_BASE_ERROR_H
#include <stdbool.h>
#include <stdio.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/* Where some input came from: a file and line, a whole file (line 0), or NO_LOCATION. The name is
 * borrowed. */
typedef struct {
    const char *name;
    int line;
} SourceLocation;

#define NO_LOCATION ((SourceLocation){0, 0})

typedef struct {
    char text[1024]; /* "FILE:LINE: cause", on one line and safe to print */
} Error;

/* Formats the message and returns false, so that a caller can write `return error_at(...)`. */
bool error_at(Error *error, SourceLocation location, const char *format, ...) PRINTF_LIKE(3);
/* Sets the message to "PATH: cannot ACTION: " and errno's description, and returns false. */
bool error_from_errno(Error *error, const char *path, const char *action);

/* Prints the error on standard error, after whatever standard output still holds. */
static inline void report(const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "eeltank: %s\n", error->text);
}

/* Prints a problem that did not stop the command. It prints nothing if `warning` is NULL or
 * empty. */
static inline void warn(const Error *warning)
{
    fflush(stdout);
    if (warning && warning->text[0])
        fprintf(stderr, "eeltank: warning: %s\n", warning->text);
}
#endif
