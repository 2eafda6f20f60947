/* world/game.h: runs a World at a fixed timestep, from level to level. On each tick it asks every
 * eel's controller for an Intent, steps the world and takes a Snapshot. It keeps the last two
 * snapshots, so that a frame can be interpolated between them. */
#ifndef EELTANK_WORLD_GAME_H
#define EELTANK_WORLD_GAME_H
#include "world/eel/autopilot.h"
#include "world/mode/mode.h"
#include "world/world.h"

/* The callback that steers eel 0, in place of its autopilot. It is called once in each tick. This
 * is how the player's keys reach the simulation. */
typedef struct {
    Intent (*steer)(void *context, const Stage *stage, const Snapshot *snapshot);
    void *context;
} Driver;

/* The callback that gets the snapshot of every tick, however many ticks a frame spans. */
typedef struct {
    void (*on_tick)(void *context, const Stage *stage, const Snapshot *snapshot);
    void *context;
} Observer;

typedef struct {
    Scene scene; /* The game's own copy, before the mode configures it for a level. */
    ModelStore models;
    int32_t seed;
    int levels_opened; /* The number of levels opened so far. */
    Stage *stage; /* It is released when the next level opens, so retain it to use it longer. */
    World *world;
    Driver driver; /* It may be changed at any time. When it is zeroed, a bot steers. */
    Observer observer;
    Autopilot autopilots[MAX_EELS];
    Snapshot previous, current, interpolated;
} Game;

/* Copies the scene and opens the first level. The same scene, seed and intents give the same
 * game. */
Game *game_create(const Scene *scene, int32_t seed);
void game_destroy(Game *game);
/* Replaces the observer, and calls the new one with the current snapshot at once. */
void game_observe(Game *game, Observer observer);
/* Holds the eels at the start for good, as in an endless countdown. All else goes on moving. */
void game_hold(Game *game);

/* Simulates one tick, which may begin a new level, and tells the observer. */
void game_step(Game *game);
/* Returns the snapshot at a time, in ticks, between the previous tick and the current one. It does
 * not simulate. The game owns the result, which is valid until it next steps or interpolates. */
const Snapshot *game_interpolate(Game *game, double ticks);
/* Steps until the game has reached that time, which must not go back, and then interpolates. */
const Snapshot *game_step_to(Game *game, double ticks);
#endif
