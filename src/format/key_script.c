#include "format/key_script.h"

#include <string.h>

#include "base/text.h"
#include "format/text/field.h"
#include "format/text/lines.h"
#include "world/snapshot.h"

enum { MAX_FILE_SIZE = 16 << 20 };

static bool read_step(char *line, SourceLocation place, ScriptEvent *step, Error *error)
{
    char *gap = strpbrk(lines_strip_comment(line), " \t");
    const char *action = gap ? text_trim(gap) : "";
    if (!gap || (action[0] != '+' && action[0] != '-'))
        return error_at(error, place, "\"%.80s\" should look like \"1.5 +climb\" or \"2 -climb\"",
                        line);
    *gap = '\0';

    float seconds = 0;
    int choice = 0;
    if (!field_float(&(Field){place, "the time", line}, 0, 100000, &seconds, error) ||
        !field_choice(&(Field){place, "the action", action + 1}, "left|right|climb|dive|lunge",
                      &choice, error))
        return false;
    *step = (ScriptEvent){lrint((double)seconds * TICK_RATE), place.line, (ScriptAction)choice,
                          action[0] == '+'};
    return true;
}

static int earlier_first(const void *a, const void *b)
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
    bool read = lines_open(&lines, path, MAX_FILE_SIZE, error);
    for (char *line = NULL; read && (line = lines_next(&lines));) {
        ScriptEvent step = {0};
        read = read_step(line, lines.location, &step, error);
        LIST_APPEND(script->events, step);
    }
    lines_close(&lines);
    if (script->events.count > 0)
        qsort(script->events.items, (size_t)script->events.count, sizeof(ScriptEvent),
              earlier_first);
    return read;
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
        const ScriptEvent *step = &script->events.items[script->next++];
        script->held[step->action] = step->pressed;
        down[step->action] |= step->pressed;
    }
    for (int action = 0; action < SCRIPT_ACTION_COUNT; action++)
        down[action] |= script->held[action];
    return (Intent){.turn = (float)(down[SCRIPT_LEFT] - down[SCRIPT_RIGHT]),
                    .climb = (float)(down[SCRIPT_CLIMB] - down[SCRIPT_DIVE]),
                    .lunge = down[SCRIPT_LUNGE]};
}
