/* world/mode/run_levels.h: the tanks of a run. Each has one thing more than the last. */
#ifndef EELTANK_WORLD_MODE_RUN_LEVELS_H
#define EELTANK_WORLD_MODE_RUN_LEVELS_H
#include "world/scene.h"

typedef enum {
    RUNG_FIRST,
    RUNG_WARINESS,
    RUNG_SHOAL,
    RUNG_ROCKS,
    RUNG_JELLYFISH,
    RUNG_HOOK,
    RUNG_RIVAL,
    RUNG_SPEED,
    RUNG_HUNGER,
} Rung;

/* What the tank of that level adds. In the end it is always hunger, so no run lasts for ever. */
Rung ladder_rung(int level);
/* How often that has been added, up to and with the tank of that level. */
int ladder_count(Rung rung, int level);
/* Tells a player what is new: in at most 38 letters if it must be `brief`, and otherwise 76. */
const char *ladder_news(int level, bool brief);
/* Makes a scene as hard as that level is. It must have prey. */
void ladder_dress(Scene *scene, int level);
#endif
