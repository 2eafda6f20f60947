/* format/wav.h: the framing of a 16-bit stereo PCM WAV file: a header, the raw samples and a
 * trailer. The trailer is a LIST chunk whose comment holds the render's fingerprint. */
#ifndef EELTANK_FORMAT_WAV_H
#define EELTANK_FORMAT_WAV_H
#include <stdint.h>
#include <stdio.h>

#include "format/fingerprint.h"

enum {
    WAV_HEADER_SIZE = 44,
    WAV_TRAILER_SIZE = 58,
    WAV_MAX_SAMPLES = (UINT32_MAX - WAV_HEADER_SIZE - WAV_TRAILER_SIZE) / 4
};

/* `rate` is in hertz, and `samples` counts stereo pairs. */
void wav_header(uint8_t header[WAV_HEADER_SIZE], int rate, int samples);
void wav_trailer(uint8_t trailer[WAV_TRAILER_SIZE], Fingerprint fingerprint);
/* Compares the file's fingerprint with `expected`, reading only the header and the trailer. */
OutputState wav_identify(FILE *file, Fingerprint expected);
#endif
