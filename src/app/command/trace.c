/* eeltank trace: prints the snapshots of a game or a recording as JSON Lines. */
#include "format/trace.h"
#include "app/command/command.h"
#include "app/source.h"

static void trace(Source *source, int64_t last, int every)
{
    const Stage *traced = NULL;
    double traced_at = -1;
    for (int64_t tick = 0; tick <= last && !ferror(stdout); tick += every) {
        const Stage *stage = NULL;
        const Snapshot *snapshot = source_snapshot_at(source, (double)tick, &stage);
        if (tick > source_last_tick(source))
            return;
        if (stage != traced)
            trace_stage(stdout, traced = stage);
        else if (snapshot_seconds(snapshot) == traced_at)
            continue; /* A recording repeats one snapshot across a gap. */
        traced_at = snapshot_seconds(snapshot);
        trace_snapshot(stdout, stage, snapshot);
    }
}

Status command_trace(const Options *options, Error *error)
{
    Source source;
    Status status = source_open(&source, options, error);
    if (status == STATUS_DONE) {
        const bool whole = source.recording && !options_given(options, OPTION_TICKS);
        const int64_t last = whole ? source_last_tick(&source) : options->ticks;
        trace(&source, last, options->every);
        status = source_finish(&source, ferror(stdout) ? 0 : last, error);
    }
    source_close(&source);
    return status;
}
