/* Parses whole, decimal and fractional frame rates. */
#include "format/frame_rate.h"

#include <math.h>
#include <string.h>

enum { MAX_TERM = 1000000, DECIMAL_SCALE = 1000, NTSC_STEP = 6 };

static FrameRate in_lowest_terms(FrameRate rate)
{
    int divisor = rate.frames;
    for (int rest = rate.seconds; rest > 0;) {
        const int next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return (FrameRate){rate.frames / divisor, rate.seconds / divisor};
}

static bool parse_fraction(const char *text, const char *slash, FrameRate *rate)
{
    char before[32];
    Error ignored;
    return snprintf(before, sizeof before, "%.*s", (int)(slash - text), text) <
               (int)sizeof before &&
           field_int(&(Field){.name = "", .text = before}, 1, MAX_TERM, &rate->frames, &ignored) &&
           field_int(&(Field){.name = "", .text = slash + 1}, 1, MAX_TERM, &rate->seconds,
                     &ignored);
}

static bool parse_decimal(const Field *field, int low, int high, FrameRate *rate)
{
    float value = 0;
    Error ignored;
    if (!field_float(field, (float)low, (float)high, &value, &ignored))
        return false;
    const int nominal = (int)lrintf(value);
    const bool is_ntsc = nominal > 2 * NTSC_STEP && nominal % NTSC_STEP == 0 &&
                         fabs((double)value - nominal * 1000.0 / 1001) < 0.005;
    *rate = is_ntsc ? (FrameRate){nominal * 1000, 1001}
                    : (FrameRate){(int)lrintf(value * DECIMAL_SCALE), DECIMAL_SCALE};
    return true;
}

bool frame_rate_parse(const Field *field, int low, int high, FrameRate *rate, Error *error)
{
    const char *slash = strchr(field->text, '/');
    FrameRate parsed;
    if (!(slash ? parse_fraction(field->text, slash, &parsed)
                : parse_decimal(field, low, high, &parsed)) ||
        parsed.frames < (int64_t)low * parsed.seconds ||
        parsed.frames > (int64_t)high * parsed.seconds)
        return field_error(field, error, "a rate from %d to %d, such as 30, 29.97 or 30000/1001",
                           low, high);
    *rate = in_lowest_terms(parsed);
    return true;
}
