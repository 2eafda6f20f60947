/* world/eel/intent.h: one tick's input to an eel. Players, bots and network clients all steer
 * through it. */
#ifndef EELTANK_WORLD_EEL_INTENT_H
#define EELTANK_WORLD_EEL_INTENT_H
#include <stdbool.h>

#include "base/maths.h"

typedef struct {
    float turn; /* From -1, hard right, to 1, hard left. */
    /* From -1, the steepest dive, to 1, the steepest climb. At 0 the eel levels out. In lanes,
     * a value beyond a half, after a tick in which it was not, moves one lane. */
    float climb;
    bool lunge;
} Intent;
#endif
