/* Tank after tank, until hunger, stings and hooks have taken every life. */
#include "world/mode/run.h"

#include <stdio.h>

#include "world/mode/run_themes.h"
#include "world/prop/hazards.h"
#include "world/mode/run_levels.h"
#include "world/mode/restock.h"

enum { LEAST_START = RUN_HUNGRY_TICKS + TICK_RATE };

static const float GRACE = 3;          /* seconds after a lost life, in which nothing hurts */
static const float RIVAL_SPEED = 0.7f; /* of the player's */

typedef struct {
    int eaten, score; /* in all tanks */
    int streak;       /* ticks left in which a catch is a quick one */
    int cheer;        /* ticks left in a tank that has been cleared */
    bool started;
    Hazards hazards;
    Newcomer newcomer;
} Run;

static void announce(World *world, EventKind kind)
{
    world_announce(world, kind, 0, world->eels.items[0].head.position);
}

static void dress(Scene *scene, int level, int32_t seed)
{
    larder_dress(scene);
    ladder_dress(scene, level);
    decor_dress(scene, level, seed);
}

/* Their usual colours would pass for those of jellyfish. */
static void make_rival(Eel *eel)
{
    snprintf(eel->pose.name, sizeof eel->pose.name, "rival");
    eel->pose.color = vec3_rgb(0x30c878);
    eel->head.physique.speed *= RIVAL_SPEED;
}

static void begin(World *world)
{
    const Scene *scene = &world->stage->scene;
    Run *run = world->memory;
    Tally *tally = &world->tally;
    *run = (Run){.eaten = run->eaten, .score = run->score};
    tally->lives = tally->level == 0 ? scene->run.lives : tally->lives;
    tally->multiplier = 1;
    /* Hunger carries over, but no tank begins with a warning if it can be helped. */
    const int full = ticks_in(scene->run.hunger);
    tally->clock = tally->level == 0 ? full : int_min(int_max(tally->clock, LEAST_START), full);
    tally->countdown = RUN_COUNTDOWN_TICKS;

    Eel *eel = &world->eels.items[0];
    eel->pose.score = run->score;
    eel->base_length = eel->segments = larder_length(scene, run->eaten);
    eel_place(eel, world->stage, eel->head.position, eel->head.yaw);
    for (int i = 1; i < world->eels.count; i++)
        make_rival(&world->eels.items[i]);

    const int blooms = ladder_count(RUNG_JELLYFISH, tally->level);
    run->hazards =
        hazards_create(world, blooms > 0 ? 2 + blooms : 0, ladder_count(RUNG_HOOK, tally->level));
    announce(world, EVENT_WARNING);
}

static void score_catch(World *world, Run *run)
{
    const Scene *scene = &world->stage->scene;
    Tally *tally = &world->tally;
    tally->multiplier = int_min(tally->multiplier + (run->streak > 0), RUN_MOST_MULTIPLIER);
    tally->clock = int_min(tally->clock + ticks_in(scene->run.meal), ticks_in(scene->run.hunger));
    run->streak = RUN_STREAK_TICKS;
    run->score += RUN_FISH_POINTS * tally->multiplier;
    world->eels.items[0].base_length = larder_length(scene, ++run->eaten);
}

/* Returns whether the player has caught anything in this tick. */
static bool score_catches(World *world, Run *run)
{
    if (run->streak > 0 && --run->streak == 0)
        world->tally.multiplier = 1;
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
    Tally *tally = &world->tally;
    world_announce(world, cause, 0, where);
    world->eels.items[0].pose.dazed = GRACE;
    run->streak = 0;
    tally->multiplier = 1;
    if (--tally->lives > 0) {
        tally->clock = ticks_in(world->stage->scene.run.hunger);
    } else {
        tally->state = STATE_LOST;
        announce(world, EVENT_DEFEAT);
    }
}

static void suffer(World *world, Run *run)
{
    Eel *eel = &world->eels.items[0];
    const Prop *hazard = hazards_touch(&run->hazards, eel);
    const int clock = --world->tally.clock;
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
    run->started = world->tally.countdown == 0;
    if (world->tally.countdown % TICK_RATE == 0)
        announce(world, run->started ? EVENT_START : EVENT_WARNING);
}

static void hunt(World *world, Run *run)
{
    const bool caught = score_catches(world, run);
    if (caught && world->tally.prey_left == 0) {
        run->score += run_bonus(&world->tally);
        run->cheer = RUN_CHEER_TICKS;
        announce(world, EVENT_TRIUMPH);
        return;
    }
    /* The last fish must be the player's, so if a rival takes it there is another. */
    larder_stock(&run->newcomer, world, 1);
    if (run->started)
        suffer(world, run);
    else
        count_down(world, run);
}

static void judge(World *world)
{
    Run *run = world->memory;
    const Tally *tally = &world->tally;
    hazards_step(&run->hazards, world, tally->countdown > 0);
    if (tally->state != STATE_PLAYING)
        larder_stock(&run->newcomer, world, 1);
    else if (run->cheer > 0)
        world->done = --run->cheer == 0;
    else
        hunt(world, run);
    world->eels.items[0].pose.score = run->score;
}

static void capture(const World *world, Moment *moment)
{
    const Run *run = world->memory;
    hazards_capture(&run->hazards, moment);
    larder_capture(&run->newcomer, world, moment);
}

const Rules RULES_RUN = {.size = sizeof(Run),
                         .hunting = true,
                         .herding = true,
                         .rival_delay = 0.3f, /* so that it is the same game for every player */
                         .dress = dress,
                         .begin = begin,
                         .judge = judge,
                         .capture = capture};
