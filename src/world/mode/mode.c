/* The tables of the modes' names and rules, which are made from world/mode/list.h. */
#include "world/mode/mode.h"

#define AS_NAME(id, value, name) [value] = (name),
const char *const MODE_NAMES[] = {MODE_LIST(AS_NAME) NULL};

#define AS_DECLARATION(id, value, name) extern const ModeRules RULES_##id;
MODE_LIST(AS_DECLARATION)

const ModeRules *mode_rules(Mode mode)
{
#define AS_ROW(id, value, name) [value] = &RULES_##id,
    static const ModeRules *const all[] = {MODE_LIST(AS_ROW)};
    return all[mode];
}
