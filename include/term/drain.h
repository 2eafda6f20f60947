/* term/drain.h: reads the answers that are still on their way, so that the shell does not. */
#ifndef EELTANK_TERM_DRAIN_H
#define EELTANK_TERM_DRAIN_H

/* Asks one more fence (see term/inquiry.h), and discards input until it and the `fences_due`
 * before it are answered, or that many milliseconds have passed. A signal handler may call it. */
void drain_answers(int fences_due, int milliseconds);
#endif
