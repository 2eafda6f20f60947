/* The HUD of zen mode, which needs only its help. */
#include "app/hud/hud.h"

const ModeHud HUD_ZEN = {.goal = ", or don't",
                         .tips = {HUNTING_TIPS, "Nothing can hurt you, and more will come."}};
