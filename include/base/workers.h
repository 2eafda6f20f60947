/* base/workers.h: a pool of threads that share out numbered jobs. */
#ifndef EELTANK_BASE_WORKERS_H
#define EELTANK_BASE_WORKERS_H

enum { MAX_WORKERS = 64 };

typedef struct Workers Workers;

/* `worker` is below workers_count(), and no two jobs that run at once have the same one. */
typedef void Job(void *context, int index, int worker);

/* The caller counts as one, so a pool of one starts no thread. */
Workers *workers_create(int count);
void workers_destroy(Workers *workers);
int workers_count(const Workers *workers);
/* Runs jobs 0 to count - 1, starting them in that order, and returns when all are done. */
void workers_run(Workers *workers, int count, Job *job, void *context);

/* EELTANK_THREADS if it holds a count, and otherwise one for each processor that the process may
 * run on. */
int workers_default_count(void);
#endif
