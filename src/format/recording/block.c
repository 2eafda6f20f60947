/* Encodes and decodes blocks of snapshots. */
#include "format/recording/block.h"

#include "format/recording/schema.h"

void block_writer_add(BlockWriter *writer, int stage, int64_t time, const Snapshot *snapshot)
{
    BlockHeader *header = &writer->header;
    if (header->count++ == 0)
        header->first_time = time;
    header->last_time = time;
    header->stage = stage;
    delta_stream_advance(&writer->stream);
    const int version =
        schema_write_snapshot(&writer->stream.current, snapshot, header->position_steps);
    writer->version = int_max(writer->version, version);
    delta_stream_pack(&writer->stream, &writer->raw);
}

void block_writer_flush(BlockWriter *writer, Bytes *chunk)
{
    BlockHeader *header = &writer->header;
    if (header->count == 0)
        return;
    const int64_t numbers[] = {
        header->stage, header->first_time,     header->last_time - header->first_time,
        header->count, header->position_steps, header->continues_previous};
    const int start = chunk_begin(chunk, SNAPSHOT_BLOCK_TAG);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        pack_varint(chunk, numbers[i]);
    pack_deflated(chunk, &writer->raw);
    chunk_end(chunk, start);
    header->count = writer->raw.count = 0;
    header->continues_previous = true;
}

void block_writer_force_keyframe(BlockWriter *writer)
{
    writer->header.continues_previous = false;
    delta_stream_reset(&writer->stream);
}

void block_writer_release(BlockWriter *writer)
{
    delta_stream_release(&writer->stream);
    free(writer->raw.items);
}

bool block_read_header(ByteReader *payload, BlockHeader *header)
{
    header->stage = unpack_int(payload, 0, INT32_MAX);
    header->first_time = unpack_varint(payload, 0, (int64_t)1 << 40);
    header->last_time = header->first_time + unpack_varint(payload, 0, INT32_MAX);
    header->count = unpack_int(payload, 1, 10 * TICK_RATE);
    header->position_steps = unpack_int(payload, 1, 65536);
    header->continues_previous = unpack_int(payload, 0, 1);
    return !payload->failed;
}

bool block_reader_open(BlockReader *reader, ByteReader payload, int limit)
{
    const bool finished_previous =
        reader->header.count > 0 && reader->remaining == 0 && !reader->input.failed;
    reader->remaining = 0;
    reader->input.failed = true;
    if (!block_read_header(&payload, &reader->header) ||
        (reader->header.continues_previous && !finished_previous))
        return false;
    if (!reader->header.continues_previous)
        delta_stream_reset(&reader->stream);
    reader->input = unpack_deflated(&payload, limit, &reader->raw);
    reader->remaining = reader->input.failed ? 0 : reader->header.count;
    return !reader->input.failed;
}

bool block_reader_next(BlockReader *reader, const Stage *stage, Snapshot *snapshot, int64_t *time)
{
    const BlockHeader *header = &reader->header;
    bool valid =
        reader->remaining > 0 && delta_stream_unpack(&reader->stream, &reader->input) &&
        schema_read_snapshot(&reader->stream.current, stage, header->position_steps, snapshot);
    if (reader->remaining == header->count)
        reader->time_offset = header->first_time - snapshot->tick;
    *time = snapshot->tick + reader->time_offset;
    valid &= *time >= header->first_time && *time <= header->last_time;
    reader->remaining = valid ? reader->remaining - 1 : 0;
    reader->input.failed = !valid;
    if (!valid)
        snapshot_clear(snapshot);
    return valid;
}

void block_reader_release(BlockReader *reader)
{
    delta_stream_release(&reader->stream);
    free(reader->raw.items);
}
