/* term/output/queue.c: the pipe and the writer thread that stand between standard output and the
 * terminal. */
#include "term/output/queue.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <termios.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/clock.h"

enum { RETRY_MILLISECONDS = 20, MAX_ABANDON_MILLISECONDS = 200 };

struct OutputQueue {
    int terminal, terminal_flags; /* a duplicate of standard output as it was */
    int pipe;                     /* the pipe's read end */
    pthread_t thread;
    atomic_bool writing; /* A write to the terminal is under way, for a crash handler to wait on. */

    pthread_mutex_t lock; /* This guards all the members that follow. */
    Bytes bytes;
    int sent;           /* how many of `bytes` have been written */
    double progress_at; /* when the backlog began, or last shrank */
};

static void drop_backlog(OutputQueue *queue)
{
    queue->bytes.count = queue->sent = 0;
}

/* Returns false once the pipe is closed and empty. */
static bool read_pipe(OutputQueue *queue)
{
    for (;;) {
        char block[16384];
        const ssize_t size = read(queue->pipe, block, sizeof block);
        if (size <= 0)
            return size < 0;
        if (queue->bytes.count == 0)
            queue->progress_at = clock_now();
        bytes_append(&queue->bytes, block, (size_t)size);
    }
}

/* The shell shares the descriptor's flags, so it is non-blocking only for the one write. */
static void write_terminal(OutputQueue *queue)
{
    if (queue->bytes.count == 0)
        return;
    queue->writing = true;
    fcntl(queue->terminal, F_SETFL, queue->terminal_flags | O_NONBLOCK);
    const ssize_t written = write(queue->terminal, queue->bytes.items + queue->sent,
                                  (size_t)(queue->bytes.count - queue->sent));
    const bool hung_up = written < 0 && errno != EAGAIN && errno != EINTR;
    fcntl(queue->terminal, F_SETFL, queue->terminal_flags);
    queue->writing = false;
    if (written > 0) {
        queue->sent += (int)written;
        queue->progress_at = clock_now();
    }
    if (hung_up || queue->sent == queue->bytes.count)
        drop_backlog(queue);
}

static void *writer_thread(void *context)
{
    OutputQueue *queue = context;
    for (bool open = true; open;) {
        pthread_mutex_lock(&queue->lock);
        open = read_pipe(queue);
        write_terminal(queue);
        const bool backlog = queue->bytes.count > 0;
        pthread_mutex_unlock(&queue->lock);

        struct pollfd watches[] = {{.fd = queue->pipe, .events = POLLIN},
                                   {.fd = queue->terminal, .events = POLLOUT}};
        poll(watches, backlog ? 2 : 1, backlog ? RETRY_MILLISECONDS : -1);
        /* On macOS, poll() calls some valid terminals invalid, and returns at once. */
        if (watches[1].revents & POLLNVAL)
            poll(watches, 1, 1);
    }
    return NULL;
}

/* Signals are left to the caller's thread, whose waits they must interrupt. */
static bool start_thread(OutputQueue *queue)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int failure = pthread_create(&queue->thread, NULL, writer_thread, queue);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = failure;
    return failure == 0;
}

static void destroy(OutputQueue *queue)
{
    close(queue->pipe);
    close(queue->terminal);
    pthread_mutex_destroy(&queue->lock);
    free(queue->bytes.items);
    free(queue);
}

OutputQueue *output_queue_open(Error *error)
{
    OutputQueue *queue = memory_zeroed(1, sizeof *queue);
    int ends[2] = {-1, -1};
    pthread_mutex_init(&queue->lock, NULL);
    queue->terminal_flags = fcntl(STDOUT_FILENO, F_GETFL);
    queue->terminal = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    const bool piped = queue->terminal >= 0 && pipe(ends) == 0;
    queue->pipe = ends[0];
    if (piped && fcntl(queue->pipe, F_SETFD, FD_CLOEXEC) == 0 &&
        fcntl(queue->pipe, F_SETFL, O_NONBLOCK) == 0 && start_thread(queue)) {
        dup2(ends[1], STDOUT_FILENO);
    } else {
        error_from_errno(error, "standard output", "set up");
        destroy(queue);
        queue = NULL;
    }
    close(ends[1]);
    return queue;
}

void output_queue_close(OutputQueue *queue)
{
    dup2(queue->terminal, STDOUT_FILENO); /* This closes the pipe, which ends the thread. */
    pthread_join(queue->thread, NULL);
    destroy(queue);
}

void output_queue_abandon(const OutputQueue *queue)
{
    dup2(queue->terminal, STDOUT_FILENO);
    close(queue->terminal); /* The thread takes that for a hang-up. */
    /* A frame that was being written would otherwise land, with its ping, after the last query. */
    for (int waited = 0; queue->writing && waited < MAX_ABANDON_MILLISECONDS; waited++)
        poll(NULL, 0, 1);
    fcntl(STDOUT_FILENO, F_SETFL, queue->terminal_flags);
}

bool output_queue_has_backlog(OutputQueue *queue)
{
    struct pollfd unread = {.fd = queue->pipe, .events = POLLIN};
    pthread_mutex_lock(&queue->lock);
    const bool backlog = queue->bytes.count > 0 || poll(&unread, 1, 0) > 0;
    pthread_mutex_unlock(&queue->lock);
    return backlog;
}

double output_queue_stall(OutputQueue *queue)
{
    pthread_mutex_lock(&queue->lock);
    const double seconds = queue->bytes.count > 0 ? clock_now() - queue->progress_at : 0;
    pthread_mutex_unlock(&queue->lock);
    return seconds;
}

bool output_queue_flush(OutputQueue *queue, double seconds)
{
    const double deadline = clock_now() + seconds;
    while (output_queue_has_backlog(queue) && clock_now() < deadline)
        poll(NULL, 0, 1);
    pthread_mutex_lock(&queue->lock);
    read_pipe(queue);
    write_terminal(queue);
    const bool flushed = queue->bytes.count == 0;
    if (!flushed) {
        drop_backlog(queue);
        tcflush(queue->terminal, TCOFLUSH);
    }
    pthread_mutex_unlock(&queue->lock);
    return flushed;
}
