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

static bool plan_output(RenderJob *film, Error *error)
{
    const Options *options = film->options;
    if (!options->output)
        return error_at(error, NO_LOCATION,
                        "render needs a name for its frames, as in -o f%%04d.png");
    film->streams = strcmp(options->output, "-") == 0;
    if (film->streams)
        return !isatty(STDOUT_FILENO) ||
               error_at(error, NO_LOCATION,
                        "-o - would write PNG data to the terminal; redirect it");
    const Field pattern = {NO_LOCATION, "-o", options->output};
    if (!frame_names_parse(&film->names, &pattern, error))
        return false;
    static const char *const others[] = {".jpg", ".jpeg", ".gif", ".mp4", ".webm", ".webp", ".bmp"};
    const char *ending = strrchr(options->output, '.');
    for (int i = 0; ending && i < COUNT_OF(others); i++)
        if (strcasecmp(ending, others[i]) == 0)
            return field_error(&pattern, error, "a name for PNG files; ffmpeg can convert them");
    const int frames = options->end_frame - options->first_frame;
    return frames == 1 || film->names.min_digits > 0 ||
           field_error(&pattern, error, "%%04d or #### in it, to number %d frames", frames);
}

static bool plan_frames(RenderJob *film, Error *error)
{
    const Options *options = film->options;
    const int64_t frames = options->end_frame - options->first_frame;
    film->first = options->first_frame + (int)(frames * (options->part - 1) / options->parts);
    film->end = options->first_frame + (int)(frames * options->part / options->parts);
    if (options->resume && options->force)
        return error_at(error, NO_LOCATION,
                        "--resume keeps the files that --force replaces; give one");
    if (options->resume && film->streams)
        return error_at(error, NO_LOCATION, "--resume needs files to look for, not -o -");
    return !options->loop || frames >= 3 ||
           error_at(error, NO_LOCATION, "--loop needs at least 3 --frames");
}

/* Parts are run with the same options, so only one of them may write the sound. */
static bool plan_audio(RenderJob *film, Error *error)
{
    const Options *options = film->options;
    if (!options->audio)
        return true;
    const char *ending = strrchr(options->audio, '.');
    if (strcmp(options->audio, "-") == 0 || strcmp(options->audio, options->output) == 0 ||
        (ending && !strchr(ending, '/') && strcasecmp(ending, ".wav") != 0))
        return field_error(&(Field){NO_LOCATION, "--audio", options->audio}, error,
                           "a name of its own for a WAV file; ffmpeg can convert it");
    film->dubs = options->part == 1;
    return render_audio_check(options, error);
}

/* A frame or the sound would replace a recording of the same name, or be replaced by it. */
static bool plan_record(const RenderJob *film, Error *error)
{
    const Options *options = film->options;
    if (!options->record)
        return true;
    bool taken = options->audio && strcmp(options->record, options->audio) == 0;
    for (int frame = options->first_frame; !film->streams && !taken && frame < options->end_frame;
         frame++) {
        char path[PATH_SIZE];
        frame_names_format(&film->names, frame, path);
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

static Status write_film(const RenderJob *film, Source *story, Error *error)
{
    if (!capture_begin(&story->capture, film->options->record, error))
        return STATUS_FAILED;
    if (story->game)
        capture_observe(&story->capture, story->game);
    return render_frames(film, story, error);
}

/* A refusal must leave every file as it was, so --record starts only after the checks. */
static Status render(RenderJob *film, Error *error)
{
    Options unrecorded = *film->options;
    unrecorded.record = NULL;
    Source story;
    const Status loaded = source_open(&story, &unrecorded, error);
    if (loaded != STATUS_DONE ||
        !render_fingerprint(film->options, &film->view, &story, &film->fingerprint, error) ||
        !existing_files_check(film, error)) {
        source_close(&story);
        return loaded != STATUS_DONE ? loaded : STATUS_FAILED;
    }
    defer_ending_signals();
    const Status status = write_film(film, &story, error);
    source_close(&story);
    signals_remove();
    signals_raise_ending();
    return status;
}

Status command_render(const Options *options, Error *error)
{
    RenderJob film = {.options = options};
    if (!plan_view(&film.view, options, error) || !plan_output(&film, error) ||
        !plan_frames(&film, error) || !plan_audio(&film, error) || !plan_record(&film, error))
        return STATUS_BAD_USAGE;
    signal(SIGPIPE, SIG_IGN);
    film.kept = memory_zeroed(film.end - film.first, sizeof *film.kept);
    const Status status = render(&film, error);
    free(film.kept);
    /* Later frames of the same film would outlast the sound that was just written. */
    if (status == STATUS_DONE && (options->force || film.dubs))
        existing_files_warn_of_leftovers(&film);
    if (status == STATUS_DONE && (options->width % 2 || options->height % 2))
        fprintf(stderr, "eeltank: note: %dx%d is odd, and H.264 needs an even size\n",
                options->width, options->height);
    if (status == STATUS_DONE && options->audio && options->part > 1)
        fprintf(stderr, "eeltank: note: it is part 1 that writes the sound of the whole film\n");
    return status;
}
