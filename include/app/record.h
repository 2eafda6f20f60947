/* app/record.h: the recording that --record asks for, of however many games and tanks. */
#ifndef EELTANK_APP_RECORD_H
#define EELTANK_APP_RECORD_H
#include "format/recording/writer.h"
#include "world/game.h"

/* Zeroed, it records nothing. It must not move while it follows a game. */
typedef struct {
    Recorder *recorder;
    const Stage *stage; /* of the last moment; only ever compared */
    int64_t tick;
    Error backup_notice; /* After capture_end(), it says where a replaced recording is. */
} Capture;

/* `path` may be NULL, for none. It keeps an earlier recording as a numbered backup, and refuses
 * any other kind of file. */
bool capture_begin(Capture *chronicle, const char *path, Error *error);
/* A new stage is noticed, if it was made while the last one stood or its ticks start again. */
void capture_add(Capture *chronicle, const Stage *stage, const Snapshot *moment);
/* What follows is another game. */
void capture_new_game(Capture *chronicle);
/* Becomes the game's observer. */
void capture_observe(Capture *chronicle, Game *game);
/* Why it has stopped writing, or NULL. */
const Error *capture_error(const Capture *chronicle);
/* Returns whether all was written. It then records nothing more. */
bool capture_end(Capture *chronicle, Error *error);
#endif
