/* app/ui/format.h: numbers as the player reads them. */
#ifndef EELTANK_APP_UI_FORMAT_H
#define EELTANK_APP_UI_FORMAT_H
#include <stdint.h>

typedef struct {
    char text[32];
} TimeText;

/* As in "1:05", and "1:05.3". Neither takes a time below zero. */
TimeText format_seconds(int64_t seconds);
TimeText format_tenths(int64_t tenths);
/* The ending of a noun of which there are so many. */
const char *plural_suffix(int count);
#endif
