/* The rules of run mode: level after level, until hunger and hazards have taken every life. */
#include "world/mode/run.h"

#include <stdio.h>

#include "world/mode/restock.h"
#include "world/mode/run_levels.h"
#include "world/mode/run_themes.h"
#include "world/prop/hazards.h"

enum { MIN_START_CLOCK = RUN_HUNGRY_TICKS + TICK_RATE };

static const float INVULNERABLE_SECONDS = 3; /* Nothing hurts for this long after a lost life. */
static const float RIVAL_SPEED = 0.7f;       /* As a fraction of the player's speed. */

typedef struct {
    int eaten, score;  /* The totals over all levels. */
    int streak;        /* The ticks left in which a catch raises the multiplier. */
    int cleared_ticks; /* The ticks left in a level that has been cleared. */
    bool started;
    Hazards hazards;
    IncomingFish incoming;
} Run;

static void emit_at_player(World *world, EventKind kind)
{
    world_emit(world, kind, 0, world->eels.items[0].head.position);
}

static void configure(Scene *scene, int level, int32_t seed)
{
    restock_configure(scene);
    run_level_configure(scene, level);
    run_theme_configure(scene, level, seed);
}

/* A rival is green, since the usual colours of eels could be mistaken for jellyfish. */
static void make_rival(Eel *eel)
{
    snprintf(eel->pose.name, sizeof eel->pose.name, "rival");
    eel->pose.color = vec3_rgb(0x30c878);
    eel->head.stats.speed *= RIVAL_SPEED;
}

static void begin(World *world)
{
    const Scene *scene = &world->stage->scene;
    Run *run = world->mode_state;
    MatchState *match = &world->match;
    *run = (Run){.eaten = run->eaten, .score = run->score};
    match->lives = match->level == 0 ? scene->run.lives : match->lives;
    match->multiplier = 1;
    /* Hunger carries over, but a level does not begin with a warning if that can be helped. */
    const int full = seconds_to_ticks(scene->run.hunger);
    match->clock = match->level == 0 ? full : int_min(int_max(match->clock, MIN_START_CLOCK), full);
    match->countdown = RUN_COUNTDOWN_TICKS;

    Eel *eel = &world->eels.items[0];
    eel->pose.score = run->score;
    eel->base_length = eel->segments = restock_eel_length(scene, run->eaten);
    eel_place(eel, world->stage, eel->head.position, eel->head.yaw);
    for (int i = 1; i < world->eels.count; i++)
        make_rival(&world->eels.items[i]);

    run->hazards = hazards_create(world);
    emit_at_player(world, EVENT_WARNING);
}

static void score_catch(World *world, Run *run)
{
    const Scene *scene = &world->stage->scene;
    MatchState *match = &world->match;
    match->multiplier = int_min(match->multiplier + (run->streak > 0), RUN_MAX_MULTIPLIER);
    match->clock = int_min(match->clock + seconds_to_ticks(scene->run.meal),
                           seconds_to_ticks(scene->run.hunger));
    run->streak = RUN_STREAK_TICKS;
    run->score += RUN_FISH_POINTS * match->multiplier;
    world->eels.items[0].base_length = restock_eel_length(scene, ++run->eaten);
}

/* Returns whether the player has caught anything in this tick. */
static bool score_catches(World *world, Run *run)
{
    if (run->streak > 0 && --run->streak == 0)
        world->match.multiplier = 1;
    const int eaten = run->eaten;
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->tick == world->tick && event->kind == EVENT_BITE && event->eel == 0)
            score_catch(world, run);
    }
    return run->eaten > eaten;
}

static void lose_life(World *world, Run *run, EventKind cause, Vec3 where)
{
    MatchState *match = &world->match;
    world_emit(world, cause, 0, where);
    world->eels.items[0].pose.dazed = INVULNERABLE_SECONDS;
    run->streak = 0;
    match->multiplier = 1;
    if (--match->lives > 0) {
        match->clock = seconds_to_ticks(world->stage->scene.run.hunger);
    } else {
        match->state = STATE_LOST;
        emit_at_player(world, EVENT_DEFEAT);
    }
}

static void apply_damage(World *world, Run *run)
{
    Eel *eel = &world->eels.items[0];
    const Prop *hazard = hazards_touch(&run->hazards, eel);
    const int clock = --world->match.clock;
    if (clock == 0)
        lose_life(world, run, EVENT_STARVED, eel->head.position);
    else if (hazard && eel->pose.dazed == 0)
        lose_life(world, run, HAZARD_TYPES[hazard->kind].event, hazard->sphere.centre);
    else if (clock <= RUN_HUNGRY_TICKS && clock % TICK_RATE == 0)
        emit_at_player(world, EVENT_WARNING);
    /* The tail follows the head's path, so the eel stays invulnerable until all of it has
     * passed. */
    if (hazard && eel->pose.dazed < 1)
        eel->pose.dazed += 1;
}

static void count_down(World *world, Run *run)
{
    run->started = world->match.countdown == 0;
    if (world->match.countdown % TICK_RATE == 0)
        emit_at_player(world, run->started ? EVENT_START : EVENT_WARNING);
}

static void play_tick(World *world, Run *run)
{
    const bool caught = score_catches(world, run);
    if (caught && world->match.prey_left == 0) {
        run->score += run_bonus(&world->match);
        run->cleared_ticks = RUN_CLEARED_TICKS;
        emit_at_player(world, EVENT_VICTORY);
        return;
    }
    /* The last fish must be the player's, so if a rival takes it there is another. */
    restock_step(&run->incoming, world, 1);
    if (run->started)
        apply_damage(world, run);
    else
        count_down(world, run);
}

static void after_tick(World *world)
{
    Run *run = world->mode_state;
    const MatchState *match = &world->match;
    hazards_step(&run->hazards, world, match->countdown > 0);
    if (match->state != STATE_PLAYING)
        restock_step(&run->incoming, world, 1);
    else if (run->cleared_ticks > 0)
        world->level_done = --run->cleared_ticks == 0;
    else
        play_tick(world, run);
    world->eels.items[0].pose.score = run->score;
}

static void add_to_snapshot(const World *world, Snapshot *snapshot)
{
    const Run *run = world->mode_state;
    hazards_snapshot(&run->hazards, snapshot);
    restock_snapshot(&run->incoming, world, snapshot);
}

const ModeRules RULES_RUN = {.state_size = sizeof(Run),
                             .ranking = RANKED_BY_POINTS,
                             .has_lives = true,
                             .hunting = true,
                             /* It is fixed, so that every player meets the same rivals. */
                             .rival_delay = 0.3f,
                             .configure = configure,
                             .begin = begin,
                             .after_tick = after_tick,
                             .snapshot = add_to_snapshot};
