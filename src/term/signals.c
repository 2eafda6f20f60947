/* A signal that can wait sets a flag, and the frame loop leaves in good order. One that cannot
 * writes a farewell that was made ready beforehand. These are the program's only globals. */
#include "term/signals.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/maths.h"

enum { SECONDS_TO_LEAVE = 3 };

static const int HANDLED[] = {SIGINT,  SIGTERM, SIGQUIT, SIGHUP, SIGUSR1, SIGUSR2, SIGTSTP, SIGCONT,
                              SIGALRM, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,  SIGABRT, SIGXCPU};

static struct sigaction former_actions[COUNT_OF(HANDLED)];
static struct termios former_modes;
static char farewell[256];
static char spare_stack[65536];
static volatile sig_atomic_t farewell_length, ending_signal, suspend_asked, continued;

static void say_farewell(void)
{
    const size_t length = (size_t)farewell_length;
    farewell_length = 0;
    if (length == 0)
        return;
    /* A terminal that has stopped reading must not keep the process alive. */
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    if (poll(&output, 1, 200) > 0 && write(STDOUT_FILENO, farewell, length) < 0)
        return;
    tcsetattr(STDIN_FILENO, TCSANOW, &former_modes);
    tcflush(STDIN_FILENO, TCIFLUSH);
}

static void take_default_action(int number)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    signal(number, SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
}

static void on_signal(int number)
{
    switch (number) {
    case SIGTSTP:
        suspend_asked = 1;
        break;
    case SIGCONT:
        continued = 1;
        break;
    case SIGINT:
    case SIGTERM:
    case SIGQUIT:
    case SIGHUP:
    case SIGUSR1:
    case SIGUSR2:
        if (!ending_signal)
            alarm(SECONDS_TO_LEAVE);
        ending_signal = number;
        break;
    default:
        say_farewell();
        take_default_action(number == SIGALRM && ending_signal ? ending_signal : number);
    }
}

static void handle(int number)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void signals_install(void)
{
    tcgetattr(STDIN_FILENO, &former_modes);
    atexit(say_farewell);
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    for (int i = 0; i < COUNT_OF(HANDLED); i++) {
        sigaction(HANDLED[i], NULL, &former_actions[i]);
        /* Whoever started the program with a signal ignored meant it to stay so. */
        if (former_actions[i].sa_handler != SIG_IGN)
            handle(HANDLED[i]);
    }
}

void signals_set_farewell(const char *text)
{
    farewell_length = 0;
    if (text) {
        snprintf(farewell, sizeof farewell, "%s", text);
        farewell_length = (sig_atomic_t)strlen(farewell);
    }
}

void signals_remove(void)
{
    alarm(0);
    for (int i = 0; i < COUNT_OF(HANDLED); i++)
        sigaction(HANDLED[i], &former_actions[i], NULL);
    if (ending_signal)
        take_default_action(ending_signal);
}

bool signals_ask_to_end(void)
{
    return ending_signal != 0;
}

static bool take(volatile sig_atomic_t *flag)
{
    const bool was_set = *flag;
    if (was_set)
        *flag = 0;
    return was_set;
}

bool signals_ask_to_suspend(void)
{
    return take(&suspend_asked);
}

bool signals_say_continued(void)
{
    return take(&continued);
}

void signals_suspend(void)
{
    take_default_action(SIGTSTP);
    handle(SIGTSTP);
    continued = 1; /* also where no shell is there to stop for, and the signal did nothing */
}
