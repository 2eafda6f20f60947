#include "app/throttle.h"

#include <math.h>

/* Seconds of an unused share that can be saved up, so that one costly frame causes no stutter. */
static const double BURST = 0.25;

double throttle_charge(Throttle *throttle, double processor, double now)
{
    const double cost = (processor - throttle->cpu_seconds) / throttle->cpu_fraction;
    throttle->cpu_seconds = processor;
    throttle->resume_at = fmax(throttle->resume_at + cost, now - BURST);
    return throttle->resume_at;
}
