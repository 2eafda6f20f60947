/* Compares the fingerprints of existing output files with that of the current render. */
#include "app/render/existing_files.h"

#include "format/png.h"
#include "format/wav.h"

typedef struct {
    char text[PATH_SIZE];
} FramePath;

static FramePath frame_path(const RenderJob *job, int frame)
{
    FramePath path;
    frame_names_format(&job->names, frame, path.text);
    return path;
}

typedef OutputState Inspector(FILE *file, Fingerprint expected);

static bool inspect(const char *path, Inspector *inspector, const RenderJob *job,
                    OutputState *state, Error *error)
{
    *state = OUTPUT_MISSING;
    if (!file_is_regular(path))
        return true;
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_from_errno(error, path, "read");
    *state = inspector(file, job->fingerprint);
    const bool read = !ferror(file) || error_from_errno(error, path, "read");
    fclose(file);
    return read;
}

static bool is_foreign(OutputState state)
{
    return state == OUTPUT_OTHER_RENDER || state == OUTPUT_NO_FINGERPRINT;
}

static const char *describe_foreign(OutputState state)
{
    return state == OUTPUT_OTHER_RENDER
               ? "belongs to a film with other options, inputs or version of eeltank"
               : "has no fingerprint, so it may not belong to this film";
}

static bool refuse_to_replace(const char *path, Error *error)
{
    return error_at(error, (SourceLocation){path, 0},
                    "already exists; --force replaces it, and --resume continues its film");
}

/* Checks a file that this run writes, unless --resume finds it intact. */
static bool check_target(const char *path, Inspector *inspector, const RenderJob *job,
                         OutputState *state, Error *error)
{
    *state = OUTPUT_MISSING;
    if (!job->options->resume)
        return !file_is_regular(path) || refuse_to_replace(path, error);
    return inspect(path, inspector, job, state, error) &&
           (!is_foreign(*state) ||
            error_at(error, (SourceLocation){path, 0},
                     "%s; choose another name, or give --force in place of --resume to replace it",
                     describe_foreign(*state)));
}

/* Returns the first frame number that has no file, going by `step` from `frame`. */
static int find_gap(const RenderJob *job, int frame, int step)
{
    while (frame >= 0 && file_is_regular(frame_path(job, frame).text))
        frame += step;
    return frame;
}

/* Checks the frames from `first` up to `end`, which this run does not write. */
static bool check_neighbors(const RenderJob *job, int first, int end, Error *error)
{
    for (int frame = first; frame < end; frame++) {
        const FramePath path = frame_path(job, frame);
        OutputState state;
        if (!inspect(path.text, png_file_identify, job, &state, error))
            return false;
        if (is_foreign(state))
            return error_at(error, (SourceLocation){path.text, 0},
                            "%s, and ffmpeg would join it to these frames; choose another name, "
                            "remove the old frames, or give --force%s",
                            describe_foreign(state),
                            job->options->resume ? " in place of --resume" : "");
    }
    return true;
}

static bool is_numbered(const RenderJob *job)
{
    return !job->to_stdout && job->names.min_digits > 0;
}

bool existing_files_check(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    OutputState state;
    if (options->force)
        return true;
    for (int frame = job->first; !job->to_stdout && frame < job->end; frame++) {
        if (!check_target(frame_path(job, frame).text, png_file_verify, job, &state, error))
            return false;
        job->already_rendered[frame - job->first] = state == OUTPUT_SAME_RENDER;
    }
    if (is_numbered(job)) {
        const int run_first = find_gap(job, options->first_frame - 1, -1) + 1;
        const int run_end = find_gap(job, options->end_frame, 1);
        if (!check_neighbors(job, run_first, job->first, error) ||
            !check_neighbors(job, job->end, run_end, error))
            return false;
    }
    return !job->writes_audio || check_target(options->audio, wav_identify, job, &state, error);
}

static void warn_of_frames(const RenderJob *job, int first, int end, const char *verb)
{
    Error warning = {""};
    if (end - first == 1)
        error_at(&warning, NO_LOCATION,
                 "ffmpeg would %s the old frame %.400s; remove it if unwanted", verb,
                 frame_path(job, first).text);
    else if (end > first)
        error_at(&warning, NO_LOCATION,
                 "ffmpeg would %s the %d old frames %.400s to %.400s; remove them if unwanted",
                 verb, end - first, frame_path(job, first).text, frame_path(job, end - 1).text);
    warn(&warning);
}

/* Earlier frames of the same render are just its beginning, but later ones would make the video
 * longer than was asked. */
void existing_files_warn_of_leftovers(const RenderJob *job)
{
    const Options *options = job->options;
    if (!is_numbered(job))
        return;
    const int run_first = find_gap(job, options->first_frame - 1, -1) + 1;
    Error ignored;
    if (!check_neighbors(job, run_first, options->first_frame, &ignored))
        warn_of_frames(job, run_first, options->first_frame, "begin with");
    warn_of_frames(job, options->end_frame, find_gap(job, options->end_frame, 1), "append");
}
