/* The HUD of watch mode, which needs only its help. */
#include "app/hud/hud.h"

const ModeHud HUD_WATCH = {.tips = {HUNTING_TIPS}};
