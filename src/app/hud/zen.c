/* The HUD of zen mode, which needs only its help. */
#include "app/hud/hud.h"

const ModeHud HUD_ZEN = {.goal = ", or don't",
                         .tips = {COIL_TIP, "Nothing can hurt you, and more will come."}};
