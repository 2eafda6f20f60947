/* Reads the POSIX clocks as seconds. */
#include "base/clock.h"

#include <time.h>

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_now(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double clock_cpu_time(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}
