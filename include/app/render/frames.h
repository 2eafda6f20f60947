/* app/render/frames.h: draws, encodes and writes the frames of a render on all threads.
 *
 * No frame depends on the one before, so each worker takes a whole frame from drawing to file.
 * Workers wait for one another only to step the simulation, which is quick, and to keep standard
 * output in order. */
#ifndef EELTANK_APP_RENDER_FRAMES_H
#define EELTANK_APP_RENDER_FRAMES_H
#include "app/source.h"
#include "format/fingerprint.h"
#include "format/frame_names.h"

typedef struct {
    const Options *options;
    View view;
    int first, end; /* This --part has the frames from `first` up to, but not including, `end`. */
    bool to_stdout; /* Frames go to standard output, and `names` is unused. */
    FrameNames names;
    bool writes_audio; /* This part writes the sound track of all the parts. */
    Fingerprint fingerprint;
    bool *
        already_rendered; /* For each frame from `first`, whether --resume found its file intact. */
} RenderJob;

/* Writes the sound and the frames that are not kept, and then finishes the source. If a signal asks
 * the program to end, it starts no more files and fails. */
Status render_frames(const RenderJob *job, Source *source, Error *error);
#endif
