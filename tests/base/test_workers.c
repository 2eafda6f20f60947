#if defined __linux__ && !defined _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include <sched.h>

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

START_TEST(the_default_count_keeps_to_the_affinity_mask)
{
#ifdef __linux__
    unsetenv("EELTANK_THREADS");
    cpu_set_t allowed;
    cpu_set_t chosen;
    ck_assert_int_eq(sched_getaffinity(0, sizeof allowed, &allowed), 0);
    CPU_ZERO(&chosen);
    for (size_t cpu = 0; cpu < CPU_SETSIZE; cpu++) {
        if (!CPU_ISSET(cpu, &allowed))
            continue;
        CPU_SET(cpu, &chosen);
        ck_assert_int_eq(sched_setaffinity(0, sizeof chosen, &chosen), 0);
        ck_assert_int_eq(workers_default_count(), int_min(CPU_COUNT(&chosen), MAX_WORKERS));
    }
#else
    report_skip("the affinity mask is read only on Linux");
#endif
}
END_TEST

SUITE(base_workers, the_default_count_keeps_to_the_affinity_mask,
      every_job_runs_once_in_every_round, the_environment_sets_the_default_count)
