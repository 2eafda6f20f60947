/* Mixes the sound of a render offline, a tick at a time, from a clone of its source. */
#include "app/render/audio.h"

#include <errno.h>

#include "format/wav.h"
#include "sound/mixer.h"
#include "term/signals.h"

/* Mixing starts this many ticks early (pre-roll), because a sound that began then may still be
 * playing, or may have displaced one that would be. Slow motion makes sounds twice as long. */
enum { PRE_ROLL_TICKS = 4 * MAX_EFFECT_SAMPLES / SAMPLES_PER_TICK };
enum { BLOCK_SAMPLES = SAMPLES_PER_TICK };

typedef struct {
    Source source;
    Timeline timeline; /* Its frames are steps of SAMPLES_PER_TICK, whatever the frame rate. */
    int64_t next_step;
    int64_t first_tick, next_tick; /* These are ticks of the source, not of the recorded game. */
    EventCursor cursor;
    Mixer mixer;
    int64_t next_sample;
} AudioStream;

static int64_t sample_of(const Options *options, int frame)
{
    return (int64_t)frame * SAMPLE_RATE * options->frame_rate.seconds / options->frame_rate.frames;
}

static int64_t length_of(const Options *options)
{
    return sample_of(options, options->end_frame) - sample_of(options, options->first_frame);
}

static void stream_open(AudioStream *stream, const RenderJob *job, const Source *source, int frame)
{
    const int64_t sample = sample_of(job->options, frame);
    const int64_t step = sample / SAMPLES_PER_TICK - PRE_ROLL_TICKS;
    stream->timeline = job->timeline;
    stream->timeline.rate = (FrameRate){TICK_RATE, 1};
    stream->next_step = step > 0 ? step : 0;
    stream->first_tick = stream->next_tick =
        (int64_t)timeline_ticks(&stream->timeline, stream->next_step);
    stream->next_sample = sample;
    source_clone(&stream->source, source);
    /* Simulating up to a late start is slow, so it is done before there is a file to clean up. */
    const Stage *stage = NULL;
    source_snapshot_at(&stream->source, (double)stream->first_tick, &stage);
}

static void queue_events_until(AudioStream *stream, int64_t last_tick, int64_t sample)
{
    for (; stream->next_tick <= last_tick; stream->next_tick++) {
        const Stage *stage = NULL;
        const Snapshot *snapshot =
            source_snapshot_at(&stream->source, (double)stream->next_tick, &stage);
        if (stream->next_tick == stream->first_tick)
            stream->cursor.next_tick = snapshot->tick;
        mixer_add_events(&stream->mixer, stage, snapshot,
                         event_cursor_advance(&stream->cursor, snapshot), sample);
    }
}

/* Effects slow down like a tape, but by the square root of the speed and at most by an octave, as
 * they would otherwise be too low to hear. */
static float stretch_at(const Timeline *timeline, int64_t step)
{
    const double speed =
        timeline->shots ? shots_speed(timeline->shots, timeline_seconds(timeline, step)) : 1;
    return 1 / sqrtf(clamp((float)speed, 0.25f, 1)) - 1;
}

/* An event sounds in the first step that shows its tick. */
static void run_steps_until(AudioStream *stream, int64_t last_step)
{
    for (; stream->next_step <= last_step; stream->next_step++) {
        stream->mixer.stretch = stretch_at(&stream->timeline, stream->next_step);
        queue_events_until(stream, (int64_t)timeline_ticks(&stream->timeline, stream->next_step),
                           stream->next_step * SAMPLES_PER_TICK);
    }
}

static void stream_read(AudioStream *stream, int count, float *stereo)
{
    while (count > 0) {
        const int piece =
            int_min(count, SAMPLES_PER_TICK - (int)(stream->next_sample % SAMPLES_PER_TICK));
        run_steps_until(stream, stream->next_sample / SAMPLES_PER_TICK);
        mixer_mix(&stream->mixer, stream->next_sample, piece, stereo);
        stream->next_sample += piece;
        stereo += 2 * piece;
        count -= piece;
    }
}

/* Crossfades from `overrun` to `stereo`, which starts `done` samples into a fade of `length`. */
static void crossfade(AudioStream *overrun, int done, int length, int count, float *stereo)
{
    float overrun_stereo[2 * BLOCK_SAMPLES] = {0};
    stream_read(overrun, count, overrun_stereo);
    for (int i = 0; i < 2 * count; i++) {
        const int sample = done + i / 2;
        stereo[i] += (overrun_stereo[i] - stereo[i]) * smoothstep((float)length, 0, (float)sample);
    }
}

static bool write_samples(int descriptor, AudioStream *source, AudioStream *overrun, int length,
                          int fade)
{
    for (int done = 0; done < length; done += BLOCK_SAMPLES) {
        if (signals_end_requested()) {
            errno = EINTR;
            return false;
        }
        const int count = int_min(BLOCK_SAMPLES, length - done);
        float stereo[2 * BLOCK_SAMPLES] = {0};
        uint8_t bytes[SAMPLE_SIZE * BLOCK_SAMPLES];
        stream_read(source, count, stereo);
        if (done < fade)
            crossfade(overrun, done, fade, count, stereo);
        mixer_to_pcm(stereo, count, bytes);
        if (!file_write_all(descriptor, bytes, (size_t)count * SAMPLE_SIZE))
            return false;
    }
    return true;
}

bool render_audio_check(const Options *options, Error *error)
{
    return length_of(options) <= WAV_MAX_SAMPLES ||
           error_at(
               error, NO_LOCATION, "--audio would last %d minutes; the limit of a WAV file is %d",
               (int)(length_of(options) / SAMPLE_RATE / 60), WAV_MAX_SAMPLES / SAMPLE_RATE / 60);
}

bool render_audio_write(const RenderJob *job, const Source *source, const char *path,
                        AtomicFile *file, Error *error)
{
    const Options *options = job->options;
    const int fade = render_crossfade_frames(options);
    const int length = (int)length_of(options);
    uint8_t header[WAV_HEADER_SIZE];
    uint8_t trailer[WAV_TRAILER_SIZE];
    wav_header(header, SAMPLE_RATE, length);
    wav_trailer(trailer, job->fingerprint);
    AudioStream start = {0};
    AudioStream end = {0};
    stream_open(&start, job, source, options->first_frame);
    if (fade > 0)
        stream_open(&end, job, source, options->end_frame);
    bool written = false;
    if (file_begin(file, path, error)) {
        written =
            file_write_all(file->descriptor, header, sizeof header) &&
            write_samples(file->descriptor, &start, &end, length, (int)sample_of(options, fade)) &&
            file_write_all(file->descriptor, trailer, sizeof trailer);
        if (!written)
            file_finish(file, false, error);
    }
    source_close(&end.source);
    source_close(&start.source);
    return written;
}
