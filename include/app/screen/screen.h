/* app/screen/screen.h: a screen (a game state such as the menu, play or help), as a table of
 * callbacks.
 *
 * A session holds a short stack of screens: the editor lies over the watch screen, and the help
 * over any. Each open screen has `state_size` bytes of its own, zeroed when it opens and passed as
 * `self`. Any callback may be NULL. A callback that makes the session close its screen must not
 * touch `self` afterwards. */
#ifndef EELTANK_APP_SCREEN_SCREEN_H
#define EELTANK_APP_SCREEN_SCREEN_H
#include "app/command/command.h"
#include "app/ui/panel.h"

typedef struct Session Session;

typedef struct {
    size_t state_size;
    int text_rows; /* Rows at the bottom of the terminal that it keeps for text. */
    int fps;       /* Its frame rate unless --fps is given; 0 keeps that of the screens below. */

    /* If the program starts with this screen, there is no menu to go back to. */
    bool standalone;

    /* A bottom screen must give the session's playback something to show. If it fails to open, it
     * must leave the playback as it was. */
    Status (*open)(Session *session, void *self, Error *error);
    void (*close)(Session *session, void *self);

    /* The following are called for every open screen, from the bottom up. */
    /* Advances by that many seconds. Returns whether anything visible may have changed. */
    bool (*update)(Session *session, void *self, double seconds);
    /* The player is away: the window is too small or has lost focus, the terminal does not answer,
     * or the program was suspended. */
    void (*on_interrupt)(Session *session, void *self);
    /* Adjusts how the next frame is rendered: its title, its cues and the eel to follow. */
    void (*set_view)(const Session *session, const void *self, View *view);
    /* Writes the text that lies over the picture and below it. */
    void (*draw_text)(const Session *session, const void *self, TextLayer *layer);

    /* The following are called for the top screen. */
    /* Receives every press, repeat and release of a key, before on_action. */
    void (*on_key)(Session *session, void *self, Action action, Key key);
    /* Returns whether it handled the action. If not, the action goes to the screens below, and last
     * to the session, which handles the camera's keys, help and quit. */
    bool (*on_action)(Session *session, void *self, Action action);
    /* Mouse reporting is on while any open screen has this callback. For a top screen without it, a
     * click acts as Esc. */
    void (*on_mouse)(Session *session, void *self, Mouse mouse);
    /* Fills in the help panel, with at most 9 lines of 36 columns unless it is `spacious`. */
    void (*help)(const Session *session, Panel *panel, bool spacious);
} Screen;

/* These can be the bottom screen. They are defined in app/screen and app/race. */
extern const Screen SCREEN_MENU, SCREEN_PLAY, SCREEN_WATCH, SCREEN_RACE, SCREEN_JOIN, SCREEN_REPLAY,
    SCREEN_ENTER_NAME;
/* These open on top of another. They are defined in app/screen and app/editor. */
extern const Screen SCREEN_HELP, SCREEN_SCORES, SCREEN_EDITOR, SCREEN_SAVER, SCREEN_CONFIRM_QUIT;
#endif
