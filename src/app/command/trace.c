#include "format/trace.h"
#include "app/command/command.h"
#include "app/source.h"

static void trace(Source *rehearsal, int64_t last, int every)
{
    const Stage *traced = NULL;
    double traced_at = -1;
    for (int64_t tick = 0; tick <= last && !ferror(stdout); tick += every) {
        const Stage *stage = NULL;
        const Snapshot *moment = source_snapshot_at(rehearsal, (double)tick, &stage);
        if (tick > source_last_tick(rehearsal))
            return;
        if (stage != traced)
            trace_stage(stdout, traced = stage);
        else if (snapshot_seconds(moment) == traced_at)
            continue; /* a recording holds still across a gap */
        traced_at = snapshot_seconds(moment);
        trace_snapshot(stdout, stage, moment);
    }
}

Status command_trace(const Options *options, Error *error)
{
    Source rehearsal;
    Status status = source_open(&rehearsal, options, error);
    if (status == STATUS_DONE) {
        const bool whole = rehearsal.recording && !options_has(options, "--ticks");
        const int64_t last = whole ? source_last_tick(&rehearsal) : options->ticks;
        trace(&rehearsal, last, options->every);
        status = source_finish(&rehearsal, ferror(stdout) ? 0 : last, error);
    }
    source_close(&rehearsal);
    return status;
}
