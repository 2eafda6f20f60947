/* sound/player_pipe.h: a pipe to whichever of the system's audio players works. */
#ifndef EELTANK_SOUND_PLAYER_PIPE_H
#define EELTANK_SOUND_PLAYER_PIPE_H
#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

typedef struct {
    int tried;    /* how many of the known players have been tried */
    bool exited;  /* Some player started and then exited. */
    pid_t player; /* the running player's process, or 0 */
    int ends[2];  /* Both ends of the pipe stay open, so that no write can raise SIGPIPE. */
} PlayerPipe;

/* Makes sure that a player is running, and starts the next one on the PATH if the last has exited.
 * Returns false once there are no more. The PlayerPipe must start zeroed. */
bool player_pipe_ensure_running(PlayerPipe *output, Error *error);
/* Kills the player and its process group, and reaps it. */
void player_pipe_close(PlayerPipe *output);

/* Returns how many bytes the player has yet to read. */
int player_pipe_backlog(const PlayerPipe *output);
/* Writes at most 512 bytes from mixer_to_pcm(), either all or none of them. It never blocks. */
bool player_pipe_write(const PlayerPipe *output, const void *bytes, size_t size);
#endif
