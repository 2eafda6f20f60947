#include "format/recording/reader.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "format/recording/index.h"
#include "format/recording/schema.h"

typedef struct {
    Snapshot moment;
    const Stage *stage;
    int64_t time;
} Still;

/* At most three stages are in use at once, which leaves one slot to decode another into. */
enum { CACHED_STAGES = 4 };

typedef struct {
    const Stage *stage; /* NULL in an empty slot */
    int number;
} CachedStage;

struct Recording {
    char path[PATH_SIZE];
    Contents contents;
    CachedStage cache[CACHED_STAGES];
    int next_slot;
    const Stage *returned; /* by the last call of recording_snapshot_at() */
    int64_t end;           /* the time of its last sound moment */
    BlockReader reader;
    int reel;         /* the one that is being read */
    Still last, next; /* the two that were read last */
    Snapshot spare;
};

bool is_recording_file(const char *path)
{
    uint8_t greeting[STREAM_HEADER_SIZE];
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const bool read = pread(descriptor, greeting, sizeof greeting, 0) == sizeof greeting;
    close(descriptor);
    return read && stream_header_read(greeting, RECORDING_MAGIC) > 0;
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

static const Stage *stage_numbered(Recording *recording, int number)
{
    for (int i = 0; i < CACHED_STAGES; i++)
        if (recording->cache[i].stage && recording->cache[i].number == number)
            return recording->cache[i].stage;
    const int place = recording_index_find_stage(&recording->contents, number);
    if (place == NOT_FOUND)
        return NULL;
    ByteReader payload =
        recording_index_payload(&recording->contents, &recording->contents.stages.items[place]);
    unpack_int(&payload, number, number);
    CachedStage *slot = evict_stage(recording);
    *slot = (CachedStage){schema_unpack_stage(payload, MAX_RECORDED_CHUNK), number};
    return slot->stage;
}

static bool open_reel(Recording *recording, int reel)
{
    recording->reel = reel;
    return block_reader_open(
        &recording->reader,
        recording_index_payload(&recording->contents, &recording->contents.reels.items[reel]),
        MAX_RECORDED_CHUNK);
}

/* What passes its checksum and is still unsound was written so, and nothing after it is trusted. */
static void end_before(Recording *recording, int reel)
{
    Contents *contents = &recording->contents;
    contents->reels.count = reel;
    recording->end = reel > 0 ? contents->reels.items[reel - 1].label.last_time : -1;
    error_at(&contents->warning, (SourceLocation){recording->path, 0}, "is damaged at byte %lld",
             (long long)contents->reels.items[reel].offset);
}

/* Makes the next moment the last, and reads another. On failure it leaves the two as they were. */
static bool read_on(Recording *recording)
{
    const bool open =
        recording->reader.remaining > 0 || (recording->reel + 1 < recording->contents.reels.count &&
                                            open_reel(recording, recording->reel + 1));
    Still still = {recording->spare,
                   open ? stage_numbered(recording, recording->reader.header.stage) : NULL, 0};
    const bool read = still.stage && block_reader_next(&recording->reader, still.stage,
                                                       &still.moment, &still.time);
    recording->spare = read ? recording->last.moment : still.moment;
    if (read) {
        recording->last = recording->next;
        recording->next = still;
    } else if (recording->reel < recording->contents.reels.count) {
        recording->reader.remaining = 0;
        end_before(recording, recording->reel);
    }
    return read;
}

/* The last that begins no later than that. */
static int reel_at(const Contents *contents, double time)
{
    int low = 0;
    for (int high = contents->reels.count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if ((double)contents->reels.items[middle].label.first_time <= time)
            low = middle;
        else
            high = middle;
    }
    return low;
}

static bool wind_to(Recording *recording, int reel)
{
    recording->reel = reel - 1;
    recording->reader.remaining = 0;
    const bool read = read_on(recording);
    recording->last.stage = NULL;
    return read;
}

Recording *recording_open(const char *path, Error *error)
{
    Recording *recording = memory_zeroed(1, sizeof *recording);
    Contents *contents = &recording->contents;
    snprintf(recording->path, sizeof recording->path, "%s", path);
    const bool read = recording_index_read(contents, path, error);
    if (contents->reels.count > 0) {
        recording->end = contents->reels.items[contents->reels.count - 1].label.last_time;
        if (wind_to(recording, 0))
            return recording;
    }
    if (read && contents->warning.text[0])
        error_at(error, NO_LOCATION, "%s, before anything that can be played",
                 contents->warning.text);
    else if (read)
        error_at(error, (SourceLocation){path, 0}, "is a recording of nothing");
    recording_close(recording);
    return NULL;
}

void recording_close(Recording *recording)
{
    for (int i = 0; i < CACHED_STAGES; i++)
        stage_destroy(recording->cache[i].stage);
    recording_index_release(&recording->contents);
    block_reader_release(&recording->reader);
    snapshot_release(&recording->last.moment);
    snapshot_release(&recording->next.moment);
    snapshot_release(&recording->spare);
    free(recording);
}

RecordingInfo recording_info(const Recording *recording)
{
    const Contents *contents = &recording->contents;
    RecordingInfo facts = {contents->version, recording->end > 0 ? recording->end : 0,
                           contents->stages.count, contents->size, 0};
    for (int i = 0; i < contents->stages.count; i++)
        facts.stage_bytes += contents->stages.items[i].size;
    return facts;
}

const Error *recording_warning(const Recording *recording)
{
    return recording->contents.warning.text[0] ? &recording->contents.warning : NULL;
}

/* Across a gap, or from one tank to the next, it holds still rather than blend. */
const Snapshot *recording_snapshot_at(Recording *recording, double ticks, const Stage **stage)
{
    const Still *last = &recording->last;
    const Still *next = &recording->next;
    const double time = fmin(fmax(ticks, 0), (double)recording->end);
    const int reel = reel_at(&recording->contents, time);
    const bool behind = time < (double)(last->stage ? last->time : next->time);
    if (recording->contents.reels.count > 0 && (behind || reel > recording->reel + 1))
        wind_to(recording, reel);
    while ((double)next->time < time && next->time < recording->end && read_on(recording))
        continue;

    const Still *shown = (double)next->time <= time || !last->stage ? next : last;
    const int64_t gap = next->time - last->time;
    *stage = recording->returned = shown->stage;
    if (shown == next || last->stage != next->stage || gap <= 0 || gap > TICK_RATE / 2 ||
        time <= (double)last->time)
        return &shown->moment;
    snapshot_interpolate(&recording->spare, &last->moment, &next->moment,
                         (float)((time - (double)last->time) / (double)gap));
    return &recording->spare;
}
