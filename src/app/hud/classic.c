/* The HUD of classic mode, which needs only its help. */
#include "app/hud/hud.h"

const ModeHud HUD_CLASSIC = {.tips = {HUNTING_TIPS}};
