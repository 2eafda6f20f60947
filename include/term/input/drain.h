/* term/input/drain.h: discards the replies and pasted text that are still in flight when the
 * program leaves the terminal, so that the shell does not read them. */
#ifndef EELTANK_TERM_INPUT_DRAIN_H
#define EELTANK_TERM_INPUT_DRAIN_H
#include "term/input/decoder.h"

/* Pass this as `fences_due` for a terminal that is not expected to answer. */
enum { NO_ANSWERS = -1 };

/* Sends one more fence (see term/detect/query.h), and discards input until it and the `fences_due`
 * before it are answered, or `seconds` have passed. A paste is read to its end in any case.
 * `decoder` must have been fed all the input so far. A signal handler may call this. */
void drain_input(Decoder *decoder, int fences_due, double seconds);
#endif
