/* format/frame_rate.h: a frame rate as an exact fraction, so that sound and picture never drift. */
#ifndef EELTANK_FORMAT_FRAME_RATE_H
#define EELTANK_FORMAT_FRAME_RATE_H
#include "format/text/field.h"

/* There are `frames` frames in `seconds` seconds. The fraction is in its lowest terms. */
typedef struct {
    int frames, seconds;
} FrameRate;

/* Parses "30", "12.5" or "30000/1001", from `low` to `high` frames a second. As in video editors,
 * 23.976, 29.97, 59.94 and their like stand for the NTSC rates, which are N * 1000/1001. */
bool frame_rate_parse(const Field *field, int low, int high, FrameRate *rate, Error *error);

/* Returns the nearest whole number of frames a second. */
static inline int frame_rate_rounded(FrameRate rate)
{
    return (int)(0.5 + (double)rate.frames / rate.seconds);
}
#endif
