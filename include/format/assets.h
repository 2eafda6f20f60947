/* format/assets.h: the built-in scenes and models. The build embeds the files of assets/ in the
 * program as strings. */
#ifndef EELTANK_FORMAT_ASSETS_H
#define EELTANK_FORMAT_ASSETS_H

typedef struct {
    const char *name, *text;
    int size; /* The number of bytes in `text`, before the NUL that is added to it. */
} Asset;

/* Each array ends with an entry whose name is NULL. */
extern const Asset BUILT_IN_SCENES[];
extern const Asset BUILT_IN_MODELS[];   /* All of these are in the IQE format. */
extern const Asset BUILT_IN_TEXTURES[]; /* The PNG files of those models. */
#endif
