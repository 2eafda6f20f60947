/* app/last_game.h: the last game, which is kept without being asked for.
 *
 * It holds a game's first second back, so that one which is given up at once does not cost the one
 * before. Of games that run at the same time, the one that ends last is kept. */
#ifndef EELTANK_APP_LAST_GAME_H
#define EELTANK_APP_LAST_GAME_H
#include "app/record.h"
#include "base/file.h"

/* Zeroed, it is keeping nothing. */
typedef struct {
    enum { KEEPSAKE_SHUT, KEEPSAKE_WAITING, KEEPSAKE_WRITING } phase;
    Moment *opening; /* while it waits; they are all of one stage */
    int held;
    const Stage *stage;
    Chronicle chronicle;
    Error fault; /* why a game could not be written, or empty; it outlasts that game */
} Keepsake;

/* False if no game has been kept. */
bool keepsake_find(char path[PATH_SIZE]);

/* It must be shut. */
void keepsake_open(Keepsake *keepsake);
void keepsake_add(Keepsake *keepsake, const Stage *stage, const Moment *moment);
void keepsake_shut(Keepsake *keepsake);
#endif
