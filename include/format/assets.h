/* format/assets.h: the files of assets/scenes/, which the build puts inside the program. */
#ifndef EELTANK_FORMAT_ASSETS_H
#define EELTANK_FORMAT_ASSETS_H

typedef struct {
    const char *name, *text;
} Asset;

/* Ends with one that has no name. */
extern const Asset BUILT_IN_SCENES[];
#endif
