#include "app/input/bindings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "base/utf8.h"

#define CAMERA_KEYS 'c', 'i', 'k', 'j', 'l', '+', '-'
#define ARROWS CODE_UP, CODE_DOWN, CODE_LEFT, CODE_RIGHT

/* The first three keep the four steering keys in the same place under the left hand. */
/* clang-format off */
static const Bindings LAYOUTS[] = {
    [LAYOUT_QWERTY] = {{'a', 'd', 'w', 's', ARROWS, ' ', 'p', 'r', '?', 'q', CAMERA_KEYS,
                        'f', 'e', 'g', 'v', CODE_TAB, 'b', 'o', 'x', 'n', 'm'}},
    [LAYOUT_AZERTY] = {{'q', 'd', 'z', 's', ARROWS, ' ', 'p', 'r', '?', 'x', CAMERA_KEYS,
                        'f', 'e', 'g', 'v', CODE_TAB, 'b', 'o', 't', 'n', 'm'}},
    [LAYOUT_DVORAK] = {{'a', 'e', ',', 'o', ARROWS, ' ', 'p', 'r', '?', 'x', CAMERA_KEYS,
                        'f', 'u', 'g', 's', CODE_TAB, 'b', 't', 'd', 'n', 'm'}},
    [LAYOUT_VI]     = {{'a', 'd', 'w', 's', 'k', 'j', 'h', 'l', ' ', 'p', 'r', '?', 'q',
                        'c', 'i', 'u', 'y', 'o', '+', '-',
                        'f', 'e', 'g', 'v', CODE_TAB, 'b', 't', 'x', 'n', 'm'}},
};
/* clang-format on */

/* There are more of them than actions, so one is always free. */
static const char SPARE_KEYS[] = "1234567890abcdefghijklmnopqrstuvwxyz";

/* Keys that cannot be written as themselves, in a file or on the screen. */
static const struct {
    KeyCode code;
    const char *written, *shown;
} NAMED[] = {
    {CODE_UP, "up", "▲"},       {CODE_DOWN, "down", "▼"}, {CODE_LEFT, "left", "◄"},
    {CODE_RIGHT, "right", "►"}, {' ', "space", "Space"},  {CODE_TAB, "tab", "Tab"},
};

Bindings bindings_of_layout(KeyLayout layout)
{
    return LAYOUTS[layout];
}

static Action action_of(const Bindings *bindings, KeyCode code)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (code && bindings->keys[action] == code)
            return action;
    for (Action action = ACTION_GO_UP; action <= ACTION_GO_RIGHT; action++)
        if (LAYOUTS[LAYOUT_QWERTY].keys[action] == code)
            return action;
    /* It shares a key with +, on most keyboards. */
    if (code == '=' && bindings->keys[ACTION_ZOOM_IN] == '+')
        return ACTION_ZOOM_IN;
    if (code == CODE_DELETE)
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
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (NAMED[i].code == code)
            snprintf(name.text, sizeof name.text, "%s", NAMED[i].shown);
    return name;
}

bool bindings_parse_key(const Field *field, KeyCode *code, Error *error)
{
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (strcasecmp(field->text, NAMED[i].written) == 0) {
            *code = NAMED[i].code;
            return true;
        }
    }
    const char *rest = field->text;
    *code = *rest ? utf8_lower(utf8_next(&rest)) : 0;
    return (!*rest && *code != ' ' && text_is_printable(*code)) ||
           field_error(field, error, "one character, or space, tab, up, down, left or right");
}

bool action_repeats(Action action)
{
    return action <= ACTION_GO_RIGHT || (action >= ACTION_LOOK_UP && action <= ACTION_ZOOM_OUT);
}

static KeyCode spare_key(const Bindings *bindings)
{
    const char *key = SPARE_KEYS;
    while (*key && bindings_action(bindings, (KeyCode)*key) != ACTION_NONE)
        key++;
    return (KeyCode)*key;
}

bool bindings_resolve_conflicts(Bindings *bindings, const SourceLocation places[ACTION_COUNT],
                                Error *error)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Action other = 0; places[action].name && other < ACTION_COUNT; other++) {
            char name[CHOICE_SIZE];
            if (other == action || bindings->keys[other] != bindings->keys[action])
                continue;
            if (other >= ACTION_CAMERA && !places[other].name)
                bindings->keys[other] = spare_key(bindings);
            else if (field_choice_name(ACTION_NAMES, (int)other, name))
                return error_at(error, places[action],
                                "%s is also the key for %s; give that another",
                                bindings_key_name(bindings, action).text, name);
        }
    }
    return true;
}
