/* app/throttle.h: holds a process to a share of one processor, as a leaky bucket. */
#ifndef EELTANK_APP_THROTTLE_H
#define EELTANK_APP_THROTTLE_H

typedef struct {
    double cpu_fraction; /* of one processor, above 0 */
    double cpu_seconds;  /* seconds of processor time that have been charged */
    double resume_at;    /* when the share will have paid for them */
} Throttle;

/* Charges the processor time used since the last call. `processor` is the total so far. Returns
 * the time before which no more work is to begin. */
double throttle_charge(Throttle *throttle, double processor, double now);
#endif
