/* world/mode/list.h: the list of game modes, from which the enum, the names and the tables of rules
 * and HUDs are made (an X macro).
 *
 * To add a mode, append X(NAME, value, "name") with the next value, and then define
 * RULES_NAME in src/world/mode/name.c (see world/mode/rules.h) and HUD_NAME in src/app/hud/name.c
 * (see app/hud/hud.h). Recordings and scenes store modes, so no released row may change. A
 * recording of a new mode gets the next version of the format by itself. */
#ifndef EELTANK_WORLD_MODE_LIST_H
#define EELTANK_WORLD_MODE_LIST_H

#define MODE_LIST(X)         \
    X(CLASSIC, 0, "classic") \
    X(RUN, 1, "run")         \
    X(ZEN, 2, "zen")         \
    X(WATCH, 3, "watch")     \
    X(RACE, 4, "race")       \
    X(ARENA, 5, "arena")

#define AS_ENUMERATOR(id, value, name) MODE_##id = (value),
typedef enum { MODE_LIST(AS_ENUMERATOR) MODE_COUNT } Mode;
#undef AS_ENUMERATOR

/* The name of each mode in scenes and for --mode. The array ends with NULL. */
extern const char *const MODE_NAMES[];
#endif
