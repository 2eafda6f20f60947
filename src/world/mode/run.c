/* Tank after tank, until hunger, stings and hooks have taken every life. */
#include "world/mode/run.h"

#include <stdio.h>

#include "world/mode/restock.h"
#include "world/mode/run_levels.h"
#include "world/mode/run_themes.h"
#include "world/prop/hazards.h"

enum { LEAST_START = RUN_HUNGRY_TICKS + TICK_RATE };

static const float GRACE = 3;          /* seconds after a lost life, in which nothing hurts */
static const float RIVAL_SPEED = 0.7f; /* of the player's */

typedef struct {
    int eaten, score; /* in all tanks */
    int streak;       /* ticks left in which a catch is a quick one */
    int cheer;        /* ticks left in a tank that has been cleared */
    bool started;
    Hazards hazards;
    IncomingFish newcomer;
} Run;

static void announce(World *world, EventKind kind)
{
    world_emit(world, kind, 0, world->eels.items[0].head.position);
}

static void dress(Scene *scene, int level, int32_t seed)
{
    restock_configure(scene);
    run_level_configure(scene, level);
    run_theme_configure(scene, level, seed);
}

/* Their usual colours would pass for those of jellyfish. */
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
    MatchState *tally = &world->match;
    *run = (Run){.eaten = run->eaten, .score = run->score};
    tally->lives = tally->level == 0 ? scene->run.lives : tally->lives;
    tally->multiplier = 1;
    /* Hunger carries over, but no tank begins with a warning if it can be helped. */
    const int full = seconds_to_ticks(scene->run.hunger);
    tally->clock = tally->level == 0 ? full : int_min(int_max(tally->clock, LEAST_START), full);
    tally->countdown = RUN_COUNTDOWN_TICKS;

    Eel *eel = &world->eels.items[0];
    eel->pose.score = run->score;
    eel->base_length = eel->segments = restock_eel_length(scene, run->eaten);
    eel_place(eel, world->stage, eel->head.position, eel->head.yaw);
    for (int i = 1; i < world->eels.count; i++)
        make_rival(&world->eels.items[i]);

    const int blooms = run_level_feature_count(FEATURE_JELLYFISH, tally->level);
    run->hazards = hazards_create(world, blooms > 0 ? 2 + blooms : 0,
                                  run_level_feature_count(FEATURE_HOOK, tally->level));
    announce(world, EVENT_WARNING);
}

static void score_catch(World *world, Run *run)
{
    const Scene *scene = &world->stage->scene;
    MatchState *tally = &world->match;
    tally->multiplier = int_min(tally->multiplier + (run->streak > 0), RUN_MAX_MULTIPLIER);
    tally->clock = int_min(tally->clock + seconds_to_ticks(scene->run.meal),
                           seconds_to_ticks(scene->run.hunger));
    run->streak = RUN_STREAK_TICKS;
    run->score += RUN_FISH_POINTS * tally->multiplier;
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
    MatchState *tally = &world->match;
    world_emit(world, cause, 0, where);
    world->eels.items[0].pose.dazed = GRACE;
    run->streak = 0;
    tally->multiplier = 1;
    if (--tally->lives > 0) {
        tally->clock = seconds_to_ticks(world->stage->scene.run.hunger);
    } else {
        tally->state = STATE_LOST;
        announce(world, EVENT_DEFEAT);
    }
}

static void suffer(World *world, Run *run)
{
    Eel *eel = &world->eels.items[0];
    const Prop *hazard = hazards_touch(&run->hazards, eel);
    const int clock = --world->match.clock;
    if (clock == 0)
        lose_life(world, run, EVENT_STARVED, eel->head.position);
    else if (hazard && eel->pose.dazed == 0)
        lose_life(world, run, hazard->kind == PROP_HOOK ? EVENT_HOOKED : EVENT_STING,
                  hazard->sphere.centre);
    else if (clock <= RUN_HUNGRY_TICKS && clock % TICK_RATE == 0)
        announce(world, EVENT_WARNING);
    /* The tail must follow where the head has been, so grace lasts until all of it is through. */
    if (hazard && eel->pose.dazed < 1)
        eel->pose.dazed += 1;
}

static void count_down(World *world, Run *run)
{
    run->started = world->match.countdown == 0;
    if (world->match.countdown % TICK_RATE == 0)
        announce(world, run->started ? EVENT_START : EVENT_WARNING);
}

static void hunt(World *world, Run *run)
{
    const bool caught = score_catches(world, run);
    if (caught && world->match.prey_left == 0) {
        run->score += run_bonus(&world->match);
        run->cheer = RUN_CLEARED_TICKS;
        announce(world, EVENT_VICTORY);
        return;
    }
    /* The last fish must be the player's, so if a rival takes it there is another. */
    restock_step(&run->newcomer, world, 1);
    if (run->started)
        suffer(world, run);
    else
        count_down(world, run);
}

static void judge(World *world)
{
    Run *run = world->mode_state;
    const MatchState *tally = &world->match;
    hazards_step(&run->hazards, world, tally->countdown > 0);
    if (tally->state != STATE_PLAYING)
        restock_step(&run->newcomer, world, 1);
    else if (run->cheer > 0)
        world->level_done = --run->cheer == 0;
    else
        hunt(world, run);
    world->eels.items[0].pose.score = run->score;
}

static void capture(const World *world, Snapshot *moment)
{
    const Run *run = world->mode_state;
    hazards_snapshot(&run->hazards, moment);
    restock_snapshot(&run->newcomer, world, moment);
}

const ModeRules RULES_RUN = {.state_size = sizeof(Run),
                             .hunting = true,
                             .herding = true,
                             .rival_delay = 0.3f, /* so that it is the same game for every player */
                             .configure = dress,
                             .begin = begin,
                             .after_tick = judge,
                             .snapshot = capture};
