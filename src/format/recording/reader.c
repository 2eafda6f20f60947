/* Seeks to a keyframe block, decodes forward from it, and caches the decoded stages. */
#include "format/recording/reader.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "format/recording/index.h"
#include "format/recording/schema.h"
#include "format/scene/keys.h"

typedef struct {
    Snapshot snapshot;
    const Stage *stage;
    int64_t time;
} TimedSnapshot;

/* At most three stages are in use at once, which leaves one slot to decode another into. */
enum { CACHED_STAGES = 4 };

typedef struct {
    const Stage *stage; /* This is NULL in an empty slot. */
    int number;
} CachedStage;

struct Recording {
    char path[PATH_SIZE];
    RecordingIndex index;
    CachedStage cache[CACHED_STAGES];
    int next_slot;
    const Stage *returned; /* The last call returned this stage to the caller. */
    int64_t end;           /* This is the time of the last valid snapshot. */
    BlockReader reader;
    int block;                /* This block is being read. */
    TimedSnapshot last, next; /* These are the two snapshots that were decoded last. */
    Snapshot scratch;
    const char *const *assignments; /* These change the camera of each stage. */
    int assignment_count;
};

bool is_recording_file(const char *path)
{
    uint8_t header[STREAM_HEADER_SIZE];
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const bool ok = pread(descriptor, header, sizeof header, 0) == sizeof header;
    close(descriptor);
    return ok && stream_header_read(header, RECORDING_MAGIC) > 0;
}

static bool is_in_use(const Recording *recording, const Stage *stage)
{
    return stage && (stage == recording->last.stage || stage == recording->next.stage ||
                     stage == recording->returned);
}

/* Slots are reused in turn, except those in use. */
static CachedStage *evict_stage(Recording *recording)
{
    CachedStage *slot = NULL;
    do {
        slot = &recording->cache[recording->next_slot];
        recording->next_slot = (recording->next_slot + 1) % CACHED_STAGES;
    } while (is_in_use(recording, slot->stage));
    stage_destroy(slot->stage);
    *slot = (CachedStage){0};
    return slot;
}

/* The stage was decoded here and has not been drawn yet, so it can still be changed. */
static bool apply_assignments(const Recording *recording, const Stage *stage, Error *error)
{
    bool ok = true;
    for (int i = 0; ok && stage && i < recording->assignment_count; i++) {
        const char *assignment = recording->assignments[i];
        Bytes copy = {0};
        bytes_append(&copy, assignment, strlen(assignment) + 1);
        IniEntry entry = {0};
        ok = ini_read_assignment((char *)copy.items, (SourceLocation){"--set", 0}, &entry, error) &&
             (strcmp(entry.section, "camera") == 0 ||
              error_at(error, NO_LOCATION,
                       "--set %.80s is for a new game; a recording takes only camera.KEY=VALUE",
                       assignment)) &&
             scene_parse_entry((Scene *)&stage->scene, &entry, error);
        free(copy.items);
    }
    return ok;
}

bool recording_override_camera(Recording *recording, const char *const *assignments, int count,
                               Error *error)
{
    recording->assignments = assignments;
    recording->assignment_count = count;
    for (int i = 0; i < CACHED_STAGES; i++)
        if (!apply_assignments(recording, recording->cache[i].stage, error))
            return false;
    return true;
}

static const Stage *load_stage(Recording *recording, int number)
{
    for (int i = 0; i < CACHED_STAGES; i++)
        if (recording->cache[i].stage && recording->cache[i].number == number)
            return recording->cache[i].stage;
    const int position = recording_index_find_stage(&recording->index, number);
    if (position == NOT_FOUND)
        return NULL;
    ByteReader payload =
        recording_index_payload(&recording->index, &recording->index.stages.items[position]);
    unpack_int(&payload, number, number);
    CachedStage *slot = evict_stage(recording);
    *slot = (CachedStage){schema_unpack_stage(payload, MAX_RECORDED_CHUNK), number};
    Error ignored; /* The assignments have been checked on the first stage. */
    apply_assignments(recording, slot->stage, &ignored);
    return slot->stage;
}

static bool open_block(Recording *recording, int block)
{
    recording->block = block;
    return block_reader_open(
        &recording->reader,
        recording_index_payload(&recording->index, &recording->index.blocks.items[block]),
        MAX_RECORDED_CHUNK);
}

/* Ends the recording before that block. A block that passes its checksum and is still invalid was
 * written that way, so nothing after it is trusted. */
static void end_before(Recording *recording, int block)
{
    RecordingIndex *index = &recording->index;
    index->blocks.count = block;
    recording->end = block > 0 ? index->blocks.items[block - 1].header.last_time : -1;
    error_at(&index->warning, (SourceLocation){recording->path, 0}, "is damaged at byte %lld",
             (long long)index->blocks.items[block].offset);
}

/* Moves `next` to `last`, and decodes a new `next`. On failure both stay as they were. */
static bool decode_next(Recording *recording)
{
    const bool open =
        recording->reader.remaining > 0 || (recording->block + 1 < recording->index.blocks.count &&
                                            open_block(recording, recording->block + 1));
    TimedSnapshot decoded = {
        recording->scratch, open ? load_stage(recording, recording->reader.header.stage) : NULL, 0};
    const bool ok = decoded.stage && block_reader_next(&recording->reader, decoded.stage,
                                                       &decoded.snapshot, &decoded.time);
    recording->scratch = ok ? recording->last.snapshot : decoded.snapshot;
    if (ok) {
        recording->last = recording->next;
        recording->next = decoded;
    } else if (recording->block < recording->index.blocks.count) {
        recording->reader.remaining = 0;
        end_before(recording, recording->block);
    }
    return ok;
}

/* Finds, by binary search, the last block that begins no later than `time`. */
static int block_at(const RecordingIndex *index, double time)
{
    int low = 0;
    for (int high = index->blocks.count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if ((double)index->blocks.items[middle].header.first_time <= time)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static bool seek_to_block(Recording *recording, int block)
{
    recording->block = block - 1;
    recording->reader.remaining = 0;
    const bool ok = decode_next(recording);
    recording->last.stage = NULL;
    return ok;
}

Recording *recording_open(const char *path, Error *error)
{
    Recording *recording = memory_zeroed(1, sizeof *recording);
    RecordingIndex *index = &recording->index;
    snprintf(recording->path, sizeof recording->path, "%s", path);
    const bool ok = recording_index_read(index, path, error);
    if (index->blocks.count > 0) {
        recording->end = index->blocks.items[index->blocks.count - 1].header.last_time;
        if (seek_to_block(recording, 0))
            return recording;
    }
    if (ok && index->warning.text[0])
        error_at(error, NO_LOCATION, "%s, before anything that can be played", index->warning.text);
    else if (ok)
        error_at(error, (SourceLocation){path, 0}, "is a recording of nothing");
    recording_close(recording);
    return NULL;
}

void recording_close(Recording *recording)
{
    for (int i = 0; i < CACHED_STAGES; i++)
        stage_destroy(recording->cache[i].stage);
    recording_index_release(&recording->index);
    block_reader_release(&recording->reader);
    snapshot_release(&recording->last.snapshot);
    snapshot_release(&recording->next.snapshot);
    snapshot_release(&recording->scratch);
    free(recording);
}

RecordingInfo recording_info(const Recording *recording)
{
    const RecordingIndex *index = &recording->index;
    RecordingInfo info = {index->version, recording->end > 0 ? recording->end : 0,
                          index->stages.count, index->size, 0};
    for (int i = 0; i < index->stages.count; i++)
        info.stage_bytes += index->stages.items[i].size;
    return info;
}

const Error *recording_warning(const Recording *recording)
{
    return recording->index.warning.text[0] ? &recording->index.warning : NULL;
}

/* Across a gap, or a change of stage, the earlier snapshot is held instead of interpolated. */
const Snapshot *recording_snapshot_at(Recording *recording, double ticks, const Stage **stage)
{
    const TimedSnapshot *last = &recording->last;
    const TimedSnapshot *next = &recording->next;
    const double time = fmin(fmax(ticks, 0), (double)recording->end);
    const int block = block_at(&recording->index, time);
    const bool behind = time < (double)(last->stage ? last->time : next->time);
    if (recording->index.blocks.count > 0 && (behind || block > recording->block + 1))
        seek_to_block(recording, block);
    while ((double)next->time < time && next->time < recording->end && decode_next(recording))
        continue;

    const TimedSnapshot *shown = (double)next->time <= time || !last->stage ? next : last;
    const int64_t gap = next->time - last->time;
    *stage = recording->returned = shown->stage;
    if (shown == next || last->stage != next->stage || gap <= 0 || gap > TICK_RATE / 2 ||
        time <= (double)last->time)
        return &shown->snapshot;
    snapshot_interpolate(&recording->scratch, &last->snapshot, &next->snapshot,
                         (float)((time - (double)last->time) / (double)gap));
    return &recording->scratch;
}
