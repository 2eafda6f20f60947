/* base/process.h: child processes. No shell is involved, so an argument is never interpreted. */
#ifndef EELTANK_BASE_PROCESS_H
#define EELTANK_BASE_PROCESS_H
#include <stdbool.h>
#include <sys/types.h>

/* On some systems a missing program is spawned all the same, and exits with this status. */
enum { COMMAND_NOT_FOUND = 127 };

/* Like pipe(), but no child inherits either end. */
bool process_pipe(int ends[2]);
/* Starts words[0] from the PATH, reading from `input`. Its standard output is discarded, and its
 * standard error goes to `errors`, or is discarded if that is -1. The child gets its own process
 * group, so that Ctrl-C does not reach it. Returns 0 on failure, with errno set. */
pid_t process_spawn(char *const words[], int input, int errors);
/* Kills the child and all of its children, and waits for it. */
void process_kill(pid_t child);
#endif
