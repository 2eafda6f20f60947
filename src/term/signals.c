/* term/signals.c: the signal handlers. A signal that can wait sets a flag, and the main loop then
 * leaves in good order. A fatal one, such as SIGSEGV, restores the terminal from the handler, with
 * escape sequences that were prepared beforehand. */
#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/cleanup.h"
#include "base/maths.h"
#include "term/input/drain.h"
#include "term/shared_memory.h"
#include "term/tty.h"

/* If the main loop has not left this long after it was asked to, SIGALRM ends the process. */
enum { SECONDS_TO_LEAVE = 3 };

static const int HANDLED[] = {SIGINT,  SIGTERM, SIGQUIT, SIGHUP,  SIGUSR1, SIGUSR2,
                              SIGTSTP, SIGCONT, SIGALRM, SIGSEGV, SIGBUS,  SIGFPE,
                              SIGILL,  SIGABRT, SIGXCPU, SIGWINCH};

static struct sigaction saved_actions[COUNT_OF(HANDLED)];
static struct termios saved_modes;
static char crash_sequences[2][256];
static char signal_stack[65536]; /* The handler runs here, so that it survives a stack overflow. */
static Decoder *volatile input_decoder;
static const OutputQueue *volatile output_queue;
static volatile sig_atomic_t restore_due, fences_due, ending_signal, suspend_requested, continued,
    resized;

/* A terminal that has stopped reading must not keep the process alive. */
static bool write_if_ready(const char *text)
{
    return tty_await_writable(200) == TTY_READY && write(STDOUT_FILENO, text, strlen(text)) >= 0;
}

static void restore_after_crash(void)
{
    shared_memory_remove_all();
    if (!restore_due)
        return;
    restore_due = 0;
    if (output_queue)
        output_queue_abandon(output_queue);
    const bool reading = tty_await_writable(200) == TTY_READY;
    if (!reading)
        tcflush(STDOUT_FILENO, TCOFLUSH);
    if (write_if_ready(crash_sequences[0])) {
        if (input_decoder && tty_in_foreground())
            drain_input(input_decoder, reading ? (int)fences_due : NO_ANSWERS, 1);
        write_if_ready(crash_sequences[1]);
    }
    signals_restore_modes();
}

static void on_signal(int number)
{
    const int interrupted_errno = errno;
    switch (number) {
    case SIGTSTP:
        suspend_requested = 1;
        break;
    case SIGCONT:
        continued = 1;
        break;
    case SIGWINCH:
        resized = 1;
        break;
    case SIGINT:
    case SIGTERM:
    case SIGQUIT:
    case SIGHUP:
    case SIGUSR1:
    case SIGUSR2:
        if (!ending_signal)
            alarm(number == SIGHUP ? 1 : SECONDS_TO_LEAVE);
        ending_signal = number;
        /* In the background, the next use of the terminal would otherwise stop the process. */
        signal(SIGTTOU, SIG_IGN);
        signal(SIGTTIN, SIG_IGN);
        break;
    default:
        restore_after_crash();
        cleanup_raise_default(number == SIGALRM && ending_signal ? (int)ending_signal : number);
    }
    errno = interrupted_errno;
}

static void install_handler(int number)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_install(void)
{
    atexit(restore_after_crash);
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
    for (int i = 0; i < COUNT_OF(HANDLED); i++) {
        sigaction(HANDLED[i], NULL, &saved_actions[i]);
        /* Whoever started the program with a signal ignored meant it to stay so. */
        if (saved_actions[i].sa_handler != SIG_IGN)
            install_handler(HANDLED[i]);
    }
}

/* In the background tcdrain() raises SIGTTOU, and fails with EINTR once the process continues. */
bool signals_await_foreground(void)
{
    while (!ending_signal && !tty_in_foreground() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
        continue;
    continued = 0;
    return !ending_signal;
}

void signals_save_modes(void)
{
    tcgetattr(STDIN_FILENO, &saved_modes);
}

void signals_restore_modes(void)
{
    if (!tty_in_foreground())
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_modes);
    tcflush(STDIN_FILENO, TCIFLUSH);
}

void signals_set_crash_sequences(const char *first, const char *last)
{
    restore_due = 0;
    if (first && last) {
        snprintf(crash_sequences[0], sizeof crash_sequences[0], "%s", first);
        snprintf(crash_sequences[1], sizeof crash_sequences[1], "%s", last);
        restore_due = 1;
    }
}

void signals_set_streams(Decoder *decoder, const OutputQueue *queue)
{
    input_decoder = decoder;
    output_queue = queue;
}

void signals_set_fences_due(int fences)
{
    fences_due = fences;
}

void signals_remove(void)
{
    alarm(0);
    for (int i = 0; i < COUNT_OF(HANDLED); i++)
        sigaction(HANDLED[i], &saved_actions[i], NULL);
}

void signals_raise_ending(void)
{
    if (!ending_signal)
        return;
    fflush(stdout);
    cleanup_raise_default((int)ending_signal);
}

bool signals_end_requested(void)
{
    return ending_signal;
}

static bool test_and_clear(volatile sig_atomic_t *flag)
{
    const bool was_set = *flag;
    if (was_set)
        *flag = 0;
    return was_set;
}

bool signals_take_suspend(void)
{
    return test_and_clear(&suspend_requested);
}

bool signals_take_continued(void)
{
    return test_and_clear(&continued);
}

bool signals_take_resized(void)
{
    return test_and_clear(&resized);
}

void signals_suspend(void)
{
    cleanup_raise_default(SIGTSTP);
    install_handler(SIGTSTP);
    /* Where no shell does job control, SIGTSTP does nothing and no SIGCONT follows. */
    continued = 1;
}
