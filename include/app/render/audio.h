/* app/render/audio.h: writes the WAV sound track for `render --audio`. */
#ifndef EELTANK_APP_RENDER_AUDIO_H
#define EELTANK_APP_RENDER_AUDIO_H
#include "app/render/frames.h"

/* Fails if the range of frames is too long for a WAV file. */
bool render_audio_check(const Options *options, Error *error);
/* Writes the sound of all of --frames to a file that it begins at `path`, without advancing
 * `source`. On success the caller finishes or abandons the file. If a signal asks the program to
 * end, it fails and leaves no file. */
bool render_audio_write(const RenderJob *job, const Source *source, const char *path,
                        AtomicFile *file, Error *error);
#endif
