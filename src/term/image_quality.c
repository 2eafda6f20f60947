/* term/image_quality.c: the rules that lower and raise the quality of images. */
#include "term/image_quality.h"

#include <math.h>

#include "base/maths.h"

/* The first trials at a quality also pay for growing buffers and filling caches. */
enum { MAX_TRIALS = 3 };
/* No trial shows whether the terminal keeps up, so after late frames a retry waits a minute. */
enum { RETRIES_AFTER_LATENESS = 5 };

/* Each quality costs about this many times as much as the next one down. */
static const double COST_RATIO[] = {
    [QUALITY_FULL_SMOOTH] = 2, [QUALITY_FULL] = 2, [QUALITY_HALF_SMOOTH] = 1.8};
/* A quality that was given up is taken up again only at this cost or less, so that the choice does
 * not oscillate. */
static const double REENTRY_COST = 0.75;
static const double SMOOTHING = 0.04;      /* the weight of one frame in the average cost */
static const double FIRST_RETRY = 2;       /* The wait for a retry doubles each time. */
static const double SHORTFALL_LIMIT = 0.5; /* Frames may be this late in all. */

static void change_quality(QualityControl *control, int quality, double now)
{
    *control = (QualityControl){.quality = (ImageQuality)quality,
                                .proven = control->proven && quality != QUALITY_NONE,
                                .retries = control->retries,
                                .changed_at = now,
                                .cost = REENTRY_COST};
}

static bool may_retry(const QualityControl *control, double now)
{
    return control->quality > QUALITY_FULL_SMOOTH &&
           now > control->changed_at + ldexp(FIRST_RETRY, control->retries);
}

bool quality_wants_trial(const QualityControl *control, double now)
{
    return control->quality == QUALITY_NONE ? may_retry(control, now) : !control->proven;
}

void quality_report_cost(QualityControl *control, double cost, double now)
{
    const int quality = (int)control->quality;
    if (quality == QUALITY_NONE) {
        control->retries++;
        control->proven = cost <= REENTRY_COST;
        change_quality(control, control->proven ? QUALITY_HALF : QUALITY_NONE, now);
    } else if (!control->proven) {
        control->proven = cost <= 1;
        if (control->proven)
            change_quality(control, quality, now);
        else if (++control->trials == MAX_TRIALS)
            change_quality(control, quality + 1, now);
    } else {
        /* One slow frame, such as the first of a new scene, counts for little. */
        control->cost += SMOOTHING * (fmin(cost, 3) - control->cost);
        if (control->cost > 1) {
            change_quality(control, quality + 1, now);
        } else if (may_retry(control, now) &&
                   control->cost * COST_RATIO[quality - 1] <= REENTRY_COST) {
            control->retries++;
            change_quality(control, quality - 1, now);
        }
    }
}

/* A fifth of the frames may be missed, and one long stall counts for no more than a short one. */
void quality_report_gap(QualityControl *control, double gap, double interval, double now)
{
    control->shortfall = fmax(control->shortfall + fmin(gap, 0.2) - 1.25 * interval, 0);
    if (control->shortfall > SHORTFALL_LIMIT && control->quality != QUALITY_NONE) {
        change_quality(control, (int)control->quality + 1, now);
        control->retries = int_max(control->retries, RETRIES_AFTER_LATENESS);
    }
}
