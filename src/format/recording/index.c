/* Scans the chunks of a recording, and resynchronizes after damage. */
#include "format/recording/index.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/recording/schema.h"
#include "format/recording/writer.h"

enum { SCAN_WINDOW = 1 << 16, MAX_DAMAGED_CHUNKS = 1000 };

/* Reads part of the file into the scratch buffer. */
static bool fetch(RecordingIndex *index, int64_t offset, int size)
{
    if (offset + size > index->size)
        return false;
    LIST_RESIZE(index->scratch, size);
    return pread(index->descriptor, index->scratch.items, (size_t)size, (off_t)offset) == size;
}

static bool fetch_chunk(RecordingIndex *index, const IndexEntry *entry, Chunk *chunk)
{
    return entry->size > 0 && fetch(index, entry->offset, entry->size) &&
           chunk_open(chunk, index->scratch.items, entry->size);
}

ByteReader recording_index_payload(RecordingIndex *index, const IndexEntry *entry)
{
    Chunk chunk;
    return fetch_chunk(index, entry, &chunk) ? chunk.payload : (ByteReader){.failed = true};
}

static int compare_stage_number(const void *number, const void *entry)
{
    return *(const int *)number - ((const IndexEntry *)entry)->header.stage;
}

int recording_index_find_stage(const RecordingIndex *index, int number)
{
    const IndexEntry *stages = index->stages.items;
    const IndexEntry *found = stages ? bsearch(&number, stages, (size_t)index->stages.count,
                                               sizeof *stages, compare_stage_number)
                                     : NULL;
    return found ? (int)(found - stages) : NOT_FOUND;
}

/* Checks that a block's times follow from the previous block's; otherwise a few bytes could claim
 * to last for years. Skipped bytes may have been blocks, and a block lasts less than two ticks for
 * each of its bytes. */
static bool has_plausible_times(const RecordingIndex *index, const IndexEntry *block)
{
    const int count = index->blocks.count;
    const IndexEntry before =
        count > 0 ? index->blocks.items[count - 1] : (IndexEntry){.header.last_time = -1};
    const int64_t skipped = block->offset - before.offset - before.size;
    return block->header.first_time > before.header.last_time &&
           block->header.first_time - before.header.last_time <= MAX_SNAPSHOT_GAP + 2 * skipped &&
           block->header.last_time - block->header.first_time <= MAX_SNAPSHOT_GAP + TICK_RATE;
}

/* Adds a chunk to the index, and returns false if it is invalid. A chunk with an unknown tag is
 * skipped, and is not an error. */
static bool add_entry(RecordingIndex *index, IndexEntry entry, Chunk *chunk)
{
    if (chunk_is(chunk, STAGE_TAG)) {
        const int count = index->stages.count;
        const int last = count > 0 ? index->stages.items[count - 1].header.stage : -1;
        entry.header.stage = unpack_int(&chunk->payload, last + 1, INT32_MAX - 1);
        if (!chunk->payload.failed)
            LIST_APPEND(index->stages, entry);
    } else if (chunk_is(chunk, SNAPSHOT_BLOCK_TAG)) {
        if (!block_read_header(&chunk->payload, &entry.header) || entry.header.continues_previous ||
            recording_index_find_stage(index, entry.header.stage) == NOT_FOUND ||
            !has_plausible_times(index, &entry))
            return false;
        LIST_APPEND(index->blocks, entry);
    }
    return !chunk->payload.failed;
}

/* Returns the offset of the next stage or block tag, or the size of the file if there is none. */
static int64_t next_tag(RecordingIndex *index, int64_t from)
{
    for (; from + TAG_SIZE <= index->size; from += SCAN_WINDOW - TAG_SIZE) {
        const int size = index->size - from < SCAN_WINDOW ? (int)(index->size - from) : SCAN_WINDOW;
        if (!fetch(index, from, size))
            break;
        for (int i = 0; i + TAG_SIZE <= size; i++)
            if (memcmp(index->scratch.items + i, SNAPSHOT_BLOCK_TAG, TAG_SIZE) == 0 ||
                memcmp(index->scratch.items + i, STAGE_TAG, TAG_SIZE) == 0)
                return from + i;
    }
    return index->size;
}

static void scan_chunks(RecordingIndex *index, const char *path)
{
    int64_t offset = STREAM_HEADER_SIZE;
    for (int damaged = 0; offset < index->size && damaged < MAX_DAMAGED_CHUNKS;) {
        const bool has_header = fetch(index, offset, CHUNK_HEADER_SIZE);
        const IndexEntry entry = {offset,
                                  has_header ? chunk_size(index->scratch.items, MAX_RECORDED_CHUNK)
                                             : CHUNK_HEADER_SIZE,
                                  {0}};
        Chunk chunk;
        if (fetch_chunk(index, &entry, &chunk) && add_entry(index, entry, &chunk)) {
            offset += entry.size;
            continue;
        }
        offset = next_tag(index, offset + 1);
        const bool truncated = offset == index->size && entry.offset + entry.size > index->size;
        if (damaged++ == 0)
            error_at(&index->warning, (SourceLocation){path, 0}, "is %s at byte %" PRId64,
                     truncated ? "cut off" : "damaged", entry.offset);
    }
}

bool recording_index_read(RecordingIndex *index, const char *path, Error *error)
{
    const SourceLocation location = {path, 0};
    struct stat status;
    *index = (RecordingIndex){.descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    if (index->descriptor < 0 || fstat(index->descriptor, &status) != 0)
        return error_from_errno(error, path, "read");
    if (!S_ISREG(status.st_mode))
        return error_at(error, location, "is not a plain file, as a recording must be");
    index->size = status.st_size;
    const uint32_t version = fetch(index, 0, STREAM_HEADER_SIZE)
                                 ? stream_header_read(index->scratch.items, RECORDING_MAGIC)
                                 : 0;
    if (version == 0)
        return error_at(error, location, "is not a recording");
    if (version > FORMAT_VERSION)
        return error_at(error, location,
                        "is a recording of version %" PRIu32
                        ", and this eeltank reads only up to %d",
                        version, FORMAT_VERSION);
    index->version = (int)version;
    scan_chunks(index, path);
    return true;
}

void recording_index_release(RecordingIndex *index)
{
    if (index->descriptor >= 0)
        close(index->descriptor);
    free(index->stages.items);
    free(index->blocks.items);
    free(index->scratch.items);
}
