/* app/render/fingerprint.h: hashes every input that decides a film's pixels.
 *
 * The inputs are hashed as they were loaded, so file names, comments in a scene and options that
 * only repeat a default make no difference. Neither do the share, the thread count and, unless the
 * film loops, the range of frames. */
#ifndef EELTANK_APP_RENDER_FINGERPRINT_H
#define EELTANK_APP_RENDER_FINGERPRINT_H
#include "app/source.h"
#include "format/fingerprint.h"

/* Raise this whenever a change to the drawing or the simulation gives the same inputs other pixels,
 * so that --resume does not join frames from both sides of the change. The app_film_fingerprint
 * suite pins some pictures to it. */
enum { PICTURE_VERSION = 1 };

/* It fails only if the story is a recording that cannot be read. */
bool render_fingerprint(const Options *options, const View *view, const Source *story,
                        Fingerprint *fingerprint, Error *error);
#endif
