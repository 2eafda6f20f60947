/* app/daily.h: the daily run, whose seed is the date in UTC, and so is the same for everyone. */
#ifndef EELTANK_APP_DAILY_H
#define EELTANK_APP_DAILY_H
#include <time.h>

#include "format/scores.h"

typedef struct {
    char text[DATE_SIZE];
} DateText;

/* Returns the digits of the date in UTC at that time, such as 20260301. */
int32_t daily_seed(time_t when);
/* Returns the date that a daily seed stands for, such as "2026-03-01". */
DateText daily_date(int32_t seed);
/* Counts the days in a row on which that player has a daily score. The streak ends on the day of
 * `now`, or on the day before if there is no score for today yet. */
int daily_streak(const Scores *scores, const char *name, time_t now);
/* Removes the daily scores of all other seeds, which leaves one day's board. */
void daily_keep_only(Scores *scores, int32_t seed);
#endif
