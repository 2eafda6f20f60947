/* support/program.h: the real program, run with no terminal. */
#ifndef EELTANK_SUPPORT_PROGRAM_H
#define EELTANK_SUPPORT_PROGRAM_H
#include <stdbool.h>
#include <stddef.h>

/* The text lasts until the next run. */
typedef struct {
    int status;
    char *out, *errors;
    size_t out_size;
} Outcome;

/* In a forked child: `arguments` are split at spaces, and leading NAME=VALUE words are put in the
 * environment; NAME= takes one out of it. */
_Noreturn void become_program(const char *arguments);

Outcome run_program(const char *arguments);
Outcome run_program_into(const char *arguments, const char *output_path);
/* It must exit with that status, and say one line that has `message` in it. */
void assert_refused(const char *arguments, int status, const char *message);
bool exists(const char *path);

/* Of a wait status. On macOS and NetBSD the system's own macros take only a variable. */
bool was_stopped(int status);
bool was_killed(int status);
/* -1 unless it exited. */
int exit_code_of(int status);
#endif
