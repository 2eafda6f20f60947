/* app/bindings.h: which key does what. */
#ifndef EELTANK_APP_BINDINGS_H
#define EELTANK_APP_BINDINGS_H
#include "term/keys.h"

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
    ACTION_COUNT,
    ACTION_BACK = ACTION_COUNT, /* Esc and Enter, which cannot be bound to anything else */
    ACTION_ACCEPT,
    ACTION_NONE,
} Action;

typedef struct {
    KeyCode keys[ACTION_COUNT];
} Bindings;

typedef struct {
    char text[16];
} KeyName;

Bindings bindings_standard(void);
Action bindings_action(const Bindings *bindings, KeyCode code);
/* As the screen shows it: "W", "Space", "▲". */
KeyName bindings_name(const Bindings *bindings, Action action);
#endif
