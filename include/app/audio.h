/* app/audio.h: plays the events of a live game as --sound asks: on the terminal's bell, or as
 * synthesized sound. */
#ifndef EELTANK_APP_AUDIO_H
#define EELTANK_APP_AUDIO_H
#include "app/session.h"
#include "sound/playback.h"

/* A zeroed Audio is ready to use. */
typedef struct {
    EventCursor cursor;
    double last_ticks;     /* The playback's game time at the last update. */
    double last_bell_at;   /* When the bell last rang, in seconds. */
    AudioPlayback *output; /* NULL until it is needed, and after it has failed. */
    bool failed;
} Audio;

/* Call this after each session_update(). Returns whether the terminal's bell should ring. */
bool audio_update(Audio *audio, Session *session);
void audio_release(Audio *audio);
#endif
