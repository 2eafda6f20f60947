#include "app/throttle.h"

#include <math.h>

/* Seconds of an unused share that can be saved up, so that one costly frame causes no stutter. */
static const double BURST = 0.25;

double throttle_charge(Throttle *throttle, double processor, double now)
{
    const double cost = (processor - throttle->processor) / throttle->share;
    throttle->processor = processor;
    throttle->paid_at = fmax(throttle->paid_at + cost, now - BURST);
    return throttle->paid_at;
}
