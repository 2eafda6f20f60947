#include "sound/player_pipe.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/maths.h"

extern char **environ;

enum { MOST_WORDS = 32 };
enum { NOT_THERE = 127 }; /* the status by which some systems' posix_spawn() says so */

#define PULSE "--raw --format=s16le --rate=48000 --channels=2 --latency-msec=40"
#define PIPEWIRE "--format=s16 --rate=48000 --channels=2 --latency=20ms -"
#define FFPLAY "ffplay -nodisp -autoexit -probesize 32 -analyzeduration 1 -f s16le -ar 48000"

/* One that is there twice has changed its options, and exits at those of another version. */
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

/* In a process group of its own, it is deaf to the terminal's keys and can be ended whole. */
static pid_t spawn(char *const words[], int input)
{
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child = 0;
    const bool spawned = posix_spawnp(&child, words[0], &files, &attributes, words, environ) == 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return spawned ? child : 0;
}

static void close_pipe(PlayerPipe *outlet)
{
    close(outlet->ends[0]);
    close(outlet->ends[1]);
    outlet->player = 0;
}

static void start(PlayerPipe *outlet, const char *command)
{
    char text[256];
    char *words[MOST_WORDS] = {text};
    snprintf(text, sizeof text, "%s", command);
    for (int count = 1; (words[count] = strchr(words[count - 1], ' ')); count++)
        *words[count]++ = '\0';

    if (pipe(outlet->ends) != 0)
        return;
    fcntl(outlet->ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(outlet->ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(outlet->ends[1], F_SETFL, O_NONBLOCK);
    outlet->player = spawn(words, outlet->ends[0]);
    if (!outlet->player)
        close_pipe(outlet);
}

bool player_pipe_ensure_running(PlayerPipe *outlet, Error *error)
{
    int status = 0;
    if (outlet->player && waitpid(outlet->player, &status, WNOHANG) != 0) {
        outlet->started |= !WIFEXITED(status) || WEXITSTATUS(status) != NOT_THERE;
        close_pipe(outlet);
    }
    while (!outlet->player && outlet->tried < COUNT_OF(PLAYERS))
        start(outlet, PLAYERS[outlet->tried++]);
    return outlet->player ||
           error_at(error, NO_LOCATION, "%s; try --sound bell",
                    outlet->started ? "the audio player has stopped"
                                    : "no pacat, pw-play, aplay, play or ffplay is on the PATH");
}

void player_pipe_close(PlayerPipe *outlet)
{
    const pid_t player = outlet->player;
    if (!player)
        return;
    close_pipe(outlet);
    kill(-player, SIGKILL);
    kill(player, SIGKILL); /* it may have left its group */
    while (waitpid(player, NULL, 0) < 0 && errno == EINTR)
        continue;
}

int player_pipe_backlog(const PlayerPipe *outlet)
{
    int bytes = 0;
    return outlet->player && ioctl(outlet->ends[0], FIONREAD, &bytes) == 0 ? bytes : 0;
}

bool player_pipe_write(const PlayerPipe *outlet, const void *bytes, size_t size)
{
    return outlet->player && write(outlet->ends[1], bytes, size) == (ssize_t)size;
}
