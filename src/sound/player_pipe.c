/* Starts an audio player as a child process that reads raw PCM from its standard input. */
#include "sound/player_pipe.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/process.h"

enum { MAX_WORDS = 32 };

#define PULSE "--raw --format=s16le --rate=48000 --channels=2 --latency-msec=40"
#define PIPEWIRE "--format=s16 --rate=48000 --channels=2 --latency=20ms -"
#define FFPLAY "ffplay -nodisp -autoexit -probesize 32 -analyzeduration 1 -f s16le -ar 48000"

/* A player is listed twice if its options differ between versions. It exits on the wrong ones. */
static const char *const PLAYERS[] = {
    "pacat " PULSE,
    "paplay " PULSE,
    "pw-play --raw " PIPEWIRE,
    "pw-play " PIPEWIRE,
    "aplay -q -t raw -f S16_LE -r 48000 -c 2 --buffer-time=60000",
    "play -q --buffer 2048 -t raw -e signed -b 16 -L -r 48000 -c 2 -",
    FFPLAY " -ch_layout stereo -",
    FFPLAY " -ac 2 -",
};

static void close_pipe(PlayerPipe *output)
{
    close(output->ends[0]);
    close(output->ends[1]);
    output->player = 0;
}

static void start(PlayerPipe *output, const char *command)
{
    char text[256];
    char *words[MAX_WORDS] = {text};
    snprintf(text, sizeof text, "%s", command);
    for (int count = 1; (words[count] = strchr(words[count - 1], ' ')); count++)
        *words[count]++ = '\0';

    if (!process_pipe(output->ends))
        return;
    fcntl(output->ends[1], F_SETFL, O_NONBLOCK);
    output->player = process_spawn(words, output->ends[0], -1);
    if (!output->player)
        close_pipe(output);
}

bool player_pipe_ensure_running(PlayerPipe *output, Error *error)
{
    int status = 0;
    if (output->player && waitpid(output->player, &status, WNOHANG) != 0) {
        output->exited |= !WIFEXITED(status) || WEXITSTATUS(status) != COMMAND_NOT_FOUND;
        close_pipe(output);
    }
    while (!output->player && output->tried < COUNT_OF(PLAYERS))
        start(output, PLAYERS[output->tried++]);
    return output->player ||
           error_at(error, NO_LOCATION, "%s; try --sound bell",
                    output->exited ? "the audio player has stopped"
                                   : "no pacat, pw-play, aplay, play or ffplay is on the PATH");
}

void player_pipe_close(PlayerPipe *output)
{
    const pid_t player = output->player;
    if (!player)
        return;
    close_pipe(output);
    process_kill(player);
}

int player_pipe_backlog(const PlayerPipe *output)
{
    int bytes = 0;
    return output->player && ioctl(output->ends[0], FIONREAD, &bytes) == 0 ? bytes : 0;
}

bool player_pipe_write(const PlayerPipe *output, const void *bytes, size_t size)
{
    return output->player && write(output->ends[1], bytes, size) == (ssize_t)size;
}
