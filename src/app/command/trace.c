#include "app/source.h"
#include "format/trace.h"

static void trace(Rehearsal *rehearsal, int64_t last, int every)
{
    const Stage *traced = NULL;
    double traced_at = -1;
    for (int64_t tick = 0; tick <= last && !ferror(stdout); tick += every) {
        const Stage *stage = NULL;
        const Moment *moment = rehearsal_at(rehearsal, (double)tick, &stage);
        if (tick > rehearsal_length(rehearsal))
            return;
        if (stage != traced)
            trace_stage(stdout, traced = stage);
        else if (moment_seconds(moment) == traced_at)
            continue; /* a recording holds still across a gap */
        traced_at = moment_seconds(moment);
        trace_moment(stdout, stage, moment);
    }
}

Status command_trace(const Options *options, Error *error)
{
    Rehearsal rehearsal;
    Status status = rehearsal_begin(&rehearsal, options, error);
    if (status == STATUS_DONE) {
        const bool whole = rehearsal.recording && !options_has(options, "--ticks");
        const int64_t last = whole ? rehearsal_length(&rehearsal) : options->ticks;
        trace(&rehearsal, last, options->every);
        status = rehearsal_finish(&rehearsal, ferror(stdout) ? 0 : last, error);
    }
    rehearsal_end(&rehearsal);
    return status;
}
