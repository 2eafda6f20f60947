#include "term/drain.h"

#include <unistd.h>

#include "base/clock.h"
#include "term/inquiry.h"
#include "term/tty.h"

void drain_answers(int fences_due, int milliseconds)
{
    if (!tty_send(FENCE))
        return;
    const double deadline = clock_now() + milliseconds / 1000.0;
    /* A fence's answer is the only one to run from a "?" through numbers to a "c". */
    bool in_answer = false;
    for (int awaited = fences_due + 1; awaited > 0;) {
        const int left = (int)(1000 * (deadline - clock_now()));
        char byte = 0;
        if (left > 0 && tty_await_input(left) == TTY_NOT_YET)
            continue;
        if (left <= 0 || read(STDIN_FILENO, &byte, 1) != 1)
            return;
        awaited -= in_answer && byte == 'c';
        in_answer = byte == '?' || (in_answer && byte >= '0' && byte <= ';');
    }
}
