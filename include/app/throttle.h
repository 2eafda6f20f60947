/* app/throttle.h: limits a process to a fraction of one processor, with a leaky bucket. */
#ifndef EELTANK_APP_THROTTLE_H
#define EELTANK_APP_THROTTLE_H

typedef struct {
    double cpu_fraction; /* The quota, which must be above 0. */
    double cpu_seconds;  /* The CPU time charged so far. */
    double resume_at;    /* The real time at which the quota will have covered it. */
} Throttle;

/* Charges the CPU time used since the last call; `cpu_seconds` is the total so far. Returns the
 * real time before which no more work should begin. */
double throttle_charge(Throttle *throttle, double cpu_seconds, double now);
#endif
