#include "term/input/drain.h"

#include <unistd.h>

#include "base/clock.h"
#include "term/detect/query.h"
#include "term/tty.h"

/* In seconds. A paste that never ends must not keep the process alive. */
static const double LONGEST_PASTE = 30;

/* Reads what has come. Returns how many fences it answers, or -1 after a hang-up. */
static int read_fences(Decoder *decoder)
{
    uint8_t bytes[1024];
    const ssize_t size = read(STDIN_FILENO, bytes, sizeof bytes);
    int fences = 0;
    for (ssize_t i = 0; i < size; i++) {
        const Input input = decoder_feed(decoder, bytes[i]);
        fences += input.kind == INPUT_REPLY && query_is_fence_reply(input.reply);
    }
    return size > 0 ? fences : -1;
}

void drain_input(Decoder *decoder, int fences_due, double seconds)
{
    int awaited = fences_due != NO_ANSWERS && tty_send(FENCE) ? fences_due + 1 : 0;
    const double began = clock_now();
    for (double heard = began;;) {
        const double deadline = decoder_in_paste(decoder) ? heard + decoder_patience(decoder)
                                : awaited > 0             ? began + seconds
                                                          : began;
        const double now = clock_now();
        if (now >= deadline || now >= began + LONGEST_PASTE)
            return;
        if (tty_await_input(1 + (int)(1000 * (deadline - now))) == TTY_NOT_YET)
            continue;
        const int fences = read_fences(decoder);
        if (fences < 0)
            return;
        awaited -= fences;
        heard = clock_now();
    }
}
