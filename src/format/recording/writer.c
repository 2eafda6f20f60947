/* Buffers snapshots into blocks of one second, and appends each block to the file. */
#include "format/recording/writer.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "format/recording/block.h"
#include "format/recording/schema.h"

enum { MAX_BLOCK_BYTES = 4 << 20 };

struct Recorder {
    char path[PATH_SIZE];
    bool shared;
    AtomicFile file; /* A regular file is not open until there is something to write. */
    bool in_place;   /* The temporary file has been renamed to `path`. */
    Bytes unwritten;
    BlockWriter block;
    int stages;
    int version;        /* The file's header states this version. */
    int stage_version;  /* The stages so far need this version. */
    int64_t tick, time; /* These belong to the latest snapshot. */
    bool new_stage;
    Error failure;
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
    recorder->block.header.position_steps = FINE_POSITION_STEPS;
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
    if (!file_begin(file, recorder->path, &recorder->failure))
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

/* Where locks do not work this returns true, so that two recorders never copy back and forth. */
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
        error_from_errno(&recorder->failure, recorder->path, "write");
        file_abandon(&copy);
    }
}

/* Rewrites the version in the file's header. This happens before the chunks that need it are
 * written, so that an older reader never takes them for damage. */
static bool raise_version(Recorder *recorder)
{
    const int needed = int_max(recorder->stage_version, recorder->block.version);
    if (needed <= recorder->version)
        return true;
    recorder->version = needed;
    Bytes header = {0};
    stream_header_append(&header, RECORDING_MAGIC, (uint32_t)needed);
    bool raised = true;
    if (recorder->in_place)
        raised = pwrite(recorder->file.descriptor, header.items, STREAM_HEADER_SIZE, 0) ==
                 STREAM_HEADER_SIZE;
    else
        memcpy(recorder->unwritten.items, header.items, STREAM_HEADER_SIZE);
    free(header.items);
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
        error_from_errno(&recorder->failure, recorder->path, "write");
        file_abandon(file);
        return;
    }
    recorder->in_place = true;
    if (is_displaced(recorder) && !is_being_recorded(recorder->path))
        reclaim_path(recorder);
}

/* Every block is a keyframe, so that playback can start at any block and continue past a damaged
 * one. */
static void write_block(Recorder *recorder)
{
    if (recorder->block.header.count == 0 || recorder_error(recorder))
        return;
    block_writer_flush(&recorder->block, &recorder->unwritten);
    block_writer_force_keyframe(&recorder->block);
    flush(recorder);
    recorder->unwritten.count = 0;
}

void recorder_set_stage(Recorder *recorder, const Stage *stage)
{
    write_block(recorder);
    if (!recorder_error(recorder)) {
        const int version = schema_pack_stage(&recorder->unwritten, recorder->stages++, stage);
        recorder->stage_version = int_max(recorder->stage_version, version);
    }
    recorder->new_stage = true;
}

void recorder_add(Recorder *recorder, const Snapshot *snapshot)
{
    if (recorder_error(recorder) || (!recorder->new_stage && snapshot->tick <= recorder->tick))
        return;
    const bool discontinuous =
        recorder->new_stage || snapshot->tick - recorder->tick > MAX_SNAPSHOT_GAP;
    if (discontinuous)
        write_block(recorder);
    recorder->time += discontinuous ? 1 : snapshot->tick - recorder->tick;
    recorder->tick = snapshot->tick;
    recorder->new_stage = false;
    BlockWriter *block = &recorder->block;
    block_writer_add(block, recorder->stages - 1, recorder->time, snapshot);
    if (block->header.last_time - block->header.first_time + 1 >= TICK_RATE ||
        block->raw.count > MAX_BLOCK_BYTES)
        write_block(recorder);
}

const Error *recorder_error(const Recorder *recorder)
{
    return recorder->failure.text[0] ? &recorder->failure : NULL;
}

void recorder_flush(Recorder *recorder)
{
    write_block(recorder);
}

const char *recorder_backup(const Recorder *recorder)
{
    return recorder->file.backup[0] ? recorder->file.backup : NULL;
}

bool recorder_finish(Recorder *recorder, Error *error)
{
    write_block(recorder);
    if (!recorder_error(recorder) && is_displaced(recorder))
        reclaim_path(recorder);
    if (recorder->file.descriptor >= 0)
        file_finish(&recorder->file, true, &recorder->failure);
    const bool ok = !recorder_error(recorder);
    if (!ok)
        *error = recorder->failure;
    block_writer_release(&recorder->block);
    free(recorder->unwritten.items);
    free(recorder);
    return ok;
}
