/* format/frame_names.h: file name patterns for numbered frames, such as f%04d.png and f####.png. */
#ifndef EELTANK_FORMAT_FRAME_NAMES_H
#define EELTANK_FORMAT_FRAME_NAMES_H
#include "base/file.h"
#include "format/text/field.h"

typedef struct {
    char prefix[PATH_SIZE], suffix[PATH_SIZE];
    /* The number is zero-padded to this width. It is 0 if the name has no number. */
    int min_digits;
} FrameNames;

/* Splits the pattern around its number. %% stands for a percent sign. The pattern is never given to
 * printf, so it cannot act as a format string. */
bool frame_names_parse(FrameNames *names, const Field *pattern, Error *error);
void frame_names_format(const FrameNames *names, int frame, char path[PATH_SIZE]);
#endif
