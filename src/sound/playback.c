#include "sound/playback.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>

#include "base/clock.h"
#include "sound/player_pipe.h"

enum { BLOCK = 128, NAP_MILLISECONDS = 10 };
/* In bytes. What gathers while a player starts up would otherwise be a delay for good. */
enum { MAX_BACKLOG = SAMPLE_RATE / 25 * SAMPLE_SIZE };

static const double LEAD = 0.05;   /* seconds ahead of the clock, for players that read greedily */
static const double STALLED = 0.3; /* seconds behind it, at which events are no longer kept */

struct AudioPlayback {
    pthread_t thread;
    bool threaded;

    pthread_mutex_t lock; /* guards all that follows */
    PlayerPipe outlet;
    Mixer track;
    int64_t next; /* the first sample that has not been sent */
    double due;   /* when that should be heard */
    bool closing;
};

static bool send_block(AudioPlayback *speaker, double now)
{
    float stereo[2 * BLOCK];
    uint8_t bytes[SAMPLE_SIZE * BLOCK];
    if (speaker->due > now + LEAD || player_pipe_backlog(&speaker->outlet) >= MAX_BACKLOG)
        return false;
    mixer_mix(&speaker->track, speaker->next, BLOCK, stereo);
    mixer_to_pcm(stereo, BLOCK, bytes);
    if (!player_pipe_write(&speaker->outlet, bytes, sizeof bytes))
        return false;
    speaker->next += BLOCK;
    speaker->due = fmax(speaker->due, now) + (double)BLOCK / SAMPLE_RATE;
    return true;
}

static void *feed(void *context)
{
    AudioPlayback *speaker = context;
    for (bool closing = false; !closing; poll(NULL, 0, NAP_MILLISECONDS)) {
        const double now = clock_now();
        pthread_mutex_lock(&speaker->lock);
        while (send_block(speaker, now))
            continue;
        closing = speaker->closing;
        pthread_mutex_unlock(&speaker->lock);
    }
    return NULL;
}

AudioPlayback *audio_playback_create(void)
{
    AudioPlayback *speaker = memory_zeroed(1, sizeof *speaker);
    speaker->due = clock_now();
    pthread_mutex_init(&speaker->lock, NULL);
    /* Signals are for the frame loop, whose wait they must cut short. */
    sigset_t all;
    sigset_t former;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &former);
    speaker->threaded = pthread_create(&speaker->thread, NULL, feed, speaker) == 0;
    pthread_sigmask(SIG_SETMASK, &former, NULL);
    return speaker;
}

void audio_playback_destroy(AudioPlayback *speaker)
{
    if (!speaker)
        return;
    pthread_mutex_lock(&speaker->lock);
    speaker->closing = true;
    pthread_mutex_unlock(&speaker->lock);
    if (speaker->threaded)
        pthread_join(speaker->thread, NULL);
    player_pipe_close(&speaker->outlet);
    pthread_mutex_destroy(&speaker->lock);
    free(speaker);
}

static void set_bubbling(Mixer *track, bool bubbling, int64_t now)
{
    const bool hushed = track->muted_until > now;
    if (hushed && bubbling)
        track->muted_until = now;
    if (!hushed && !bubbling) {
        track->muted_from = now;
        track->muted_until = INT64_MAX;
    }
}

bool audio_playback_update(AudioPlayback *speaker, const Stage *stage, const Snapshot *moment,
                           int count, int eel, bool running, Error *error)
{
    if (!speaker->threaded)
        return error_at(error, NO_LOCATION, "the system has no thread to spare");
    pthread_mutex_lock(&speaker->lock);
    speaker->track.listener_eel = eel;
    const bool playing = player_pipe_ensure_running(&speaker->outlet, error);
    if (clock_now() < speaker->due + STALLED)
        mixer_add_events(&speaker->track, stage, moment, count, speaker->next);
    set_bubbling(&speaker->track, running, speaker->next);
    pthread_mutex_unlock(&speaker->lock);
    return playing;
}
