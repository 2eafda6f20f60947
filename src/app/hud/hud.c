/* The table of the modes' HUDs, which is made from world/mode/list.h. */
#include "app/hud/hud.h"

const ModeHud *mode_hud(Mode mode)
{
#define AS_ROW(id, value, name) [value] = &HUD_##id,
    static const ModeHud *const all[] = {MODE_LIST(AS_ROW)};
    return all[mode];
}

const ModeHud *hud_of(const Stage *stage, const Snapshot *snapshot)
{
    static const ModeHud empty = {0};
    const ModeHud *hud = mode_hud(stage->scene.mode);
    return hud->eel_count == 0 || hud->eel_count == snapshot->eels.count ? hud : &empty;
}

Title hud_title(const Stage *stage, const Snapshot *snapshot)
{
    const ModeHud *hud = hud_of(stage, snapshot);
    return hud->title ? hud->title(snapshot) : (Title){""};
}
