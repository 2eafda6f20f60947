/* The rules of watch mode: the tank is an aquarium, in which nothing is hunted. */
#include "world/mode/rules.h"

const ModeRules RULES_WATCH = {.ambient = true};
