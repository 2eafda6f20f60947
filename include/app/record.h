/* app/record.h: the recording that --record asks for, of however many games and tanks. */
#ifndef EELTANK_APP_RECORD_H
#define EELTANK_APP_RECORD_H
#include "world/game.h"
#include "format/recording/writer.h"

/* Zeroed, it records nothing. It must not move while it follows a game. */
typedef struct {
    Recorder *recorder;
    const Stage *stage; /* of the last moment; only ever compared */
    int64_t tick;
    Error backup_notice; /* After chronicle_end(), it says where a replaced recording is. */
} Chronicle;

/* `path` may be NULL, for none. It keeps an earlier recording as a numbered backup, and refuses
 * any other kind of file. */
bool chronicle_begin(Chronicle *chronicle, const char *path, Error *error);
/* A new stage is noticed, if it was made while the last one stood or its ticks start again. */
void chronicle_add(Chronicle *chronicle, const Stage *stage, const Moment *moment);
/* What follows is another game. */
void chronicle_turn_page(Chronicle *chronicle);
/* Becomes the game's observer. */
void chronicle_follow(Chronicle *chronicle, Game *game);
/* Why it has stopped writing, or NULL. */
const Error *chronicle_fault(const Chronicle *chronicle);
/* Returns whether all was written. It then records nothing more. */
bool chronicle_end(Chronicle *chronicle, Error *error);
#endif
