/* world/race/ai.h: the mind of a racing eel. It sees only a Snapshot and asks only an Intent. */
#ifndef EELTANK_WORLD_RACE_AI_H
#define EELTANK_WORLD_RACE_AI_H
#include "base/rng.h"
#include "world/eel/intent.h"
#include "world/stage.h"

typedef struct {
    Rng rng;
    float side, height; /* of the line that it fancies, from the middle of the track */
    int64_t line_until;
} RaceAi;

/* Whether a greedy racer would eat one. */
static inline bool race_is_snack(const Species *species)
{
    return species->prey || species->length <= 2;
}

/* It sets off on the line that is so far to the right. */
RaceAi race_ai_create(int32_t seed, int lane, float side);
Intent race_ai_steer(RaceAi *racer, const Stage *stage, const Snapshot *moment, int eel);
/* What would take that eel to a point. */
Intent race_ai_aim(const Stage *stage, const Snapshot *moment, int eel, Vec3 goal);
#endif
