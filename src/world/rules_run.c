#include "world/world.h"

const Rules RULES_RUN = {.hunting = true};
