/* app/screen/bot_match.h: one round of the shared tank's game, played locally against bots. The
 * join screen runs it when there is no server. */
#ifndef EELTANK_APP_SCREEN_BOT_MATCH_H
#define EELTANK_APP_SCREEN_BOT_MATCH_H
#include "app/input/player.h"

typedef struct {
    Player *player; /* Borrowed. */
    bool paused;
    double ended; /* The seconds since the round was over. */
} BotMatch;

/* Starts the round in the session's playback, which it leaves as it was on failure. */
Status bot_match_open(BotMatch *match, Session *session, Player *player, Error *error);
/* These do what a Screen's callbacks of the same names do. */
bool bot_match_update(BotMatch *match, Session *session, double seconds);
void bot_match_on_interrupt(BotMatch *match);
bool bot_match_on_action(BotMatch *match, Session *session, Action action);
/* Draws the line that says which keys resume or restart the match, if it is paused or over. */
void bot_match_draw_text(const BotMatch *match, const Session *session, TextLayer *layer);
#endif
