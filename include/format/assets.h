/* format/assets.h: the scenes and models of assets/, which the build puts inside the program. */
#ifndef EELTANK_FORMAT_ASSETS_H
#define EELTANK_FORMAT_ASSETS_H

typedef struct {
    const char *name, *text;
} Asset;

/* Each ends with one that has no name. */
extern const Asset BUILT_IN_SCENES[];
extern const Asset BUILT_IN_MODELS[]; /* all IQE */
#endif
