#include "support/pty.h"

#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/program.h"
#include "support/suite.h"
#include "term/detect/query.h"

static const double PATIENCE = 30;

static const char *utf8_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (setlocale(LC_CTYPE, names[i]))
            return names[i];
    return NULL;
}

bool has_utf8_locale(void)
{
    if (!utf8_locale())
        report_skip("there is no UTF-8 locale");
    return utf8_locale();
}

static void become_job(int terminal, const char *arguments, bool foreground)
{
    static const char *const inherited[] = {
        "COLORTERM", "NO_COLOR", "LC_ALL",         "LC_CTYPE",   "TMUX",
        "STY",       "SSH_TTY",  "SSH_CONNECTION", "SSH_CLIENT", "TERM_PROGRAM"};
    static const int signals[] = {SIGTTOU, SIGHUP, SIGINT, SIGQUIT, SIGTSTP};
    setpgid(0, 0);
    if (foreground)
        tcsetpgrp(terminal, getpid());
    for (int i = 0; i < COUNT_OF(signals); i++)
        signal(signals[i], SIG_DFL);
    for (int i = 0; i < 3; i++)
        dup2(terminal, i);
    for (int i = 0; i < COUNT_OF(inherited); i++)
        unsetenv(inherited[i]);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", utf8_locale() ? utf8_locale() : "C", 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    become_program(arguments);
}

typedef struct {
    int status;
    double processor_time;
} Report;

static bool await_report(pid_t job, Report *report)
{
    struct rusage usage;
    if (waitpid(job, &report->status, WUNTRACED) <= 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return false;
    report->processor_time = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    return true;
}

/* Reports the program's id, and then each time that it stops or ends. It outlives a hang-up
 * without passing it on, so the program has to notice one by itself. */
static void become_shell(const char *device, int reports, const char *arguments, bool foreground)
{
    setsid();
    const int terminal = open(device, O_RDWR);
    ioctl(terminal, TIOCSCTTY, 0);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    const pid_t job = fork();
    if (job == 0)
        become_job(terminal, arguments, foreground);
    Report report = {0};
    file_write_all(reports, &job, sizeof job);
    while (await_report(job, &report) && file_write_all(reports, &report, sizeof report))
        continue;
    /* It stays, so that the terminal can be inspected, but never outlives its test. */
    for (const pid_t test = getppid(); test != 1 && getppid() == test;)
        sleep(1);
    _exit(0);
}

static Pty *start(const FakeTerminal *terminal, const char *arguments, bool foreground)
{
    static Pty pty;
    pty.terminal = terminal;
    pty.delay = 0;
    pty.answers.count = pty.answered = pty.kitty_keys = pty.key_flags = 0;
    pty.master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0);
    const char *device = ptsname(pty.master);
    pty.slave = open(device, O_RDWR | O_NOCTTY);
    tcgetattr(pty.slave, &pty.modes_before);
    virtual_screen_reset(&pty.screen, 80, 24);
    pty_resize(&pty, 80, 24);
    pty.output.count = 0;
    bytes_append(&pty.output, "", 1);

    int reports[2];
    ck_assert_int_eq(pipe(reports), 0);
    pty.shell = fork();
    if (pty.shell == 0) {
        close(pty.master);
        become_shell(device, reports[1], arguments, foreground);
    }
    close(reports[1]);
    pty.reports = reports[0];
    ck_assert_int_eq(read(pty.reports, &pty.program, sizeof pty.program), sizeof pty.program);
    return &pty;
}

Pty *pty_start_as(const FakeTerminal *terminal, const char *arguments)
{
    return start(terminal, arguments, true);
}

Pty *pty_start_in_background(const char *arguments)
{
    return start(&MUTE, arguments, false);
}

Pty *pty_start(const char *arguments)
{
    return pty_start_as(&MUTE, arguments);
}

void pty_close(Pty *pty)
{
    kill(pty->shell, SIGKILL);
    close(pty->master);
    close(pty->slave);
    close(pty->reports);
    waitpid(pty->shell, NULL, 0);
}

void pty_type(Pty *pty, const char *keys)
{
    if (!file_write_all(pty->master, keys, strlen(keys)))
        ck_abort_msg("cannot type");
}

void pty_mouse(Pty *pty, int button, int column, int row, char final)
{
    char report[32];
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", button, column + 1, row + 1, final);
    pty_type(pty, report);
}

void pty_click(Pty *pty, int column, int row)
{
    pty_mouse(pty, 0, column, row, 'M');
    pty_mouse(pty, 0, column, row, 'm');
}

void pty_click_on(Pty *pty, const char *text)
{
    pty_await(pty, text);
    const char *screen = virtual_screen_text(&pty->screen);
    const int at = (int)(strstr(screen, text) - screen);
    pty_click(pty, at % (pty->screen.columns + 1), at / (pty->screen.columns + 1));
}

void pty_resize(Pty *pty, int columns, int rows)
{
    const struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    virtual_screen_resize(&pty->screen, columns, rows);
    ck_assert_int_eq(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

static void take_byte(Pty *pty, char byte)
{
    if (byte) {
        pty->output.items[pty->output.count - 1] = (uint8_t)byte;
        LIST_APPEND(pty->output, 0);
    }
    const char *sequence = virtual_screen_feed(&pty->screen, byte);
    if (!sequence)
        return;
    if (sequence[1] == '[' && strchr("<>", sequence[2]) && byte == 'u') {
        pty->kitty_keys += sequence[2] == '>' ? 1 : -1;
        pty->key_flags = sequence[2] == '>' ? (int)strtol(sequence + 3, NULL, 10) : 0;
    }
    const Answer answer = {fake_terminal_answer(pty->terminal, sequence, pty->key_flags),
                           clock_now() + pty->delay};
    if (answer.text)
        LIST_APPEND(pty->answers, answer);
}

int pty_read_for(Pty *pty, double seconds)
{
    const int before = pty->output.count;
    for (const double end = clock_now() + seconds; clock_now() < end;) {
        char bytes[4096];
        struct pollfd ready = {pty->master, POLLIN, 0};
        const ssize_t size = poll(&ready, 1, 2) > 0 ? read(pty->master, bytes, sizeof bytes) : 0;
        for (ssize_t i = 0; i < size; i++)
            take_byte(pty, bytes[i]);
        while (pty->answered < pty->answers.count &&
               pty->answers.items[pty->answered].due <= clock_now())
            pty_type(pty, pty->answers.items[pty->answered++].text);
    }
    return pty->output.count - before;
}

static void read_on(Pty *pty, double since, const char *awaited)
{
    pty_read_for(pty, 0.01);
    if (clock_now() > since + PATIENCE) {
        kill(pty->program, SIGKILL);
        ck_abort_msg("gave up on \"%s\", with this on the screen:\n%.2000s", awaited,
                     virtual_screen_text(&pty->screen));
    }
}

void pty_await(Pty *pty, const char *text)
{
    for (const double since = clock_now(); !strstr(virtual_screen_text(&pty->screen), text);)
        read_on(pty, since, text);
}

void pty_await_gone(Pty *pty, const char *text)
{
    for (const double since = clock_now(); strstr(virtual_screen_text(&pty->screen), text);)
        read_on(pty, since, text);
}

static int clock_shown(const Pty *pty)
{
    const char *clock = strstr(virtual_screen_text(&pty->screen), " 0:");
    return clock ? (int)strtol(clock + 3, NULL, 10) : -1;
}

void pty_await_clock(Pty *pty, int seconds)
{
    for (const double since = clock_now(); clock_shown(pty) < seconds;)
        read_on(pty, since, "the clock");
}

bool pty_has_written(const Pty *pty, const char *bytes)
{
    return strstr((const char *)pty->output.items, bytes);
}

void pty_await_output(Pty *pty, const char *bytes)
{
    for (const double since = clock_now(); !pty_has_written(pty, bytes);)
        read_on(pty, since, bytes);
}

void pty_await_kitty_keys(Pty *pty)
{
    pty_await_output(pty, KITTY_KEYS_PUSH);
    const int asked = pty->answers.count;
    for (const double since = clock_now(); pty->answered < asked;)
        read_on(pty, since, "the answers");
}

void pty_await_silence(Pty *pty)
{
    for (const double since = clock_now(); pty_read_for(pty, 0.4) > 0;)
        read_on(pty, since, "silence");
}

int pty_read_status(Pty *pty)
{
    Report report;
    ck_assert_int_eq(read(pty->reports, &report, sizeof report), sizeof report);
    pty->processor_time = report.processor_time;
    return report.status;
}

int pty_await_status(Pty *pty)
{
    struct pollfd ready = {pty->reports, POLLIN, 0};
    for (const double since = clock_now(); poll(&ready, 1, 0) == 0;)
        read_on(pty, since, "the program's end");
    const int status = pty_read_status(pty);
    while (pty_read_for(pty, 0.03) > 0)
        continue;
    return status;
}

void pty_assert_restored(Pty *pty)
{
    struct termios modes;
    ck_assert_int_eq(tcgetattr(pty->master, &modes), 0);
#ifdef PENDIN
    modes.c_lflag &= ~(tcflag_t)PENDIN; /* the BSDs set it themselves, on leaving raw mode */
#endif
    ck_assert_uint_eq(modes.c_lflag, pty->modes_before.c_lflag);
    ck_assert_uint_eq(modes.c_iflag, pty->modes_before.c_iflag);
    ck_assert_uint_eq(modes.c_oflag, pty->modes_before.c_oflag);
    ck_assert_msg(pty->screen.modes[25], "the cursor is hidden");
    ck_assert_msg(!pty->screen.modes[1049], "the alternate screen is showing");
    ck_assert_msg(!pty->screen.modes[1], "the arrow keys are in application mode");

    ck_assert_msg(!pty->screen.modes[2026], "output is being held");
    ck_assert_msg(!pty->screen.modes[1000] && !pty->screen.modes[1002] && !pty->screen.modes[1006],
                  "the mouse is being reported");
    ck_assert_msg(!pty->screen.modes[1004], "the focus is being reported");
    ck_assert_msg(!pty->screen.modes[2004], "pastes are being bracketed");
    ck_assert_int_eq(pty->kitty_keys, 0);
    ck_assert_msg(!pty_has_written(pty, "\033]"), "the palette or the title was touched");

    char line[256] = "";
    pty_read_for(pty, pty->delay + 0.01);
    pty_type(pty, "\n");
    ck_assert_int_gt(read(pty->slave, line, sizeof line - 1), 0);
    ck_assert_str_eq(line, "\n");
}

void pty_quit(Pty *pty)
{
    pty_type(pty, "q");
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}
