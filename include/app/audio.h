/* app/audio.h: what a live visit sounds like, as --sound asks. */
#ifndef EELTANK_APP_AUDIO_H
#define EELTANK_APP_AUDIO_H
#include "app/session.h"
#include "sound/playback.h"

/* Zeroed, it has heard nothing. */
typedef struct {
    Ear ear;
    double ticks;     /* how far the tank had run, when it last listened */
    double rung_at;   /* the bell, in real time */
    Speaker *speaker; /* NULL until it is wanted, and once it has failed */
    bool failed;
} Hearing;

/* Each time that the session has advanced. Returns whether the terminal's bell is to ring. */
bool hearing_listen(Hearing *hearing, Session *session);
void hearing_release(Hearing *hearing);
#endif
