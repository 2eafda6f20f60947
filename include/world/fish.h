/* world/fish.h: a fish that roams, shuns what it would hit, and if wary flees from eels. */
#ifndef EELTANK_WORLD_FISH_H
#define EELTANK_WORLD_FISH_H
#include "base/rng.h"
#include "world/eel.h"

/* A wary fish bursts away faster than an eel can follow, and then is too tired to. */
typedef enum { FISH_CRUISING, FISH_BURSTING, FISH_TIRED } FishMood;

typedef struct {
    FishPose pose;
    float yaw, pitch, speed;
    FishMood mood;
    int mood_ticks; /* left of a burst or of tiredness */
    /* Its fancy for a while: a bend in its path, and a height to swim at. */
    float whim_turn, whim_height;
    int whim_ticks;
    Rng rng;
} Fish;

Fish fish_create(const Stage *stage, int id, int species, Vec3 position, float yaw, Rng rng);
void fish_step(Fish *fish, const Stage *stage, const Eel *eels, int eel_count);
#endif
