/* draw/creature/hazards.h: the table that says how each kind of hazard looks, in pixels and in
 * ASCII. world/prop/hazard_types.h says how to add one. */
#ifndef EELTANK_DRAW_CREATURE_HAZARDS_H
#define EELTANK_DRAW_CREATURE_HAZARDS_H
#include "world/prop/hazard_types.h"

typedef struct HazardFigure HazardFigure;

typedef struct {
    const char *rows[3];
    const char *small; /* This is drawn where there is room for only one row. */
} HazardSprite;

typedef struct {
    void (*build_mesh)(const HazardFigure *figure);
    bool silver; /* A spectator sees it in silver. A player sees every hazard in violet. */
    HazardSprite clear, threatening; /* The first is for a hazard that the eel will miss. */
} HazardLook;

/* The table has a row for each PropKind, which is zero if the prop is not a hazard. */
extern const HazardLook HAZARD_LOOKS[];
#endif
