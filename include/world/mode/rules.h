/* world/mode/rules.h: the facts about a game mode, and the callbacks through which it drives the
 * World. Other code asks for these facts, and does not test for a mode. */
#ifndef EELTANK_WORLD_MODE_RULES_H
#define EELTANK_WORLD_MODE_RULES_H
#include "world/eel/intent.h"
#include "world/snapshot.h"
#include "world/stage.h"

typedef struct World World;

/* Which high score table a finished game goes in. */
typedef enum { UNRANKED, RANKED_BY_TIME, RANKED_BY_POINTS } Ranking;

typedef struct CoilCatch CoilCatch;

/* How a mode uses the coil rules of world/coil/coil.h. */
typedef struct {
    bool enabled;
    bool hunger;       /* Hunger and lunges cost length. */
    float hunger_rise; /* Each minute of hunger adds this fraction of its first rate. */
    bool hit_stop;     /* The world holds still for a moment when the first eel makes a catch. */
    bool cutting;      /* A lunging head cuts another eel's tail off. */
    /* Adds the mode's own props to a catch. It is called on each tick in which a loop is closed,
     * after the fish have been taken and before they are scored. */
    void (*on_loop)(World *world, CoilCatch *coil);
} CoilRules;

/* Any member may be left out. */
typedef struct {
    const char *default_scene; /* The built-in scene for --mode without --scene; NULL is classic. */
    Ranking ranking;
    bool ambient; /* No game is played: eels ignore prey, and there is no score or marker. */
    bool endless; /* Prey respawns, so the status line shows neither a total nor a time. */
    /* The game has points, levels, lives and a hunger clock, which traces and captions show. */
    bool has_lives;
    bool has_laps; /* Eels race on the stage's track, and traces show their laps and places. */

    /* The bytes in World.mode_state. The state is plain data: it is zeroed before the first level,
     * and copied from each level to the next. */
    size_t state_size;
    bool hunting;   /* An eel eats any prey that comes within its bite. */
    CoilRules coil; /* If these are enabled, they take the place of `hunting`. */
    /* The autopilot's reaction time in seconds for every eel but the first; 0 keeps the scene's. */
    float rival_delay;

    /* Changes a copy of the scene into the scene of one level. Levels count from 0. */
    void (*configure)(Scene *scene, int level, int32_t seed);
    /* Adds the mode's own scenery while the stage is being generated. */
    StageBuilder *build_stage;
    /* Sets up a level, once its creatures have been spawned. */
    void (*begin)(World *world);
    /* Steers an eel that no Driver steers, in place of the autopilot. */
    Intent (*steer_bot)(void *state, const Stage *stage, const Snapshot *snapshot, int eel);
    /* Applies the rules at the end of each tick: scores, clocks, winning and losing. */
    void (*after_tick)(World *world);
    /* Adds whatever the mode itself simulates, such as hazards, to a snapshot. */
    void (*snapshot)(const World *world, Snapshot *snapshot);
} ModeRules;
#endif
