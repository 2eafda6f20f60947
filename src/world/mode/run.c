/* The rules of run mode: a level ends with its quota of fish or its hunter, a choice of pearls
 * leads to the next, and the last is a win. world/coil has the rules of catching and of length. */
#include "world/mode/run.h"

#include <stdio.h>

#include "world/coil/length.h"
#include "world/coil/prey.h"
#include "world/mode/run_levels.h"
#include "world/mode/run_themes.h"
#include "world/prop/hazards.h"
#include "world/run/hunter.h"
#include "world/run/lesson.h"
#include "world/run/pearl_choice.h"
#include "world/run/stock.h"

enum {
    LEAVING_TICKS = TICK_RATE,       /* The pause between taking a pearl and the next level. */
    SHOWER_INTERVAL = TICK_RATE / 4, /* The ticks between the gold fish of the ending. */
    SHOWER_TICKS = 4 * TICK_RATE,
    WIN_POINTS = 5000,
};

static const float RIVAL_SPEED = 0.7f; /* As a fraction of the player's speed. */

typedef enum { STEP_HUNT, STEP_CELEBRATE, STEP_CHOOSE, STEP_LEAVE } LevelStep;

typedef struct {
    LevelStep step;
    int step_ticks; /* The ticks since that step began. */
    int eaten_goal; /* The level is cleared when the player has eaten this many. */
    Stock stock;
    Hazards hazards;
    Hunter hunter;
    PearlChoice choice;
} Run;

static Event *emit_at_player(World *world, EventKind kind)
{
    return world_emit(world, kind, 0, world->eels.items[0].head.position);
}

static void configure(Scene *scene, int level, int32_t seed)
{
    scene->eel.count = 1 + run_level(level).rivals;
    run_theme_configure(scene, level, seed);
    coil_configure(scene);
}

/* A rival is green, since the usual colours of eels could be mistaken for jellyfish. */
static void make_rival(Eel *eel)
{
    snprintf(eel->pose.name, sizeof eel->pose.name, "rival");
    eel->pose.color = vec3_rgb(0x30c878);
    eel->head.stats.speed *= RIVAL_SPEED;
}

/* Returns the fish still to catch, or the wounds that the hunter can still take. */
static int left_to_clear(const World *world, const Run *run)
{
    if (run->step != STEP_HUNT)
        return 0;
    return int_max(run->eaten_goal - world->eels.items[0].pose.eaten, run->hunter.prop.health);
}

static void update_match(World *world, const Run *run)
{
    MatchState *match = &world->match;
    const int grace = lesson_grace_ticks(world);
    world->coil.hunger_paused = run->step != STEP_HUNT || grace > 0;
    match->prey_left = left_to_clear(world, run);
    match->clock = run_is_over(match) ? 0 : length_ticks_left(world, 0) + grace;
}

static void begin(World *world)
{
    Run *run = world->mode_state;
    MatchState *match = &world->match;
    const RunLevel level = run_level(match->level);
    const EelPose *player = &world->eels.items[0].pose;
    const CoilModifiers modifiers = perks_modifiers(player->perks);
    *run = (Run){.eaten_goal = player->eaten + (int)modified((float)level.quota, modifiers.quota),
                 .hazards = hazards_create(world->stage)};
    match->lives = match->level == 0 ? world->stage->scene.run.lives : match->lives;
    match->countdown = RUN_COUNTDOWN_TICKS;
    match->phase = RUN_HUNTING;
    match->lesson = LESSON_NONE;
    for (int i = 1; i < world->eels.count; i++)
        make_rival(&world->eels.items[i]);

    if (match->level == 0)
        lesson_begin(world);
    else
        stock_fill(world);
    for (PropKind kind = 0; kind < PROP_KIND_COUNT; kind++) {
        const int usual = HAZARD_TYPES[kind].counts[match->level % RUN_LEVEL_COUNT];
        const int extra = level.extra_jellyfish + modifiers.extra_jellyfish;
        hazards_add(&run->hazards, world, kind, usual + (kind == PROP_JELLYFISH ? extra : 0));
    }
    if (level.quota == 0)
        run->hunter = hunter_create(world, run_level_hunter(match->level));
    update_match(world, run);
    emit_at_player(world, EVENT_WARNING);
}

static void enter_step(Run *run, LevelStep step)
{
    run->step = step;
    run->step_ticks = 0;
}

/* The bonus is the eel's length times the number of the level. */
static void clear_level(World *world, Run *run)
{
    MatchState *match = &world->match;
    EelPose *player = &world->eels.items[0].pose;
    const bool last = match->level == RUN_LEVEL_COUNT - 1;
    const int bonus = (int)player->length * (match->level + 1) + (last ? WIN_POINTS : 0);
    player->score += bonus;
    emit_at_player(world, EVENT_VICTORY)->points = bonus;
    run->hazards.count = 0;
    match->lesson = LESSON_NONE;
    if (last) {
        match->state = STATE_WON;
        match->phase = RUN_ENDING;
    }
    enter_step(run, STEP_CELEBRATE);
}

static void lose_life(World *world)
{
    MatchState *match = &world->match;
    if (match->last_hurt == EVENT_STARVED || match->last_hurt == EVENT_LUNGE)
        emit_at_player(world, EVENT_STARVED);
    if (--match->lives > 0) {
        length_reset(world, 0, (float)world->stage->scene.run.start);
        world->eels.items[0].pose.dazed = COIL_DAZED_SECONDS;
        return;
    }
    match->state = match->state == STATE_WON ? STATE_WON : STATE_LOST;
    match->lesson = LESSON_NONE;
    emit_at_player(world, EVENT_DEFEAT);
}

static void hunt(World *world, Run *run)
{
    const MatchState *match = &world->match;
    if (left_to_clear(world, run) == 0) {
        clear_level(world, run);
        return;
    }
    lesson_step(world);
    if (!lesson_holds_tank(world))
        stock_step(&run->stock, world);
    hazards_hurt(&run->hazards, world);
    hunter_step(&run->hunter, world);
    if (length_is_fatal(&world->eels.items[0].pose))
        lose_life(world);
    else if (match->clock <= RUN_HUNGRY_TICKS && run->step_ticks % TICK_RATE == 0)
        emit_at_player(world, EVENT_WARNING);
}

/* After the last level, gold fish rain down for the eel to feast on. */
static void celebrate(World *world, Run *run)
{
    const bool ending = world->match.phase == RUN_ENDING;
    if (ending && run->step_ticks < SHOWER_TICKS && run->step_ticks % SHOWER_INTERVAL == 0)
        prey_add(world, (PreySpawn){PREY_GOLD, 1, world->eels.items[0].pose.lane, .dropped = true});
    if (run->step_ticks < (ending ? RUN_ENDING_TICKS : RUN_CLEARED_TICKS))
        return;
    prey_clear(world);
    run->choice = pearl_choice_create(world);
    world->match.phase = RUN_CHOOSING_PEARL;
    enter_step(run, STEP_CHOOSE);
}

static void play_tick(World *world, Run *run)
{
    run->step_ticks++;
    /* The World stops counting at the win, but an eel that swims on is still playing. */
    world->match.ticks_played += world->match.level >= RUN_LEVEL_COUNT;
    switch (run->step) {
    case STEP_HUNT:
        hunt(world, run);
        break;
    case STEP_CELEBRATE:
        celebrate(world, run);
        break;
    case STEP_CHOOSE:
        pearl_choice_step(&run->choice, world);
        if (run->choice.count == 0)
            enter_step(run, STEP_LEAVE);
        break;
    case STEP_LEAVE:
        world->level_done = run->step_ticks >= LEAVING_TICKS;
        break;
    }
}

static void after_tick(World *world)
{
    Run *run = world->mode_state;
    const MatchState *match = &world->match;
    hazards_step(&run->hazards, world, match->countdown > 0);
    if (match->countdown > 0) {
        hunter_step(&run->hunter, world);
        if (match->countdown % TICK_RATE == 0)
            emit_at_player(world, EVENT_WARNING);
    } else if (!run_is_over(match)) {
        if (run->step == STEP_HUNT && run->step_ticks == 0)
            emit_at_player(world, EVENT_START);
        play_tick(world, run);
    }
    /* A rival never dies: it stays just long enough to live. */
    for (int i = 1; i < world->eels.count; i++)
        if (length_is_fatal(&world->eels.items[i].pose))
            length_grow(world, i, 1);
    update_match(world, run);
}

static void on_loop(World *world, CoilCatch *coil)
{
    Run *run = world->mode_state;
    if (coil->eel != 0 || run_is_over(&world->match))
        return;
    hazards_coil(&run->hazards, world, coil);
    hunter_coil(&run->hunter, world, coil);
}

static void add_to_snapshot(const World *world, Snapshot *snapshot)
{
    const Run *run = world->mode_state;
    hazards_snapshot(&run->hazards, snapshot);
    hunter_snapshot(&run->hunter, snapshot);
    pearl_choice_snapshot(&run->choice, snapshot);
    lesson_snapshot(world, snapshot);
}

const ModeRules RULES_RUN = {.state_size = sizeof(Run),
                             .ranking = RANKED_BY_POINTS,
                             .has_lives = true,
                             .coil = {.enabled = true,
                                      .hunger = true,
                                      .hunger_rise = 0.41f,
                                      .hit_stop = true,
                                      .cutting = true,
                                      .on_loop = on_loop},
                             /* It is fixed, so that every player meets the same rivals. */
                             .rival_delay = 0.3f,
                             .configure = configure,
                             .begin = begin,
                             .after_tick = after_tick,
                             .snapshot = add_to_snapshot};
