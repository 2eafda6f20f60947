/* term/terminal.c: sets and restores the terminal's modes, through open, suspend, resume and close.
 * events.c waits for input and signals. */
#include "term/terminal.h"

#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"
#include "term/display/kitty.h"
#include "term/shared_memory.h"
#include "term/signals.h"
#include "term/tty.h"
#include "terminal_state.h"

enum { MAX_COLUMNS = 2000, MAX_ROWS = 1000, BOUNDED_COLUMNS = 240, BOUNDED_ROWS = 70 };

/* A terminal that takes no output for this many seconds has stopped reading. */
static const double STALL_TIME = 1;
/* On leaving, the terminal has this many seconds to read the last frame, and then the sequences
 * that restore it. */
static const double FLUSH_TIME = 1, LAST_FLUSH_TIME = 0.3;

/* CAN and the string terminator (ST) abort any escape sequence that was cut short. */
static const char CANCEL[] = "\030", STRING_TERMINATOR[] = "\033\\";
/* These switch focus reports and bracketed paste. */
static const char REPORTS_ON[] = "\033[?1004h\033[?2004h";
static const char REPORTS_OFF[] = "\033[?1004l\033[?2004l";
/* ncurses sets a scrolling region of its own size, which may be less than the window's. */
static const char RESET_SCROLL_REGION[] = "\0337\033[r\0338";

/* These switch reports of buttons, of drags too, and in SGR form. A terminal uses the last of those
 * modes that it knows. */
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1002l\033[?1000l\033[?1006l";

/* ncurses cannot ask the output queue's pipe for the size, and must not allocate more than the
 * limit. So it is told through the environment. A size that the system does not know is left to
 * ncurses, which takes it from the terminal's description. */
static void measure_window(Terminal *terminal)
{
    struct winsize size;
    if (ioctl(STDIN_FILENO, TIOCGWINSZ, &size) != 0)
        return;
    const bool bounded = terminal->options.bounded;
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

/* Starts ncurses. A terminal that this system's terminfo lacks is most likely like xterm. */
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

/* Appends a terminfo string without its padding, which only ncurses could act on. */
static void append_terminfo_string(char *text, size_t size, const char *name)
{
    const char *value = tigetstr(name);
    if (value) {
        const char *padding = strstr(value, "$<");
        text_append(text, size, "%.*s", (int)(padding ? (size_t)(padding - value) : strlen(value)),
                    value);
    }
}

/* Appends the sequences that reset the modes which were set without ncurses. With `cancel`, they
 * first abort any sequence that was cut short. */
static void append_mode_resets(const Terminal *terminal, bool cancel, char *text, size_t size)
{
    const Capabilities *capabilities = &terminal->pending.capabilities;
    if (cancel)
        text_append(text, size, "%s%s", CANCEL, capabilities->ansi ? STRING_TERMINATOR : "");
    const bool kitty =
        capabilities->kitty_graphics ||
        (terminal->options.display == DISPLAY_KITTY && capabilities->detection != DETECTION_DONE);
    text_append(text, size, "%s%s%s%s%s%s", capabilities->synchronized ? SYNCHRONIZED_END : "",
                terminal->mouse ? MOUSE_OFF : "", capabilities->ansi ? REPORTS_OFF : "",
                terminal->pending.query.keys_pushed ? KITTY_KEYS_POP : "",
                capabilities->ansi ? RESET_SCROLL_REGION : "", kitty ? KITTY_REMOVE_PICTURES : "");
}

void terminal_update_modes(Terminal *terminal)
{
    CapabilityQuery *query = &terminal->pending.query;
    const bool pushing = terminal->pending.capabilities.kitty_keys && !query->keys_pushed;
    query->keys_pushed |= pushing;

    static const char *const resets[] = {"sgr0", "rmkx", "cnorm", "rmcup"};
    char first[256] = "";
    char last[256] = "";
    append_mode_resets(terminal, true, first, sizeof first);
    for (int i = 0; i < COUNT_OF(resets); i++)
        append_terminfo_string(last, sizeof last, resets[i]);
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
    modes->c_lflag &= ~(tcflag_t)IEXTEN; /* On the BSDs, Ctrl-O would discard all output. */
}

void terminal_reset_screen(Terminal *terminal)
{
    measure_window(terminal);
    resize_term(terminal->rows, terminal->columns);
    terminal->columns = int_clamp(COLS, 1, MAX_COLUMNS);
    terminal->rows = int_clamp(LINES, 1, MAX_ROWS);
    capabilities_measure_cell(&terminal->pending.capabilities);
    presenter_reset(terminal->presenter, terminal->columns, terminal->rows);
}

void terminal_enter_game_modes(Terminal *terminal)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal->modes);
    terminal->active = true;
    /* This enters the alternate screen, which has its own stack of kitty's keyboard flags. */
    terminal_reset_screen(terminal);
    terminal_update_modes(terminal);
    if (terminal->pending.capabilities.ansi)
        tty_send(REPORTS_ON);
    if (terminal->mouse)
        tty_send(MOUSE_ON);
    /* A cursor that cannot be hidden is kept out of the picture. */
    leaveok(stdscr, curs_set(0) != ERR);
    keypad(terminal->input_pad, TRUE);
    keyok(KEY_MOUSE, FALSE); /* The decoder reads mouse reports, whatever terminfo says. */
}

/* Passes all waiting input through the decoder before draining, since ncurses may hold bytes that
 * it has read ahead, and a paste may begin in them. */
static void skip_waiting_input(Terminal *terminal)
{
    for (int i = 0; i < MAX_READ_AT_ONCE; i++) {
        const TermEvent event = ncurses_read_input(terminal->input_pad, &terminal->decoder);
        if (event.kind == TERM_TIMEOUT)
            return;
        if (event.kind == TERM_REPLY && query_is_fence_reply(event.reply)) {
            terminal->pending.fences_due = int_max(terminal->pending.fences_due - 1, 0);
            /* If this is its first reply, replies to the first frames are still to be drained. */
            terminal->pending.has_answered = true;
        }
    }
}

void terminal_restore(Terminal *terminal)
{
    const bool unresponsive = terminal_is_unresponsive(terminal);
    const bool reading = output_queue_flush(terminal->output, unresponsive ? 0 : FLUSH_TIME);
    char resets[256] = "";
    append_mode_resets(terminal, !reading, resets, sizeof resets);
    tty_send(resets);
    if (!terminal->hung_up && tty_in_foreground()) {
        skip_waiting_input(terminal);
        pending_drain(&terminal->pending, &terminal->decoder, reading);
    }
    shared_memory_remove_all();
    terminal->pending.query.keys_pushed = false;
    terminal->decoder = (Decoder){0};
    endwin();
    output_queue_flush(terminal->output, LAST_FLUSH_TIME);
    signals_restore_modes();
    signals_set_crash_sequences(NULL, NULL);
    terminal->active = false;
}

static bool acquire_terminal(Terminal *terminal, Error *error)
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

Terminal *terminal_open(const DisplayOptions *options, Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_at(
            error, NO_LOCATION,
            "this needs a terminal; over SSH use ssh -t, or make pictures with eeltank render");
        return NULL;
    }
    Terminal *terminal = memory_zeroed(1, sizeof *terminal);
    terminal->options = *options;
    capabilities_choose_locale(&terminal->pending.capabilities);
    signals_install();
    if (!acquire_terminal(terminal, error)) {
        signals_remove();
        free(terminal);
        return NULL;
    }

    PendingQueries *pending = &terminal->pending;
    capabilities_from_environment(&pending->capabilities);
    terminal->presenter =
        presenter_create(&pending->capabilities, &terminal->options, &pending->pacer);
    terminal->input_pad = newpad(1, 1);
    nodelay(terminal->input_pad, TRUE);
    set_escdelay(25);
    typeahead(-1);
    idcok(stdscr, FALSE); /* Shifting a row's text would shift the picture in it too. */
    terminal_enter_game_modes(terminal);
    pending->query.kitty_forced = options->display == DISPLAY_KITTY;
    pending_begin(pending, options->bandwidth);
    return terminal;
}

/* A last message to a terminal that has stopped reading would block, and keep the process alive. */
static void discard_further_output(void)
{
    const int null = open("/dev/null", O_WRONLY);
    dup2(null, STDOUT_FILENO);
    if (isatty(STDERR_FILENO))
        dup2(null, STDERR_FILENO);
    close(null);
}

/* Returns a warning if --display named a display that could not be used, or else an empty one. */
static Error display_warning(const Terminal *terminal)
{
    const Capabilities *capabilities = &terminal->pending.capabilities;
    const DisplayKind asked = terminal->options.display;
    const DisplayKind used = presenter_choice(terminal->presenter).display;
    Error warning = {0};
    if (asked != DISPLAY_AUTO && asked != used && capabilities->detection != DETECTION_PENDING)
        error_at(&warning, NO_LOCATION, "--display %s needs %s; %s was used instead",
                 DISPLAY_NAMES[asked],
                 display_of(asked)->image ? "graphics that this terminal does not report"
                 : capabilities->utf8     ? "colour"
                                          : "UTF-8",
                 DISPLAY_NAMES[used]);
    return warning;
}

void terminal_close(Terminal *terminal)
{
    const Error warning = display_warning(terminal);
    /* A process that is killed while suspended is in the background, and has already restored the
     * terminal. */
    if (terminal->active)
        terminal_restore(terminal);
    presenter_destroy(terminal->presenter);
    delwin(terminal->input_pad);
    delscreen(terminal->curses);
    signals_set_streams(NULL, NULL);
    output_queue_close(terminal->output);
    if (tty_await_writable((int)(1000 * LAST_FLUSH_TIME)) == TTY_NOT_YET)
        discard_further_output();
    warn(&warning);
    free(terminal);
    signals_remove();
}

void terminal_want_mouse(Terminal *terminal, bool wanted)
{
    if (wanted == terminal->mouse || !terminal->pending.capabilities.ansi)
        return;
    /* In this order, a crash between any two steps still turns mouse reporting off. */
    if (!wanted)
        tty_send(MOUSE_OFF);
    terminal->mouse = wanted;
    terminal_update_modes(terminal);
    if (wanted)
        tty_send(MOUSE_ON);
}

/* beep() is avoided, since it flashes the screen if terminfo lists no bell. */
void terminal_bell(const Terminal *terminal)
{
    if (!terminal->hung_up)
        tty_send("\a");
}

bool terminal_is_unresponsive(const Terminal *terminal)
{
    return output_queue_stall(terminal->output) > STALL_TIME ||
           pending_is_silent(&terminal->pending);
}

void terminal_size(const Terminal *terminal, int *columns, int *rows)
{
    *columns = terminal->columns;
    *rows = terminal->rows;
}

Presenter *terminal_presenter(Terminal *terminal)
{
    return terminal->presenter;
}

const Capabilities *terminal_capabilities(const Terminal *terminal)
{
    return &terminal->pending.capabilities;
}

const Pacer *terminal_pacer(const Terminal *terminal)
{
    return &terminal->pending.pacer;
}
