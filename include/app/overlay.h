/* app/overlay.h: the text that goes with a session's picture. */
#ifndef EELTANK_APP_OVERLAY_H
#define EELTANK_APP_OVERLAY_H
#include "app/session.h"
#include "term/page.h"

enum { LEAST_COLUMNS = 40, LEAST_ROWS = 12, STATUS_ROWS = 1 };

static const Style PLAIN = {0xb2b2b2, 0x121212, false};
static const Style FAINT = {0x8a8a8a, 0x121212, false};
static const Style BRIGHT = {0xffffff, 0x121212, false};
static const Style GOLD = {0xffd75f, 0x121212, false};
static const Style RED = {0xff5f5f, 0x121212, false};
static const Style GREEN = {0x5fff87, 0x121212, false};
static const Style CYAN = {0x5fd7ff, 0x121212, false};
static const Style CHOSEN = {0x000000, 0xffd75f, true};

/* What to call the prey. */
static inline const char *prey_hue(const Session *session)
{
    return session->options->palette == SCHEME_COLORBLIND ? "pale blue" : "red";
}

/* The bottom row: the score, the time, and how to steer. */
void overlay_status(Page *page, const Session *session, const Moment *moment);
/* The session's notice, on the top row, while it lasts. */
void overlay_notice(Page *page, const Session *session);
/* The menu, the help, the pause or the win. `titled` says that the picture carries the title. */
void overlay_panel(Page *page, const Session *session, const Moment *moment, bool titled);
/* What the picture should say in large letters, or NULL. */
const char *overlay_title(const Session *session);
/* In a picture made of letters, writes the prey and the eel's head as letters do best. */
void overlay_sprites(Page *page, const Stage *stage, const Moment *moment, const View *view);
void overlay_too_small(Page *page);
#endif
