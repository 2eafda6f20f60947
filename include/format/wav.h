/* format/wav.h: the start of a WAV file of 16-bit stereo, whose samples follow it as they are. */
#ifndef EELTANK_FORMAT_WAV_H
#define EELTANK_FORMAT_WAV_H
#include <stdint.h>

enum { WAV_HEADER_SIZE = 44, WAV_MOST_SAMPLES = (UINT32_MAX - WAV_HEADER_SIZE) / 4 };

void wav_header(uint8_t header[WAV_HEADER_SIZE], int rate, int samples);
#endif
