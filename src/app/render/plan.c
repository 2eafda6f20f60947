/* Checks the options of a render against one another, and works out what it writes. */
#include "app/render/plan.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "app/render/audio.h"
#include "raster/raster.h"

/* A GIF's delays are in hundredths of a second, and viewers lengthen any below two. */
enum { MAX_GIF_RATE = 50 };

static bool plan_view(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    const int odd = job->film == FILM_MP4; /* H.264 needs an even size. */
    const int width = options->width + (options->width & odd);
    const int height = options->height + (options->height & odd);
    const int side = int_max(width, height);
    View *view = &job->view;
    *view = (View){.width = width,
                   .height = height,
                   .samples = options->samples ? options->samples
                              : side < 640     ? 3
                                               : 2,
                   .pixel_aspect = 1,
                   .footprint_pixels = 1,
                   .scheme = options->palette,
                   .detail = options->detail,
                   .alpha = options->alpha,
                   .depth = options->depth != NULL,
                   .camera = {.kind = options->camera},
                   .score = options->hud,
                   .depth_cues = options->hud};
    return side * view->samples <= RASTER_MAX_SIDE ||
           error_at(error, NO_LOCATION, "--size times --samples is %d; the limit is %d",
                    side * view->samples, RASTER_MAX_SIDE);
}

static bool plan_sequence(FrameSequence *sequence, const Field *pattern, const Options *options,
                          Error *error)
{
    sequence->wanted = true;
    if (!frame_names_parse(&sequence->names, pattern, error))
        return false;
    static const char *const others[] = {".jpg",  ".jpeg", ".webp", ".bmp", ".tif",
                                         ".tiff", ".exr",  ".mov",  ".mkv", ".avi"};
    const char *ending = strrchr(pattern->text, '.');
    for (int i = 0; ending && i < COUNT_OF(others); i++)
        if (strcasecmp(ending, others[i]) == 0)
            return field_error(pattern, error, "a name for PNG files%s",
                               pattern->text == options->output ? ", or a .mp4, .webm or .gif"
                                                                : "");
    const int frames = options->end_frame - options->first_frame;
    return frames == 1 || sequence->names.min_digits > 0 ||
           field_error(pattern, error, "%%04d or #### in it, to number %d frames", frames);
}

static bool plan_film(const RenderJob *job, Error *error)
{
    const Options *options = job->options;
    const FrameRate rate = options->frame_rate;
    if (options->resume || options->parts > 1)
        return error_at(error, NO_LOCATION,
                        "%s needs PNG frames, as in -o f%%04d.png; a film is written in one go",
                        options->resume ? "--resume" : "--part");
    if (options->alpha && job->film == FILM_MP4)
        return error_at(error, NO_LOCATION,
                        "an MP4 cannot hold --alpha; write a .webm or PNG frames");
    if (job->film == FILM_GIF && options->audio && !options->audio[0])
        return error_at(error, NO_LOCATION,
                        "a GIF has no sound; write a .mp4 or .webm, or give --audio FILE.wav");
    return job->film != FILM_GIF || rate.frames <= MAX_GIF_RATE * rate.seconds ||
           error_at(error, NO_LOCATION, "a GIF plays at most %d frames a second; lower --fps",
                    MAX_GIF_RATE);
}

static bool plan_output(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    if (!options->output)
        return error_at(error, NO_LOCATION,
                        "render needs a name for its frames, as in -o f%%04d.png or -o eel.mp4");
    job->film = film_format_of(options->output);
    if (job->film != FILM_NONE)
        return plan_film(job, error);
    if (strcmp(options->output, "-") == 0)
        return !isatty(STDOUT_FILENO) ||
               error_at(error, NO_LOCATION,
                        "-o - would write PNG data to the terminal; redirect it");
    return plan_sequence(&job->sequences[SEQUENCE_COLOR],
                         &(Field){NO_LOCATION, "-o", options->output}, options, error);
}

static bool sequence_has_name(const RenderJob *job, SequenceKind kind, const char *name)
{
    const FrameSequence *sequence = &job->sequences[kind];
    const size_t prefix = strlen(sequence->names.prefix);
    if (!sequence->wanted || strncmp(name, sequence->names.prefix, prefix) != 0)
        return false;
    for (int frame = job->options->first_frame; frame < job->options->end_frame; frame++) {
        char path[PATH_SIZE];
        frame_names_format(&sequence->names, frame, path);
        if (strcmp(name, path) == 0)
            return true;
    }
    return false;
}

static bool plan_depth(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    const Field pattern = {NO_LOCATION, "--depth", options->depth};
    FrameSequence *depth = &job->sequences[SEQUENCE_DEPTH];
    if (!options->depth)
        return true;
    if (strcmp(options->depth, "-") == 0 || film_format_of(options->depth) != FILM_NONE)
        return field_error(&pattern, error, "a name for PNG files");
    if (!plan_sequence(depth, &pattern, options, error))
        return false;
    char last[PATH_SIZE];
    frame_names_format(&depth->names, options->end_frame - 1, last);
    return !sequence_has_name(job, SEQUENCE_COLOR, last) ||
           field_error(&pattern, error, "other names than those of -o");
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
    if (options->resume && !job->sequences[SEQUENCE_COLOR].wanted)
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
    if (!options->audio[0] && job->film == FILM_NONE)
        return error_at(error, NO_LOCATION,
                        "--audio needs a value, FILE.wav, unless -o names a film");
    const char *ending = strrchr(options->audio, '.');
    if (sequence_has_name(job, SEQUENCE_DEPTH, options->audio) ||
        strcmp(options->audio, "-") == 0 || strcmp(options->audio, options->output) == 0 ||
        (ending && !strchr(ending, '/') && strcasecmp(ending, ".wav") != 0))
        return field_error(&(Field){NO_LOCATION, "--audio", options->audio}, error,
                           "a name of its own for a WAV file; ffmpeg can convert it");
    job->writes_audio = options->audio[0] && options->part == 1;
    return render_audio_check(options, error);
}

/* A frame or the sound would replace a recording of the same name, or be replaced by it. */
static bool plan_record(const RenderJob *job, Error *error)
{
    const Options *options = job->options;
    if (!options->record)
        return true;
    const bool taken = (options->audio && strcmp(options->record, options->audio) == 0) ||
                       (job->film != FILM_NONE && strcmp(options->record, options->output) == 0) ||
                       sequence_has_name(job, SEQUENCE_COLOR, options->record) ||
                       sequence_has_name(job, SEQUENCE_DEPTH, options->record);
    return !taken || field_error(&(Field){NO_LOCATION, "--record", options->record}, error,
                                 "a name that no frame or sound file has");
}

bool render_plan(RenderJob *job, Error *error)
{
    return plan_output(job, error) && plan_view(job, error) && plan_depth(job, error) &&
           plan_frames(job, error) && plan_audio(job, error) && plan_record(job, error);
}
