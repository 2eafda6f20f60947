/* world/game.h: a world, those who drive its eels, and its last two moments. */
#ifndef EELTANK_WORLD_GAME_H
#define EELTANK_WORLD_GAME_H
#include "world/eel/autopilot.h"
#include "world/mode/mode.h"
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
/* Holds the eels at the start for good, as in an endless countdown. All else goes on moving. */
void game_hold(Game *game);

/* Simulates one tick, which may begin a new level, and tells the observer. */
void game_step(Game *game);
/* Returns the snapshot at a time, in ticks, from the previous tick to the current one. It does not
 * simulate. The snapshot belongs to the game's stage, and is valid until the next of these calls.
 */
const Snapshot *game_interpolate(Game *game, double ticks);
/* Steps until the game has reached that time, which must not go back, and then interpolates. */
const Snapshot *game_step_to(Game *game, double ticks);
#endif
