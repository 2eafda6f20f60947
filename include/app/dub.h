/* app/dub.h: a film's sound, written as a WAV file a tick at a time. */
#ifndef EELTANK_APP_DUB_H
#define EELTANK_APP_DUB_H
#include "app/options.h"
#include "world/moment.h"
#include "world/stage.h"

/* Where a film's moments come from. It is asked for whole ticks, which never go back. */
typedef struct {
    const Moment *(*at)(void *context, int64_t tick, const Stage **stage);
    void *context;
} Reel;

/* Refuses a film that is too long for the format. */
bool dub_check(const Options *options, Error *error);
/* Writes --audio, for all of --frames. Over the first `fade` frames it passes from the `sequel`,
 * the same story a film's length further on, to the story itself. */
bool dub_write(const Options *options, Reel story, Reel sequel, int fade, Error *error);
#endif
