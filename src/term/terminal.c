#define NCURSES_WIDECHAR 1
#include "term/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "term/detect/pending.h"
#include "term/input/decoder.h"
#include "term/output/queue.h"
#include "term/signals.h"
#include "term/tty.h"

enum { MAX_COLUMNS = 2000, MAX_ROWS = 1000, BOUNDED_COLUMNS = 240, BOUNDED_ROWS = 70 };

/* A long paste gives no news, so reading stops after this many bytes to let a frame through. */
enum { MOST_READ_AT_ONCE = 16384 };

/* A signal that comes just before a wait does not cut it short, so no wait is longer than this. */
static const double LONGEST_WAIT = 0.25;
/* A terminal that takes no output for this many seconds has stopped reading. */
static const double STALL = 1;
/* Seconds allowed on leaving, for the terminal to take the last frame, and then the restoring. */
static const double FLUSH_TIME = 1, LAST_FLUSH_TIME = 0.3;

/* CAN, and the end of a string, abandon whatever sequence may have been cut short. */
static const char CANCEL[] = "\030", END_OF_STRING[] = "\033\\";
/* Focus reports and bracketed paste. */
static const char REPORTS_ON[] = "\033[?1004h\033[?2004h";
static const char REPORTS_OFF[] = "\033[?1004l\033[?2004l";
/* ncurses sets a scrolling region of its own size, which may be less than the window's. */
static const char WHOLE_WINDOW_SCROLLS[] = "\0337\033[r\0338";

/* Buttons, then drags too, and in SGR form. A terminal keeps to the last of them that it knows. */
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1002l\033[?1000l\033[?1006l";

struct Terminal {
    SCREEN *curses;
    WINDOW *keyboard; /* a pad, because reading from a window would refresh it */
    DisplayOptions wishes;
    PendingQueries dialogue;
    Presenter *screen;
    OutputQueue *output;
    struct termios modes; /* in force while the terminal is ours */
    Decoder decoder;
    double last_input;
    int columns, rows;
    bool mouse; /* is reported, whenever the terminal is ours */
    bool ours;  /* It has been taken over, and not handed back. */
    bool hung_up;
};

/* ncurses cannot ask the output queue's pipe for the size, and must not allocate more than the
 * limit. So it is told through the environment. A size that the system does not know is left to
 * ncurses, which takes it from the terminal's description. */
static void measure_window(Terminal *terminal)
{
    struct winsize size;
    if (ioctl(STDIN_FILENO, TIOCGWINSZ, &size) != 0)
        return;
    const bool bounded = terminal->wishes.bounded;
    if (size.ws_col > 0)
        terminal->columns = int_min(size.ws_col, bounded ? BOUNDED_COLUMNS : MAX_COLUMNS);
    if (size.ws_row > 0)
        terminal->rows = int_min(size.ws_row, bounded ? BOUNDED_ROWS : MAX_ROWS);
    char number[16];
    snprintf(number, sizeof number, "%d", terminal->columns);
    setenv("COLUMNS", number, 1);
    snprintf(number, sizeof number, "%d", terminal->rows);
    setenv("LINES", number, 1);
}

/* A terminal newer than this system's list of them is most likely like xterm. */
static SCREEN *start_curses(Error *error)
{
    const char *types[] = {getenv("TERM"), "xterm-256color", "xterm", "vt100"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        SCREEN *curses = types[i] && *types[i] ? newterm(types[i], stdout, stdin) : NULL;
        if (!curses)
            continue;
        if (tigetstr("cup"))
            return curses;
        endwin();
        delscreen(curses);
        error_at(
            error, NO_LOCATION,
            "a terminal of type \"%.40s\" cannot move its cursor; set TERM, or try eeltank render",
            types[i]);
        return NULL;
    }
    error_at(error, NO_LOCATION, "ncurses knows no terminal types; install its terminfo files");
    return NULL;
}

/* Adds a capability's text without its padding, which only ncurses could act on. */
static void append_capability(char *text, size_t size, const char *name)
{
    const char *value = tigetstr(name);
    if (value) {
        const char *padding = strstr(value, "$<");
        text_append(text, size, "%.*s", (int)(padding ? (size_t)(padding - value) : strlen(value)),
                    value);
    }
}

/* Undoes what ncurses does not know of. */
static void append_own_undoing(const Terminal *terminal, char *text, size_t size)
{
    const Capabilities *abilities = &terminal->dialogue.capabilities;
    const char *removal =
        display_of(abilities->kitty_graphics ? DISPLAY_KITTY : terminal->wishes.display)
            ->erase_sequence;
    text_append(text, size, "%s%s%s%s%s%s", abilities->synchronized ? "\033[?2026l" : "",
                terminal->mouse ? MOUSE_OFF : "", abilities->ansi ? REPORTS_OFF : "",
                terminal->dialogue.query.keys_pushed ? KITTY_KEYS_POP : "",
                abilities->ansi ? WHOLE_WINDOW_SCROLLS : "", removal ? removal : "");
}

static void append_cancel(const Terminal *terminal, char *text, size_t size)
{
    text_append(text, size, "%s%s", CANCEL,
                terminal->dialogue.capabilities.ansi ? END_OF_STRING : "");
}

/* Brings the modes into line with what the terminal has been found to have. */
static void set_own_modes(Terminal *terminal)
{
    CapabilityQuery *inquiry = &terminal->dialogue.query;
    const bool pushing = terminal->dialogue.capabilities.kitty_keys && !inquiry->keys_pushed;
    inquiry->keys_pushed |= pushing;

    static const char *const undoing[] = {"sgr0", "rmkx", "cnorm", "rmcup"};
    char first[256] = "";
    char last[256] = "";
    append_cancel(terminal, first, sizeof first);
    append_own_undoing(terminal, first, sizeof first);
    for (int i = 0; i < COUNT_OF(undoing); i++)
        append_capability(last, sizeof last, undoing[i]);
    signals_set_crash_sequences(first, last);
    if (pushing)
        tty_send(KITTY_KEYS_PUSH);
}

/* ncurses sets modes through standard output, so this comes before the output queue opens. */
static void choose_tty_modes(struct termios *modes)
{
    cbreak();
    noecho();
    nonl();
    tcgetattr(STDIN_FILENO, modes);
    /* Ctrl-S would freeze the picture, and it is next to keys that are held all the time. Ctrl-C
     * must not throw away output in the middle of a sequence, or answers that are counted on. */
    modes->c_iflag &= ~(tcflag_t)IXON;
    modes->c_lflag |= NOFLSH;
    modes->c_lflag &= ~(tcflag_t)IEXTEN; /* or on the BSDs, Ctrl-O would discard all output */
}

static void start_afresh(Terminal *terminal)
{
    measure_window(terminal);
    resize_term(terminal->rows, terminal->columns);
    terminal->columns = int_clamp(COLS, 1, MAX_COLUMNS);
    terminal->rows = int_clamp(LINES, 1, MAX_ROWS);
    capabilities_measure_cell(&terminal->dialogue.capabilities);
    presenter_reset(terminal->screen, terminal->columns, terminal->rows);
}

/* Also after a stop that could not be caught, when a shell may have reset the modes. */
static void take_over(Terminal *terminal)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->modes);
    terminal->ours = true;
    /* This enters the alternate screen, which has its own stack of kitty's keyboard flags. */
    start_afresh(terminal);
    set_own_modes(terminal);
    if (terminal->dialogue.capabilities.ansi)
        tty_send(REPORTS_ON);
    if (terminal->mouse)
        tty_send(MOUSE_ON);
    /* A cursor that cannot be hidden is kept out of the picture. */
    leaveok(stdscr, curs_set(0) != ERR);
    keypad(terminal->keyboard, TRUE);
    keyok(KEY_MOUSE, FALSE); /* the decoder reads those, whatever the terminal is described as */
}

/* ncurses makes codes of the sequences that terminfo lists, which include the keypad's and the
 * focus reports. The decoder knows more of them than is named here, so it is given the bytes. */
static Input decode_curses_key(Terminal *terminal, int code)
{
    static const struct {
        int curses;
        KeyCode ours;
    } named[] = {{KEY_UP, CODE_UP},       {KEY_DOWN, CODE_DOWN},       {KEY_LEFT, CODE_LEFT},
                 {KEY_RIGHT, CODE_RIGHT}, {KEY_ENTER, CODE_ENTER},     {KEY_SR, CODE_UP},
                 {KEY_SF, CODE_DOWN},     {KEY_SLEFT, CODE_LEFT},      {KEY_SRIGHT, CODE_RIGHT},
                 {KEY_DC, CODE_DELETE},   {KEY_BACKSPACE, CODE_DELETE}};
    Input input = {.kind = INPUT_NOTHING};
    char *bytes = keybound(code, 0);
    if (bytes && bytes[0] == '\033' && (bytes[1] == '[' || bytes[1] == 'O'))
        for (const char *byte = bytes; *byte; byte++)
            input = decoder_feed(&terminal->decoder, (uint8_t)*byte);
    free(bytes);
    const bool known = input.kind == INPUT_KEY
                           ? input.key.code != CODE_OTHER
                           : input.kind == INPUT_FOCUS_LOST || input.kind == INPUT_FOCUS_GAINED;
    if (known || decoder_in_paste(&terminal->decoder))
        return input;
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].curses == code)
            return (Input){.kind = INPUT_KEY, .key = {.code = named[i].ours, .phase = PHASE_TYPED}};
    return (Input){.kind = INPUT_KEY, .key = {.code = CODE_OTHER, .phase = PHASE_TYPED}};
}

static Input input_of(Terminal *terminal, int code)
{
    return code < KEY_MIN ? decoder_feed(&terminal->decoder, (uint8_t)code)
                          : decode_curses_key(terminal, code);
}

/* ncurses may hold bytes that it has read ahead, and a paste may begin in those that wait. */
static void skip_waiting_input(Terminal *terminal)
{
    for (int i = 0; i < MOST_READ_AT_ONCE; i++) {
        const int code = wgetch(terminal->keyboard);
        if (code == ERR)
            return;
        const Input input = input_of(terminal, code);
        if (input.kind == INPUT_REPLY && query_is_fence_reply(input.reply))
            terminal->dialogue.fences_due = int_max(terminal->dialogue.fences_due - 1, 0);
    }
}

static void hand_back(Terminal *terminal)
{
    const bool unresponsive = terminal_is_unresponsive(terminal);
    const bool reading = output_queue_flush(terminal->output, unresponsive ? 0 : FLUSH_TIME);
    char undoing[256] = "";
    if (!reading)
        append_cancel(terminal, undoing, sizeof undoing);
    append_own_undoing(terminal, undoing, sizeof undoing);
    tty_send(undoing);
    if (!terminal->hung_up && tty_in_foreground()) {
        skip_waiting_input(terminal);
        pending_drain(&terminal->dialogue, &terminal->decoder, reading);
    }
    terminal->dialogue.query.keys_pushed = false;
    terminal->decoder = (Decoder){0};
    endwin();
    output_queue_flush(terminal->output, LAST_FLUSH_TIME);
    signals_restore_modes();
    signals_set_crash_sequences(NULL, NULL);
    terminal->ours = false;
}

static bool start(Terminal *terminal, Error *error)
{
    if (!signals_await_foreground())
        return false;
    signals_save_modes();
    unsetenv("LINES");
    unsetenv("COLUMNS");
    measure_window(terminal);
    terminal->curses = start_curses(error);
    if (!terminal->curses)
        return false;
    choose_tty_modes(&terminal->modes);
    terminal->output = output_queue_open(error);
    if (!terminal->output) {
        endwin();
        delscreen(terminal->curses);
        return false;
    }
    signals_set_streams(&terminal->decoder, terminal->output);
    terminal->columns = COLS;
    terminal->rows = LINES;
    return true;
}

Terminal *terminal_open(const DisplayOptions *wishes, Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_at(
            error, NO_LOCATION,
            "this needs a terminal; over SSH use ssh -t, or make pictures with eeltank render");
        return NULL;
    }
    Terminal *terminal = memory_zeroed(1, sizeof *terminal);
    terminal->wishes = *wishes;
    capabilities_choose_locale(&terminal->dialogue.capabilities);
    signals_install();
    if (!start(terminal, error)) {
        signals_remove();
        free(terminal);
        return NULL;
    }

    PendingQueries *dialogue = &terminal->dialogue;
    capabilities_from_environment(&dialogue->capabilities);
    terminal->screen =
        presenter_create(&dialogue->capabilities, &terminal->wishes, &dialogue->pacer);
    terminal->keyboard = newpad(1, 1);
    nodelay(terminal->keyboard, TRUE);
    set_escdelay(25);
    typeahead(-1);
    idcok(stdscr, FALSE); /* shifting a row would shift the picture in it too */
    take_over(terminal);
    pending_begin(dialogue, wishes->bandwidth);
    return terminal;
}

/* A last message to a terminal that has no room for it would keep the process alive. */
static void discard_further_output(void)
{
    const int null = open("/dev/null", O_WRONLY);
    dup2(null, STDOUT_FILENO);
    if (isatty(STDERR_FILENO))
        dup2(null, STDERR_FILENO);
    close(null);
}

void terminal_close(Terminal *terminal)
{
    /* Killed while suspended, it is in the background, where the terminal is no longer its own. */
    if (terminal->ours)
        hand_back(terminal);
    presenter_destroy(terminal->screen);
    delwin(terminal->keyboard);
    delscreen(terminal->curses);
    signals_set_streams(NULL, NULL);
    output_queue_close(terminal->output);
    if (tty_await_room((int)(1000 * LAST_FLUSH_TIME)) == TTY_NOT_YET)
        discard_further_output();
    free(terminal);
    signals_remove();
}

void terminal_want_mouse(Terminal *terminal, bool wanted)
{
    if (wanted == terminal->mouse || !terminal->dialogue.capabilities.ansi)
        return;
    /* A crash between any two of these steps still turns it off. */
    if (!wanted)
        tty_send(MOUSE_OFF);
    terminal->mouse = wanted;
    set_own_modes(terminal);
    if (wanted)
        tty_send(MOUSE_ON);
}

/* Not by beep(), which flashes the screen of a terminal that is described as having no bell. */
void terminal_ring(const Terminal *terminal)
{
    if (!terminal->hung_up)
        tty_send("\a");
}

/* By the kitty protocol these come as keys, and the system does not make signals of them. */
static bool raise_as_signal(const Terminal *terminal, Key key)
{
    const int number = key.code == CODE_CONTROL('c')    ? SIGINT
                       : key.code == CODE_CONTROL('z')  ? SIGTSTP
                       : key.code == CODE_CONTROL('\\') ? SIGQUIT
                                                        : 0;
    const bool pressed = key.phase == PHASE_PRESSED || key.phase == PHASE_TYPED;
    return number && pressed && terminal->dialogue.query.keys_pushed && kill(0, number) == 0;
}

/* Returns whether the screen has to be drawn afresh. */
static bool hear_reply(Terminal *terminal, const char *reply)
{
    PendingQueries *dialogue = &terminal->dialogue;
    const bool round_ended = pending_on_reply(dialogue, reply);
    terminal->decoder.releases = dialogue->capabilities.key_releases;
    if (round_ended) {
        set_own_modes(terminal);
        presenter_invalidate_row(terminal->screen, QUERY_ROW);
    }
    return round_ended;
}

/* What has come already, or TERM_TIMEOUT. */
static TermEvent read_news(Terminal *terminal)
{
    for (int i = 0; i < MOST_READ_AT_ONCE; i++) {
        const int code = wgetch(terminal->keyboard);
        const double patience = decoder_patience(&terminal->decoder);
        Input input;
        if (code != ERR) {
            terminal->last_input = clock_now();
            input = input_of(terminal, code);
        } else if (patience > 0 && clock_now() > terminal->last_input + patience) {
            input = decoder_give_up(&terminal->decoder);
        } else {
            break;
        }
        if (input.kind == INPUT_KEY && !raise_as_signal(terminal, input.key))
            return (TermEvent){.kind = TERM_KEY, .key = input.key};
        if (input.kind == INPUT_MOUSE)
            return (TermEvent){.kind = TERM_MOUSE, .mouse = input.mouse};
        if (input.kind == INPUT_FOCUS_LOST)
            return (TermEvent){.kind = TERM_FOCUS_LOST};
        if (input.kind == INPUT_REPLY && hear_reply(terminal, input.reply))
            return (TermEvent){.kind = TERM_CHANGED};
    }
    return (TermEvent){.kind = TERM_TIMEOUT};
}

/* After a hang-up ncurses reports no key, at once and for ever; only the wait can tell. */
static void await_input(Terminal *terminal, double seconds)
{
    if (decoder_patience(&terminal->decoder) > 0)
        seconds = fmin(seconds, 0.02);
    const int milliseconds = (int)ceil(1000 * fmax(fmin(seconds, LONGEST_WAIT), 0));
    terminal->hung_up |= tty_await_input(milliseconds) == TTY_GONE;
}

static TermEvent await_news(Terminal *terminal, double deadline)
{
    for (bool waited = false;; waited = true) {
        if (terminal->hung_up || signals_end_requested())
            return (TermEvent){.kind = TERM_END};
        if (signals_take_suspend()) {
            hand_back(terminal);
            signals_suspend();
            continue;
        }
        if (signals_take_continued()) {
            if (!signals_await_foreground())
                continue;
            take_over(terminal);
            pending_resume(&terminal->dialogue);
            return (TermEvent){.kind = TERM_RESUMED};
        }
        if (signals_take_resized()) {
            start_afresh(terminal);
            return (TermEvent){.kind = TERM_CHANGED};
        }
        const TermEvent news = read_news(terminal);
        if (news.kind != TERM_TIMEOUT)
            return news;
        pending_check_timeouts(&terminal->dialogue);
        if (waited && clock_now() >= deadline)
            return news;
        await_input(terminal, deadline - clock_now());
    }
}

TermEvent terminal_wait(Terminal *terminal, double deadline)
{
    const TermEvent news = await_news(terminal, deadline);
    terminal->dialogue.pacer.blocked = output_queue_has_backlog(terminal->output);
    return news;
}

bool terminal_is_unresponsive(const Terminal *terminal)
{
    return output_queue_stall(terminal->output) > STALL || pending_is_silent(&terminal->dialogue);
}

void terminal_size(const Terminal *terminal, int *columns, int *rows)
{
    *columns = terminal->columns;
    *rows = terminal->rows;
}

Presenter *terminal_presenter(Terminal *terminal)
{
    return terminal->screen;
}

const Capabilities *terminal_capabilities(const Terminal *terminal)
{
    return &terminal->dialogue.capabilities;
}

const Pacer *terminal_pacer(const Terminal *terminal)
{
    return &terminal->dialogue.pacer;
}
