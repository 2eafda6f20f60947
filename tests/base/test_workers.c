#include "base/workers.h"
#include "support/suite.h"

static void count_run(void *runs, int index, int worker)
{
    ((int *)runs)[index] += worker >= 0 && worker < 4 ? 1 : 1000;
}

START_TEST(every_job_runs_once_in_every_round)
{
    int runs[300] = {0};
    Workers *workers = workers_create(4);
    for (int round = 0; round <= 300; round++)
        workers_run(workers, round, count_run, runs);
    workers_destroy(workers);
    for (int i = 0; i < 300; i++)
        ck_assert_int_eq(runs[i], 300 - i);
}
END_TEST

START_TEST(the_environment_sets_the_default_count)
{
    setenv("EELTANK_THREADS", "7", 1);
    ck_assert_int_eq(workers_default_count(), 7);
    setenv("EELTANK_THREADS", "99999", 1);
    ck_assert_int_eq(workers_default_count(), MAX_WORKERS);
    setenv("EELTANK_THREADS", "many", 1);
    ck_assert_int_ge(workers_default_count(), 1);
}
END_TEST

SUITE(base_workers, every_job_runs_once_in_every_round, the_environment_sets_the_default_count)
