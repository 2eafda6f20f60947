/* Loads a key script, and plays it back a tick at a time. */
#include "format/key_script.h"

#include <string.h>

#include "base/text.h"
#include "format/text/field.h"
#include "format/text/lines.h"
#include "world/snapshot.h"

enum { MAX_FILE_SIZE = 16 << 20 };

static const char *const ACTION_NAMES[] = {
    [SCRIPT_LEFT] = "left", [SCRIPT_RIGHT] = "right", [SCRIPT_CLIMB] = "climb",
    [SCRIPT_DIVE] = "dive", [SCRIPT_LUNGE] = "lunge", NULL};

static bool parse_event(char *line, SourceLocation location, ScriptEvent *event, Error *error)
{
    char *gap = strpbrk(lines_strip_comment(line), " \t");
    const char *action = gap ? text_trim(gap) : "";
    if (!gap || (action[0] != '+' && action[0] != '-'))
        return error_at(error, location,
                        "\"%.80s\" should look like \"1.5 +climb\" or \"2 -climb\"", line);
    *gap = '\0';

    float seconds = 0;
    int choice = 0;
    if (!field_float(&(Field){location, "the time", line}, 0, 100000, &seconds, error) ||
        !field_choice(&(Field){location, "the action", action + 1}, ACTION_NAMES, &choice, error))
        return false;
    *event = (ScriptEvent){lrint((double)seconds * TICK_RATE), location.line, (ScriptAction)choice,
                           action[0] == '+'};
    return true;
}

static int compare_by_time(const void *a, const void *b)
{
    const ScriptEvent *first = a;
    const ScriptEvent *second = b;
    if (first->tick != second->tick)
        return first->tick < second->tick ? -1 : 1;
    return first->line - second->line;
}

bool key_script_load(KeyScript *script, const char *path, Error *error)
{
    *script = (KeyScript){0};
    Lines lines;
    bool ok = lines_open(&lines, path, MAX_FILE_SIZE, error);
    for (char *line = NULL; ok && (line = lines_next(&lines));) {
        ScriptEvent event = {0};
        ok = parse_event(line, lines.location, &event, error);
        LIST_APPEND(script->events, event);
    }
    lines_close(&lines);
    if (script->events.count > 0)
        qsort(script->events.items, (size_t)script->events.count, sizeof(ScriptEvent),
              compare_by_time);
    return ok;
}

void key_script_release(KeyScript *script)
{
    free(script->events.items);
}

Intent key_script_intent(KeyScript *script, int64_t tick)
{
    /* A key that is pressed and released within one tick counts for that tick. */
    bool down[SCRIPT_ACTION_COUNT] = {false};
    while (script->next < script->events.count && script->events.items[script->next].tick <= tick) {
        const ScriptEvent *event = &script->events.items[script->next++];
        script->held[event->action] = event->pressed;
        down[event->action] |= event->pressed;
    }
    for (int action = 0; action < SCRIPT_ACTION_COUNT; action++)
        down[action] |= script->held[action];
    return (Intent){.turn = (float)(down[SCRIPT_LEFT] - down[SCRIPT_RIGHT]),
                    .climb = (float)(down[SCRIPT_CLIMB] - down[SCRIPT_DIVE]),
                    .lunge = down[SCRIPT_LUNGE]};
}
