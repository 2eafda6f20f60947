/* app/render/fingerprint.h: hashes every input that decides the pixels of a render.
 *
 * The inputs are hashed as they were loaded, so file names, comments in a scene and options that
 * only repeat a default make no difference. Neither do --part, the thread count and, without
 * --loop, the range of frames. */
#ifndef EELTANK_APP_RENDER_FINGERPRINT_H
#define EELTANK_APP_RENDER_FINGERPRINT_H
#include "app/render/frames.h"

/* Raise this whenever a change to the drawing or the simulation gives other pixels for the same
 * inputs, so that --resume does not join frames from both sides of the change.
 * tests/program/test_render_fingerprint.c pins some pictures to it. */
enum { PICTURE_VERSION = 2 };

/* Sets the fingerprints of the job and its sequences. It fails only if the source is a recording
 * that cannot be read. */
bool render_fingerprint(RenderJob *job, const Source *source, Error *error);
#endif
