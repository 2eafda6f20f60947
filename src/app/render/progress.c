/* Prints the progress line, at most five times a second. */
#include "app/render/progress.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "app/ui/format.h"
#include "base/clock.h"

Progress progress_begin(int frames)
{
    return (Progress){
        .shown = frames > 1 && isatty(STDERR_FILENO), .total = frames, .began_at = clock_now()};
}

void progress_step(Progress *progress)
{
    const double now = clock_now();
    progress->done++;
    if (!progress->shown || (now < progress->written_at + 0.2 && progress->done < progress->total))
        return;
    progress->written_at = now;
    const double rate = progress->done / fmax(now - progress->began_at, 1e-6);
    const TimeText left = format_seconds(lrint((progress->total - progress->done) / rate));
    fprintf(stderr, "\r%d of %d frames, %.1f a second, %s left    ", progress->done,
            progress->total, rate, left.text);
}

void progress_end(const Progress *progress)
{
    if (progress->shown && progress->done > 0)
        fputs("\n", stderr);
}
