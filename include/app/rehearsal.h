/* app/rehearsal.h: a game with no player, as render and trace run it: the same every time. */
#ifndef EELTANK_APP_REHEARSAL_H
#define EELTANK_APP_REHEARSAL_H
#include "app/game.h"
#include "format/key_script.h"

typedef struct {
    Game *game;
    KeyScript script;
} Rehearsal;

/* It must not move once begun. End it whether or not it begins. */
Status rehearsal_begin(Rehearsal *rehearsal, const Options *options, Error *error);
/* Begins the same one again, without reading its files again, which may be pipes. */
void rehearsal_twin(Rehearsal *twin, const Rehearsal *original);
void rehearsal_end(Rehearsal *rehearsal);
#endif
