/* eeltank render: checks the options and the existing files, and then renders frames to PNG. */
#include <signal.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "app/command/command.h"
#include "app/render/audio.h"
#include "app/render/existing_files.h"
#include "app/render/fingerprint.h"
#include "raster/raster.h"
#include "term/signals.h"

static bool plan_view(View *view, const Options *options, Error *error)
{
    const int side = int_max(options->width, options->height);
    *view = (View){.width = options->width,
                   .height = options->height,
                   .samples = options->samples ? options->samples
                              : side < 640     ? 3
                                               : 2,
                   .pixel_aspect = 1,
                   .footprint_pixels = 1,
                   .scheme = options->palette,
                   .camera = {.kind = options->camera},
                   .score = options->hud,
                   .depth_cues = options->hud};
    return side * view->samples <= RASTER_MAX_SIDE ||
           error_at(error, NO_LOCATION, "--size times --samples is %d; the limit is %d",
                    side * view->samples, RASTER_MAX_SIDE);
}

static bool plan_output(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    if (!options->output)
        return error_at(error, NO_LOCATION,
                        "render needs a name for its frames, as in -o f%%04d.png");
    job->to_stdout = strcmp(options->output, "-") == 0;
    if (job->to_stdout)
        return !isatty(STDOUT_FILENO) ||
               error_at(error, NO_LOCATION,
                        "-o - would write PNG data to the terminal; redirect it");
    const Field pattern = {NO_LOCATION, "-o", options->output};
    if (!frame_names_parse(&job->names, &pattern, error))
        return false;
    static const char *const others[] = {".jpg", ".jpeg", ".gif", ".mp4", ".webm", ".webp", ".bmp"};
    const char *ending = strrchr(options->output, '.');
    for (int i = 0; ending && i < COUNT_OF(others); i++)
        if (strcasecmp(ending, others[i]) == 0)
            return field_error(&pattern, error, "a name for PNG files; ffmpeg can convert them");
    const int frames = options->end_frame - options->first_frame;
    return frames == 1 || job->names.min_digits > 0 ||
           field_error(&pattern, error, "%%04d or #### in it, to number %d frames", frames);
}

static bool plan_frames(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    const int64_t frames = options->end_frame - options->first_frame;
    job->first = options->first_frame + (int)(frames * (options->part - 1) / options->parts);
    job->end = options->first_frame + (int)(frames * options->part / options->parts);
    if (options->resume && options->force)
        return error_at(error, NO_LOCATION,
                        "--resume keeps the files that --force replaces; give one");
    if (options->resume && job->to_stdout)
        return error_at(error, NO_LOCATION, "--resume needs files to look for, not -o -");
    return !options->loop || frames >= 3 ||
           error_at(error, NO_LOCATION, "--loop needs at least 3 --frames");
}

/* Parts are run with the same options, so only one of them may write the sound. */
static bool plan_audio(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    if (!options->audio)
        return true;
    const char *ending = strrchr(options->audio, '.');
    if (strcmp(options->audio, "-") == 0 || strcmp(options->audio, options->output) == 0 ||
        (ending && !strchr(ending, '/') && strcasecmp(ending, ".wav") != 0))
        return field_error(&(Field){NO_LOCATION, "--audio", options->audio}, error,
                           "a name of its own for a WAV file; ffmpeg can convert it");
    job->writes_audio = options->part == 1;
    return render_audio_check(options, error);
}

/* A frame or the sound would replace a recording of the same name, or be replaced by it. */
static bool plan_record(const RenderJob *job, Error *error)
{
    const Options *options = job->options;
    if (!options->record)
        return true;
    bool taken = options->audio && strcmp(options->record, options->audio) == 0;
    for (int frame = options->first_frame; !job->to_stdout && !taken && frame < options->end_frame;
         frame++) {
        char path[PATH_SIZE];
        frame_names_format(&job->names, frame, path);
        taken = strcmp(options->record, path) == 0;
    }
    return !taken || field_error(&(Field){NO_LOCATION, "--record", options->record}, error,
                                 "a name that no frame or sound file has");
}

/* SIGINT, SIGTERM and SIGHUP then wait until no file is half written. There is no terminal to
 * restore, so SIGTSTP keeps the action that it had. */
static void defer_ending_signals(void)
{
    struct sigaction suspend;
    sigaction(SIGTSTP, NULL, &suspend);
    signals_install();
    sigaction(SIGTSTP, &suspend, NULL);
}

static Status write_output(const RenderJob *job, Source *source, Error *error)
{
    if (!capture_begin(&source->capture, job->options->record, error))
        return STATUS_FAILED;
    if (source->game)
        capture_observe(&source->capture, source->game);
    return render_frames(job, source, error);
}

/* A refusal must leave every file as it was, so --record starts only after the checks. */
static Status render(RenderJob *job, Error *error)
{
    Options unrecorded = *job->options;
    unrecorded.record = NULL;
    Source source;
    const Status loaded = source_open(&source, &unrecorded, error);
    if (loaded != STATUS_DONE ||
        !render_fingerprint(job->options, &job->view, &source, &job->fingerprint, error) ||
        !existing_files_check(job, error)) {
        source_close(&source);
        return loaded != STATUS_DONE ? loaded : STATUS_FAILED;
    }
    defer_ending_signals();
    const Status status = write_output(job, &source, error);
    source_close(&source);
    signals_remove();
    signals_raise_ending();
    return status;
}

Status command_render(const Options *options, Error *error)
{
    RenderJob job = {.options = options};
    if (!plan_view(&job.view, options, error) || !plan_output(&job, error) ||
        !plan_frames(&job, error) || !plan_audio(&job, error) || !plan_record(&job, error))
        return STATUS_BAD_USAGE;
    signal(SIGPIPE, SIG_IGN);
    job.already_rendered = memory_zeroed(job.end - job.first, sizeof *job.already_rendered);
    const Status status = render(&job, error);
    free(job.already_rendered);
    /* Later frames of the same render would outlast the sound that was just written. */
    if (status == STATUS_DONE && (options->force || job.writes_audio))
        existing_files_warn_of_leftovers(&job);
    if (status == STATUS_DONE && (options->width % 2 || options->height % 2))
        fprintf(stderr, "eeltank: note: %dx%d is odd, and H.264 needs an even size\n",
                options->width, options->height);
    if (status == STATUS_DONE && options->audio && options->part > 1)
        fprintf(stderr, "eeltank: note: it is part 1 that writes the sound of the whole film\n");
    return status;
}
