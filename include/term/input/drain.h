/* term/drain.h: reads the answers and the pasted text that are still on their way, so that the
 * shell does not. */
#ifndef EELTANK_TERM_DRAIN_H
#define EELTANK_TERM_DRAIN_H
#include "term/input/decoder.h"

/* The `fences_due` of a terminal that is not expected to answer. */
enum { NO_ANSWERS = -1 };

/* Asks one more fence (see term/inquiry.h), and discards input until it and the `fences_due`
 * before it are answered, or `seconds` have passed. A paste is read to its end in any case.
 * `decoder` has been fed all the input so far. A signal handler may call this. */
void drain_input(Decoder *decoder, int fences_due, double seconds);
#endif
