/* sound/synth.h: what each event sounds like.
 *
 * A voice is a few notes, and a note is a formula in its own age. Nothing is carried from one
 * sample to the next, so any stretch can be made by itself. Each begins and ends at zero. */
#ifndef EELTANK_SOUND_SYNTH_H
#define EELTANK_SOUND_SYNTH_H
#include "world/snapshot.h"

enum { SAMPLE_RATE = 48000, LONGEST_VOICE = 2 * SAMPLE_RATE };

typedef struct Voice Voice;

/* A voice, as it is sounded on one occasion. */
typedef struct {
    const Voice *voice;
    int64_t start; /* in samples */
    float pitch;   /* 1 as it is written, 2 an octave up */
    float level;
    float side; /* from -1 on the left to 1 on the right */
} Cue;

/* NULL for a kind that is not known. */
const Voice *voice_of(EventKind kind);
const Voice *voice_of_bubble(void);
/* Whether it is of the game as a whole, and comes from no place in the tank. */
bool voice_is_announcement(const Voice *voice);

/* Adds the cue's part in `count` samples from the `first`, left and right by turns. */
void cue_mix(const Cue *cue, int64_t first, int count, float *stereo);
#endif
