/* world/snapshot.h: the visible state of everything that moves in a tank, at one instant. Drawing,
 * sound, bots, recordings and the network all read a Snapshot and a Stage, and never the World. */
#ifndef EELTANK_WORLD_SNAPSHOT_H
#define EELTANK_WORLD_SNAPSHOT_H
#include "base/memory.h"
#include "world/coil/perks.h"
#include "world/zones.h"

/* The simulation has a fixed timestep: TICK_RATE ticks a second, each TICK seconds long. An event
 * stays in snapshots for EVENT_TICKS. */
enum { TICK_RATE = 60, EVENT_TICKS = 3 * TICK_RATE };
#define TICK (1.0f / TICK_RATE)

/* Rounds to the nearest tick. */
static inline int seconds_to_ticks(float seconds)
{
    return (int)lrintf(seconds * TICK_RATE);
}

/* Recordings store the values of the enums in this file, so none may change. A new one takes the
 * next value. A new PropKind or EventKind raises the format's version by itself; any other needs a
 * range in format/recording/schema_snapshot.c. */
typedef enum { STATE_PLAYING = 0, STATE_WON = 1, STATE_LOST = 2 } GameState;

typedef struct {
    char name[NAME_SIZE];
    Vec3 color;
    int eaten;
    union {
        int score;
        int ring; /* In a race, the last ring passed. Recordings and traces call it the score. */
    };
    int first_sphere, sphere_count; /* The body's range in Snapshot.spheres, head first. */
    Vec3 heading;
    float stroke;  /* The phase of the swimming stroke, from 0 to 1. */
    float stamina; /* The eel can lunge at 1. A lunge empties it, and rest refills it. */
    float dazed;   /* The seconds for which the eel still flashes after a hit. */

    /* These are for a race; the arena uses `place` too. Laps and places count from 1. */
    int lap, place;
    int64_t finish_ticks; /* The finishing time, or 0 until the eel has finished. */
    Traits traits;

    /* These are for the coil rules; see MatchState.lanes. */
    int lane;     /* The lane that it is in or moving to, from 0 at the floor. */
    float length; /* Its life, in segments. The body grows toward this length. */
    Perks perks;
    /* The body from this many spheres behind the head has made a catch, and cannot be part of
     * another loop. It is 0 if all of the body is free. */
    float spent_from;
} EelPose;

/* How a fish behaves under the coil rules. */
typedef enum {
    PREY_PLAIN = 0,  /* It is not prey, or the coil rules are off. */
    PREY_SHOAL = 1,  /* Its shoal draws into a bait ball. */
    PREY_STRAY = 2,  /* It swims alone, and is caught with a lunge. */
    PREY_GOLD = 3,   /* It is worth much, and soon leaves. */
    PREY_DIVER = 4,  /* Its shoal changes lane. */
    PREY_PUFFER = 5, /* It swells, and only a wide loop holds it. */
    PREY_KIND_COUNT
} PreyKind;

typedef struct {
    int id, species;
    Vec3 position, velocity;
    float stroke;
    float bank; /* The radians by which the fish leans to its left. */
    PreyKind kind;
    /* How far it has drawn into a bait ball, or a puffer has swollen, from 0 to 1. Above a half it
     * cannot be bitten. */
    float balled;
} FishPose;

/* Links a selected fish to one of its boid neighbours, for drawing. Both are indices in
 * Snapshot.fish. Each selected fish is also linked to itself, so that a lone one is marked too. */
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
    Vec3 position; /* A point on the sand. */
    float yaw;
    CrabState state;
    float stroke; /* The animation phase of its legs or claws, from 0 to 1. */
    /* The blend weight of the state's animation. It eases from 0 to 1, and back before the next
     * state. */
    float effort;
} CrabPose;

/* Food is a flake while it sinks, and a morsel once it lies on the sand.
 * world/prop/hazard_types.h says how to add a hazard. */
typedef enum {
    PROP_PEBBLE = 0,
    PROP_PEARL = 1,
    PROP_FOOD = 2,
    PROP_JELLYFISH = 3,
    PROP_HOOK = 4,
    PROP_HUNTER = 5,
    PROP_PERK = 6,       /* A pearl to choose between tanks. */
    PROP_GHOST_LOOP = 7, /* The circle to follow in the lesson. */
    PROP_TAIL = 8,       /* A sphere of a severed tail, which sinks away. */
    PROP_KIND_COUNT
} PropKind;

enum { HUNTER_VARIANTS = 3 };
typedef enum { PROP_IDLE = 0, PROP_WINDUP = 1, PROP_STRIKE = 2, PROP_STUNNED = 3 } PropState;

/* A loose object that is neither an eel, a fish nor a crab. */
typedef struct {
    PropKind kind;
    int id; /* The id is unique among props of one kind. */
    Sphere sphere;
    float yaw, roll; /* It has rolled `roll` radians in the direction `yaw`. Both wrap. */
    int variant;     /* Which hunter or Perk it is, or the index of the eel that lost this tail. */
    PropState state;
    float progress; /* How far it is through that state, from 0 to 1. */
    float reach;    /* How far a strike will go along `yaw`. */
    int health;
} Prop;

typedef enum {
    EVENT_BITE = 0,
    EVENT_LUNGE = 1,
    EVENT_PEARL = 2,
    EVENT_STING = 3, /* A jellyfish stung the eel. */
    EVENT_HOOKED = 4,
    EVENT_STARVED = 5,
    EVENT_WARNING = 6, /* A second of a countdown passed, or of a clock that is low. */
    EVENT_START = 7,
    EVENT_LAP = 8,
    EVENT_VICTORY = 9, /* A level, a round or a race was completed. */
    EVENT_DEFEAT = 10,
    EVENT_COIL = 11,    /* A loop closed on a catch. The position is the middle of the loop. */
    EVENT_SEVERED = 12, /* Another eel cut this one's tail. */
    EVENT_MAULED = 13,  /* A hunter struck the eel. */
    EVENT_HUNTER_WINDUP = 14,
    EVENT_HUNTER_HIT = 15,
    EVENT_HUNTER_BEATEN = 16,
    EVENT_PERK = 17,
    EVENT_ESCAPED = 18, /* A gold fish left. */
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    int64_t tick;
    int eel; /* The index of the eel concerned, or NOT_FOUND. */
    Vec3 position;
    int count;  /* How many were caught, or how many segments were lost. */
    int points; /* What it added to the eel's score. */
    /* What a bite took, so that it can be drawn being swallowed. They hold only if `count` is 1. */
    int species;
    PreyKind prey;
} Event;

typedef enum { RUN_HUNTING = 0, RUN_CHOOSING_PEARL = 1, RUN_ENDING = 2 } RunPhase;
typedef enum { LESSON_NONE = 0, LESSON_BITE = 1, LESSON_COIL = 2, LESSON_LANES = 3 } Lesson;

/* The state of play that a HUD shows. A mode leaves at zero whatever it does not use. */
typedef struct {
    GameState state;
    int64_t ticks_played; /* The count stops when the game ends. */
    int prey_left;
    int level; /* The number of levels or rounds before this one. */
    int lives, multiplier;
    int clock;        /* The ticks left until starvation, or until the round ends. */
    int countdown;    /* The ticks left until the eels are released. */
    int followed_eel; /* In a recording, the eel that its maker followed. */
    bool lanes;       /* The coil rules are on: lanes, loops, and length as life. */
    RunPhase phase;
    Lesson lesson;
    int hit_stop;        /* The ticks for which the world still holds still after a coil. */
    EventKind last_hurt; /* What last cost the first eel length. It names the cause of death. */
} MatchState;

/* A zeroed snapshot is empty. It owns its lists, and refilling it reuses their memory. */
typedef struct {
    int64_t tick;
    float tick_fraction; /* The time past `tick`, from 0 to 1, when interpolated. */
    MatchState match;
    LIST_OF(EelPose) eels;
    LIST_OF(Sphere) spheres;
    LIST_OF(FishPose) fish; /* Sorted by id. */
    LIST_OF(NeighbourLink) neighbour_links;
    LIST_OF(CrabPose) crabs;
    LIST_OF(Prop) props;   /* Sorted by kind, and then by id. */
    LIST_OF(Event) events; /* Those of the last EVENT_TICKS, oldest first. */
    Zones zones;
} Snapshot;

void snapshot_release(Snapshot *snapshot);
/* Empties the lists, but keeps their memory. */
void snapshot_clear(Snapshot *snapshot);
/* Makes a deep copy. `copy` must be zeroed, or an earlier snapshot whose memory is to be reused. */
void snapshot_copy(Snapshot *copy, const Snapshot *snapshot);
/* Interpolates linearly from `last`, at t = 0, to `next`, at t = 1. Whatever is discrete, such as
 * scores and which fish exist, is taken from `last`. `result` must be a third snapshot. */
void snapshot_interpolate(Snapshot *result, const Snapshot *last, const Snapshot *next, float t);

/* Returns the game time, including the fraction of a tick. */
double snapshot_seconds(const Snapshot *snapshot);
/* Returns how many seconds ago the event happened. */
float snapshot_event_age(const Snapshot *snapshot, const Event *event);
/* Returns the spheres of an eel's body, head first. */
const Sphere *snapshot_eel_spheres(const Snapshot *snapshot, int eel);
/* Counts the prey that has been eaten plus the prey that is left. */
int snapshot_total_prey(const Snapshot *snapshot);
/* Returns whether no other eel has eaten more. */
bool snapshot_eel_leads(const Snapshot *snapshot, int eel);
/* Returns the prey fish nearest to the point, or NULL if there is none. */
const FishPose *snapshot_nearest_prey(const Snapshot *snapshot, const Scene *scene, Vec3 point);
#endif
