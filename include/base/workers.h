/* base/workers.h: a thread pool that runs numbered jobs in parallel (a parallel for loop). */
#ifndef EELTANK_BASE_WORKERS_H
#define EELTANK_BASE_WORKERS_H

enum { MAX_WORKERS = 64 };

typedef struct Workers Workers;

/* Runs job number `index`. `worker` is below workers_count(), and no two jobs that run at once have
 * the same one, so it can index scratch memory. */
typedef void Job(void *context, int index, int worker);

/* Creates a pool. The calling thread counts as a worker, so a pool of one starts no thread. */
Workers *workers_create(int count);
void workers_destroy(Workers *workers);
int workers_count(const Workers *workers);
/* Runs jobs 0 to count - 1, starting them in that order, and returns when all are done. */
void workers_run(Workers *workers, int count, Job *job, void *context);

/* Returns EELTANK_THREADS if that holds a count, or else the number of processors that the process
 * may run on. */
int workers_default_count(void);
#endif
