/* base/error.h: what went wrong and where, carried up to whoever can show it. */
#ifndef EELTANK_BASE_ERROR_H
#define EELTANK_BASE_ERROR_H
#include <stdbool.h>
#include <stdio.h>

#ifdef __GNUC__
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/* Where some input came from: a file and line, a whole file (line 0), or NO_LOCATION. */
typedef struct {
    const char *name;
    int line;
} SourceLocation;

#define NO_LOCATION ((SourceLocation){0, 0})

typedef struct {
    char text[1024]; /* "FILE:LINE: cause", on one line and safe to print */
} Error;

/* Each fills in the error and returns false, for `return error_at(...)`. */
bool error_at(Error *error, SourceLocation place, const char *format, ...) PRINTF_LIKE(3);
/* "PATH: cannot ACTION: " and what errno says. */
bool error_from_errno(Error *error, const char *path, const char *action);

static inline void report(const Error *error)
{
    fflush(stdout);
    fprintf(stderr, "eeltank: %s\n", error->text);
}

/* Of something that did not stop the command. It may be NULL, or empty. */
static inline void warn(const Error *warning)
{
    fflush(stdout);
    if (warning && warning->text[0])
        fprintf(stderr, "eeltank: warning: %s\n", warning->text);
}
#endif
