/* format/key_script.h: keys pressed and released at given times, in lines like "1.5 +climb". */
#ifndef EELTANK_FORMAT_KEY_SCRIPT_H
#define EELTANK_FORMAT_KEY_SCRIPT_H
#include <stdint.h>

#include "base/error.h"
#include "base/memory.h"
#include "world/eel/intent.h"

typedef enum {
    SCRIPT_LEFT,
    SCRIPT_RIGHT,
    SCRIPT_CLIMB,
    SCRIPT_DIVE,
    SCRIPT_LUNGE,
    SCRIPT_ACTION_COUNT
} ScriptAction;

typedef struct {
    int64_t tick;
    int line;
    ScriptAction action;
    bool pressed;
} ScriptEvent;

typedef struct {
    LIST_OF(ScriptEvent) events; /* in order of time */
    int next;
    bool held[SCRIPT_ACTION_COUNT];
} KeyScript;

/* Release the script whether or not it loads. */
bool key_script_load(KeyScript *script, const char *path, Error *error);
void key_script_release(KeyScript *script);
/* What the keys ask for, going from this tick to the next. Ticks must come in order. */
Intent key_script_intent(KeyScript *script, int64_t tick);
#endif
