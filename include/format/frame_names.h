/* format/frame_names.h: patterns such as f%04d.png and f####.png, which name a film's frames. */
#ifndef EELTANK_FORMAT_FRAME_NAMES_H
#define EELTANK_FORMAT_FRAME_NAMES_H
#include "base/file.h"
#include "format/text/field.h"

typedef struct {
    char prefix[PATH_SIZE], suffix[PATH_SIZE];
    int min_digits; /* at least; 0 for a plain name, which has no place for a number */
} FrameNames;

/* The pattern is never given to printf. In it, %% stands for a percent sign. */
bool frame_names_parse(FrameNames *names, const Field *pattern, Error *error);
void frame_names_format(const FrameNames *names, int frame, char path[PATH_SIZE]);
#endif
