/* app/input/bindings.h: which key does what. */
#ifndef EELTANK_APP_INPUT_BINDINGS_H
#define EELTANK_APP_INPUT_BINDINGS_H
#include "format/text/field.h"
#include "term/input/keys.h"

#define LAYOUT_NAMES "qwerty|azerty|dvorak|vi"
typedef enum { LAYOUT_QWERTY, LAYOUT_AZERTY, LAYOUT_DVORAK, LAYOUT_VI } KeyLayout;

#define ACTION_NAMES                                                                      \
    "left|right|climb|dive|go_up|go_down|go_left|go_right|lunge|pause|restart|help|quit|" \
    "camera|look_up|look_down|look_left|look_right|zoom_in|zoom_out|"                     \
    "feed|edit|guides|save|select|add_bowl|add_obstacle|delete|species|mark"
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CLIMB,
    ACTION_DIVE,
    ACTION_GO_UP, /* these four swim toward a side of the screen */
    ACTION_GO_DOWN,
    ACTION_GO_LEFT,
    ACTION_GO_RIGHT,
    ACTION_LUNGE,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_CAMERA, /* from here on, an action gives up its usual key to any other that wants it */
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FEED,
    ACTION_EDIT,
    ACTION_GUIDES,
    ACTION_SAVE,
    ACTION_SELECT,
    ACTION_ADD_BOWL,
    ACTION_ADD_OBSTACLE,
    ACTION_DELETE,
    ACTION_SPECIES,
    ACTION_MARK,
    ACTION_COUNT,
    ACTION_BACK = ACTION_COUNT, /* Esc and Enter, which cannot be bound to anything else */
    ACTION_ACCEPT,
    ACTION_NONE,
} Action;

typedef struct {
    KeyCode keys[ACTION_COUNT]; /* 0 for none */
} Bindings;

typedef struct {
    char text[16];
} KeyName;

Bindings bindings_of_layout(KeyLayout layout);
bool bindings_parse_key(const Field *field, KeyCode *code, Error *error);
/* Refuses a key with two actions. `places` says where each was set, if it is not the layout's. An
 * action that gives up its usual key gets a spare one. */
bool bindings_resolve_conflicts(Bindings *bindings, const SourceLocation places[ACTION_COUNT],
                                Error *error);

/* An arrow that is bound to nothing keeps its usual action. A key whose own character is bound to
 * nothing acts as its base key. */
Action bindings_action(const Bindings *bindings, KeyCode code);
/* As the screen shows it: "W", "Space", "▲". */
KeyName bindings_key_name(const Bindings *bindings, Action action);
/* Whether it is a step that goes on for as long as its key is held. */
bool action_repeats(Action action);
#endif
