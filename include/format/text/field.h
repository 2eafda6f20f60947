/* format/text/field.h: one value as someone wrote it, read as what it should be. */
#ifndef EELTANK_FORMAT_TEXT_FIELD_H
#define EELTANK_FORMAT_TEXT_FIELD_H
#include <stdint.h>

#include "base/error.h"
#include "base/vec3.h"

enum { CHOICE_SIZE = 32 };

typedef struct {
    SourceLocation location;
    const char *name, *text;
} Field;

/* Fails with: NAME is "TEXT"; expected WHAT. */
bool field_error(const Field *field, Error *error, const char *what_format, ...) PRINTF_LIKE(3);

bool field_int(const Field *field, int low, int high, int *out, Error *error);
bool field_float(const Field *field, float low, float high, float *out, Error *error);
/* Numbers between blanks or commas: at most `*count`, which is set to how many there were. */
bool field_floats(const Field *field, float low, float high, float *out, int *count, Error *error);
bool field_bool(const Field *field, bool *out, Error *error);
bool field_color(const Field *field, Vec3 *out, Error *error);
/* `choices` is like "red|green|blue", and `out` counts among them from 0. */
bool field_choice(const Field *field, const char *choices, int *out, Error *error);
/* The reverse. Returns false if there are not that many. */
bool field_choice_name(const char *choices, int index, char name[CHOICE_SIZE]);
#endif
