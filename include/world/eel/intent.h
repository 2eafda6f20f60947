/* world/eel/intent.h: all that may be asked of an eel in one tick, by a player or a pilot alike. */
#ifndef EELTANK_WORLD_EEL_INTENT_H
#define EELTANK_WORLD_EEL_INTENT_H
#include <stdbool.h>

#include "base/maths.h"

typedef struct {
    float turn;  /* from -1, hard right, to 1, hard left */
    float climb; /* from -1, the steepest dive, to 1, the steepest climb; at 0 it levels out */
    bool lunge;
} Intent;
#endif
