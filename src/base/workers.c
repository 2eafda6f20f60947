/* The thread pool: workers take job numbers from a counter that one mutex guards.
 *
 * Linux's C libraries declare sched_getaffinity only with the macro below. */
#if defined __linux__ && !defined _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include "base/workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/memory.h"

/* Some C libraries give a thread as little as 128 KiB unless asked. */
enum { STACK_SIZE = 2 << 20 };

struct Workers {
    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t work_ready, work_done;
    pthread_t threads[MAX_WORKERS];
    int count, numbered; /* how many workers exist, and how many have taken an index */
    bool closing;

    Job *job;
    void *context;
    int jobs, started, finished;
};

/* Runs jobs until none is left to start. The caller holds the lock, which is released during a
 * job. */
static void take_jobs(Workers *workers, int worker)
{
    while (workers->started < workers->jobs) {
        const int index = workers->started++;
        pthread_mutex_unlock(&workers->lock);
        workers->job(workers->context, index, worker);
        pthread_mutex_lock(&workers->lock);
        if (++workers->finished == workers->jobs)
            pthread_cond_signal(&workers->work_done);
    }
}

static void *worker_main(void *pool)
{
    Workers *workers = pool;
    pthread_mutex_lock(&workers->lock);
    const int worker = workers->numbered++;
    while (!workers->closing) {
        if (workers->started < workers->jobs)
            take_jobs(workers, worker);
        else
            pthread_cond_wait(&workers->work_ready, &workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

/* Starts the threads, or fewer if the system refuses. They block external signals, which must
 * interrupt the calling thread's waits, but not crash signals, which must be handled on the thread
 * that crashed. */
static void start_threads(Workers *workers, int count)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    for (int i = 0; i < COUNT_OF(crashes); i++)
        sigdelset(&blocked, crashes[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    while (workers->count < count && pthread_create(&workers->threads[workers->count], &attributes,
                                                    worker_main, workers) == 0)
        workers->count++;
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

Workers *workers_create(int count)
{
    Workers *workers = memory_zeroed(1, sizeof *workers);
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->work_ready, NULL);
    pthread_cond_init(&workers->work_done, NULL);
    workers->count = workers->numbered = 1;
    start_threads(workers, int_min(count, MAX_WORKERS));
    return workers;
}

void workers_destroy(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->work_ready);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 1; i < workers->count; i++)
        pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->work_ready);
    pthread_cond_destroy(&workers->work_done);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

int workers_count(const Workers *workers)
{
    return workers->count;
}

void workers_run(Workers *workers, int count, Job *job, void *context)
{
    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->context = context;
    workers->jobs = count;
    workers->started = workers->finished = 0;
    if (count > 1)
        pthread_cond_broadcast(&workers->work_ready);
    take_jobs(workers, 0);
    while (workers->finished < count)
        pthread_cond_wait(&workers->work_done, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}

/* Slurm, taskset and container cpusets all restrict a process through its affinity mask. */
static long count_usable_processors(void)
{
#ifdef __linux__
    cpu_set_t
        /* The call fails unless the masks have a bit for each of the kernel's processors. */
        masks[8];
    if (sched_getaffinity(0, sizeof masks, masks) == 0)
        return CPU_COUNT_S(sizeof masks, masks);
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

int workers_default_count(void)
{
    const char *asked = getenv("EELTANK_THREADS");
    long count = asked ? strtol(asked, NULL, 10) : 0;
    if (count < 1)
        count = count_usable_processors();
    return count < 1 ? 1 : count > MAX_WORKERS ? MAX_WORKERS : (int)count;
}
