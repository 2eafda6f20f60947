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

const char *hud_hurt_name(EventKind kind)
{
    static const char *const names[EVENT_KIND_COUNT] = {[EVENT_STING] = "Stung",
                                                        [EVENT_HOOKED] = "Hooked",
                                                        [EVENT_STARVED] = "Starved",
                                                        [EVENT_SEVERED] = "Cut",
                                                        [EVENT_MAULED] = "Mauled"};
    return names[kind];
}

const Prop *hud_find_hunter(const Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->props.count; i++)
        if (snapshot->props.items[i].kind == PROP_HUNTER)
            return &snapshot->props.items[i];
    return NULL;
}
