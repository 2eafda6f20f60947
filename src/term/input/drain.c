/* term/input/drain.c: reads and discards input that is still in flight. It calls only what is
 * async-signal-safe. */
#include "term/input/drain.h"

#include <unistd.h>

#include "base/clock.h"
#include "term/detect/query.h"
#include "term/tty.h"

/* A paste that never ends must not keep the process alive for more than this many seconds. */
static const double MAX_PASTE_TIME = 30;

/* Reads the waiting input. Returns how many fence replies it holds, or -1 after a hang-up. */
static int read_fences(Decoder *decoder)
{
    uint8_t bytes[1024];
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    int fences = 0;
    for (ssize_t i = 0; i < size; i++) {
        const TermEvent event = decoder_feed(decoder, bytes[i]);
        fences += event.kind == TERM_REPLY && query_is_fence_reply(event.reply);
    }
    return size > 0 ? fences : -1;
}

void drain_input(Decoder *decoder, int fences_due, double seconds)
{
    int awaited = fences_due != NO_ANSWERS && tty_send(FENCE) ? fences_due + 1 : 0;
    const double began = clock_now();
    for (double last_input = began;;) {
        const double deadline = decoder->in_paste ? last_input + decoder_timeout(decoder)
                                : awaited > 0     ? began + seconds
                                                  : began;
        const double now = clock_now();
        if (now >= deadline || now >= began + MAX_PASTE_TIME)
            return;
        if (tty_await_input(1 + (int)(1000 * (deadline - now))) == TTY_NOT_YET)
            continue;
        const int fences = read_fences(decoder);
        if (fences < 0)
            return;
        awaited -= fences;
        last_input = clock_now();
    }
}
