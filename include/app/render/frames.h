/* app/render/frames.h: draws, encodes and writes the frames of a render on all threads.
 *
 * No frame depends on the one before, so each worker takes a whole frame from drawing to file.
 * Workers wait for one another only to step the simulation, which is quick, and to keep a stream in
 * order. */
#ifndef EELTANK_APP_RENDER_FRAMES_H
#define EELTANK_APP_RENDER_FRAMES_H
#include "app/render/ffmpeg.h"
#include "app/render/timeline.h"
#include "app/source.h"
#include "format/fingerprint.h"
#include "format/frame_names.h"

/* A PNG file for each frame. */
typedef struct {
    bool wanted;
    FrameNames names;
    Fingerprint fingerprint;
} FrameSequence;

typedef enum { SEQUENCE_COLOR, SEQUENCE_DEPTH, SEQUENCE_COUNT } SequenceKind;

typedef struct {
    const Options *options;
    View view;
    Timeline timeline;
    int first, end;  /* This --part has the frames from `first` up to, but not including, `end`. */
    FilmFormat film; /* With neither this nor a colour sequence, frames go to standard output. */
    FrameSequence sequences[SEQUENCE_COUNT];
    bool writes_audio; /* This part writes the WAV file of all the parts. */
    Fingerprint fingerprint;
    /* For each frame from `first`, whether --resume found its files intact. */
    bool *already_rendered;
} RenderJob;

/* Returns how many frames at the start of a --loop crossfade from those after its end. */
int render_crossfade_frames(const Options *options);
/* Writes the frames that are not yet rendered; `ffmpeg` takes those of a film. If a signal asks the
 * program to end, it starts no more files and fails. */
bool render_frames(const RenderJob *job, Source *source, Ffmpeg *ffmpeg, Error *error);
#endif
