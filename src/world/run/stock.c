/* Holds the table of how each kind of prey arrives, and restocks a level by it. */
#include "world/run/stock.h"

#include "world/coil/lanes.h"
#include "world/coil/length.h"
#include "world/coil/prey.h"
#include "world/mode/run_levels.h"

enum { STRAYS_WHILE_SHORT = 2 };

typedef struct {
    int size;    /* The fish in a group. */
    float delay; /* The seconds before a missing group arrives. */
    bool late;   /* The level begins without it. */
    /* It arrives in the eel's lane. The others never do, so that staying in one lane starves. */
    bool near;
} Arrival;

static const Arrival ARRIVALS[PREY_KIND_COUNT] = {
    [PREY_SHOAL] = {.size = SHOAL_SIZE, .delay = 1.5f},
    [PREY_DIVER] = {.size = SHOAL_SIZE + 1, .delay = 1.5f},
    [PREY_STRAY] = {.size = 1, .delay = 4, .near = true},
    [PREY_GOLD] = {.size = 1, .delay = 10, .late = true},
    [PREY_PUFFER] = {.size = 1, .delay = 6},
};

static CoilModifiers modifiers_of(const World *world)
{
    return perks_modifiers(world->eels.items[0].pose.perks);
}

int stock_count(const World *world, PreyKind kind)
{
    int count = 0;
    for (int i = 0; i < world->shoal->fish.count; i++)
        count += world->shoal->fish.items[i].pose.kind == kind;
    return count;
}

int stock_group_size(const World *world, PreyKind kind)
{
    const int size = ARRIVALS[kind].size;
    return size > 1 ? (int)lrintf(modified((float)size, modifiers_of(world).shoal_size)) : size;
}

static int groups_wanted(const World *world, PreyKind kind)
{
    const int groups = run_level(world->match.level).groups[kind];
    if (kind == PREY_GOLD)
        return groups + modifiers_of(world).extra_gold;
    /* An eel that is too short to coil must always have something to bite. */
    if (kind == PREY_STRAY && world->eels.items[0].pose.length < COIL_SHORT_LENGTH)
        return int_max(groups, STRAYS_WHILE_SHORT);
    return groups;
}

/* Returns the lane with the fewest prey, other than `avoided`. */
static int emptiest_lane(const World *world, int avoided)
{
    int counts[LANE_COUNT] = {0};
    for (int i = 0; i < world->shoal->fish.count; i++) {
        const FishPose *fish = &world->shoal->fish.items[i].pose;
        counts[lane_at(world->stage, fish->position.y)] += fish->kind != PREY_PLAIN;
    }
    int best = NOT_FOUND;
    for (int lane = 0; lane < LANE_COUNT; lane++)
        if (lane != avoided && (best == NOT_FOUND || counts[lane] < counts[best]))
            best = lane;
    return best;
}

static void add_group(World *world, PreyKind kind, bool during_play)
{
    const int own = world->eels.items[0].head.lane;
    const int lane =
        ARRIVALS[kind].near ? own : emptiest_lane(world, during_play ? own : NOT_FOUND);
    prey_add(world, (PreySpawn){kind, stock_group_size(world, kind), lane, .dropped = during_play,
                                .haste = run_level(world->match.level).haste});
}

void stock_fill(World *world)
{
    for (PreyKind kind = PREY_SHOAL; kind < PREY_KIND_COUNT; kind++)
        for (int i = 0; !ARRIVALS[kind].late && i < groups_wanted(world, kind); i++)
            add_group(world, kind, false);
}

void stock_step(Stock *stock, World *world)
{
    for (PreyKind kind = PREY_SHOAL; kind < PREY_KIND_COUNT; kind++) {
        const int size = stock_group_size(world, kind);
        const int missing = groups_wanted(world, kind) * size - stock_count(world, kind);
        int *ticks = &stock->missing_ticks[kind];
        *ticks = 2 * missing > size ? *ticks + 1 : 0;
        if (*ticks >= seconds_to_ticks(ARRIVALS[kind].delay)) {
            add_group(world, kind, true);
            *ticks = 0;
        }
    }
}
