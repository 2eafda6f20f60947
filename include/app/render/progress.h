/* app/render/progress.h: a progress line on standard error, with the rate and the time left. It is
 * shown only if standard error is a terminal. */
#ifndef EELTANK_APP_RENDER_PROGRESS_H
#define EELTANK_APP_RENDER_PROGRESS_H
#include <stdbool.h>

typedef struct {
    bool shown;
    int done, total;
    /* These are times from clock_now(), in seconds. */
    double began_at, written_at;
} Progress;

Progress progress_begin(int frames);
/* Counts one finished frame. */
void progress_step(Progress *progress);
void progress_end(const Progress *progress);
#endif
