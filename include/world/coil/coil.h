/* world/coil/coil.h: the coil rules, which a mode turns on with ModeRules.coil. On each tick they
 * let every eel bite, close loops, go hungry and cut tails, and keep its `eaten`, `score` and
 * `length`. The mode stocks the tank (world/coil/prey.h), and decides what a death means. */
#ifndef EELTANK_WORLD_COIL_COIL_H
#define EELTANK_WORLD_COIL_COIL_H
#include "world/coil/loop.h"
#include "world/mode/rules.h"

/* A closed loop, and what it is about to take. */
struct CoilCatch {
    int eel;
    CoilLoop loop;
    const Snapshot *snapshot; /* It holds the match and the eels of this tick, and nothing else. */
    int count;                /* The size of the catch. Points and growth rise with its square. */
    int bonus;                /* Points to add to those. */
    bool hit;                 /* The loop counts even if the catch is empty, as round a hunter. */
};

/* A sphere of a severed tail. */
typedef struct {
    Prop prop;
    Vec3 velocity;
} TailPiece;

/* A zeroed state is ready for use. */
typedef struct {
    bool hunger_paused;   /* A mode may set this, as during a lesson. A new level clears it. */
    float hunger_change;  /* A relative change to hunger, which a mode may set for a level. */
    int64_t hungry_ticks; /* The ticks of hunger so far, over all levels. */
    LIST_OF(TailPiece) tails;
    int next_tail_id;
    Snapshot eels; /* Scratch, in which loops are found. */
} CoilState;

/* Fits a scene to the rules: a low tank, an eel of `run.start`, and a prey species. */
void coil_configure(Scene *scene);
/* Returns whether the point is inside the loop and in the head's lane. */
bool coil_catch_holds(const CoilCatch *coil, const Stage *stage, Vec3 point);
/* Gives the eel a perk, and changes its speed and turn to suit. */
void coil_grant_perk(World *world, int eel, Perk perk);

/* The World calls these. The first eel keeps its length, score and perks from `before`, which may
 * be NULL. */
void coil_begin(World *world, const World *before);
void coil_step(World *world);
void coil_snapshot(const World *world, Snapshot *snapshot);
void coil_release(CoilState *state);
#endif
