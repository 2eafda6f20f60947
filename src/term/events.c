/* term/events.c: merges the terminal's input and the process's signals into one stream of events.
 */
#include <signal.h>

#include "base/clock.h"
#include "term/signals.h"
#include "term/tty.h"
#include "terminal_state.h"

/* A signal that comes just before a wait does not interrupt it, so no wait lasts more than this
 * many seconds. */
static const double MAX_WAIT = 0.25;

/* Under kitty's keyboard protocol, Ctrl-C, Ctrl-Z and Ctrl-\ come as keys, and the tty driver
 * raises no signal. This raises it, and returns whether it did. */
static bool raise_as_signal(const Terminal *terminal, Key key)
{
    const int number = key.code == CODE_CONTROL('c')    ? SIGINT
                       : key.code == CODE_CONTROL('z')  ? SIGTSTP
                       : key.code == CODE_CONTROL('\\') ? SIGQUIT
                                                        : 0;
    const bool pressed = key.phase == PHASE_PRESSED || key.phase == PHASE_TYPED;
    return number && pressed && terminal->pending.query.keys_pushed && kill(0, number) == 0;
}

/* Returns whether the screen has to be drawn afresh. */
static bool handle_reply(Terminal *terminal, const char *reply)
{
    PendingQueries *pending = &terminal->pending;
    const bool round_ended = pending_on_reply(pending, reply);
    terminal->decoder.releases = pending->capabilities.key_releases;
    if (round_ended) {
        terminal_update_modes(terminal);
        presenter_invalidate_row(terminal->presenter, QUERY_ROW);
    }
    return round_ended;
}

/* Returns the next event from the input that is already waiting, or TERM_TIMEOUT. */
static TermEvent poll_event(Terminal *terminal)
{
    for (int i = 0; i < MAX_READ_AT_ONCE; i++) {
        TermEvent event = ncurses_read_input(terminal->input_pad, &terminal->decoder);
        const double timeout = decoder_timeout(&terminal->decoder);
        if (event.kind != TERM_TIMEOUT)
            terminal->last_input = clock_now();
        else if (timeout > 0 && clock_now() > terminal->last_input + timeout)
            event = decoder_give_up(&terminal->decoder);
        else
            break;
        if (event.kind == TERM_MOUSE || event.kind == TERM_FOCUS_LOST ||
            (event.kind == TERM_KEY && !raise_as_signal(terminal, event.key)))
            return event;
        if (event.kind == TERM_REPLY && handle_reply(terminal, event.reply))
            return (TermEvent){.kind = TERM_CHANGED};
    }
    return (TermEvent){.kind = TERM_TIMEOUT};
}

/* After a hang-up, wgetch() only keeps reporting no key, so it is this wait that detects one. */
static void await_input(Terminal *terminal, double seconds)
{
    if (decoder_timeout(&terminal->decoder) > 0)
        seconds = fmin(seconds, 0.02);
    const int milliseconds = (int)ceil(1000 * fmax(fmin(seconds, MAX_WAIT), 0));
    terminal->hung_up |= tty_await_input(milliseconds) == TTY_GONE;
}

static TermEvent await_event(Terminal *terminal, double deadline)
{
    for (bool waited = false;; waited = true) {
        if (terminal->hung_up || signals_end_requested())
            return (TermEvent){.kind = TERM_END};
        if (signals_take_suspend()) {
            terminal_restore(terminal);
            signals_suspend();
            continue;
        }
        if (signals_take_continued()) {
            if (!signals_await_foreground())
                continue;
            terminal_enter_game_modes(terminal);
            pending_resume(&terminal->pending);
            return (TermEvent){.kind = TERM_RESUMED};
        }
        if (signals_take_resized()) {
            terminal_reset_screen(terminal);
            return (TermEvent){.kind = TERM_CHANGED};
        }
        const TermEvent event = poll_event(terminal);
        if (event.kind != TERM_TIMEOUT)
            return event;
        pending_check_timeouts(&terminal->pending);
        if (waited && clock_now() >= deadline)
            return event;
        await_input(terminal, deadline - clock_now());
    }
}

TermEvent terminal_wait(Terminal *terminal, double deadline)
{
    const TermEvent event = await_event(terminal, deadline);
    terminal->pending.pacer.blocked = output_queue_has_backlog(terminal->output);
    return event;
}
