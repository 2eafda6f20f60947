/* world/eel/tactics.h: how a bot hunts in lanes. From a snapshot it chooses a target, and the
 * course that loops it or bites it without running into danger. */
#ifndef EELTANK_WORLD_EEL_TACTICS_H
#define EELTANK_WORLD_EEL_TACTICS_H
#include "base/rng.h"
#include "world/eel/danger.h"

typedef struct {
    bool coils;        /* Otherwise it only chases and bites. */
    bool changes_lane; /* Otherwise it hunts and dodges within its lane. */
    bool dodges;
    /* A bot that presses arrow keys can swim only in eight directions, of which this yaw is one. */
    bool eight_ways;
    float first_way;
    float interval; /* The seconds for which it keeps to a course before it takes the next. */
} TacticsOptions;

typedef struct {
    TacticsOptions options;
    int eel;
    int fish;           /* The id of the fish that it hunts, alone or in a shoal, or NOT_FOUND. */
    int64_t chosen_at;  /* The tick at which it chose that fish. */
    int64_t review_at;  /* The tick at which it next looks for a better one. */
    float side;         /* 1 while it circles to the left, and -1 to the right. */
    uint32_t pearl_key; /* A random number that picks among the pearls on offer. */
} Tactics;

/* The options start as those of a bot that coils, changes lane and dodges. */
Tactics tactics_create(int eel, Rng *rng);
/* Returns the course to take from where `swimmer` is. */
Course tactics_course(Tactics *tactics, const Stage *stage, const Snapshot *snapshot,
                      const Swimmer *swimmer);
#endif
