#include "support/program.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/suite.h"

void become_program(const char *arguments)
{
    static char text[4096];
    char name[] = "eeltank";
    char *words[64] = {name};
    int count = 1;
    snprintf(text, sizeof text, "%s", arguments);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " ")) {
        char *equals = count == 1 && word[0] >= 'A' && word[0] <= 'Z' ? strchr(word, '=') : NULL;
        if (!equals) {
            words[count++] = word;
            continue;
        }
        *equals = '\0';
        if (equals[1])
            setenv(word, equals + 1, 1);
        else
            unsetenv(word);
    }
    execv(program_path(), words);
    _exit(127);
}

Outcome run_program_into(const char *arguments, const char *output_path)
{
    static Outcome outcome;
    write_text(".out", "");
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open(output_path, O_WRONLY), STDOUT_FILENO);
        dup2(open(".errors", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
        become_program(arguments);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    free(outcome.out);
    free(outcome.errors);
    outcome.out = read_text(".out", &outcome.out_size);
    outcome.errors = read_text(".errors", NULL);
    ck_assert_msg(WIFEXITED(status), "eeltank %s was killed: %.900s", arguments, outcome.errors);
    outcome.status = WEXITSTATUS(status);
    return outcome;
}

Outcome run_program(const char *arguments)
{
    return run_program_into(arguments, ".out");
}

void assert_refused(const char *arguments, int status, const char *message)
{
    const Outcome outcome = run_program(arguments);
    ck_assert_msg(outcome.status == status, "eeltank %s: status %d", arguments, outcome.status);
    assert_contains(outcome.errors, message);
    ck_assert_int_eq(strncmp(outcome.errors, "eeltank: ", 9), 0);
    ck_assert_str_eq(strchr(outcome.errors, '\n'), "\n");
}

bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool was_stopped(int status)
{
    return WIFSTOPPED(status);
}

bool was_killed(int status)
{
    return WIFSIGNALED(status);
}

int exit_code_of(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
