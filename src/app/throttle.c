/* A leaky bucket of CPU time. */
#include "app/throttle.h"

#include <math.h>

/* Seconds of unused quota that can be saved up, so that one costly frame causes no stutter. */
static const double BURST = 0.25;

double throttle_charge(Throttle *throttle, double cpu_seconds, double now)
{
    const double cost = (cpu_seconds - throttle->cpu_seconds) / throttle->cpu_fraction;
    throttle->cpu_seconds = cpu_seconds;
    throttle->resume_at = fmax(throttle->resume_at + cost, now - BURST);
    return throttle->resume_at;
}
