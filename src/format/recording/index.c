#include "format/recording/index.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/recording/schema.h"
#include "format/recording/writer.h"

enum { WINDOW = 1 << 16, MOST_MISHAPS = 1000 };

/* Into its room. */
static bool fetch(Contents *contents, int64_t offset, int size)
{
    if (offset + size > contents->size)
        return false;
    LIST_RESIZE(contents->room, size);
    return pread(contents->descriptor, contents->room.items, (size_t)size, (off_t)offset) == size;
}

static bool fetch_chunk(Contents *contents, const Entry *entry, Chunk *chunk)
{
    return entry->size > 0 && fetch(contents, entry->offset, entry->size) &&
           chunk_open(chunk, contents->room.items, entry->size);
}

ByteReader recording_index_payload(Contents *contents, const Entry *entry)
{
    Chunk chunk;
    return fetch_chunk(contents, entry, &chunk) ? chunk.payload : (ByteReader){.failed = true};
}

static int by_number(const void *number, const void *entry)
{
    return *(const int *)number - ((const Entry *)entry)->label.stage;
}

int recording_index_find_stage(const Contents *contents, int number)
{
    const Entry *stages = contents->stages.items;
    const Entry *found =
        stages ? bsearch(&number, stages, (size_t)contents->stages.count, sizeof *stages, by_number)
               : NULL;
    return found ? (int)(found - stages) : NOT_FOUND;
}

/* Or a few bytes could claim to last for years. What was passed over may have been reels, each of
 * which takes more bytes than half its ticks. */
static bool is_timely(const Contents *contents, const Entry *reel)
{
    const int count = contents->reels.count;
    const Entry before =
        count > 0 ? contents->reels.items[count - 1] : (Entry){.label.last_time = -1};
    const int64_t passed_over = reel->offset - before.offset - before.size;
    return reel->label.first_time > before.label.last_time &&
           reel->label.first_time - before.label.last_time <= MAX_SNAPSHOT_GAP + 2 * passed_over &&
           reel->label.last_time - reel->label.first_time <= MAX_SNAPSHOT_GAP + TICK_RATE;
}

/* A chunk of an unknown kind is passed over, and is no fault. */
static bool enter(Contents *contents, Entry entry, Chunk *chunk)
{
    if (chunk_is(chunk, STAGE_TAG)) {
        const int count = contents->stages.count;
        const int last = count > 0 ? contents->stages.items[count - 1].label.stage : -1;
        entry.label.stage = unpack_int(&chunk->payload, last + 1, INT32_MAX - 1);
        if (!chunk->payload.failed)
            LIST_APPEND(contents->stages, entry);
    } else if (chunk_is(chunk, SNAPSHOT_BLOCK_TAG)) {
        if (!block_read_header(&chunk->payload, &entry.label) || entry.label.continues_previous ||
            recording_index_find_stage(contents, entry.label.stage) == NOT_FOUND ||
            !is_timely(contents, &entry))
            return false;
        LIST_APPEND(contents->reels, entry);
    }
    return !chunk->payload.failed;
}

/* Where the next thing is that looks like a stage or a reel; or else the end. */
static int64_t next_tag(Contents *contents, int64_t from)
{
    for (; from + TAG_SIZE <= contents->size; from += WINDOW - TAG_SIZE) {
        const int size = contents->size - from < WINDOW ? (int)(contents->size - from) : WINDOW;
        if (!fetch(contents, from, size))
            break;
        for (int i = 0; i + TAG_SIZE <= size; i++)
            if (memcmp(contents->room.items + i, SNAPSHOT_BLOCK_TAG, TAG_SIZE) == 0 ||
                memcmp(contents->room.items + i, STAGE_TAG, TAG_SIZE) == 0)
                return from + i;
    }
    return contents->size;
}

static void list_chunks(Contents *contents, const char *path)
{
    int64_t offset = STREAM_HEADER_SIZE;
    for (int mishaps = 0; offset < contents->size && mishaps < MOST_MISHAPS;) {
        const bool headed = fetch(contents, offset, CHUNK_HEADER_SIZE);
        const Entry entry = {offset,
                             headed ? chunk_size(contents->room.items, MAX_RECORDED_CHUNK)
                                    : CHUNK_HEADER_SIZE,
                             {0}};
        Chunk chunk;
        if (fetch_chunk(contents, &entry, &chunk) && enter(contents, entry, &chunk)) {
            offset += entry.size;
            continue;
        }
        offset = next_tag(contents, offset + 1);
        const bool cut = offset == contents->size && entry.offset + entry.size > contents->size;
        if (mishaps++ == 0)
            error_at(&contents->warning, (SourceLocation){path, 0}, "is %s at byte %" PRId64,
                     cut ? "cut off" : "damaged", entry.offset);
    }
}

bool recording_index_read(Contents *contents, const char *path, Error *error)
{
    const SourceLocation place = {path, 0};
    struct stat status;
    *contents = (Contents){.descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    if (contents->descriptor < 0 || fstat(contents->descriptor, &status) != 0)
        return error_from_errno(error, path, "read");
    if (!S_ISREG(status.st_mode))
        return error_at(error, place, "is not a plain file, as a recording must be");
    contents->size = status.st_size;
    const uint32_t version = fetch(contents, 0, STREAM_HEADER_SIZE)
                                 ? stream_header_read(contents->room.items, RECORDING_MAGIC)
                                 : 0;
    if (version == 0)
        return error_at(error, place, "is not a recording");
    if (version > FORMAT_VERSION)
        return error_at(error, place,
                        "is a recording of version %" PRIu32
                        ", and this eeltank reads only up to %d",
                        version, FORMAT_VERSION);
    contents->version = (int)version;
    list_chunks(contents, path);
    return true;
}

void recording_index_release(Contents *contents)
{
    if (contents->descriptor >= 0)
        close(contents->descriptor);
    free(contents->stages.items);
    free(contents->reels.items);
    free(contents->room.items);
}
