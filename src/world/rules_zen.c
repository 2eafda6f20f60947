#include "world/world.h"

const Rules RULES_ZEN = {.hunting = true};
