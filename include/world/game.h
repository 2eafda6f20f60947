/* world/game.h: a world, those who drive its eels, and its last two moments. */
#ifndef EELTANK_WORLD_GAME_H
#define EELTANK_WORLD_GAME_H
#include "world/eel/autopilot.h"
#include "world/world.h"

/* Steers the first eel, in place of its pilot. */
typedef struct {
    Intent (*steer)(void *context, const Stage *stage, const Snapshot *moment);
    void *context;
} Driver;

/* Is shown every tick of a game, however its time is let pass. */
typedef struct {
    void (*on_tick)(void *context, const Stage *stage, const Snapshot *moment);
    void *context;
} Observer;

typedef struct {
    Scene scene; /* before the rules have dressed it for any tank */
    int32_t seed;
    int tanks;    /* The number of tanks opened so far. */
    Stage *stage; /* It is released when the next tank opens, so retain it to use it longer. */
    World *world;
    Driver driver; /* may be changed at any time; zeroed, the pilot drives */
    Observer observer;
    Autopilot autopilots[MAX_EELS];
    Snapshot previous, current, interpolated;
} Game;

Game *game_create(const Scene *scene, int32_t seed);
void game_destroy(Game *game);
/* In place of any other. It is shown the present moment at once. */
void game_observe(Game *game, Observer observer);
/* Runs on as far as is needed, and returns the moment at that many ticks, which need not be whole
 * and must not go back. It lasts until the next call, and belongs to the game's stage. */
const Snapshot *game_step_to(Game *game, double ticks);
#endif
