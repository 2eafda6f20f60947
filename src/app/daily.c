/* The seed, the streak and the board of the daily run. */
#include "app/daily.h"

#include <string.h>

#include "base/text.h"

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

int32_t daily_seed(time_t when)
{
    struct tm date = {0};
    gmtime_r(&when, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

DateText daily_date(int32_t seed)
{
    DateText date = {""};
    text_append(date.text, sizeof date.text, "%04d-%02d-%02d", (int)(seed / 10000),
                (int)(seed / 100 % 100), (int)(seed % 100));
    return date;
}

static bool has_played(const ScoreTable *table, const char *name, time_t day)
{
    const int32_t seed = daily_seed(day);
    for (int i = 0; i < table->count; i++)
        if (table->items[i].seed == seed && strcmp(table->items[i].name, name) == 0)
            return true;
    return false;
}

int daily_streak(const Scores *scores, const char *name, time_t now)
{
    const ScoreTable *table = &scores->tables[SCORE_DAILY];
    int streak = has_played(table, name, now);
    for (time_t day = now - SECONDS_PER_DAY; has_played(table, name, day); day -= SECONDS_PER_DAY)
        streak++;
    return streak;
}

void daily_keep_only(Scores *scores, int32_t seed)
{
    ScoreTable *table = &scores->tables[SCORE_DAILY];
    int kept = 0;
    for (int i = 0; i < table->count; i++)
        if (table->items[i].seed == seed)
            table->items[kept++] = table->items[i];
    table->count = kept;
}
