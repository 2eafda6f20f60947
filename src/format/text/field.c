/* Parses single values, with error messages that say what was expected. */
#include "format/text/field.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

bool field_error(const Field *field, Error *error, const char *what_format, ...)
{
    char what[512];
    va_list arguments;
    va_start(arguments, what_format);
    vsnprintf(what, sizeof what, what_format, arguments);
    va_end(arguments);
    return error_at(error, field->location, "%s is \"%.80s\"; expected %s", field->name,
                    field->text, what);
}

bool field_int(const Field *field, int low, int high, int *out, Error *error)
{
    char *end = NULL;
    const long long value = strtoll(field->text, &end, 10);
    if (end == field->text || *end != '\0' || value < low || value > high)
        return field_error(field, error, "an integer from %d to %d", low, high);
    *out = (int)value;
    return true;
}

/* Parses a number and moves past it. The program never sets LC_NUMERIC, so strtod() always expects
 * a decimal point. */
static bool take_float(const char **text, float low, float high, float *out)
{
    char *end = NULL;
    const double value = strtod(*text, &end);
    if (end == *text || !(fabs(value) < 1e30))
        return false;
    *text = end;
    *out = (float)value;
    return *out >= low && *out <= high;
}

bool field_float(const Field *field, float low, float high, float *out, Error *error)
{
    const char *rest = field->text;
    if (take_float(&rest, low, high, out) && *rest == '\0')
        return true;
    return field_error(field, error, "a number from %g to %g%s", (double)low, (double)high,
                       *rest == ',' ? ", with a decimal point rather than a comma" : "");
}

DecimalComma field_guess_decimal_comma(const char *text)
{
    const char *comma = strchr(text, ',');
    const bool blank = comma && strpbrk(text, " \t");
    const bool point = comma && strchr(text, '.');
    DecimalComma guess = DECIMAL_COMMA_NONE;
    for (; comma && guess != DECIMAL_COMMA_LIKELY; comma = strchr(comma + 1, ',')) {
        const bool after_digit = comma > text && isdigit((unsigned char)comma[-1]);
        if (isdigit((unsigned char)comma[1]) && (blank || !point))
            guess = after_digit && blank && !point ? DECIMAL_COMMA_LIKELY : DECIMAL_COMMA_POSSIBLE;
    }
    return guess;
}

bool field_floats(const Field *field, float low, float high, float *out, int *count, Error *error)
{
    static const char separators[] = " \t,";
    const int capacity = *count;
    *count = 0;
    if (field_guess_decimal_comma(field->text) == DECIMAL_COMMA_LIKELY)
        return field_error(field, error,
                           "decimal points, and a blank after any comma that parts numbers");
    for (const char *rest = field->text; *rest; rest += strspn(rest, separators)) {
        if (*count == capacity)
            return field_error(field, error, "no more than %d numbers", capacity);
        if (!take_float(&rest, low, high, &out[(*count)++]) || !strchr(separators, *rest))
            return field_error(field, error, "numbers from %g to %g", (double)low, (double)high);
    }
    return true;
}

bool field_bool(const Field *field, bool *out, Error *error)
{
    int choice = 0;
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    if (!field_choice(field, words, &choice, error))
        return field_error(field, error, "yes or no");
    *out = choice % 2;
    return true;
}

bool field_color(const Field *field, Vec3 *out, Error *error)
{
    const char *digits = field->text + (field->text[0] == '#');
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    /* The short form needs its "#", because a bare "255" is more likely meant as a number. */
    const bool is_short = length == 3 && digits > field->text;
    if (digits[length] || (length != 6 && !is_short))
        return field_error(field, error, "a colour such as #ff5f5f");
    const unsigned long hex = strtoul(digits, NULL, 16);
    *out = vec3_rgb(is_short ? ((hex & 0xf00) << 8 | (hex & 0xf0) << 4 | (hex & 0xf)) * 0x11 : hex);
    return true;
}

bool field_choice(const Field *field, const char *const *choices, int *out, Error *error)
{
    Suggestion suggestion = suggestion_begin(field->text);
    char listed[400] = "";
    for (int index = 0; choices[index]; index++) {
        const char *choice = choices[index];
        if (strcasecmp(choice, field->text) == 0) {
            *out = index;
            return true;
        }
        suggestion_consider(&suggestion, choice);
        const bool last = !choices[index + 1];
        text_append(listed, sizeof listed, "%s%s", index == 0 ? "" : last ? " or " : ", ", choice);
    }
    return field_error(field, error, "%s%s", listed, suggestion.advice);
}
