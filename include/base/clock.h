/* base/clock.h: real time. Code that must be deterministic may not use it. */
#ifndef EELTANK_BASE_CLOCK_H
#define EELTANK_BASE_CLOCK_H

/* Returns the seconds since some fixed instant, on a monotonic clock. */
double clock_now(void);
/* Returns the seconds of processor time that all the program's threads have used. */
double clock_cpu_time(void);
#endif
