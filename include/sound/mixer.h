/* sound/mixer.h: the sound of a tank: its events as they are heard, over bubbles.
 *
 * Time is counted in samples. The same events at the same times give the same bytes everywhere,
 * however the track is cut into pieces. */
#ifndef EELTANK_SOUND_MIXER_H
#define EELTANK_SOUND_MIXER_H
#include "sound/synth.h"
#include "world/stage.h"

enum { MAX_CUES = 48, SAMPLES_PER_TICK = SAMPLE_RATE / TICK_RATE };
enum { SAMPLE_SIZE = 4 }; /* in bytes: left and then right, each of 16 bits, the low byte first */

/* It owns nothing. Zeroed, it has only its bubbles. */
typedef struct {
    Cue cues[MAX_CUES];
    int count;
    int listener_eel;                /* the listener's own; the rest are quieter */
    int64_t muted_from, muted_until; /* no bubble begins between these */
} Mixer;

/* Which of a moment's events have yet to be heard. Zeroed, none has been. */
typedef struct {
    int64_t next_tick;
} EventCursor;

/* Returns how many of the moment's last events are new, and still fresh. A tick earlier than
 * the last is that of a new game. */
int event_cursor_advance(EventCursor *ear, const Snapshot *moment);

/* Sounds the moment's last `count` events, from the sample `now`, which must not go back. */
void mixer_add_events(Mixer *track, const Stage *stage, const Snapshot *moment, int count,
                      int64_t now);
/* Fills in `count` samples from the `first`, left and right by turns. */
void mixer_mix(const Mixer *track, int64_t first, int count, float *stereo);
/* Turns them into bytes. What is too loud is eased down, and never clipped. */
void mixer_to_pcm(const float *stereo, int count, uint8_t *bytes);
#endif
