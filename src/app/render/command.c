/* eeltank render: checks the options and the existing files, and then writes PNG frames or a film.
 */
#include <signal.h>
#include <unistd.h>

#include "app/command/command.h"
#include "app/render/audio.h"
#include "app/render/existing_files.h"
#include "app/render/fingerprint.h"
#include "app/render/plan.h"
#include "term/signals.h"

enum { DEFAULT_FILM_SECONDS = 10 };

/* SIGINT, SIGTERM and SIGHUP then wait until no file is half written. There is no terminal to
 * restore, so SIGTSTP keeps the action that it had. */
static void defer_ending_signals(void)
{
    struct sigaction suspend;
    sigaction(SIGTSTP, NULL, &suspend);
    signals_install();
    sigaction(SIGTSTP, &suspend, NULL);
}

static bool write_wav(const RenderJob *job, const Source *source, Error *error)
{
    AtomicFile file;
    return !job->writes_audio ||
           (render_audio_write(job, source, job->options->audio, &file, error) &&
            file_finish(&file, true, error));
}

static bool begin_capture(const RenderJob *job, Source *source, Error *error)
{
    if (!capture_begin(&source->capture, job->options->record, error))
        return false;
    if (source->game)
        capture_observe(&source->capture, source->game);
    return true;
}

static bool encode_film(const RenderJob *job, Source *source, Ffmpeg *ffmpeg, const char *sound,
                        Error *error)
{
    const FilmSettings settings = {.format = job->film,
                                   .width = job->view.width,
                                   .height = job->view.height,
                                   .frames = job->end - job->first,
                                   .rate = job->timeline.rate,
                                   .alpha = job->view.alpha,
                                   .sound = sound};
    return ffmpeg_start(ffmpeg, &settings, error) && begin_capture(job, source, error) &&
           write_wav(job, source, error) && render_frames(job, source, ffmpeg, error);
}

/* ffmpeg reads the sound from a temporary file beside the film, which is never published. The
 * film's own file comes first, so that a folder that cannot be written is reported by that name. */
static bool write_film(const RenderJob *job, Source *source, Error *error)
{
    Ffmpeg ffmpeg;
    if (!ffmpeg_open(&ffmpeg, job->options->output, error))
        return false;
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s.%ld.wav", job->options->output, (long)getpid());
    AtomicFile sound;
    const bool wants_sound = job->options->audio && job->film != FILM_GIF;
    const bool has_sound = wants_sound && render_audio_write(job, source, path, &sound, error);
    bool written = has_sound == wants_sound &&
                   encode_film(job, source, &ffmpeg, has_sound ? sound.temporary : NULL, error);
    if (written)
        written = ffmpeg_finish(&ffmpeg, error);
    else
        ffmpeg_abandon(&ffmpeg);
    if (has_sound)
        file_abandon(&sound);
    return written;
}

static Status finish_source(const RenderJob *job, Source *source, Error *error)
{
    const int end = job->options->end_frame;
    const double length = (double)source_last_tick(source);
    int frames = end;
    while (frames > 0 && timeline_ticks(&job->timeline, frames - 1) > length)
        frames--;
    if (frames < end)
        fprintf(stderr, "eeltank: note: the recording has %d frames; later ones hold still\n",
                frames);
    return source_finish(source, (int64_t)ceil(timeline_ticks(&job->timeline, end)) - 1, error);
}

static Status write_output(const RenderJob *job, Source *source, Error *error)
{
    const bool written = job->film != FILM_NONE
                             ? write_film(job, source, error)
                             : begin_capture(job, source, error) && write_wav(job, source, error) &&
                                   render_frames(job, source, NULL, error);
    return written ? finish_source(job, source, error) : STATUS_FAILED;
}

/* Without --frames, a render lasts as long as its shots, and a film as long as its recording. */
static int default_frames(const RenderJob *job, const Source *source)
{
    const Timeline *timeline = &job->timeline;
    const char *output = job->options->output;
    double seconds = timeline->shots ? shots_duration(timeline->shots) : 0;
    if (seconds <= 0 && output && film_format_of(output) != FILM_NONE)
        seconds = source->recording
                      ? (double)(source_last_tick(source) - timeline->start_tick) / TICK_RATE
                      : DEFAULT_FILM_SECONDS;
    const double frames = rint(seconds * timeline->rate.frames / timeline->rate.seconds);
    return (int)fmax(1, fmin(frames, MAX_FRAME));
}

static bool check_start(const Timeline *timeline, const Source *source, Error *error)
{
    return timeline->start_tick <= source_last_tick(source) ||
           error_at(error, NO_LOCATION,
                    "--start is past the end of the recording, which lasts %.1f seconds",
                    (double)source_last_tick(source) / TICK_RATE);
}

static void print_notes(const RenderJob *job)
{
    const Options *options = job->options;
    /* Later frames of the same render would outlast the sound that was just written. */
    if (options->force || job->writes_audio)
        existing_files_warn_of_leftovers(job);
    if ((options->width % 2 || options->height % 2) && job->film <= FILM_MP4)
        fprintf(stderr, "eeltank: note: %dx%d is odd, and H.264 needs an even size%s\n",
                options->width, options->height,
                job->film == FILM_MP4 ? ", so it was rounded up" : "");
    if (options->audio && options->part > 1)
        fprintf(stderr, "eeltank: note: it is part 1 that writes the sound of the whole film\n");
}

static Status render(RenderJob *job, Source *source, Error *error)
{
    if (!check_start(&job->timeline, source, error) || !render_plan(job, error))
        return STATUS_BAD_USAGE;
    job->already_rendered = memory_zeroed(job->end - job->first, sizeof *job->already_rendered);
    if (!render_fingerprint(job, source, error) || !existing_files_check(job, error))
        return STATUS_FAILED;
    signal(SIGPIPE, SIG_IGN);
    defer_ending_signals();
    const Status status = write_output(job, source, error);
    source_close(source);
    *source = (Source){0};
    signals_remove();
    signals_raise_ending();
    if (status == STATUS_DONE)
        print_notes(job);
    return status;
}

Status command_render(const Options *options, Error *error)
{
    Options effective = *options;
    Shots shots = {0};
    Source source = {0};
    RenderJob job = {
        .options = &effective,
        .timeline = {options->frame_rate, options->start_tick, options->shots ? &shots : NULL}};
    /* A refusal must leave every file as it was, so --record starts only after the checks. */
    Options unrecorded = *options;
    unrecorded.record = NULL;
    Status status = !options->shots || shots_load(&shots, options->shots, options->camera, error)
                        ? source_open(&source, &unrecorded, error)
                        : STATUS_FAILED;
    if (status == STATUS_DONE && !options_given(options, OPTION_FRAMES))
        effective.end_frame = default_frames(&job, &source);
    if (status == STATUS_DONE)
        status = render(&job, &source, error);
    source_close(&source);
    shots_release(&shots);
    free(job.already_rendered);
    return status;
}
