/* app/race/pages.h: a day at the races, and its screens. activity_race.c runs it. */
#ifndef EELTANK_APP_RACE_PAGES_H
#define EELTANK_APP_RACE_PAGES_H
#include "app/race/assist.h"
#include "app/race/betting.h"
#include "app/ui/toolbar.h"

enum { LEADERS = RACERS }; /* to follow, in place of an eel */

typedef struct {
    enum { PADDOCK, RACING, RESULT } phase;
    int number; /* of the race, from 1 */
    int32_t seed;
    Paddock paddock;
    bool paused, riding;
    Jockey jockey;
    int backed, followed;  /* eels, which are not in the order of their lanes when one is ridden */
    CameraKind cameras[2]; /* last used for watching, and for riding */
    Payout payout;
} Races;

Toolbar races_toolbar(const Session *session, const Races *races);
/* "3", "2", "1", "GO", and then NULL. */
const char *races_countdown(const Moment *moment);
/* These two are as an Activity has them. */
void races_write(const Session *session, const void *self, Page *page);
void races_explain(const Session *session, Panel *panel, bool roomy);
#endif
