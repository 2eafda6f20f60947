#include "world/mode/arena.h"

#include <stdio.h>
#include <string.h>

#include "world/eel/autopilot.h"
#include "world/mode/restock.h"
#include "world/spawn.h"

enum {
    MOST_FALLING = 6,   /* fish that are being tipped in at once */
    TIPPING_TICKS = 15, /* from one to the next */
    ROOMY = 5,          /* eels that can grow to their full length; any more share that growth */
    MOST_ROUNDS = 1000000,
};

static const char BOT_PREFIX[] = "bot", UNNAMED_PREFIX[] = "player";

typedef struct {
    bool taken;     /* by a person */
    bool fresh;     /* and the eel has yet to be made theirs */
    bool autopilot; /* The pilot steers for the person, who is away. */
    char name[NAME_SIZE];
    Intent intent;
    Autopilot pilot;
    int64_t scored_at; /* a tick: of equal scores, the one that was reached first leads */
} Contender;

typedef struct {
    Contender contenders[MAX_EELS];
    int stock;    /* of prey, for the scene's own count of eels */
    int interval; /* ticks left of it */
    bool started, restart;
    IncomingFish falling[MOST_FALLING]; /* oldest first */
    int falling_count;
} Arena;

/* None is red, or the blue of water. The first are the easiest to tell apart. */
static Vec3 color_of(const Scene *scene, int eel)
{
    static const unsigned long colors[] = {
        0xffc814, 0xb480ff, 0x38e8a0, 0xf8f8f8, 0x38d8ff, 0xff8cd8, 0x80e020, 0xff9030,
        0x909cb0, 0x20a040, 0xf8f090, 0xd838f0, 0xb08858, 0x18a0a0, 0xb8f0e0, 0x7888ff};
    return eel == 0 ? scene->eel.color : vec3_rgb(colors[eel % COUNT_OF(colors)]);
}

/* With letters, as a number would be taken for its score: A to Z, and then AA and so on. */
static void name_by_place(char name[NAME_SIZE], const char *prefix, int eel)
{
    const char letters[] = {(char)('A' + eel / 26 - 1), (char)('A' + eel % 26), '\0'};
    snprintf(name, NAME_SIZE, "%s %s", prefix, letters + (eel < 26));
}

static int count_places(const Scene *scene)
{
    return int_max(scene->arena.slots, scene->eel.count);
}

/* Enough for every person to keep their number, and so their colour. */
static int count_eels_needed(const World *world)
{
    const Arena *arena = world->mode_state;
    int count = MAX_EELS;
    while (count > world->stage->scene.eel.count && !arena->contenders[count - 1].taken)
        count--;
    return count;
}

static void add_eel(World *world, Vec3 position, float yaw)
{
    const Scene *scene = &world->stage->scene;
    const int number = world->eels.count;
    Contender *contender = &((Arena *)world->mode_state)->contenders[number];
    Eel eel = eel_create(scene, 0);
    eel.pose.color = color_of(scene, number);
    eel_place(&eel, world->stage, position, yaw);
    LIST_APPEND(world->eels, eel);
    contender->pilot = autopilot_create(world->stage, number);
    contender->fresh = true;
}

/* They start nose to tail round an oval, on two levels, and a step further on in each round. */
static void line_up(World *world)
{
    const Stage *stage = world->stage;
    const int count = count_eels_needed(world);
    while (world->eels.count > 0)
        eel_destroy(&world->eels.items[--world->eels.count]);
    for (int i = 0; i < count; i++) {
        const float angle = TAU * (0.1f + (float)((i + world->match.level) % count) / (float)count);
        const Vec3 out = vec3_heading(angle, 0);
        const Vec3 position =
            vec3(stage->size.x * (0.5f + 0.3f * out.x), stage->surface * (i % 2 ? 0.5f : 0.72f),
                 stage->size.z * (0.5f + 0.3f * out.z));
        add_eel(world, position, wrap_angle(angle + 0.6f * PI));
    }
    world_separate_eels(world);
}

static void open_round(World *world, int round)
{
    const ArenaSettings *settings = &world->stage->scene.arena;
    Arena *arena = world->mode_state;
    world->match = (MatchState){.prey_left = world->match.prey_left,
                                .level = round % MOST_ROUNDS,
                                .clock = seconds_to_ticks(settings->round),
                                .countdown = settings->countdown * TICK_RATE};
    world->events.count = 0; /* they may be of eels that are gone */
    arena->started = arena->restart = false;
    line_up(world);
}

static void welcome(World *world, Arena *arena)
{
    Rng rng = rng_seeded(world->tick * INT32_MAX + world->stage->seed, STREAM_EELS);
    while (world->eels.count < count_eels_needed(world)) {
        const Vec3 place = spawn_open_position(world, &rng);
        add_eel(world, place, vec3_yaw(vec3_sub(stage_centre(world->stage), place)));
    }
    for (int i = 0; i < world->eels.count; i++) {
        Contender *contender = &arena->contenders[i];
        EelPose *pose = &world->eels.items[i].pose;
        memcpy(pose->name, contender->name, NAME_SIZE);
        if (contender->fresh) {
            pose->eaten = pose->score = 0;
            contender->scored_at = world->tick;
        }
        contender->fresh = false;
    }
}

static bool is_ahead(const World *world, int one, int other)
{
    const Contender *contenders = ((const Arena *)world->mode_state)->contenders;
    const int margin = world->eels.items[one].pose.score - world->eels.items[other].pose.score;
    const int64_t sooner = contenders[other].scored_at - contenders[one].scored_at;
    return margin != 0 ? margin > 0 : sooner != 0 ? sooner > 0 : one < other;
}

static void rank(World *world)
{
    for (int i = 0; i < world->eels.count; i++) {
        world->eels.items[i].pose.place = 1;
        for (int other = 0; other < world->eels.count; other++)
            world->eels.items[i].pose.place += is_ahead(world, other, i);
    }
}

static void reward(World *world, Arena *arena)
{
    const Scene *scene = &world->stage->scene;
    const float share = float_min((float)ROOMY / (float)world->eels.count, 1);
    for (int i = 0; i < world->eels.count; i++) {
        Eel *eel = &world->eels.items[i];
        if (eel->pose.score != eel->pose.eaten)
            arena->contenders[i].scored_at = world->tick;
        eel->pose.score = eel->pose.eaten;
        eel->base_length =
            mix((float)scene->eel.segments, restock_eel_length(scene, eel->pose.score), share);
    }
}

/* Every two eels beyond the scene's own count add a fish to the stock. */
static void restock(World *world, Arena *arena)
{
    const int wanted = arena->stock + (world->eels.count - world->stage->scene.eel.count) / 2;
    int kept = 0;
    for (int i = 0; i < arena->falling_count; i++) {
        restock_step(&arena->falling[i], world, 0);
        if (arena->falling[i].ticks_left > 0)
            arena->falling[kept++] = arena->falling[i];
    }
    if (kept < MOST_FALLING && world->tick % TIPPING_TICKS == 0) {
        arena->falling[kept] = (IncomingFish){0};
        restock_step(&arena->falling[kept], world, wanted - kept);
        kept += arena->falling[kept].ticks_left > 0;
    }
    arena->falling_count = kept;
}

static void announce(World *world, EventKind kind)
{
    world_emit(world, kind, NOT_FOUND, stage_centre(world->stage));
}

static void close_round(World *world, Arena *arena)
{
    world->match.state = STATE_WON;
    arena->interval = seconds_to_ticks(world->stage->scene.arena.interval);
    for (int i = 0; i < world->eels.count; i++)
        if (world->eels.items[i].pose.place == 1)
            world_emit(world, EVENT_VICTORY, i, world->eels.items[i].head.position);
}

static void keep_time(World *world, Arena *arena)
{
    MatchState *tally = &world->match;
    if (!arena->started) {
        arena->started = tally->countdown == 0;
        if (tally->countdown % TICK_RATE == 0)
            announce(world, arena->started ? EVENT_START : EVENT_WARNING);
    } else if (--tally->clock == 0) {
        close_round(world, arena);
    } else if (tally->clock <= ARENA_LAST_SECONDS * TICK_RATE && tally->clock % TICK_RATE == 0) {
        announce(world, EVENT_WARNING);
    }
}

static void judge(World *world)
{
    Arena *arena = world->mode_state;
    const MatchState *tally = &world->match;
    if (arena->restart || (tally->state == STATE_WON && --arena->interval == 0))
        open_round(world, tally->level + (tally->state == STATE_WON));
    welcome(world, arena);
    restock(world, arena);
    if (tally->state == STATE_PLAYING)
        reward(world, arena);
    rank(world);
    if (tally->state == STATE_PLAYING)
        keep_time(world, arena);
}

static void dress(Scene *scene, int level, int32_t seed)
{
    (void)level, (void)seed;
    restock_configure(scene);
    scene->eel.count = int_max(scene->eel.count, 1);
}

static void begin(World *world)
{
    Arena *arena = world->mode_state;
    arena->stock = world->match.prey_left;
    for (int i = 0; i < MAX_EELS; i++)
        arena_remove_player(world, i);
    /* In a tank that is not shared, the first eel is the player's. */
    memcpy(arena->contenders[0].name, world->eels.items[0].pose.name, NAME_SIZE);
    open_round(world, 0);
    welcome(world, arena);
    rank(world);
    keep_time(world, arena);
}

static Intent drive(void *memory, const Stage *stage, const Snapshot *moment, int eel)
{
    Contender *contender = &((Arena *)memory)->contenders[eel];
    const bool by_hand = contender->taken && !contender->autopilot;
    return by_hand ? contender->intent : autopilot_steer(&contender->pilot, stage, moment);
}

/* They will land in this order, and so be given ids in it. */
static void capture(const World *world, Snapshot *moment)
{
    const Arena *arena = world->mode_state;
    for (int i = 0; i < arena->falling_count; i++) {
        restock_snapshot(&arena->falling[i], world, moment);
        moment->fish.items[moment->fish.count - 1].id += i;
    }
}

const ModeRules RULES_ARENA = {.state_size = sizeof(Arena),
                               .hunting = true,
                               .configure = dress,
                               .begin = begin,
                               .steer_bot = drive,
                               .after_tick = judge,
                               .snapshot = capture};

int arena_add_player(World *world, const char *name)
{
    Arena *arena = world->mode_state;
    int vacant = NOT_FOUND, people = 0;
    for (int i = count_places(&world->stage->scene) - 1; i >= 0; i--) {
        people += arena->contenders[i].taken;
        vacant = arena->contenders[i].taken ? vacant : i;
    }
    if (vacant == NOT_FOUND)
        return NOT_FOUND;
    Contender *contender = &arena->contenders[vacant];
    contender->taken = contender->fresh = true;
    contender->intent = (Intent){0};
    if (name)
        snprintf(contender->name, sizeof contender->name, "%s", name);
    else
        name_by_place(contender->name, UNNAMED_PREFIX, vacant);
    arena->restart |= people == 0;
    return vacant;
}

void arena_remove_player(World *world, int eel)
{
    Contender *contender = &((Arena *)world->mode_state)->contenders[eel];
    *contender = (Contender){.pilot = autopilot_create(world->stage, eel),
                             .scored_at = contender->scored_at};
    name_by_place(contender->name, BOT_PREFIX, eel);
}

void arena_steer(World *world, int eel, Intent intent)
{
    Contender *contender = &((Arena *)world->mode_state)->contenders[eel];
    contender->intent = intent;
    contender->autopilot = false;
}

void arena_engage_autopilot(World *world, int eel)
{
    Contender *contender = &((Arena *)world->mode_state)->contenders[eel];
    /* The old pilot would act on what it saw before the person took over. */
    if (!contender->autopilot)
        contender->pilot = autopilot_create(world->stage, eel);
    contender->autopilot = true;
}

static bool is_place_name(const char *name, const char *prefix)
{
    bool found = false;
    for (int i = 0; i < MAX_EELS; i++) {
        char candidate[NAME_SIZE];
        name_by_place(candidate, prefix, i);
        found |= strcmp(candidate, name) == 0;
    }
    return found;
}

bool arena_is_bot_name(const char *name)
{
    return is_place_name(name, BOT_PREFIX);
}

bool arena_is_reserved_name(const char *name)
{
    return is_place_name(name, BOT_PREFIX) || is_place_name(name, UNNAMED_PREFIX);
}
