/* base/clock.h: real time. Nothing that must repeat exactly may ask for it. */
#ifndef EELTANK_BASE_CLOCK_H
#define EELTANK_BASE_CLOCK_H

/* Seconds since some fixed instant. It never goes back. */
double clock_now(void);
/* Seconds of processor time that all the program's threads have had. */
double clock_cpu_time(void);
#endif
