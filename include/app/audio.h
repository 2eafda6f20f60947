/* app/audio.h: what a live visit sounds like, as --sound asks. */
#ifndef EELTANK_APP_AUDIO_H
#define EELTANK_APP_AUDIO_H
#include "app/session.h"
#include "sound/playback.h"

/* Zeroed, it has heard nothing. */
typedef struct {
    EventCursor ear;
    double last_ticks;      /* how far the tank had run, when it last listened */
    double last_bell_at;    /* the bell, in real time */
    AudioPlayback *speaker; /* NULL until it is wanted, and once it has failed */
    bool failed;
} Audio;

/* Each time that the session has advanced. Returns whether the terminal's bell is to ring. */
bool audio_update(Audio *audio, Session *session);
void audio_release(Audio *audio);
#endif
