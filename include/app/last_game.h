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
    Snapshot *opening; /* while it waits; they are all of one stage */
    int held;
    const Stage *stage;
    Capture chronicle;
    Error fault; /* why a game could not be written, or empty; it outlasts that game */
} LastGame;

/* False if no game has been kept. */
bool last_game_find(char path[PATH_SIZE]);

/* It must be shut. */
void last_game_open(LastGame *keepsake);
void last_game_add(LastGame *keepsake, const Stage *stage, const Snapshot *moment);
void last_game_close(LastGame *keepsake);
#endif
