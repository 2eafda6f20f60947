#include "format/recording/writer.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "format/recording/block.h"
#include "format/recording/schema.h"

enum { LARGE_REEL = 4 << 20 };

struct Recorder {
    char path[PATH_SIZE];
    bool shared;
    AtomicFile file; /* A regular file is not open until there is something to write. */
    bool in_place;   /* it has taken its path */
    Bytes unwritten;
    BlockWriter reel;
    int stages;
    int version;        /* that the greeting states */
    int stage_version;  /* that the stages so far need */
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
    /* The path has proved writable. An empty temporary file would outlast a kill. */
    if (recorder->file.temporary[0])
        file_abandon(&recorder->file);
    stream_header_append(&recorder->unwritten, RECORDING_MAGIC, FIRST_FORMAT_VERSION);
    recorder->version = FIRST_FORMAT_VERSION;
    recorder->reel.header.position_steps = FINE_POSITION_STEPS;
    recorder->time = -1;
    return recorder;
}

Recorder *recorder_create_shared(const char *path, Error *error)
{
    Recorder *recorder = recorder_create(path, error);
    if (recorder)
        recorder->shared = true;
    return recorder;
}

/* The lock on a shared file tells other processes that its recorder is still running. */
static bool open_file(Recorder *recorder, AtomicFile *file)
{
    if (!file_begin(file, recorder->path, &recorder->fault))
        return false;
    file->keeps_backup = !recorder->shared;
    if (recorder->shared)
        file_lock(file->descriptor);
    return true;
}

static bool is_displaced(const Recorder *recorder)
{
    struct stat own;
    struct stat current;
    return recorder->shared && recorder->in_place && fstat(recorder->file.descriptor, &own) == 0 &&
           S_ISREG(own.st_mode) &&
           (stat(recorder->path, &current) != 0 || current.st_dev != own.st_dev ||
            current.st_ino != own.st_ino);
}

/* Where locks do not work it answers yes, so that two recorders never copy back and forth. */
static bool is_being_recorded(const char *path)
{
    return file_lock_state(path) != FILE_UNLOCKED;
}

/* A displaced file has no name, but can still be read through its descriptor. */
static void reclaim_path(Recorder *recorder)
{
    AtomicFile copy;
    if (!open_file(recorder, &copy))
        return;
    if (file_copy_contents(recorder->file.descriptor, copy.descriptor) && file_publish(&copy)) {
        file_abandon(&recorder->file);
        recorder->file = copy;
    } else {
        error_from_errno(&recorder->fault, recorder->path, "write");
        file_abandon(&copy);
    }
}

/* It comes before the chunks that need it, so that an older reader never sees them as damage. */
static bool raise_version(Recorder *recorder)
{
    const int needed = int_max(recorder->stage_version, recorder->reel.version);
    if (needed <= recorder->version)
        return true;
    recorder->version = needed;
    Bytes greeting = {0};
    stream_header_append(&greeting, RECORDING_MAGIC, (uint32_t)needed);
    bool raised = true;
    if (recorder->in_place)
        raised = pwrite(recorder->file.descriptor, greeting.items, STREAM_HEADER_SIZE, 0) ==
                 STREAM_HEADER_SIZE;
    else
        memcpy(recorder->unwritten.items, greeting.items, STREAM_HEADER_SIZE);
    free(greeting.items);
    return raised;
}

static void flush(Recorder *recorder)
{
    AtomicFile *file = &recorder->file;
    const Bytes *bytes = &recorder->unwritten;
    if (file->descriptor < 0 && !open_file(recorder, file))
        return;
    if (!raise_version(recorder) ||
        !file_write_all(file->descriptor, bytes->items, (size_t)bytes->count) ||
        !file_publish(file)) {
        error_from_errno(&recorder->fault, recorder->path, "write");
        file_abandon(file);
        return;
    }
    recorder->in_place = true;
    if (is_displaced(recorder) && !is_being_recorded(recorder->path))
        reclaim_path(recorder);
}

/* Every reel is a keyframe, so that play can begin at any, and go on past one that is damaged. */
static void write_reel(Recorder *recorder)
{
    if (recorder->reel.header.count == 0 || recorder_error(recorder))
        return;
    block_writer_flush(&recorder->reel, &recorder->unwritten);
    block_writer_force_keyframe(&recorder->reel);
    flush(recorder);
    recorder->unwritten.count = 0;
}

void recorder_set_stage(Recorder *recorder, const Stage *stage)
{
    write_reel(recorder);
    if (!recorder_error(recorder)) {
        const int version = schema_pack_stage(&recorder->unwritten, recorder->stages++, stage);
        recorder->stage_version = int_max(recorder->stage_version, version);
    }
    recorder->new_stage = true;
}

void recorder_add(Recorder *recorder, const Snapshot *moment)
{
    if (recorder_error(recorder) || (!recorder->new_stage && moment->tick <= recorder->tick))
        return;
    const bool afresh = recorder->new_stage || moment->tick - recorder->tick > MAX_SNAPSHOT_GAP;
    if (afresh)
        write_reel(recorder);
    recorder->time += afresh ? 1 : moment->tick - recorder->tick;
    recorder->tick = moment->tick;
    recorder->new_stage = false;
    BlockWriter *reel = &recorder->reel;
    block_writer_add(reel, recorder->stages - 1, recorder->time, moment);
    if (reel->header.last_time - reel->header.first_time + 1 >= TICK_RATE ||
        reel->raw.count > LARGE_REEL)
        write_reel(recorder);
}

const Error *recorder_error(const Recorder *recorder)
{
    return recorder->fault.text[0] ? &recorder->fault : NULL;
}

void recorder_flush(Recorder *recorder)
{
    write_reel(recorder);
}

const char *recorder_backup(const Recorder *recorder)
{
    return recorder->file.backup[0] ? recorder->file.backup : NULL;
}

bool recorder_finish(Recorder *recorder, Error *error)
{
    write_reel(recorder);
    if (!recorder_error(recorder) && is_displaced(recorder))
        reclaim_path(recorder);
    if (recorder->file.descriptor >= 0)
        file_finish(&recorder->file, true, &recorder->fault);
    const bool whole = !recorder_error(recorder);
    if (!whole)
        *error = recorder->fault;
    block_writer_release(&recorder->reel);
    free(recorder->unwritten.items);
    free(recorder);
    return whole;
}
