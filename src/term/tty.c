/* term/tty.c: writes to the terminal device, and waits on it with poll(). */
#include "term/tty.h"

#include <poll.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/file.h"

bool tty_send(const char *text)
{
    return file_write_all(STDOUT_FILENO, text, strlen(text));
}

static TtyState await_by_select(int descriptor, bool input, int milliseconds)
{
    fd_set set;
    FD_ZERO(&set);
    FD_SET(descriptor, &set);
    struct timeval limit = {.tv_sec = milliseconds / 1000, .tv_usec = milliseconds % 1000 * 1000};
    const int ready =
        select(descriptor + 1, input ? &set : NULL, input ? NULL : &set, NULL, &limit);
    return ready > 0 ? TTY_READY : TTY_NOT_YET;
}

/* Only poll() reports a hang-up, but on macOS it calls some valid terminals invalid. select() is
 * used for those. */
static TtyState await(int descriptor, bool input, int milliseconds)
{
    struct pollfd watch = {.fd = descriptor, .events = input ? POLLIN : POLLOUT};
    struct termios modes;
    if (poll(&watch, 1, milliseconds) <= 0)
        return TTY_NOT_YET;
    if ((watch.revents & POLLNVAL) && tcgetattr(descriptor, &modes) == 0)
        return await_by_select(descriptor, input, milliseconds);
    return watch.revents & (POLLHUP | POLLERR | POLLNVAL) ? TTY_GONE : TTY_READY;
}

TtyState tty_await_input(int milliseconds)
{
    return await(STDIN_FILENO, true, milliseconds);
}

TtyState tty_await_writable(int milliseconds)
{
    return await(STDOUT_FILENO, false, milliseconds);
}

/* tcgetpgrp() fails on a terminal that is not the controlling one, where job control does not
 * apply. */
bool tty_in_foreground(void)
{
    const pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground <= 0 || foreground == getpgrp();
}
