/* app/session.h: a player's visit, from menu to game to win, as keys move it along. */
#ifndef EELTANK_APP_SESSION_H
#define EELTANK_APP_SESSION_H
#include "app/game.h"
#include "app/helm.h"
#include "app/rig.h"
#include "draw/painter.h"

typedef enum { PHASE_MENU, PHASE_PLAYING, PHASE_PAUSED, PHASE_WON, PHASE_OVER } Phase;
typedef enum { MENU_PLAY, MENU_HELP, MENU_QUIT, MENU_COUNT } MenuItem;

typedef struct {
    const Options *options;
    Scene scene;
    Bindings bindings;
    Workers *workers;

    Phase phase;
    bool helping; /* the help lies over the phase, and holds a game still */
    MenuItem choice;

    Game *game;
    Painter *painter;
    Helm helm;
    Rig rig;
    double ticks; /* how far the game has run */
    double now;   /* the real time, as last told */

    const char *notice; /* shown for a few seconds of play */
    double notice_until;
    double wide_at;    /* when the link was last wide enough for the whole scene */
    bool thin, warned; /* it is not now, and the player has been told */
} Session;

/* It must not move once begun. End it only if it begins. */
Status session_begin(Session *session, const Options *options, Phase phase, Error *error);
void session_end(Session *session);

/* Brings the game up to the real time, and returns the moment to show. */
const Moment *session_advance(Session *session, double now);
void session_key(Session *session, Key key);
/* Stops a game in play, without counting the time since it last advanced. */
void session_interrupt(Session *session, double now);
/* Tells the player, once, if the link stays thin. */
void session_watch_link(Session *session, bool thin);
/* Whether the picture will not change until a key is pressed. */
bool session_is_still(const Session *session);
#endif
