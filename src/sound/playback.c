/* The audio thread, which mixes small blocks just ahead of the clock and writes them to the
 * pipe. */
#include "sound/playback.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>

#include "base/clock.h"
#include "sound/player_pipe.h"

enum { BLOCK = 128, SLEEP_MILLISECONDS = 10 };
/* The most bytes that may wait in the pipe. Without a limit, what piles up while a player starts
 * would become permanent latency. */
enum { MAX_BACKLOG = SAMPLE_RATE / 25 * SAMPLE_SIZE };

/* How many seconds output may run ahead of the clock, if the player reads as fast as it can. */
static const double LEAD = 0.05;
/* New events are dropped once output is this many seconds behind the clock. */
static const double STALLED = 0.3;

struct AudioPlayback {
    pthread_t thread;
    bool threaded;

    pthread_mutex_t lock; /* guards all that follows */
    PlayerPipe pipe;
    Mixer mixer;
    int64_t next; /* the first sample that has not been sent */
    double due;   /* when that sample should be heard, by clock_now() */
    bool closing;
};

static bool send_block(AudioPlayback *playback, double now)
{
    float stereo[2 * BLOCK];
    uint8_t bytes[SAMPLE_SIZE * BLOCK];
    if (playback->due > now + LEAD || player_pipe_backlog(&playback->pipe) >= MAX_BACKLOG)
        return false;
    mixer_mix(&playback->mixer, playback->next, BLOCK, stereo);
    mixer_to_pcm(stereo, BLOCK, bytes);
    if (!player_pipe_write(&playback->pipe, bytes, sizeof bytes))
        return false;
    playback->next += BLOCK;
    playback->due = fmax(playback->due, now) + (double)BLOCK / SAMPLE_RATE;
    return true;
}

static void *audio_thread(void *context)
{
    AudioPlayback *playback = context;
    for (bool closing = false; !closing; poll(NULL, 0, SLEEP_MILLISECONDS)) {
        const double now = clock_now();
        pthread_mutex_lock(&playback->lock);
        while (send_block(playback, now))
            continue;
        closing = playback->closing;
        pthread_mutex_unlock(&playback->lock);
    }
    return NULL;
}

AudioPlayback *audio_playback_create(void)
{
    AudioPlayback *playback = memory_zeroed(1, sizeof *playback);
    playback->due = clock_now();
    pthread_mutex_init(&playback->lock, NULL);
    /* The thread blocks all signals, because they must interrupt the main loop's wait. */
    sigset_t all;
    sigset_t former;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &former);
    playback->threaded = pthread_create(&playback->thread, NULL, audio_thread, playback) == 0;
    pthread_sigmask(SIG_SETMASK, &former, NULL);
    return playback;
}

void audio_playback_destroy(AudioPlayback *playback)
{
    if (!playback)
        return;
    pthread_mutex_lock(&playback->lock);
    playback->closing = true;
    pthread_mutex_unlock(&playback->lock);
    if (playback->threaded)
        pthread_join(playback->thread, NULL);
    player_pipe_close(&playback->pipe);
    pthread_mutex_destroy(&playback->lock);
    free(playback);
}

static void set_bubbling(Mixer *mixer, bool bubbling, int64_t now)
{
    const bool muted = mixer->muted_until > now;
    if (muted && bubbling)
        mixer->muted_until = now;
    if (!muted && !bubbling) {
        mixer->muted_from = now;
        mixer->muted_until = INT64_MAX;
    }
}

bool audio_playback_update(AudioPlayback *playback, const Stage *stage, const Snapshot *snapshot,
                           int count, int eel, bool running, Error *error)
{
    if (!playback->threaded)
        return error_at(error, NO_LOCATION, "the system has no thread to spare");
    pthread_mutex_lock(&playback->lock);
    playback->mixer.listener_eel = eel;
    const bool playing = player_pipe_ensure_running(&playback->pipe, error);
    if (clock_now() < playback->due + STALLED)
        mixer_add_events(&playback->mixer, stage, snapshot, count, playback->next);
    set_bubbling(&playback->mixer, running, playback->next);
    pthread_mutex_unlock(&playback->lock);
    return playing;
}
