/* app/session.h: a visit: the activities that are open, and what they share. */
#ifndef EELTANK_APP_SESSION_H
#define EELTANK_APP_SESSION_H
#include "app/editor/scene_document.h"
#include "app/hud/labels.h"
#include "app/input/camera_control.h"
#include "app/kiosk.h"
#include "app/playback.h"
#include "app/screen/screen.h"

enum { MAX_OPEN_SCREENS = 6 };

typedef struct {
    const Screen *screen;
    void *self;
} OpenScreen;

struct Session {
    const Options *options; /* in a kiosk, the kiosk's */
    Kiosk kiosk;
    const Bindings *bindings;
    const Screen *start_screen;
    OpenScreen stack[MAX_OPEN_SCREENS];
    int depth; /* 0 once the visit is over */

    SceneDocument *document; /* NULL until one is loaded */
    Playback playback;
    CameraControl camera;
    int menu_row;              /* that is chosen, and will be again on coming back */
    CellProjection projection; /* of the frame in hand, or else the last */

    double now;           /* the real time, as last told */
    bool unchanged;       /* nothing that is shown changed in the last advance */
    double fast_link_at;  /* when the link was last wide enough for the whole scene */
    bool slow_link;       /* the link has been too thin for it for a while */
    double last_input_at; /* by a key or the mouse */
    int idle_countdown;   /* see kiosk_countdown() */

    double next_autosave;    /* the earliest time for another */
    bool autosaves_reported; /* Those that earlier visits left have been looked for. */
    bool last_game_warned;   /* A notice has said that the last game cannot be written. */

    Error notice; /* empty for none */
    Style notice_style;
    double notice_until;
    Error farewell; /* lines to print once the terminal is handed back; empty for none */
    Error warning;  /* likewise, on standard error */
    Error failure;  /* why the visit has failed; empty if it has not */
};

/* What the frame loop calls. */

/* It must not move once begun. End it whether or not it begins. */
Status session_begin(Session *session, const Options *options, const Screen *first, Error *error);
void session_end(Session *session);
void session_update(Session *session, double now);
/* The time since it last advanced is not counted. */
void session_interrupt(Session *session, double now);
void session_report_link(Session *session, bool thin);
void session_key(Session *session, Key key);
void session_mouse(Session *session, Mouse mouse);

/* What the open activities need between them. */
typedef struct {
    int rows, fps;
    bool mouse;
} ScreenRequirements;

ScreenRequirements session_requirements(const Session *session);
void session_set_view(const Session *session, View *view);
void session_draw_text(const Session *session, TextLayer *page);

/* What activities call. */

/* Closes all, in favour of that one; NULL ends the visit. If it will not open, a notice says why.
 */
void session_switch(Session *session, const Screen *activity);
/* Ends the visit with status 1, and says why once the terminal is handed back. */
void session_fail(Session *session, const Error *error);
/* Opens one over the rest, or closes the uppermost. */
void session_push(Session *session, const Screen *activity);
void session_pop(Session *session);
bool session_is_top(const Session *session, const void *self);
/* As if its key had been pressed. */
void session_action(Session *session, Action action);
/* Returns whether it was the wheel that moved. */
bool session_zoom_by_wheel(Session *session, Mouse mouse);

/* Makes the document that of --scene, or else of the `standard` scene. */
Status session_load_scene(Session *session, const char *standard, Error *error);
/* For a new tank: the one that was given, or the document's, or else one never seen before. */
int32_t session_seed(const Session *session);
/* Starts a game of the document in that mode. The document keeps its own, and is saved with it. */
void session_start_game(Session *session, Mode mode, int32_t seed);
/* Shows a few words at the top, for long enough to read them. */
void session_notify(Session *session, Style style, const char *format, ...) PRINTF_LIKE(3);
/* Shows a fault as a notice, and again once the terminal is handed back. */
void session_show_error(Session *session, const char *preface, const Error *error);
/* Takes a notice away again. */
void session_clear_notice(Session *session);
/* Saves the document, and says in a notice where it went, or why not. */
bool session_save(Session *session);
/* Warns that a thin link cannot follow the camera. */
void session_warn_slow_link(Session *session);

/* What to call the prey. */
static inline const char *session_prey_color_name(const Session *session)
{
    return session->options->palette == SCHEME_COLORBLIND ? "pale blue" : "red";
}
#endif
