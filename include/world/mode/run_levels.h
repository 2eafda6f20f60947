/* world/mode/run_levels.h: what each level of a run holds. Levels count from 0. Those beyond the
 * last repeat the table, with more hazards and faster prey. */
#ifndef EELTANK_WORLD_MODE_RUN_LEVELS_H
#define EELTANK_WORLD_MODE_RUN_LEVELS_H
#include "world/snapshot.h"

enum { RUN_LEVEL_COUNT = 12, RUN_LEVELS_PER_PLACE = 4 };

typedef struct {
    /* The fish to catch. It is 0 in a level that ends when its hunter is beaten. */
    int quota;
    int groups[PREY_KIND_COUNT]; /* The shoals, or lone fish, of each kind that are kept up. */
    int rivals;
    int extra_jellyfish;      /* These come on top of the count in HAZARD_TYPES. */
    float haste;              /* A relative change to the speed of prey: 0 is none. */
    const char *brief, *full; /* These say what is new, in at most 38 and 76 characters. */
} RunLevel;

RunLevel run_level(int level);
/* Returns the variant of the hunter that ends the level's place. */
int run_level_hunter(int level);
const char *run_level_announcement(int level, bool brief);
#endif
