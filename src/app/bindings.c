#include "app/bindings.h"

#include <stdio.h>

Bindings bindings_standard(void)
{
    return (Bindings){
        {'a', 'd', 'w', 's', CODE_UP, CODE_DOWN, CODE_LEFT, CODE_RIGHT, ' ', 'p', 'r', '?', 'q'}};
}

Action bindings_action(const Bindings *bindings, KeyCode code)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (bindings->keys[action] == code)
            return action;
    return code == CODE_ESCAPE ? ACTION_BACK : code == CODE_ENTER ? ACTION_ACCEPT : ACTION_NONE;
}

KeyName bindings_name(const Bindings *bindings, Action action)
{
    static const char *const arrows[] = {"▲", "▼", "►", "◄"};
    const KeyCode code = bindings->keys[action];
    const char letter[] = {(char)(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code), '\0'};
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s",
             code >= CODE_UP ? arrows[code - CODE_UP]
             : code == ' '   ? "Space"
                             : letter);
    return name;
}
