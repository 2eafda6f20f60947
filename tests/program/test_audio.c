#include <signal.h>
#include <sys/stat.h>

#include "sound/mixer.h"
#include "support/pty.h"
#include "support/suite.h"

#define AUTO "PATH=bin play --sound auto --set eel.bite=0"
/* The one fish is within the eel's reach from the start. */
#define FEAST "--set fish.red.at=22,12,17 --set fish.red.count=1 --set eel.bite=11"

static void install_player(const char *name, const char *script)
{
    char path[64];
    char text[PATH_SIZE];
    mkdir("bin", 0700);
    snprintf(path, sizeof path, "bin/%s", name);
    snprintf(text, sizeof text, "#!/bin/sh\nPATH='%s'\n%s\n", getenv("PATH"), script);
    write_text(path, text);
    ck_assert_int_eq(chmod(path, 0700), 0);
}

static void await_size(Pty *pty, const char *path, off_t size)
{
    struct stat status;
    for (int tries = 0; stat(path, &status) != 0 || status.st_size < size; tries++) {
        ck_assert_msg(tries < 600, "%s never reached %d bytes", path, (int)size);
        pty_read_for(pty, 0.05);
    }
}

static size_t count_silence_at_end(const char *path, size_t *size)
{
    char *bytes = read_text(path, size);
    size_t silent = 0;
    while (silent < *size && bytes[*size - 1 - silent] == 0)
        silent++;
    free(bytes);
    return silent;
}

START_TEST(the_first_working_audio_player_gets_samples_and_a_pause_is_silent)
{
    enum { SECOND = SAMPLE_RATE * SAMPLE_SIZE };
    install_player("pacat", "echo chatter; echo chatter >&2; exit 1");
    install_player("aplay", "echo chatter; exec cat >heard");
    Pty *pty = pty_start(AUTO);
    await_size(pty, "heard", SECOND);
    pty_type(pty, "p");
    pty_await(pty, "Paused");
    size_t size = 0;
    ck_assert(count_silence_at_end("heard", &size) < size);
    await_size(pty, "heard", (off_t)size + 3 * SECOND / 2);
    ck_assert(count_silence_at_end("heard", &size) > SECOND);
    ck_assert(!pty_has_written(pty, "chatter") && !pty_has_written(pty, "\a"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_player_that_never_reads_stalls_nothing_and_is_gone_after_a_signal)
{
    install_player("aplay", "trap '' TERM INT HUP; echo $$ >id; exec sleep 60");
    Pty *pty = pty_start(AUTO);
    await_size(pty, "id", 2);
    pty_await_clock(pty, 1);
    kill(pty->program, SIGTERM);
    pty_await_status(pty);
    pty_assert_restored(pty);
    char *id = read_text("id", NULL);
    ck_assert_int_eq(kill((pid_t)strtol(id, NULL, 10), 0), -1);
    free(id);
    pty_close(pty);
}
END_TEST

START_TEST(with_no_player_or_one_that_dies_the_game_says_so_and_goes_on)
{
    Pty *pty = pty_start(AUTO);
    pty_await(pty, "is on the PATH");
    pty_quit(pty);
    install_player("aplay", "exit 127");
    pty = pty_start(AUTO);
    pty_await(pty, "is on the PATH");
    pty_quit(pty);
    install_player("play", "exec dd count=4 of=/dev/null");
    pty = pty_start(AUTO);
    pty_await(pty, "the audio player has stopped");
    pty_quit(pty);
}
END_TEST

static int count_bells(const char *arguments)
{
    Pty *pty = pty_start(arguments);
    pty_await(pty, "You win");
    int bells = 0;
    for (int i = 0; i < pty->output.count; i++)
        bells += pty->output.items[i] == '\a';
    pty_quit(pty);
    return bells;
}

START_TEST(the_bell_rings_once_for_a_bite_that_wins_and_only_if_asked)
{
    ck_assert_int_eq(count_bells("play --sound bell " FEAST), 1);
    ck_assert_int_eq(count_bells("play " FEAST), 0);
}
END_TEST

SUITE(program_audio, the_first_working_audio_player_gets_samples_and_a_pause_is_silent,
      a_player_that_never_reads_stalls_nothing_and_is_gone_after_a_signal,
      with_no_player_or_one_that_dies_the_game_says_so_and_goes_on,
      the_bell_rings_once_for_a_bite_that_wins_and_only_if_asked)
