/* sound/player_pipe.h: a pipe to whichever of the system's audio players works. */
#ifndef EELTANK_SOUND_PLAYER_PIPE_H
#define EELTANK_SOUND_PLAYER_PIPE_H
#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct {
    int tried;    /* how many of the players that we know of */
    bool started; /* and then ended: any of them */
    pid_t player; /* 0 for none */
    int ends[2];  /* of the pipe. With both kept, no write can raise SIGPIPE. */
} PlayerPipe;

/* Sees that a player is running: the next on the PATH, if the last has ended. False once there are
 * no more. The outlet is zeroed to begin with. */
bool player_pipe_ensure_running(PlayerPipe *outlet, Error *error);
/* Ends the player and whatever it has started, and reaps it. */
void player_pipe_close(PlayerPipe *outlet);

/* How many bytes the player has yet to read. */
int player_pipe_backlog(const PlayerPipe *outlet);
/* Writes all or nothing, of at most 512 bytes as sound/soundtrack.h packs them. It never waits. */
bool player_pipe_write(const PlayerPipe *outlet, const void *bytes, size_t size);
#endif
