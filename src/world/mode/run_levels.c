/* The table of the levels of a run. */
#include "world/mode/run_levels.h"

enum { MAX_EXTRA_JELLYFISH = 4 };

/* clang-format off */
#define PREY(shoals, strays, gold, divers, puffers)                                   \
    {[PREY_SHOAL] = (shoals), [PREY_STRAY] = (strays), [PREY_GOLD] = (gold),          \
     [PREY_DIVER] = (divers), [PREY_PUFFER] = (puffers)}

static const RunLevel LEVELS[RUN_LEVEL_COUNT] = {
    {16, PREY(2, 1, 0, 0, 0),
     .brief = "Swim round a shoal to catch it",
     .full = "Swim round a shoal and meet your own body. All inside is yours."},
    {25, PREY(3, 1, 0, 0, 0),
     .brief = "Jellyfish cut your tail off",
     .full = "A bright jellyfish cuts your tail off. Pass over it, or dare to coil it."},
    {26, PREY(3, 1, 1, 0, 0),
     .brief = "Gold fish soon leave: lunge",
     .full = "A gold fish is a feast, but it soon leaves. Lunge at it."},
    {0,  PREY(2, 1, 0, 0, 0),
     .brief = "The pike: dodge, then coil it",
     .full = "The pike charges. Change depth to dodge, then coil it while it is stunned."},

    {28, PREY(1, 1, 1, 2, 0),
     .brief = "Divers change depth: follow them",
     .full = "These shoals dive away once, and then are tired. Follow them."},
    {25, PREY(3, 1, 0, 0, 1),
     .brief = "Puffers need a wide loop",
     .full = "Only a wide loop holds a puffer. Keep your head off the hook."},
    {25, PREY(4, 1, 0, 0, 0), .rivals = 1,
     .brief = "A rival: lunge to cut its tail",
     .full = "A green rival steals your shoals. Lunge through its tail to cut it short."},
    {0,  PREY(2, 1, 0, 0, 0),
     .brief = "The octopus: leave its ring, coil it",
     .full = "The octopus strikes all round. Get clear, then coil it while it rests."},

    {40, PREY(5, 1, 0, 0, 0),
     .brief = "Drive two shoals into one coil",
     .full = "Shoals back away from your head. Drive two together for one great coil."},
    {30, PREY(2, 1, 1, 1, 0),
     .brief = "A bloom of jellyfish",
     .full = "A bloom of jellyfish. Each one that you coil clears the water for a while."},
    {30, PREY(1, 1, 1, 2, 1), .haste = 0.25f,
     .brief = "Fast fish, and two hooks",
     .full = "The fish are fast here, and two hooks follow them. Grow long for the shark."},
    {0,  PREY(3, 1, 1, 0, 0),
     .brief = "The shark strikes twice",
     .full = "The shark charges, follows you, and thrashes. Only then can you coil it."},
};
/* clang-format on */

RunLevel run_level(int level)
{
    RunLevel row = LEVELS[level % RUN_LEVEL_COUNT];
    const int lap = level / RUN_LEVEL_COUNT;
    if (lap == 0)
        return row;
    row.extra_jellyfish = int_min(2 * lap, MAX_EXTRA_JELLYFISH);
    row.haste += 0.25f;
    if (level % RUN_LEVEL_COUNT == 0) {
        row.brief = "Swim on, for as long as you can";
        row.full = "You have won. Swim on for as long as you can: hunger only grows.";
    }
    return row;
}

int run_level_hunter(int level)
{
    return level / RUN_LEVELS_PER_PLACE % HUNTER_VARIANTS;
}

const char *run_level_announcement(int level, bool brief)
{
    const RunLevel row = run_level(level);
    return brief ? row.brief : row.full;
}
