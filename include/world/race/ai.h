/* world/race/ai.h: the AI of a racing eel, a behaviour tree that chooses a racing line. Like a
 * player, it reads only a Snapshot and produces only an Intent. */
#ifndef EELTANK_WORLD_RACE_AI_H
#define EELTANK_WORLD_RACE_AI_H
#include "base/rng.h"
#include "world/eel/intent.h"
#include "world/stage.h"

typedef struct {
    Rng rng;
    float side, height; /* The racing line's offset, right and up, from the centre line. */
    int64_t line_until; /* The tick at which it chooses another line. */
} RaceAi;

/* The AI starts on the line that is `side` units to the right of the centre line. */
RaceAi race_ai_create(int32_t seed, int lane, float side);
/* Ticks the behaviour tree, and returns what it decides for that eel. */
Intent race_ai_steer(RaceAi *ai, const Stage *stage, const Snapshot *snapshot, int eel);
/* Returns the intent that steers that eel toward a point. */
Intent race_ai_aim(const Stage *stage, const Snapshot *snapshot, int eel, Vec3 goal);
#endif
