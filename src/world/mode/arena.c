/* The rules of arena mode: slots, rounds and ranking, on top of the coil rules. */
#include "world/mode/arena.h"

#include <stdio.h>
#include <string.h>

#include "world/coil/coil.h"
#include "world/coil/lanes.h"
#include "world/coil/length.h"
#include "world/coil/prey.h"
#include "world/eel/autopilot.h"
#include "world/spawn.h"

enum {
    PREY_PER_EXTRA_EEL = 2,
    GOLD_TICKS = 20 * TICK_RATE, /* A gold fish drops in this often. */
    STARVING_DIVISOR = 4,        /* Starving costs the score divided by this. */
    FULL_GROWTH_EELS = 5, /* This many eels can grow to full length; more share that growth. */
    ROUND_WRAP = 1000000,
};

static const char BOT_PREFIX[] = "bot", UNNAMED_PREFIX[] = "player";

typedef struct {
    bool taken; /* A player has the slot. */
    bool fresh; /* The eel's score and length have yet to be reset for its new owner. */
    bool away;  /* The autopilot steers for the player, who is away. */
    char name[NAME_SIZE];
    Intent intent;
    Autopilot bot;
    int score;         /* The score as of the last tick. */
    int64_t scored_at; /* The tick of its last change. In a tie, the earlier eel leads. */
} ArenaSlot;

typedef struct {
    ArenaSlot slots[MAX_EELS];
    int stock;    /* The prey to keep, for the scene's own count of eels. */
    int interval; /* The ticks left until the next round. */
    bool started, restart;
} Arena;

/* No colour is red, or the blue of the water. The first are the easiest to tell apart. */
static Vec3 color_of(const Scene *scene, int eel)
{
    static const unsigned long colors[] = {
        0xffc814, 0xb480ff, 0x38e8a0, 0xf8f8f8, 0x38d8ff, 0xff8cd8, 0x80e020, 0xff9030,
        0x909cb0, 0x20a040, 0xf8f090, 0xd838f0, 0xb08858, 0x18a0a0, 0xb8f0e0, 0x7888ff};
    return eel == 0 ? scene->eel.color : vec3_rgb(colors[eel % COUNT_OF(colors)]);
}

/* Slots are lettered A to Z, then AA and so on, since a number would be mistaken for a score. */
static void name_by_slot(char name[NAME_SIZE], const char *prefix, int eel)
{
    const char letters[] = {(char)('A' + eel / 26 - 1), (char)('A' + eel % 26), '\0'};
    snprintf(name, NAME_SIZE, "%s %s", prefix, letters + (eel < 26));
}

static int count_slots(const Scene *scene)
{
    return int_max(scene->arena.slots, scene->eel.count);
}

/* Returns enough eels for every player to keep their index, and so their colour. */
static int count_eels_needed(const World *world)
{
    const Arena *arena = world->mode_state;
    int count = MAX_EELS;
    while (count > world->stage->scene.eel.count && !arena->slots[count - 1].taken)
        count--;
    return count;
}

static void add_eel(World *world, Vec3 position, float yaw)
{
    const Scene *scene = &world->stage->scene;
    const int number = world->eels.count;
    ArenaSlot *slot = &((Arena *)world->mode_state)->slots[number];
    Eel eel = eel_create(scene, 0);
    eel.pose.color = color_of(scene, number);
    eel_place(&eel, world->stage, position, yaw);
    LIST_APPEND(world->eels, eel);
    slot->bot = autopilot_create(world->stage, number);
    slot->fresh = true;
}

/* The eels start nose to tail around an oval, spread over the lanes, and one position on in each
 * round. */
static void line_up(World *world)
{
    const Stage *stage = world->stage;
    const int count = count_eels_needed(world);
    while (world->eels.count > 0)
        eel_destroy(&world->eels.items[--world->eels.count]);
    for (int i = 0; i < count; i++) {
        const int position_index = (i + world->match.level) % count;
        const float angle = TAU * (0.1f + (float)position_index / (float)count);
        const Vec3 out = vec3_heading(angle, 0);
        const Vec3 position = vec3(stage->size.x * (0.5f + 0.3f * out.x),
                                   lane_height(stage, (position_index + 1) % LANE_COUNT),
                                   stage->size.z * (0.5f + 0.3f * out.z));
        add_eel(world, position, wrap_angle(angle + 0.6f * PI));
    }
    world_separate_eels(world);
}

static int count_prey_wanted(const World *world)
{
    const Arena *arena = world->mode_state;
    return arena->stock + PREY_PER_EXTRA_EEL * (world->eels.count - world->stage->scene.eel.count);
}

static void open_round(World *world, int round)
{
    const ArenaSettings *settings = &world->stage->scene.arena;
    Arena *arena = world->mode_state;
    world->match = (MatchState){.lanes = true,
                                .level = round % ROUND_WRAP,
                                .clock = seconds_to_ticks(settings->round),
                                .countdown = settings->countdown * TICK_RATE};
    /* Events and severed tails may refer to eels that are gone. */
    world->events.count = world->coil.tails.count = 0;
    world->coil.hunger_paused = false;
    arena->started = arena->restart = false;
    line_up(world);
    prey_clear(world);
    prey_stock(world, count_prey_wanted(world));
}

/* The body grows or shrinks to its first length where it is, so that the eel swims on. */
static void restore_length(World *world, int eel)
{
    length_grow(world, eel,
                (float)world->stage->scene.run.start - world->eels.items[eel].pose.length);
}

static void seat_players(World *world, Arena *arena)
{
    Rng rng = rng_seeded(world->tick * INT32_MAX + world->stage->seed, STREAM_EELS);
    while (world->eels.count < count_eels_needed(world)) {
        const Vec3 position = spawn_open_position(world, &rng);
        add_eel(world, position, vec3_yaw(vec3_sub(stage_centre(world->stage), position)));
    }
    for (int i = 0; i < world->eels.count; i++) {
        ArenaSlot *slot = &arena->slots[i];
        EelPose *pose = &world->eels.items[i].pose;
        memcpy(pose->name, slot->name, NAME_SIZE);
        if (slot->fresh) {
            pose->eaten = pose->score = slot->score = 0;
            restore_length(world, i);
            slot->scored_at = world->tick;
        }
        slot->fresh = false;
    }
}

static bool is_ahead(const World *world, int one, int other)
{
    const ArenaSlot *slots = ((const Arena *)world->mode_state)->slots;
    const int margin = world->eels.items[one].pose.score - world->eels.items[other].pose.score;
    const int64_t sooner = slots[other].scored_at - slots[one].scored_at;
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

/* An eel that starves, or is cut to nothing, pays in points and never leaves the round. */
static void revive(World *world, int eel)
{
    EelPose *pose = &world->eels.items[eel].pose;
    const int penalty = world->match.state == STATE_PLAYING ? pose->score / STARVING_DIVISOR : 0;
    pose->score -= penalty;
    pose->dazed = COIL_DAZED_SECONDS;
    restore_length(world, eel);
    world_emit(world, EVENT_STARVED, eel, world->eels.items[eel].head.position)->count = penalty;
}

static void update_eels(World *world, Arena *arena)
{
    const RunSettings *run = &world->stage->scene.run;
    const float share = float_min((float)FULL_GROWTH_EELS / (float)world->eels.count, 1);
    const float longest = mix((float)run->start, length_limit(&world->stage->scene, 0), share);
    for (int i = 0; i < world->eels.count; i++) {
        const EelPose *pose = &world->eels.items[i].pose;
        if (length_is_fatal(pose))
            revive(world, i);
        else if (pose->length > longest)
            length_grow(world, i, longest - pose->length);
        if (pose->score != arena->slots[i].score)
            arena->slots[i].scored_at = world->tick;
        arena->slots[i].score = pose->score;
    }
}

static void restock(World *world)
{
    const int clock = world->match.clock;
    prey_restock(world, count_prey_wanted(world));
    if (clock % GOLD_TICKS == GOLD_TICKS / 2 && world->match.ticks_played > 0)
        prey_add(world, (PreySpawn){PREY_GOLD, 1, .lane = clock / GOLD_TICKS % LANE_COUNT,
                                    .dropped = true});
}

static void emit_at_centre(World *world, EventKind kind)
{
    world_emit(world, kind, NOT_FOUND, stage_centre(world->stage));
}

/* Without prey or hunger, the scores stand for as long as the results show. */
static void close_round(World *world, Arena *arena)
{
    world->match.state = STATE_WON;
    world->coil.hunger_paused = true;
    prey_clear(world);
    arena->interval = seconds_to_ticks(world->stage->scene.arena.interval);
    for (int i = 0; i < world->eels.count; i++)
        if (world->eels.items[i].pose.place == 1)
            world_emit(world, EVENT_VICTORY, i, world->eels.items[i].head.position);
}

static void run_clock(World *world, Arena *arena)
{
    MatchState *match = &world->match;
    if (!arena->started) {
        arena->started = match->countdown == 0;
        if (match->countdown % TICK_RATE == 0)
            emit_at_centre(world, arena->started ? EVENT_START : EVENT_WARNING);
    } else if (--match->clock == 0) {
        close_round(world, arena);
    } else if (match->clock <= ARENA_LAST_SECONDS * TICK_RATE && match->clock % TICK_RATE == 0) {
        emit_at_centre(world, EVENT_WARNING);
    }
}

static void after_tick(World *world)
{
    Arena *arena = world->mode_state;
    const MatchState *match = &world->match;
    if (arena->restart || (match->state == STATE_WON && --arena->interval == 0))
        open_round(world, match->level + (match->state == STATE_WON));
    seat_players(world, arena);
    update_eels(world, arena);
    rank(world);
    if (match->state == STATE_PLAYING) {
        restock(world);
        run_clock(world, arena);
    }
}

static void configure(Scene *scene, int level, int32_t seed)
{
    (void)level, (void)seed;
    coil_configure(scene);
    scene->eel.count = int_max(scene->eel.count, 1);
}

static void begin(World *world)
{
    Arena *arena = world->mode_state;
    const Scene *scene = &world->stage->scene;
    for (int i = 0; i < scene->species_count; i++)
        arena->stock += scene->species[i].prey ? scene->species[i].count : 0;
    for (int i = 0; i < MAX_EELS; i++)
        arena_remove_player(world, i);
    /* In a tank that is not shared, the first eel is the player's. */
    memcpy(arena->slots[0].name, world->eels.items[0].pose.name, NAME_SIZE);
    open_round(world, 0);
    seat_players(world, arena);
    rank(world);
    run_clock(world, arena);
}

static bool is_steered_by_hand(const ArenaSlot *slot)
{
    return slot->taken && !slot->away;
}

static Intent steer_bot(void *state, const Stage *stage, const Snapshot *snapshot, int eel)
{
    ArenaSlot *slot = &((Arena *)state)->slots[eel];
    return is_steered_by_hand(slot) ? slot->intent : autopilot_steer(&slot->bot, stage, snapshot);
}

/* There is no hit-stop, since one eel's catch must not hold the others still. */
const ModeRules RULES_ARENA = {.state_size = sizeof(Arena),
                               .endless = true,
                               .coil = {.enabled = true, .hunger = true, .cutting = true},
                               .configure = configure,
                               .begin = begin,
                               .steer_bot = steer_bot,
                               .after_tick = after_tick};

int arena_add_player(World *world, const char *name)
{
    Arena *arena = world->mode_state;
    int vacant = NOT_FOUND, players = 0;
    for (int i = count_slots(&world->stage->scene) - 1; i >= 0; i--) {
        players += arena->slots[i].taken;
        vacant = arena->slots[i].taken ? vacant : i;
    }
    if (vacant == NOT_FOUND)
        return NOT_FOUND;
    ArenaSlot *slot = &arena->slots[vacant];
    slot->taken = slot->fresh = true;
    slot->intent = (Intent){0};
    if (name)
        snprintf(slot->name, sizeof slot->name, "%s", name);
    else
        name_by_slot(slot->name, UNNAMED_PREFIX, vacant);
    arena->restart |= players == 0;
    return vacant;
}

void arena_remove_player(World *world, int eel)
{
    ArenaSlot *slot = &((Arena *)world->mode_state)->slots[eel];
    *slot = (ArenaSlot){.bot = autopilot_create(world->stage, eel), .scored_at = slot->scored_at};
    name_by_slot(slot->name, BOT_PREFIX, eel);
}

void arena_steer(World *world, int eel, Intent intent)
{
    ArenaSlot *slot = &((Arena *)world->mode_state)->slots[eel];
    slot->intent = intent;
    slot->away = false;
}

void arena_engage_autopilot(World *world, int eel)
{
    ArenaSlot *slot = &((Arena *)world->mode_state)->slots[eel];
    /* The old autopilot would act on what it saw before the player took over. */
    if (!slot->away)
        slot->bot = autopilot_create(world->stage, eel);
    slot->away = true;
}

const Autopilot *arena_autopilot(const World *world, int eel)
{
    const ArenaSlot *slot = &((const Arena *)world->mode_state)->slots[eel];
    return is_steered_by_hand(slot) ? NULL : &slot->bot;
}

static bool is_slot_name(const char *name, const char *prefix)
{
    for (int i = 0; i < MAX_EELS; i++) {
        char candidate[NAME_SIZE];
        name_by_slot(candidate, prefix, i);
        if (strcmp(candidate, name) == 0)
            return true;
    }
    return false;
}

bool arena_is_reserved_name(const char *name)
{
    return is_slot_name(name, BOT_PREFIX) || is_slot_name(name, UNNAMED_PREFIX);
}
