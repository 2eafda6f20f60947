/* sound/mixer.h: the audio mixer, which schedules sound effects for game events and mixes them over
 * ambient bubbles.
 *
 * Time is counted in samples. The same events at the same times give the same bytes everywhere,
 * however the output is divided into blocks. */
#ifndef EELTANK_SOUND_MIXER_H
#define EELTANK_SOUND_MIXER_H
#include "sound/synth.h"
#include "world/stage.h"

enum { MAX_CUES = 96, SAMPLES_PER_TICK = SAMPLE_RATE / TICK_RATE };
/* The bytes in one stereo sample: left and then right, each 16-bit little-endian PCM. */
enum { SAMPLE_SIZE = 4 };

/* The sounds that are playing. A Mixer owns no memory, and a zeroed one plays only bubbles. */
typedef struct {
    Cue cues[MAX_CUES];
    int count;
    int listener_eel;                /* The sounds of other eels are quieter. */
    int64_t muted_from, muted_until; /* No bubble begins between these times. */
    float stretch;                   /* In slow motion, new effects get this Cue.stretch. */
} Mixer;

/* Remembers which of a game's events have been played. A zeroed one has played none. */
typedef struct {
    int64_t next_tick;
} EventCursor;

/* Returns how many events at the end of the snapshot's list are new and at most a second old, and
 * marks them as played. A tick earlier than the last one means that a new game has begun. */
int event_cursor_advance(EventCursor *cursor, const Snapshot *snapshot);

/* Schedules the snapshot's last `count` events at sample `now`, which must never decrease. */
void mixer_add_events(Mixer *mixer, const Stage *stage, const Snapshot *snapshot, int count,
                      int64_t now);
/* Writes `count` interleaved stereo samples, starting at the time `first`. */
void mixer_mix(const Mixer *mixer, int64_t first, int count, float *stereo);
/* Converts `count` stereo samples to 16-bit PCM, through a soft limiter, so that they never
 * clip. */
void mixer_to_pcm(const float *stereo, int count, uint8_t *bytes);
#endif
