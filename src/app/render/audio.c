#include "app/render/audio.h"

#include <errno.h>

#include "format/wav.h"
#include "sound/mixer.h"
#include "term/signals.h"

/* A sound that began this long before the film may be ringing yet, or have crowded out one that
 * would be. */
enum { RUN_UP_TICKS = 2 * MAX_EFFECT_SAMPLES / SAMPLES_PER_TICK };
enum { BLOCK = SAMPLES_PER_TICK };

typedef struct {
    Source story;
    int64_t first_tick, next_tick; /* of the story; a recorded game has ticks of its own */
    EventCursor ear;
    Mixer track;
    int64_t next; /* sample */
} Tape;

static int64_t sample_of(const Options *options, int frame)
{
    return (int64_t)frame * SAMPLE_RATE / options->fps;
}

static int64_t length_of(const Options *options)
{
    return sample_of(options, options->end_frame) - sample_of(options, options->first_frame);
}

static void load(Tape *tape, const Source *story, int64_t sample)
{
    const int64_t tick = sample / SAMPLES_PER_TICK - RUN_UP_TICKS;
    tape->first_tick = tape->next_tick = tick > 0 ? tick : 0;
    tape->next = sample;
    source_clone(&tape->story, story);
    /* Simulating up to a late start takes long, so it is done before there is a file to clean up.
     */
    const Stage *stage = NULL;
    source_snapshot_at(&tape->story, (double)tape->first_tick, &stage);
}

static void listen_until(Tape *tape, int64_t last_tick)
{
    for (; tape->next_tick <= last_tick; tape->next_tick++) {
        const Stage *stage = NULL;
        const Snapshot *moment = source_snapshot_at(&tape->story, (double)tape->next_tick, &stage);
        if (tape->next_tick == tape->first_tick)
            tape->ear.next_tick = moment->tick;
        mixer_add_events(&tape->track, stage, moment, event_cursor_advance(&tape->ear, moment),
                         tape->next_tick * SAMPLES_PER_TICK);
    }
}

static void wind(Tape *tape, int count, float *stereo)
{
    while (count > 0) {
        const int piece = int_min(count, SAMPLES_PER_TICK - (int)(tape->next % SAMPLES_PER_TICK));
        listen_until(tape, tape->next / SAMPLES_PER_TICK);
        mixer_mix(&tape->track, tape->next, piece, stereo);
        tape->next += piece;
        stereo += 2 * piece;
        count -= piece;
    }
}

/* The block lies `done` samples into a fade of `length`. */
static void fade_from(Tape *sequel, int done, int length, int count, float *stereo)
{
    float echo[2 * BLOCK] = {0};
    wind(sequel, count, echo);
    for (int i = 0; i < 2 * count; i++) {
        const int sample = done + i / 2;
        stereo[i] += (echo[i] - stereo[i]) * smoothstep((float)length, 0, (float)sample);
    }
}

static bool write_samples(int descriptor, Tape *story, Tape *sequel, int length, int fade)
{
    for (int done = 0; done < length; done += BLOCK) {
        if (signals_end_requested()) {
            errno = EINTR;
            return false;
        }
        const int count = int_min(BLOCK, length - done);
        float stereo[2 * BLOCK] = {0};
        uint8_t bytes[SAMPLE_SIZE * BLOCK];
        wind(story, count, stereo);
        if (done < fade)
            fade_from(sequel, done, fade, count, stereo);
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

bool render_audio_write(const Options *options, const Source *story, int fade,
                        Fingerprint fingerprint, Error *error)
{
    const int length = (int)length_of(options);
    uint8_t header[WAV_HEADER_SIZE];
    uint8_t trailer[WAV_TRAILER_SIZE];
    wav_header(header, SAMPLE_RATE, length);
    wav_trailer(trailer, fingerprint);
    Tape start = {0};
    Tape end = {0};
    load(&start, story, sample_of(options, options->first_frame));
    if (fade > 0)
        load(&end, story, sample_of(options, options->end_frame));
    AtomicFile file;
    bool finished = false;
    if (file_begin(&file, options->audio, error)) {
        const bool written =
            file_write_all(file.descriptor, header, sizeof header) &&
            write_samples(file.descriptor, &start, &end, length, (int)sample_of(options, fade)) &&
            file_write_all(file.descriptor, trailer, sizeof trailer);
        finished = file_finish(&file, written, error);
    }
    source_close(&end.story);
    source_close(&start.story);
    return finished;
}
