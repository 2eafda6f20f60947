/* Compares the fingerprints of existing output files with that of the current render. */
#include "app/render/existing_files.h"

#include "format/png.h"
#include "format/wav.h"

typedef struct {
    char text[PATH_SIZE];
} FramePath;

static FramePath frame_path(const FrameSequence *sequence, int frame)
{
    FramePath path;
    frame_names_format(&sequence->names, frame, path.text);
    return path;
}

typedef OutputState Inspector(FILE *file, Fingerprint expected);

static bool inspect(const char *path, Inspector *inspector, Fingerprint expected,
                    OutputState *state, Error *error)
{
    *state = OUTPUT_MISSING;
    if (!file_is_regular(path))
        return true;
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_from_errno(error, path, "read");
    *state = inspector(file, expected);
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

static bool refuse_to_replace(const char *path, const RenderJob *job, Error *error)
{
    return error_at(error, (SourceLocation){path, 0}, "already exists; --force replaces it%s",
                    job->film == FILM_NONE ? ", and --resume continues its film" : "");
}

/* Checks a file that this run writes, unless --resume finds it intact. */
static bool check_target(const char *path, Inspector *inspector, Fingerprint expected,
                         const RenderJob *job, OutputState *state, Error *error)
{
    *state = OUTPUT_MISSING;
    if (!job->options->resume)
        return !file_is_regular(path) || refuse_to_replace(path, job, error);
    return inspect(path, inspector, expected, state, error) &&
           (!is_foreign(*state) ||
            error_at(error, (SourceLocation){path, 0},
                     "%s; choose another name, or give --force in place of --resume to replace it",
                     describe_foreign(*state)));
}

/* Returns the first frame number that has no file, going by `step` from `frame`. */
static int find_gap(const FrameSequence *sequence, int frame, int step)
{
    while (frame >= 0 && file_is_regular(frame_path(sequence, frame).text))
        frame += step;
    return frame;
}

/* Checks the frames from `first` up to `end`, which this run does not write. */
static bool check_neighbors(const RenderJob *job, const FrameSequence *sequence, int first, int end,
                            Error *error)
{
    for (int frame = first; frame < end; frame++) {
        const FramePath path = frame_path(sequence, frame);
        OutputState state;
        if (!inspect(path.text, png_file_identify, sequence->fingerprint, &state, error))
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

static bool is_numbered(const FrameSequence *sequence)
{
    return sequence->wanted && sequence->names.min_digits > 0;
}

static bool check_sequence(RenderJob *job, const FrameSequence *sequence, Error *error)
{
    for (int frame = job->first; sequence->wanted && frame < job->end; frame++) {
        OutputState state;
        if (!check_target(frame_path(sequence, frame).text, png_file_verify, sequence->fingerprint,
                          job, &state, error))
            return false;
        job->already_rendered[frame - job->first] &= state == OUTPUT_SAME_RENDER;
    }
    if (!is_numbered(sequence))
        return true;
    const int run_first = find_gap(sequence, job->options->first_frame - 1, -1) + 1;
    const int run_end = find_gap(sequence, job->options->end_frame, 1);
    return check_neighbors(job, sequence, run_first, job->first, error) &&
           check_neighbors(job, sequence, job->end, run_end, error);
}

bool existing_files_check(RenderJob *job, Error *error)
{
    const Options *options = job->options;
    if (options->force)
        return true;
    if (job->film != FILM_NONE && file_is_regular(options->output))
        return refuse_to_replace(options->output, job, error);
    for (int i = 0; i < job->end - job->first; i++)
        job->already_rendered[i] = options->resume;
    for (int kind = 0; kind < SEQUENCE_COUNT; kind++)
        if (!check_sequence(job, &job->sequences[kind], error))
            return false;
    OutputState state;
    return !job->writes_audio ||
           check_target(options->audio, wav_identify, job->fingerprint, job, &state, error);
}

static void warn_of_frames(const FrameSequence *sequence, int first, int end, const char *verb)
{
    Error warning = {""};
    if (end - first == 1)
        error_at(&warning, NO_LOCATION,
                 "ffmpeg would %s the old frame %.400s; remove it if unwanted", verb,
                 frame_path(sequence, first).text);
    else if (end > first)
        error_at(&warning, NO_LOCATION,
                 "ffmpeg would %s the %d old frames %.400s to %.400s; remove them if unwanted",
                 verb, end - first, frame_path(sequence, first).text,
                 frame_path(sequence, end - 1).text);
    warn(&warning);
}

/* Earlier frames of the same render are just its beginning, but later ones would make the video
 * longer than was asked. */
static void warn_of_leftovers(const RenderJob *job, const FrameSequence *sequence)
{
    const Options *options = job->options;
    if (!is_numbered(sequence))
        return;
    const int run_first = find_gap(sequence, options->first_frame - 1, -1) + 1;
    Error ignored;
    if (!check_neighbors(job, sequence, run_first, options->first_frame, &ignored))
        warn_of_frames(sequence, run_first, options->first_frame, "begin with");
    warn_of_frames(sequence, options->end_frame, find_gap(sequence, options->end_frame, 1),
                   "append");
}

void existing_files_warn_of_leftovers(const RenderJob *job)
{
    for (int kind = 0; kind < SEQUENCE_COUNT; kind++)
        warn_of_leftovers(job, &job->sequences[kind]);
}
