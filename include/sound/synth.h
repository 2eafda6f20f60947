/* sound/synth.h: the synthesizer, which makes each game event's sound effect from formulas.
 *
 * An effect is a few notes, and a note is a function of the time since it began. No state passes
 * from one sample to the next, so any range can be computed alone. Each note begins and ends at
 * zero. */
#ifndef EELTANK_SOUND_SYNTH_H
#define EELTANK_SOUND_SYNTH_H
#include "world/snapshot.h"

enum { SAMPLE_RATE = 48000, MAX_EFFECT_SAMPLES = 2 * SAMPLE_RATE };

typedef struct SoundEffect SoundEffect;

/* One playing of a sound effect. */
typedef struct {
    const SoundEffect *effect;
    int64_t start; /* in samples */
    float pitch;   /* a frequency ratio: 1 is unchanged, and 2 is an octave up */
    float gain;
    float pan;     /* from -1 on the left to 1 on the right */
    float stretch; /* It lasts 1 + stretch times as long, and is that much lower; at most 1. */
} Cue;

/* Returns the event's sound effect, which is static, or NULL for an unknown kind. */
const SoundEffect *synth_event_effect(EventKind kind);
const SoundEffect *synth_bubble_effect(void);
/* These follow the effect of EVENT_COIL: the first once for each fish, and then the second. */
const SoundEffect *synth_caught_fish_effect(void);
const SoundEffect *synth_catch_chord_effect(void);
/* Returns whether the effect is about the whole game, and so is not panned to a position. */
bool synth_is_announcement(const SoundEffect *effect);

/* Adds the cue's sound to `count` interleaved stereo samples, which start at the time `first`. */
void synth_mix_cue(const Cue *cue, int64_t first, int count, float *stereo);
#endif
