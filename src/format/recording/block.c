#include "format/recording/block.h"

#include "format/recording/schema.h"

void reel_add(ReelWriter *writer, int stage, int64_t time, const Moment *moment)
{
    ReelLabel *label = &writer->label;
    if (label->count++ == 0)
        label->first = time;
    label->last = time;
    label->stage = stage;
    table_stream_advance(&writer->stream);
    const int version = cargo_of_moment(&writer->stream.now, moment, label->steps);
    writer->version = int_max(writer->version, version);
    table_stream_pack(&writer->stream, &writer->raw);
}

void reel_cut(ReelWriter *writer, Bytes *chunk)
{
    ReelLabel *label = &writer->label;
    if (label->count == 0)
        return;
    const int64_t numbers[] = {label->stage, label->first, label->last - label->first,
                               label->count, label->steps, label->follows};
    const int start = chunk_begin(chunk, REEL_TAG);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        pack_number(chunk, numbers[i]);
    pack_deflated(chunk, &writer->raw);
    chunk_end(chunk, start);
    label->count = writer->raw.count = 0;
    label->follows = true;
}

void reel_start_afresh(ReelWriter *writer)
{
    writer->label.follows = false;
    table_stream_forget(&writer->stream);
}

void reel_writer_release(ReelWriter *writer)
{
    table_stream_release(&writer->stream);
    free(writer->raw.items);
}

bool reel_read_label(Unpacker *payload, ReelLabel *label)
{
    label->stage = unpack_int(payload, 0, INT32_MAX);
    label->first = unpack_number(payload, 0, (int64_t)1 << 40);
    label->last = label->first + unpack_number(payload, 0, INT32_MAX);
    label->count = unpack_int(payload, 1, 10 * TICK_RATE);
    label->steps = unpack_int(payload, 1, 65536);
    label->follows = unpack_int(payload, 0, 1);
    return !payload->failed;
}

bool reel_open(ReelReader *reader, Unpacker payload, int limit)
{
    const bool in_step = reader->label.count > 0 && reader->left == 0 && !reader->unpacker.failed;
    reader->left = 0;
    reader->unpacker.failed = true;
    if (!reel_read_label(&payload, &reader->label) || (reader->label.follows && !in_step))
        return false;
    if (!reader->label.follows)
        table_stream_forget(&reader->stream);
    reader->unpacker = unpack_deflated(&payload, limit, &reader->raw);
    reader->left = reader->unpacker.failed ? 0 : reader->label.count;
    return !reader->unpacker.failed;
}

bool reel_next(ReelReader *reader, const Stage *stage, Moment *moment, int64_t *time)
{
    const ReelLabel *label = &reader->label;
    bool sound = reader->left > 0 && table_stream_unpack(&reader->stream, &reader->unpacker) &&
                 cargo_to_moment(&reader->stream.now, stage, label->steps, moment);
    if (reader->left == label->count)
        reader->ahead = label->first - moment->tick;
    *time = moment->tick + reader->ahead;
    sound &= *time >= label->first && *time <= label->last;
    reader->left = sound ? reader->left - 1 : 0;
    reader->unpacker.failed = !sound;
    if (!sound)
        moment_clear(moment);
    return sound;
}

void reel_reader_release(ReelReader *reader)
{
    table_stream_release(&reader->stream);
    free(reader->raw.items);
}
