/* term/image_quality.h: adaptive resolution for the pixel displays. It finds the best quality whose
 * frames are affordable and on time. It does no input or output. Times are in seconds. */
#ifndef EELTANK_TERM_IMAGE_QUALITY_H
#define EELTANK_TERM_IMAGE_QUALITY_H
#include <stdbool.h>

/* These run from the best to the cheapest. */
typedef enum {
    QUALITY_FULL_SMOOTH, /* the terminal's own resolution, supersampled */
    QUALITY_FULL,        /* the same with one sample for each pixel */
    QUALITY_HALF_SMOOTH,
    QUALITY_HALF,
    QUALITY_NONE, /* No image is affordable. */
} ImageQuality;

/* A zeroed QualityControl starts with trial frames at the best quality. */
typedef struct {
    ImageQuality quality;
    bool proven; /* A trial frame was affordable, so frames are being sent. */
    int trials;  /* how many trial frames at this quality cost too much */
    int retries; /* how many times the wait to try a better quality has doubled */
    double changed_at;
    double cost;      /* the moving average of recent frames' costs */
    double shortfall; /* the seconds by which recent frames were late, in all */
} QualityControl;

/* Reports what a frame cost as a fraction of its budget, so that at most 1 is affordable. */
void quality_report_cost(QualityControl *control, double cost, double now);
/* Reports that a frame came `gap` after the last, when one was due every `interval`. */
void quality_report_gap(QualityControl *control, double gap, double interval, double now);
/* Returns whether the next frame is a trial, which is measured and not sent. At QUALITY_NONE one is
 * due now and then, since the window, the scene or the link may have changed. */
bool quality_wants_trial(const QualityControl *control, double now);
#endif
