/* app/race/pages.h: a day at the races, and its screens. activity_race.c runs it. */
#ifndef EELTANK_APP_RACE_PAGES_H
#define EELTANK_APP_RACE_PAGES_H
#include "app/race/assist.h"
#include "app/race/betting.h"
#include "app/ui/toolbar.h"

enum { FOLLOW_LEADERS = RACER_COUNT }; /* to follow, in place of an eel */

typedef struct {
    enum { PADDOCK, RACING, RESULT } phase;
    int number; /* of the race, from 1 */
    int32_t seed;
    Betting betting;
    bool paused, riding;
    Player player;
    int backed, followed;  /* eels, which are not in the order of their lanes when one is ridden */
    CameraKind cameras[2]; /* last used for watching, and for riding */
    Payout payout;
} RaceScreen;

Toolbar race_pages_toolbar(const Session *session, const RaceScreen *race);
/* "3", "2", "1", "GO", and then NULL. */
const char *race_pages_countdown(const Snapshot *snapshot);
/* These two are as an Screen has them. */
void race_pages_draw_text(const Session *session, const void *self, TextLayer *layer);
void race_pages_help(const Session *session, Panel *panel, bool spacious);
#endif
