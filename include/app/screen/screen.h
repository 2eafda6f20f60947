/* app/screen/screen.h: something to do on a terminal, as a table of functions.
 *
 * A session holds a short stack of them: the editor lies over watching, and the help over any.
 * Each has `size` bytes of its own, zeroed when it opens and passed as `self`. Any function may be
 * NULL. One that has the session close its activity must not touch `self` afterwards. */
#ifndef EELTANK_APP_SCREEN_SCREEN_H
#define EELTANK_APP_SCREEN_SCREEN_H
#include "app/command/command.h"
#include "app/ui/panel.h"

typedef struct Session Session;

typedef struct {
    size_t state_size;
    int text_rows; /* at the bottom, that it keeps for text */
    int fps;       /* unless one is given; 0 leaves it to those beneath, or to the usual */

    /* If the program starts with this screen, there is no menu to go back to. */
    bool standalone;

    /* The lowest must fill the session's tank. On failure it must have left that as it was. */
    Status (*open)(Session *session, void *self, Error *error);
    void (*close)(Session *session, void *self);

    /* These are called for all in the stack, from the lowest up. */
    /* Lets so many seconds pass. Returns whether anything that is shown may have changed. */
    bool (*update)(Session *session, void *self, double seconds);
    /* The window is too small, or the program has been suspended. */
    void (*on_interrupt)(Session *session, void *self);
    void (*set_view)(const Session *session, const void *self, View *view);
    void (*draw_text)(const Session *session, const void *self, TextLayer *layer);

    /* These are for the uppermost. */
    /* Every stroke of every key, before any is acted on. */
    void (*on_key)(Session *session, void *self, Action action, Key key);
    /* Returns whether it has dealt with it. If not it goes to those beneath, and last to the
     * session, which knows the camera's keys, help and quit. */
    bool (*on_action)(Session *session, void *self, Action action);
    /* The mouse is on while any in the stack has this. To one that has not, a click is Esc. */
    void (*on_mouse)(Session *session, void *self, Mouse mouse);
    /* Fills in the help, in at most 9 lines of 36 columns unless it is `roomy`. */
    void (*help)(const Session *session, Panel *panel, bool spacious);
} Screen;

/* Each is in a file such as activity_menu.c. These can be the lowest; */
extern const Screen SCREEN_MENU, SCREEN_PLAY, SCREEN_WATCH, SCREEN_RACE, SCREEN_JOIN, SCREEN_REPLAY,
    SCREEN_ENTER_NAME;
/* and these lie over another. */
extern const Screen SCREEN_HELP, SCREEN_SCORES, SCREEN_EDITOR, SCREEN_SAVER, SCREEN_CONFIRM_QUIT;
/* SCREEN_PLAY in a mode of the menu's choosing, rather than the scene's. */
extern const Screen SCREEN_CLASSIC, SCREEN_RUN, SCREEN_ZEN;
#endif
