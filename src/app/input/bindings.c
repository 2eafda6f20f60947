/* The table of actions, and the lookups between keys and actions. */
#include "app/input/bindings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "base/utf8.h"

enum {
    MOVE = FLAG_STEERS | FLAG_DIRECTION | FLAG_REPEATS,
    ARROW = MOVE | FLAG_ARROW,
    LOOK = FLAG_MOVES_CAMERA | FLAG_REPEATS | FLAG_YIELDS_KEY,
};

/* The default keys are for qwerty, azerty, dvorak and vi. The first three of those layouts put the
 * four steering keys in the same position under the left hand. */
static const struct {
    const char *name;
    unsigned flags;
    KeyCode default_keys[LAYOUT_COUNT];
} ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", MOVE, {'a', 'q', 'a', 'a'}},
    [ACTION_RIGHT] = {"right", MOVE, {'d', 'd', 'e', 'd'}},
    [ACTION_CLIMB] = {"climb", MOVE, {'w', 'z', ',', 'w'}},
    [ACTION_DIVE] = {"dive", MOVE, {'s', 's', 'o', 's'}},
    [ACTION_GO_UP] = {"go_up", ARROW, {CODE_UP, CODE_UP, CODE_UP, 'k'}},
    [ACTION_GO_DOWN] = {"go_down", ARROW, {CODE_DOWN, CODE_DOWN, CODE_DOWN, 'j'}},
    [ACTION_GO_LEFT] = {"go_left", ARROW, {CODE_LEFT, CODE_LEFT, CODE_LEFT, 'h'}},
    [ACTION_GO_RIGHT] = {"go_right", ARROW, {CODE_RIGHT, CODE_RIGHT, CODE_RIGHT, 'l'}},
    [ACTION_LUNGE] = {"lunge", FLAG_STEERS, {' ', ' ', ' ', ' '}},
    [ACTION_PAUSE] = {"pause", 0, {'p', 'p', 'p', 'p'}},
    [ACTION_RESTART] = {"restart", 0, {'r', 'r', 'r', 'r'}},
    [ACTION_HELP] = {"help", 0, {'?', '?', '?', '?'}},
    [ACTION_QUIT] = {"quit", 0, {'q', 'x', 'x', 'q'}},
    [ACTION_CAMERA] = {"camera", FLAG_YIELDS_KEY, {'c', 'c', 'c', 'c'}},
    [ACTION_LOOK_UP] = {"look_up", LOOK, {'i', 'i', 'i', 'i'}},
    [ACTION_LOOK_DOWN] = {"look_down", LOOK, {'k', 'k', 'k', 'u'}},
    [ACTION_LOOK_LEFT] = {"look_left", LOOK, {'j', 'j', 'j', 'y'}},
    [ACTION_LOOK_RIGHT] = {"look_right", LOOK, {'l', 'l', 'l', 'o'}},
    [ACTION_ZOOM_IN] = {"zoom_in", LOOK, {'+', '+', '+', '+'}},
    [ACTION_ZOOM_OUT] = {"zoom_out", LOOK, {'-', '-', '-', '-'}},
    [ACTION_FEED] = {"feed", FLAG_YIELDS_KEY, {'f', 'f', 'f', 'f'}},
    [ACTION_EDIT] = {"edit", FLAG_YIELDS_KEY, {'e', 'e', 'u', 'e'}},
    [ACTION_GUIDES] = {"guides", FLAG_YIELDS_KEY, {'g', 'g', 'g', 'g'}},
    [ACTION_SAVE] = {"save", FLAG_YIELDS_KEY, {'v', 'v', 's', 'v'}},
    [ACTION_SELECT] = {"select", FLAG_YIELDS_KEY, {CODE_TAB, CODE_TAB, CODE_TAB, CODE_TAB}},
    [ACTION_ADD_BOWL] = {"add_bowl", FLAG_YIELDS_KEY, {'b', 'b', 'b', 'b'}},
    [ACTION_ADD_OBSTACLE] = {"add_obstacle", FLAG_YIELDS_KEY, {'o', 'o', 't', 't'}},
    [ACTION_DELETE] = {"delete", FLAG_YIELDS_KEY, {'x', 't', 'd', 'x'}},
    [ACTION_SPECIES] = {"species", FLAG_YIELDS_KEY, {'n', 'n', 'n', 'n'}},
    [ACTION_MARK] = {"mark", FLAG_YIELDS_KEY, {'m', 'm', 'm', 'm'}},
};

/* There are more spare keys than actions, so one is always free. */
static const char SPARE_KEYS[] = "1234567890abcdefghijklmnopqrstuvwxyz";

/* Keys that cannot be written as themselves, in a file or on the screen. */
static const struct {
    KeyCode code;
    const char *written, *shown;
} NAMED_KEYS[] = {
    {CODE_UP, "up", "▲"},       {CODE_DOWN, "down", "▼"}, {CODE_LEFT, "left", "◄"},
    {CODE_RIGHT, "right", "►"}, {' ', "space", "Space"},  {CODE_TAB, "tab", "Tab"},
};

const char *action_name(Action action)
{
    return ACTIONS[action].name;
}

bool action_has(Action action, ActionFlag flag)
{
    return action < ACTION_COUNT && (ACTIONS[action].flags & flag);
}

Bindings bindings_of_layout(KeyLayout layout)
{
    Bindings bindings;
    for (Action action = 0; action < ACTION_COUNT; action++)
        bindings.keys[action] = ACTIONS[action].default_keys[layout];
    return bindings;
}

static Action action_of(const Bindings *bindings, KeyCode code)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (code && bindings->keys[action] == code)
            return action;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (action_has(action, FLAG_ARROW) && ACTIONS[action].default_keys[LAYOUT_QWERTY] == code)
            return action;
    /* On most keyboards, = is the unshifted + key. */
    if (code == '=' && bindings->keys[ACTION_ZOOM_IN] == '+')
        return ACTION_ZOOM_IN;
    if (code == CODE_ERASE)
        return ACTION_DELETE;
    return code == CODE_ESCAPE ? ACTION_BACK : code == CODE_ENTER ? ACTION_ACCEPT : ACTION_NONE;
}

Action bindings_action(const Bindings *bindings, KeyCode code)
{
    const Action action = action_of(bindings, code_without_base(code));
    return action == ACTION_NONE ? action_of(bindings, code_base(code)) : action;
}

KeyName bindings_key_name(const Bindings *bindings, Action action)
{
    const KeyCode code = bindings->keys[action];
    KeyName name;
    utf8_copy(name.text, sizeof name.text, utf8_encode(code <= '~' ? utf8_upper(code) : code).text);
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].code == code)
            snprintf(name.text, sizeof name.text, "%s", NAMED_KEYS[i].shown);
    return name;
}

bool bindings_parse_key(const Field *field, KeyCode *code, Error *error)
{
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (strcasecmp(field->text, NAMED_KEYS[i].written) == 0) {
            *code = NAMED_KEYS[i].code;
            return true;
        }
    }
    const char *rest = field->text;
    *code = *rest ? utf8_lower(utf8_next(&rest)) : 0;
    return (!*rest && *code != ' ' && text_is_printable(*code)) ||
           field_error(field, error, "one character, or space, tab, up, down, left or right");
}

static KeyCode spare_key(const Bindings *bindings)
{
    const char *key = SPARE_KEYS;
    while (*key && bindings_action(bindings, (KeyCode)*key) != ACTION_NONE)
        key++;
    return (KeyCode)*key;
}

bool bindings_resolve_conflicts(Bindings *bindings, const SourceLocation locations[ACTION_COUNT],
                                Error *error)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Action other = 0; locations[action].name && other < ACTION_COUNT; other++) {
            if (other == action || bindings->keys[other] != bindings->keys[action])
                continue;
            if (!action_has(other, FLAG_YIELDS_KEY) || locations[other].name)
                return error_at(error, locations[action],
                                "%s is also the key for %s; give that another",
                                bindings_key_name(bindings, action).text, action_name(other));
            bindings->keys[other] = spare_key(bindings);
        }
    }
    return true;
}
