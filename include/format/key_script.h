/* format/key_script.h: scripted input for --keys: key presses and releases at given times, in lines
 * such as "1.5 +climb". */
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
    LIST_OF(ScriptEvent) events; /* The events are sorted by time. */
    /* The index of the first event that has not been applied. */
    int next;
    bool held[SCRIPT_ACTION_COUNT];
} KeyScript;

/* The caller releases the script even if loading fails. */
bool key_script_load(KeyScript *script, const char *path, Error *error);
void key_script_release(KeyScript *script);
/* Returns the input for the step from `tick` to the next tick. Calls must be in order of tick. */
Intent key_script_intent(KeyScript *script, int64_t tick);
#endif
