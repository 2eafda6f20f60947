/* app/race/pages.h: the state of the race screen, and the text of its betting, racing and result
 * pages. race/screen.c handles its input. */
#ifndef EELTANK_APP_RACE_PAGES_H
#define EELTANK_APP_RACE_PAGES_H
#include "app/race/assist.h"
#include "app/race/betting.h"
#include "app/ui/toolbar.h"

enum { FOLLOW_LEADERS = RACER_COUNT }; /* A camera target that is no single eel. */

typedef struct {
    enum { RACE_PAGE_BETTING, RACE_PAGE_RACING, RACE_PAGE_RESULT } phase;
    int number; /* The number of the race, from 1. */
    int32_t seed;
    Betting betting;
    bool paused, riding;
    bool
        opening; /* The chase camera stands in for the isometric one, while the field is bunched. */
    Player player;
    int backed, followed;  /* Eel indices. They differ from lanes when an eel is ridden. */
    CameraKind cameras[2]; /* The cameras last used for watching and for riding. */
    Payout payout;
    bool keeps_balance; /* The balance comes from the player's file, and changes go into it. */
} RaceScreen;

Toolbar race_pages_toolbar(const Session *session, const RaceScreen *race);
/* Returns "3", "2", "1" and "GO" in turn, and NULL afterwards. */
const char *race_pages_countdown(const Snapshot *snapshot);
/* These are the draw_text and help callbacks of SCREEN_RACE. */
void race_pages_draw_text(const Session *session, const void *self, TextLayer *layer);
void race_pages_help(const Session *session, Panel *panel, bool spacious);
#endif
