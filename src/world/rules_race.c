#include "world/world.h"

const Rules RULES_RACE = {.hunting = true};
