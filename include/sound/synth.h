/* sound/synth.h: what each event sounds like.
 *
 * A voice is a few notes, and a note is a formula in its own age. Nothing is carried from one
 * sample to the next, so any stretch can be made by itself. Each begins and ends at zero. */
#ifndef EELTANK_SOUND_SYNTH_H
#define EELTANK_SOUND_SYNTH_H
#include "world/snapshot.h"

enum { SAMPLE_RATE = 48000, MAX_EFFECT_SAMPLES = 2 * SAMPLE_RATE };

typedef struct SoundEffect SoundEffect;

/* A voice, as it is sounded on one occasion. */
typedef struct {
    const SoundEffect *effect;
    int64_t start; /* in samples */
    float pitch;   /* 1 as it is written, 2 an octave up */
    float gain;
    float pan; /* from -1 on the left to 1 on the right */
} Cue;

/* NULL for a kind that is not known. */
const SoundEffect *synth_event_effect(EventKind kind);
const SoundEffect *synth_bubble_effect(void);
/* Whether it is of the game as a whole, and comes from no place in the tank. */
bool synth_is_announcement(const SoundEffect *voice);

/* Adds the cue's part in `count` samples from the `first`, left and right by turns. */
void synth_mix_cue(const Cue *cue, int64_t first, int count, float *stereo);
#endif
