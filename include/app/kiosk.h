/* app/kiosk.h: kiosk mode, for untrusted visitors, such as those of a public SSH login. A visitor
 * can write no file and run no program, and is disconnected when idle. */
#ifndef EELTANK_APP_KIOSK_H
#define EELTANK_APP_KIOSK_H
#include "app/options.h"
#include "app/ui/panel.h"
#include "format/scores.h"

typedef struct {
    Options options; /* The host's options, restricted. Its strings are borrowed. */
    char name[SCORE_NAME_SIZE];
} Kiosk;

/* Derives the visitor's options. The kiosk must not move afterwards. From now on the process cannot
 * be suspended, and dumps no core. */
void kiosk_init(Kiosk *kiosk, const Options *options);

/* Returns the seconds, rounded up, that are left after `idle` seconds without input. It returns -1
 * until it is time to warn, and 0 when the time has run out. */
int kiosk_countdown(const Options *options, double idle);
void kiosk_draw_countdown(TextLayer *layer, int seconds);
#endif
