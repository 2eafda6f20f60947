/* Formats times and plurals. */
#include "app/ui/format.h"

#include <inttypes.h>

#include "base/text.h"

TimeText format_seconds(int64_t seconds)
{
    TimeText time = {""};
    text_append(time.text, sizeof time.text, "%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
    return time;
}

TimeText format_tenths(int64_t tenths)
{
    TimeText time = format_seconds(tenths / 10);
    text_append(time.text, sizeof time.text, ".%" PRId64, tenths % 10);
    return time;
}

const char *plural_suffix(int count)
{
    return count == 1 ? "" : "s";
}
