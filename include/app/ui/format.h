/* app/ui/format.h: formats times and plurals for the player. */
#ifndef EELTANK_APP_UI_FORMAT_H
#define EELTANK_APP_UI_FORMAT_H
#include <stdint.h>

typedef struct {
    char text[32];
} TimeText;

/* These give "1:05" and "1:05.3". The time must not be negative. */
TimeText format_seconds(int64_t seconds);
TimeText format_tenths(int64_t tenths);
/* Returns "" for a count of 1, and otherwise "s". */
const char *plural_suffix(int count);
#endif
