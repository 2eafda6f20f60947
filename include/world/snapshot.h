/* world/snapshot.h: all that can be seen to change in a tank, at one instant. */
#ifndef EELTANK_WORLD_SNAPSHOT_H
#define EELTANK_WORLD_SNAPSHOT_H
#include "base/memory.h"
#include "world/zones.h"

enum { TICK_RATE = 60, EVENT_TICKS = 3 * TICK_RATE };
#define TICK (1.0f / TICK_RATE)

/* To the nearest. */
static inline int seconds_to_ticks(float seconds)
{
    return (int)lrintf(seconds * TICK_RATE);
}

/* Recordings hold the values of the enums in this file, so none may change. A new one takes the
 * next value, and needs a range in format/cargo_moment.c. */
typedef enum { STATE_PLAYING = 0, STATE_WON = 1, STATE_LOST = 2 } GameState;

typedef struct {
    char name[NAME_SIZE];
    Vec3 color;
    int eaten;
    union {
        int score;
        int ring; /* In a race, the last ring passed. Recordings and traces call it the score. */
    };
    int first_sphere, sphere_count; /* its spheres in the moment's list, from head to tail */
    Vec3 heading;
    float stroke;  /* how far through a swimming stroke, 0 to 1 */
    float stamina; /* 1 when it can lunge; a lunge spends it all, and rest brings it back */
    float dazed;   /* seconds for which it will go on flashing, after a blow */

    /* In a race. Laps and places count from 1. */
    int lap, place;
    int64_t finish_ticks; /* the ticks that it took; 0 until it has */
    Traits traits;
} EelPose;

typedef struct {
    int id, species;
    Vec3 position, velocity;
    float stroke;
    float bank; /* radians by which it leans to its left */
} FishPose;

/* A fish that someone has chosen to watch, and one that it heeds. Both are places in the list of
 * fish. Each chosen fish has a bond with itself, so that one alone is seen too. */
typedef struct {
    int fish, neighbour;
} NeighbourLink;

typedef enum {
    CRAB_IDLE = 0,
    CRAB_MOVE = 1,
    CRAB_EAT = 2,
    CRAB_DRINK = 3,
    CRAB_HEAL = 4
} CrabState;

typedef struct {
    Vec3 position; /* on the sand */
    float yaw;
    CrabState state;
    float stroke; /* of its legs or its claws, 0 to 1 */
    float effort; /* eases from 0 to 1 as it takes up its state, and back before the next */
} CrabPose;

/* Food is a flake while it sinks, and a morsel once it lies on the sand. */
typedef enum {
    PROP_PEBBLE = 0,
    PROP_PEARL = 1,
    PROP_FOOD = 2,
    PROP_JELLYFISH = 3,
    PROP_HOOK = 4
} PropKind;

/* A loose thing. */
typedef struct {
    PropKind kind;
    int id; /* among those of its kind */
    Sphere sphere;
    float yaw, roll; /* it has rolled so far, toward that side; both wrap */
} Prop;

static inline bool prop_is_hazard(const Prop *prop)
{
    return prop->kind == PROP_JELLYFISH || prop->kind == PROP_HOOK;
}

typedef enum {
    EVENT_BITE = 0,
    EVENT_LUNGE = 1,
    EVENT_PEARL = 2,
    EVENT_STING = 3, /* by a jellyfish */
    EVENT_HOOKED = 4,
    EVENT_STARVED = 5,
    EVENT_WARNING = 6, /* a second of a countdown, or of a clock that is running out */
    EVENT_START = 7,
    EVENT_LAP = 8,
    EVENT_VICTORY = 9, /* a tank cleared, or a finish */
    EVENT_DEFEAT = 10,
} EventKind;

typedef struct {
    EventKind kind;
    int64_t tick;
    int eel; /* or NOT_FOUND */
    Vec3 position;
} Event;

/* How the game stands. A mode leaves zero whatever it has no use for. */
typedef struct {
    GameState state;
    int64_t ticks_played; /* stops when the game ends */
    int prey_left;
    int level; /* how many tanks came before this one */
    int lives, multiplier;
    int clock;        /* ticks left, of hunger or of a round */
    int countdown;    /* ticks until the eels are let go */
    int followed_eel; /* the eel that was followed by whoever recorded it */
} MatchState;

/* Zeroed, it is empty. Filling it again reuses its room. */
typedef struct {
    int64_t tick;
    float tick_fraction; /* 0 to 1, in a blend */
    MatchState match;
    LIST_OF(EelPose) eels;
    LIST_OF(Sphere) spheres;
    LIST_OF(FishPose) fish; /* in order of id */
    LIST_OF(NeighbourLink) neighbour_links;
    LIST_OF(CrabPose) crabs;
    LIST_OF(Prop) props;   /* in order of kind, and then of id */
    LIST_OF(Event) events; /* of the last EVENT_TICKS, oldest first */
    Zones zones;
} Snapshot;

void snapshot_release(Snapshot *moment);
/* Empties its lists. */
void snapshot_clear(Snapshot *moment);
void snapshot_copy(Snapshot *copy, const Snapshot *moment);
/* The instant that lies a `share` of the way to `next`. What cannot be blended is as in `last`. */
void snapshot_interpolate(Snapshot *blend, const Snapshot *last, const Snapshot *next, float share);

double snapshot_seconds(const Snapshot *moment);
/* How many seconds ago it happened. */
float snapshot_event_age(const Snapshot *moment, const Event *event);
/* From the head. */
const Sphere *snapshot_eel_spheres(const Snapshot *moment, int eel);
/* All that there has been, eaten or not. */
int snapshot_total_prey(const Snapshot *moment);
/* Whether no other eel has eaten more. */
bool snapshot_eel_leads(const Snapshot *moment, int eel);
/* NULL when there is none. */
const FishPose *snapshot_nearest_prey(const Snapshot *moment, const Scene *scene, Vec3 point);
#endif
