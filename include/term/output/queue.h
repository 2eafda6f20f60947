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

/* Returns NULL on failure. */
OutputQueue *output_queue_open(Error *error);
/* Gives standard output back to the terminal. Any backlog is dropped. */
void output_queue_close(OutputQueue *queue);
/* For a signal handler: gives standard output back at once, and drops what is queued. */
void output_queue_abandon(const OutputQueue *queue);

/* Whether bytes are waiting for the terminal to make room. */
bool output_queue_has_backlog(OutputQueue *queue);
/* For how many seconds the terminal has taken nothing from the backlog; 0 if there is none. */
double output_queue_stall(OutputQueue *queue);
/* Waits up to `seconds` for the backlog to clear, and otherwise drops it, together with what the
 * system has buffered. Returns false if it did so, which may have cut an escape sequence short. */
bool output_queue_flush(OutputQueue *queue, double seconds);
#endif
