/* app/keepsake.h: the last game, which is kept without being asked for.
 *
 * So it never complains; and it holds a game's first second back, so that one which is given up at
 * once does not cost the one before. */
#ifndef EELTANK_APP_KEEPSAKE_H
#define EELTANK_APP_KEEPSAKE_H
#include "app/chronicle.h"

/* Zeroed, it is keeping nothing. */
typedef struct {
    enum { KEEPSAKE_SHUT, KEEPSAKE_WAITING, KEEPSAKE_WRITING } phase;
    Moment *opening; /* while it waits; they are all of one stage */
    int held;
    const Stage *stage;
    Chronicle chronicle;
} Keepsake;

/* False if no game has been kept. */
bool keepsake_find(char path[PATH_SIZE]);

/* It must be shut. */
void keepsake_open(Keepsake *keepsake);
void keepsake_add(Keepsake *keepsake, const Stage *stage, const Moment *moment);
void keepsake_shut(Keepsake *keepsake);
#endif
