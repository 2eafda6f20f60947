/* app/render/audio.h: a film's sound, written as a WAV file a tick at a time. */
#ifndef EELTANK_APP_RENDER_AUDIO_H
#define EELTANK_APP_RENDER_AUDIO_H
#include "app/source.h"
#include "format/fingerprint.h"

/* Refuses a film that is too long for the format. */
bool render_audio_check(const Options *options, Error *error);
/* Writes --audio, for all of --frames, and leaves the story where it was. Over the first `fade`
 * frames it passes from the same story a film's length further on, to the story itself. If a
 * signal asks the program to end, it fails and leaves no file. */
bool render_audio_write(const Options *options, const Source *story, int fade,
                        Fingerprint fingerprint, Error *error);
#endif
