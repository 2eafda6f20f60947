#include "term/drain.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/inquiry.h"

void drain_answers(int fences_due, int milliseconds)
{
    if (!file_write_all(STDOUT_FILENO, FENCE, sizeof FENCE - 1))
        return;
    const double deadline = clock_now() + milliseconds / 1000.0;
    /* A fence's answer is the only one to run from a "?" through numbers to a "c". */
    bool in_answer = false;
    for (int awaited = fences_due + 1; awaited > 0;) {
        struct pollfd input = {STDIN_FILENO, POLLIN, 0};
        const int left = (int)(1000 * (deadline - clock_now()));
        const int ready = left > 0 ? poll(&input, 1, left) : 0;
        char byte = 0;
        if (ready < 0 && errno == EINTR)
            continue;
        if (ready <= 0 || read(STDIN_FILENO, &byte, 1) != 1)
            return;
        awaited -= in_answer && byte == 'c';
        in_answer = byte == '?' || (in_answer && byte >= '0' && byte <= ';');
    }
}
