/* app/input/bindings.h: key bindings, which map a key to an Action. */
#ifndef EELTANK_APP_INPUT_BINDINGS_H
#define EELTANK_APP_INPUT_BINDINGS_H
#include "format/text/field.h"
#include "term/input/keys.h"

typedef enum { LAYOUT_QWERTY, LAYOUT_AZERTY, LAYOUT_DVORAK, LAYOUT_VI, LAYOUT_COUNT } KeyLayout;
static const char *const LAYOUT_NAMES[] = {[LAYOUT_QWERTY] = "qwerty",
                                           [LAYOUT_AZERTY] = "azerty",
                                           [LAYOUT_DVORAK] = "dvorak",
                                           [LAYOUT_VI] = "vi",
                                           NULL};

/* Each action below ACTION_COUNT has a row in bindings.c, with its name, flags and default keys.
 * Help panels list ranges of actions, so related ones stay together. */
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CLIMB,
    ACTION_DIVE,
    ACTION_GO_UP, /* The four ACTION_GO_* swim toward a side of the screen. */
    ACTION_GO_DOWN,
    ACTION_GO_LEFT,
    ACTION_GO_RIGHT,
    ACTION_LUNGE,
    ACTION_PAUSE,
    ACTION_RESTART,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_CAMERA,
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
    ACTION_BACK = ACTION_COUNT, /* Esc and Enter cannot be rebound. */
    ACTION_ACCEPT,
    ACTION_NONE,
} Action;

typedef enum {
    FLAG_STEERS = 1 << 0,       /* It turns, climbs, dives or lunges. */
    FLAG_DIRECTION = 1 << 1,    /* It steers, and is not the lunge. */
    FLAG_ARROW = 1 << 2,        /* It swims toward a side of the screen. */
    FLAG_MOVES_CAMERA = 1 << 3, /* It turns or zooms the camera. */
    FLAG_REPEATS = 1 << 4,      /* It happens again at each auto-repeat of a held key. */
    FLAG_YIELDS_KEY = 1 << 5,   /* It gives up its default key to an action that is bound to it. */
} ActionFlag;

typedef struct {
    KeyCode keys[ACTION_COUNT]; /* The key of each action; 0 if it has none. */
} Bindings;

typedef struct {
    char text[16];
} KeyName;

/* Returns the name that the [keys] section of config.ini uses, for an action that can be bound. */
const char *action_name(Action action);
bool action_has(Action action, ActionFlag flag);

Bindings bindings_of_layout(KeyLayout layout);
/* Parses a key as config.ini writes it: one character, or a name such as "space". */
bool bindings_parse_key(const Field *field, KeyCode *code, Error *error);
/* Fails if a key has two actions. `locations` says where each binding was set, and is zeroed for a
 * layout's default. An action with FLAG_YIELDS_KEY is moved to a spare key instead. */
bool bindings_resolve_conflicts(Bindings *bindings, const SourceLocation locations[ACTION_COUNT],
                                Error *error);

/* Returns the action of a key, or ACTION_NONE. An unbound arrow key keeps its default action. A key
 * whose own character is unbound acts as its base key. */
Action bindings_action(const Bindings *bindings, KeyCode code);
/* Returns the name of the action's key as it is displayed: "W", "Space", "▲". */
KeyName bindings_key_name(const Bindings *bindings, Action action);

#endif
