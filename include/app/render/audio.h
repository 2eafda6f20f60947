/* app/render/audio.h: writes the WAV sound track for `render --audio`. */
#ifndef EELTANK_APP_RENDER_AUDIO_H
#define EELTANK_APP_RENDER_AUDIO_H
#include "app/source.h"
#include "format/fingerprint.h"

/* Fails if the range of frames is too long for a WAV file. */
bool render_audio_check(const Options *options, Error *error);
/* Writes the sound of all of --frames, without advancing `source`. For a seamless loop, the first
 * `fade` frames crossfade from the sound that would follow the last frame. If a signal asks the
 * program to end, it fails and leaves no file. */
bool render_audio_write(const Options *options, const Source *source, int fade,
                        Fingerprint fingerprint, Error *error);
#endif
