#include "format/recorder.h"

#include <stdio.h>

#include "format/cargo.h"
#include "format/reel.h"

enum { LARGE_REEL = 4 << 20 };

struct Recorder {
    char path[PATH_SIZE];
    NewFile file;
    bool in_place; /* it has taken its path */
    Bytes unwritten;
    ReelWriter reel;
    int stages;
    int64_t tick, time; /* of the last moment */
    bool new_stage;
    Error fault;
};

Recorder *recorder_create(const char *path, Error *error)
{
    Recorder *recorder = memory_zeroed(1, sizeof *recorder);
    snprintf(recorder->path, sizeof recorder->path, "%s", path);
    if (!file_begin(&recorder->file, recorder->path, error)) {
        free(recorder);
        return NULL;
    }
    greeting_append(&recorder->unwritten, RECORDING_MAGIC, RECORDING_VERSION);
    recorder->reel.label.steps = FINE_STEPS;
    recorder->time = -1;
    return recorder;
}

/* Every reel is a keyframe, so that play can begin at any, and go on past one that is damaged. */
static void write_reel(Recorder *recorder)
{
    if (recorder->reel.label.count == 0)
        return;
    Bytes *bytes = &recorder->unwritten;
    reel_cut(&recorder->reel, bytes);
    reel_start_afresh(&recorder->reel);
    if (!file_write_all(recorder->file.descriptor, bytes->items, (size_t)bytes->count) ||
        (!recorder->in_place && !file_take_place(&recorder->file)))
        error_from_system(&recorder->fault, recorder->path, "write");
    else
        recorder->in_place = true;
    bytes->count = 0;
}

void recorder_set_stage(Recorder *recorder, const Stage *stage)
{
    write_reel(recorder);
    if (!recorder_fault(recorder))
        cargo_pack_stage(&recorder->unwritten, recorder->stages++, stage);
    recorder->new_stage = true;
}

void recorder_add(Recorder *recorder, const Moment *moment)
{
    if (recorder_fault(recorder) || (!recorder->new_stage && moment->tick <= recorder->tick))
        return;
    const bool afresh = recorder->new_stage || moment->tick - recorder->tick > LONGEST_LULL;
    if (afresh)
        write_reel(recorder);
    recorder->time += afresh ? 1 : moment->tick - recorder->tick;
    recorder->tick = moment->tick;
    recorder->new_stage = false;
    ReelWriter *reel = &recorder->reel;
    reel_add(reel, recorder->stages - 1, recorder->time, moment);
    if (reel->label.last - reel->label.first + 1 >= TICK_RATE || reel->raw.count > LARGE_REEL)
        write_reel(recorder);
}

const Error *recorder_fault(const Recorder *recorder)
{
    return recorder->fault.text[0] ? &recorder->fault : NULL;
}

bool recorder_finish(Recorder *recorder, Error *error)
{
    write_reel(recorder);
    Error closing;
    if (!file_finish(&recorder->file, recorder->in_place, &closing) && recorder->in_place)
        recorder->fault = closing;
    const bool whole = !recorder_fault(recorder);
    if (!whole)
        *error = recorder->fault;
    reel_writer_release(&recorder->reel);
    free(recorder->unwritten.items);
    free(recorder);
    return whole;
}
