/* term/output/queue.h: keeps writes to the terminal from blocking.
 *
 * ncurses retries a write until all of it is taken, so a non-blocking descriptor is not enough.
 * While the queue is open, standard output is a pipe. A thread empties that pipe into memory, and
 * passes the bytes on as fast as the terminal reads them. Nothing limits the queue's size, so the
 * writer is to send no frame while there is a backlog. */
#ifndef EELTANK_TERM_OUTPUT_QUEUE_H
#define EELTANK_TERM_OUTPUT_QUEUE_H
#include "base/error.h"

typedef struct OutputQueue OutputQueue;

/* Redirects standard output into a new queue. Returns NULL on failure. */
OutputQueue *output_queue_open(Error *error);
/* Gives standard output back to the terminal, and frees the queue. Any backlog is dropped. */
void output_queue_close(OutputQueue *queue);
/* Gives standard output back at once, and drops the backlog. A signal handler may call this. */
void output_queue_abandon(const OutputQueue *queue);

/* Returns whether bytes are waiting for the terminal to read them. */
bool output_queue_has_backlog(OutputQueue *queue);
/* Returns for how many seconds the terminal has read nothing from the backlog, or 0 if there is no
 * backlog. */
double output_queue_stall(OutputQueue *queue);
/* Waits up to `seconds` for the backlog to clear, and otherwise drops it, together with what the
 * system has buffered. Returns false if it did so, which may have cut an escape sequence short. */
bool output_queue_flush(OutputQueue *queue, double seconds);
#endif
