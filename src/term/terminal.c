#define NCURSES_WIDECHAR 1
#include "term/terminal.h"

#include <curses.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/text.h"
#include "term/curses_cells.h"
#include "term/decoder.h"
#include "term/dialogue.h"
#include "term/signals.h"
#include "term/tty.h"

enum { MAX_COLUMNS = 2000, MAX_ROWS = 1000 };

/* A signal that comes just before a wait does not cut it short, so no wait is longer than this. */
static const double LONGEST_WAIT = 0.25;

/* Buttons, then drags too, and in SGR form. A terminal keeps to the last of them that it knows. */
static const char MOUSE_ON[] = "\033[?1000h\033[?1002h\033[?1006h";
static const char MOUSE_OFF[] = "\033[?1002l\033[?1000l\033[?1006l";

struct Terminal {
    SCREEN *curses;
    WINDOW *keyboard; /* a pad, because reading from a window would refresh it */
    Wishes wishes;
    Dialogue dialogue;
    Screen *screen;
    Decoder decoder;
    double last_input;
    int columns, rows;
    bool mouse; /* is reported, whenever the terminal is ours */
    bool hung_up;
};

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
            error, NOWHERE,
            "a terminal of type \"%.40s\" cannot move its cursor; set TERM, or try eeltank render",
            types[i]);
        return NULL;
    }
    error_at(error, NOWHERE, "ncurses knows no terminal types; install its terminfo files");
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
    const Abilities *abilities = &terminal->dialogue.abilities;
    const char *removal =
        display_of(abilities->kitty_graphics ? DISPLAY_KITTY : terminal->wishes.display)->removal;
    text_append(text, size, "%s%s%s%s", abilities->synchronized ? "\033[?2026l" : "",
                terminal->mouse ? MOUSE_OFF : "", terminal->decoder.kitty_keys ? "\033[<u" : "",
                removal ? removal : "");
}

/* Brings the modes into line with what the terminal has been found to have. */
static void set_own_modes(Terminal *terminal)
{
    /* Every key as an escape sequence, with its release, and with what Shift makes of it. */
    static const char kitty_keys[] = "\033[>15u";
    const bool turning_on =
        terminal->dialogue.abilities.kitty_keys && !terminal->decoder.kitty_keys;
    terminal->decoder.kitty_keys |= turning_on;

    /* CAN, and the end of a string, abandon whatever sequence a crash may have cut short. */
    static const char *const undoing[] = {"sgr0", "rmkx", "cnorm", "rmcup"};
    char first[256] = "\030";
    char last[256] = "";
    text_append(first, sizeof first, "%s", terminal->dialogue.abilities.ansi ? "\033\\" : "");
    append_own_undoing(terminal, first, sizeof first);
    for (int i = 0; i < COUNT_OF(undoing); i++)
        append_capability(last, sizeof last, undoing[i]);
    signals_set_farewell(first, last);
    if (turning_on)
        tty_send(kitty_keys);
}

static void take_over(Terminal *terminal)
{
    set_own_modes(terminal);
    if (terminal->mouse)
        tty_send(MOUSE_ON);
    cbreak();
    noecho();
    nonl();
    /* A cursor that cannot be hidden is kept out of the picture. */
    leaveok(stdscr, curs_set(0) != ERR);
    keypad(terminal->keyboard, TRUE);
    keyok(KEY_MOUSE, FALSE); /* the decoder reads those, whatever the terminal is described as */
    /* Ctrl-S would freeze the picture, and it is next to keys that are held all the time. Ctrl-C
     * must not throw away output in the middle of a sequence, or answers that are counted on. */
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_lflag |= NOFLSH;
        modes.c_lflag &= ~(tcflag_t)IEXTEN; /* or on the BSDs, Ctrl-O would discard all output */
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
}

static void hand_back(Terminal *terminal)
{
    char undoing[256] = "";
    append_own_undoing(terminal, undoing, sizeof undoing);
    tty_send(undoing);
    if (!terminal->hung_up)
        dialogue_conclude(&terminal->dialogue);
    terminal->decoder = (Decoder){0};
    flushinp();
    endwin();
    signals_set_farewell(NULL, NULL);
}

static void start_afresh(Terminal *terminal)
{
    terminal->columns = int_clamp(COLS, 1, MAX_COLUMNS);
    terminal->rows = int_clamp(LINES, 1, MAX_ROWS);
    abilities_measure_cell(&terminal->dialogue.abilities);
    screen_reset(terminal->screen, terminal->columns, terminal->rows);
}

Terminal *terminal_open(const Wishes *wishes, Error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_at(
            error, NOWHERE,
            "this needs a terminal; over SSH use ssh -t, or make pictures with eeltank render");
        return NULL;
    }
    Terminal *terminal = memory_zeroed(1, sizeof *terminal);
    terminal->wishes = *wishes;
    abilities_choose_locale(&terminal->dialogue.abilities);
    /* ncurses would hold to these through every resize. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    signals_install();
    terminal->curses = start_curses(error);
    if (!terminal->curses) {
        signals_remove();
        free(terminal);
        return NULL;
    }

    Dialogue *dialogue = &terminal->dialogue;
    abilities_presume(&dialogue->abilities);
    terminal->screen = screen_create(&dialogue->abilities, &terminal->wishes, &dialogue->link);
    terminal->keyboard = newpad(1, 1);
    nodelay(terminal->keyboard, TRUE);
    set_escdelay(25);
    typeahead(-1);
    idcok(stdscr, FALSE); /* shifting a row would shift the picture in it too */
    take_over(terminal);
    start_afresh(terminal);
    dialogue_begin(dialogue, wishes->bandwidth);
    return terminal;
}

void terminal_close(Terminal *terminal)
{
    /* Killed while suspended, it is in the background, where the terminal is no longer its own. */
    if (!isendwin())
        hand_back(terminal);
    screen_destroy(terminal->screen);
    delwin(terminal->keyboard);
    delscreen(terminal->curses);
    free(terminal);
    signals_remove();
}

void terminal_want_mouse(Terminal *terminal, bool wanted)
{
    if (wanted == terminal->mouse || !terminal->dialogue.abilities.ansi)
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

static Input input_of(Terminal *terminal, int code)
{
    static const struct {
        int curses;
        KeyCode ours;
    } named[] = {{KEY_UP, CODE_UP},       {KEY_DOWN, CODE_DOWN},       {KEY_LEFT, CODE_LEFT},
                 {KEY_RIGHT, CODE_RIGHT}, {KEY_ENTER, CODE_ENTER},     {KEY_SR, CODE_UP},
                 {KEY_SF, CODE_DOWN},     {KEY_SLEFT, CODE_LEFT},      {KEY_SRIGHT, CODE_RIGHT},
                 {KEY_DC, CODE_DELETE},   {KEY_BACKSPACE, CODE_DELETE}};
    if (code < KEY_MIN)
        return decoder_feed(&terminal->decoder, (uint8_t)code);
    for (int i = 0; i < COUNT_OF(named); i++)
        if (named[i].curses == code)
            return (Input){.kind = INPUT_KEY, .key = {named[i].ours, STROKE_TYPED, false}};
    return (Input){.kind = INPUT_KEY, .key = {.code = CODE_OTHER, .stroke = STROKE_TYPED}};
}

/* By the kitty protocol these come as keys, and the system does not make signals of them. */
static bool raise_as_signal(Key key)
{
    const int number = key.code == CODE_CONTROL('c')    ? SIGINT
                       : key.code == CODE_CONTROL('z')  ? SIGTSTP
                       : key.code == CODE_CONTROL('\\') ? SIGQUIT
                                                        : 0;
    return number && key.stroke == STROKE_PRESSED && kill(0, number) == 0;
}

/* What has come already, or NEWS_TIME_UP. */
static News read_news(Terminal *terminal)
{
    for (;;) {
        const int code = wgetch(terminal->keyboard);
        const double patience = decoder_patience(&terminal->decoder);
        Input input;
        if (code == KEY_RESIZE) {
            start_afresh(terminal);
            return (News){.kind = NEWS_CHANGED};
        }
        if (code != ERR) {
            terminal->last_input = clock_now();
            input = input_of(terminal, code);
        } else if (patience > 0 && clock_now() > terminal->last_input + patience) {
            input = decoder_give_up(&terminal->decoder);
        } else {
            return (News){.kind = NEWS_TIME_UP};
        }
        if (input.kind == INPUT_KEY && !raise_as_signal(input.key))
            return (News){.kind = NEWS_KEY, .key = input.key};
        if (input.kind == INPUT_MOUSE)
            return (News){.kind = NEWS_MOUSE, .mouse = input.mouse};
        if (input.kind == INPUT_REPLY && dialogue_hear(&terminal->dialogue, input.reply)) {
            set_own_modes(terminal);
            screen_distrust_row(terminal->screen, INQUIRY_ROW);
            return (News){.kind = NEWS_CHANGED};
        }
    }
}

/* After a hang-up ncurses reports no key, at once and for ever; only the wait can tell. */
static void await_input(Terminal *terminal, double seconds)
{
    if (decoder_patience(&terminal->decoder) > 0)
        seconds = fmin(seconds, 0.02);
    const int milliseconds = (int)ceil(1000 * fmax(fmin(seconds, LONGEST_WAIT), 0));
    terminal->hung_up |= tty_await_input(milliseconds) == TTY_GONE;
}

/* Also after a stop that could not be caught, when a shell may have reset the modes. */
static void resume(Terminal *terminal)
{
    if (isendwin())
        curses_cells_wipe();
    else
        reset_prog_mode();
    take_over(terminal);
    start_afresh(terminal);
    dialogue_resume(&terminal->dialogue);
}

News terminal_wait(Terminal *terminal, double deadline)
{
    for (bool waited = false;; waited = true) {
        if (terminal->hung_up || signals_ask_to_end())
            return (News){.kind = NEWS_END};
        if (signals_ask_to_suspend()) {
            hand_back(terminal);
            signals_suspend();
            continue;
        }
        if (signals_say_continued()) {
            resume(terminal);
            return (News){.kind = NEWS_RESUMED};
        }
        const News news = read_news(terminal);
        if (news.kind != NEWS_TIME_UP)
            return news;
        dialogue_tend(&terminal->dialogue);
        if (waited && clock_now() >= deadline)
            return news;
        await_input(terminal, deadline - clock_now());
    }
}

void terminal_size(const Terminal *terminal, int *columns, int *rows)
{
    *columns = terminal->columns;
    *rows = terminal->rows;
}

Screen *terminal_screen(Terminal *terminal)
{
    return terminal->screen;
}

const Abilities *terminal_abilities(const Terminal *terminal)
{
    return &terminal->dialogue.abilities;
}

const Link *terminal_link(const Terminal *terminal)
{
    return &terminal->dialogue.link;
}
