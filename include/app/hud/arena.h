/* app/hud/arena.h: how a round in a shared tank stands, in words. It needs only a Moment.
 *
 * `marked` is the eel to point out, or NOT_FOUND. */
#ifndef EELTANK_APP_HUD_ARENA_H
#define EELTANK_APP_HUD_ARENA_H
#include "app/ui/panel.h"
#include "app/hud/labels.h"

/* Fills a row with the round's clock, and then as many of the leaders as fit. */
void arena_board_write(Page *page, int row, const Moment *moment, int marked);
/* Hangs `tag` over the marked eel, and in a large picture their names over the rest. */
void arena_board_label(Page *page, const Sight *sight, const Moment *moment, int marked,
                       const char *tag);
/* The results of a round that is over, in a picture of so many rows. */
void arena_board_write_results(Page *page, int rows, const Moment *moment, int marked);
/* What to write large across the picture, or NULL. */
const char *arena_board_title(const Moment *moment);
#endif
