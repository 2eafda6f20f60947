/* format/text/field.h: parses one value that a person wrote, in a file or on the command line, as a
 * number, colour or choice. */
#ifndef EELTANK_FORMAT_TEXT_FIELD_H
#define EELTANK_FORMAT_TEXT_FIELD_H
#include <stdint.h>

#include "base/error.h"
#include "base/vec3.h"

enum { CHOICE_SIZE = 32 };

/* A value's text, with its name and location for error messages. It borrows the strings. */
typedef struct {
    SourceLocation location;
    const char *name, *text;
} Field;

/* Whether a list of numbers was written with decimal commas. Scenes refuse it only if that is
 * likely. Model files, whose formats have no commas, refuse it if that is even possible. */
typedef enum {
    DECIMAL_COMMA_NONE,     /* as in "1, 2, 3" or "1.5,2.5" */
    DECIMAL_COMMA_POSSIBLE, /* as in "1,2,3" or "1.5,2 3" */
    DECIMAL_COMMA_LIKELY,   /* as in "1,5 2" */
} DecimalComma;

DecimalComma field_guess_decimal_comma(const char *text);

/* Sets the error to `NAME is "TEXT"; expected WHAT`, and returns false. */
bool field_error(const Field *field, Error *error, const char *what_format, ...) PRINTF_LIKE(3);

/* Each parser returns false and sets the error if the text is invalid. Ranges are inclusive. */
bool field_int(const Field *field, int low, int high, int *out, Error *error);
bool field_float(const Field *field, float low, float high, float *out, Error *error);
/* Parses numbers separated by blanks or commas. `*count` is the capacity of `out` on entry, and the
 * number parsed on return. */
bool field_floats(const Field *field, float low, float high, float *out, int *count, Error *error);
bool field_bool(const Field *field, bool *out, Error *error);
/* Parses "#rrggbb" into channels from 0 to 1. */
bool field_color(const Field *field, Vec3 *out, Error *error);
/* Sets `*out` to the index of the text among `choices`, which end with NULL. Case is
 * ignored. */
bool field_choice(const Field *field, const char *const *choices, int *out, Error *error);
#endif
