/* world/mode/mode.h: the table that gives each mode of play its rules. */
#ifndef EELTANK_WORLD_MODE_MODE_H
#define EELTANK_WORLD_MODE_MODE_H
#include "world/mode/rules.h"

/* Returns a constant, never NULL. */
const ModeRules *mode_rules(Mode mode);

/* Returns the rules of the mode that the stage was made for. */
static inline const ModeRules *stage_rules(const Stage *stage)
{
    return mode_rules(stage->scene.mode);
}
#endif
