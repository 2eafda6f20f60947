/* app/kiosk.h: the terms on which a stranger is let in, and shown out again. */
#ifndef EELTANK_APP_KIOSK_H
#define EELTANK_APP_KIOSK_H
#include "app/options.h"
#include "app/ui/panel.h"
#include "format/scores.h"

typedef struct {
    Options options; /* the host's, which it borrows from, as they hold for a visitor */
    char name[SCORE_NAME_SIZE];
} Kiosk;

/* It must not move afterwards. From now on the process cannot be suspended, and dumps no core. */
void kiosk_init(Kiosk *kiosk, const Options *options);

/* After `idle` seconds without a key: how many are left, rounded up, once it is time to warn of
 * that. It is 0 when they have run out, and -1 until then. */
int kiosk_countdown(const Options *options, double idle);
void kiosk_draw_countdown(TextLayer *layer, int seconds);
#endif
