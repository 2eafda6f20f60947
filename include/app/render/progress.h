/* app/render/progress.h: a line on standard error that says how a long job is going, if that is a
 * terminal. */
#ifndef EELTANK_APP_RENDER_PROGRESS_H
#define EELTANK_APP_RENDER_PROGRESS_H
#include <stdbool.h>

typedef struct {
    bool shown;
    int done, total;
    double began_at, written_at;
} Progress;

Progress progress_begin(int frames);
void progress_step(Progress *progress);
void progress_end(const Progress *progress);
#endif
