/* app/session.h: one interactive run of the program: a stack of open screens, and the state that
 * they share.
 *
 * The main loop (loop.c) feeds the session time, keys and mouse events, and the session passes them
 * to the callbacks of its screens (screen/screen.h). Times are in seconds of clock_now(). */
#ifndef EELTANK_APP_SESSION_H
#define EELTANK_APP_SESSION_H
#include "app/editor/scene_document.h"
#include "app/hud/labels.h"
#include "app/input/camera_control.h"
#include "app/kiosk.h"
#include "app/notices.h"
#include "app/playback.h"
#include "app/screen/screen.h"

enum { MAX_OPEN_SCREENS = 6 };

typedef struct {
    const Screen *screen;
    void *self; /* The screen's private state, which the session allocates and frees. */
} OpenScreen;

struct Session {
    const Options *options; /* In a kiosk, this points at `kiosk.options`. */
    Kiosk kiosk;
    const Bindings *bindings;
    const Screen *start_screen; /* The screen that the command line asked for. */
    OpenScreen stack[MAX_OPEN_SCREENS];
    int depth; /* The number of open screens. The session is over when it is 0. */

    SceneDocument *document; /* NULL until session_load_scene() succeeds. */
    Playback playback;
    CameraControl camera;
    Notices notices;
    int menu_row;  /* The selected row of the menu, kept while it is closed; -1 before it opens. */
    int menu_mode; /* The Mode that the menu chose for the play screen, or -1 for the scene's. */
    bool daily;    /* New games are the daily run, by --daily or by the menu. */
    Message daily_result;      /* The line to paste, for the best daily run of this session. */
    int daily_points;          /* The score of that run. */
    CellProjection projection; /* That of the frame being drawn, or else of the last frame. */

    double now;          /* The time of the last update or interrupt. */
    bool unchanged;      /* Nothing visible changed in the last update. */
    double fast_link_at; /* When the terminal link last had bandwidth for the whole scene. */
    bool slow_link;      /* The link has lacked that bandwidth for a few seconds. */
    bool clock_held; /* No time passes for the screens, because the player cannot see them yet. */
    double last_input_at; /* When the last key or mouse event arrived. */
    int idle_countdown;   /* The last result of kiosk_countdown(). */

    double next_autosave;    /* The earliest time for another autosave. */
    bool autosaves_reported; /* The autosaves of earlier sessions have been looked for. */
    bool last_game_warned;   /* A notice has said that the last game cannot be written. */
};

/* What the open screens need from the main loop, taken together. */
typedef struct {
    int rows; /* Rows at the bottom of the terminal that are kept for text. */
    int fps;
    bool mouse;
} ScreenRequirements;

/* The main loop calls the following. */

/* Opens the start screen. The session must not move afterwards. Call session_end() even if this
 * fails. */
Status session_begin(Session *session, const Options *options, const Screen *start_screen,
                     Error *error);
/* Closes the screens, and saves edits and recordings. `notices` can still be read afterwards. */
void session_end(Session *session);
/* Updates the camera and every open screen by the time since the last update. */
void session_update(Session *session, double now);
/* Tells the screens that the player is away. The time since the last update is skipped. */
void session_interrupt(Session *session, double now);
/* Says, once a frame, whether the terminal link is too slow for the whole scene. */
void session_report_link(Session *session, bool slow);
/* Looks up the key's Action, calls the top screen's on_key, and then session_action(). */
void session_key(Session *session, Key key);
void session_mouse(Session *session, Mouse mouse);
ScreenRequirements session_requirements(const Session *session);
/* Fills in the camera and style of a frame, and lets each screen adjust the view. */
void session_set_view(const Session *session, View *view);
void session_draw_text(const Session *session, TextLayer *layer);

/* Screens call the following. */

/* Replaces all open screens with one; NULL ends the session. If the screen fails to open, the old
 * ones stay and a notice says why. */
void session_switch(Session *session, const Screen *screen);
/* Returns false if the program started with a standalone screen, and so has no menu. */
bool session_has_menu(const Session *session);
/* Goes back to the menu, or ends the session if it has none. */
void session_back(Session *session);
/* Ends the session with exit status 1. The error is printed after the terminal is restored. */
void session_fail(Session *session, const Error *error);
/* Opens a screen on top of the others, or closes the top one. */
void session_push(Session *session, const Screen *screen);
void session_pop(Session *session);
/* Returns whether the screen whose state is `self` is on top. */
bool session_is_top(const Session *session, const void *self);
/* Offers an action to each screen from the top down, and then handles camera, help and quit. */
void session_action(Session *session, Action action);
/* Zooms if the event is a turn of the mouse wheel, and returns whether it was. */
bool session_zoom_by_wheel(Session *session, Mouse mouse);

/* Loads the document from --scene, or else from `default_scene`, unless it is loaded already. */
Status session_load_scene(Session *session, const char *default_scene, Error *error);
/* Returns the seed for a new game: the day's in a daily run, or else that of --seed, or else the
 * scene's, or else a random one. */
int32_t session_seed(const Session *session);
/* Starts a game of the document's scene in that mode. The document's own mode does not change. */
void session_start_game(Session *session, Mode mode, int32_t seed);
/* Shows a notice at the top of the picture. */
void session_notify(Session *session, NoticeKind kind, const char *format, ...) PRINTF_LIKE(3);
/* Shows an error as a notice, and prints it again at exit. */
void session_show_error(Session *session, const char *prefix, const Error *error);
/* Saves the document, and says in a notice where it went or why it failed. */
bool session_save(Session *session);
/* Warns that a slow link cannot keep up with a moving camera. */
void session_warn_slow_link(Session *session);

/* Returns the colour of the prey, as a word for help text. */
static inline const char *session_prey_color_name(const Session *session)
{
    return session->options->palette == SCHEME_COLORBLIND ? "pale blue" : "red";
}
#endif
