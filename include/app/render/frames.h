/* app/render/frames.h: frames drawn, encoded and delivered on all processors at once.
 *
 * A frame owes nothing to the one before, so each worker takes a whole frame from drawing to file.
 * Only the simulation, which is quick, and a stream's order make them wait for one another. */
#ifndef EELTANK_APP_RENDER_FRAMES_H
#define EELTANK_APP_RENDER_FRAMES_H
#include "app/source.h"
#include "format/fingerprint.h"
#include "format/frame_names.h"

typedef struct {
    const Options *options;
    View view;
    int first, end; /* the frames of this part */
    bool streams;   /* to standard output, and not to files of these names */
    FrameNames names;
    bool dubs; /* this part is to write the sound of the whole */
    Fingerprint fingerprint;
    bool *kept; /* For each frame from `first`, whether --resume found its file intact. */
} RenderJob;

/* Writes the sound and the frames that are not kept, and finishes the story. If a signal asks the
 * program to end, it starts no more files and fails. */
Status render_frames(const RenderJob *film, Source *story, Error *error);
#endif
