/* format/recording/block.h: a run of Moments as one chunk, for a recording or the wire. */
#ifndef EELTANK_FORMAT_RECORDING_BLOCK_H
#define EELTANK_FORMAT_RECORDING_BLOCK_H
#include "format/recording/delta.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define SNAPSHOT_BLOCK_TAG "REEL"

enum { FINE_POSITION_STEPS = 128 }; /* to the unit: a place is then out by no more than 0.004 */

/* Times are in ticks, on a clock that does not go back when a new game begins. */
typedef struct {
    int stage; /* which it belongs to, counting from 0 */
    int64_t first_time, last_time;
    int count;
    int position_steps;      /* to which places are rounded */
    bool continues_previous; /* it can be read only after the reel before it; otherwise it is a
                                keyframe */
} BlockHeader;

/* Zeroed but for its label's steps, it is ready. */
typedef struct {
    BlockHeader header;
    DeltaStream stream;
    Bytes raw;
    int version; /* of the format, that all the moments so far need */
} BlockWriter;

/* All the moments of a reel are of one stage, and their times differ as their ticks do. */
void block_writer_add(BlockWriter *writer, int stage, int64_t time, const Snapshot *moment);
/* Appends what has been added, if anything has. The next reel follows on from this one. */
void block_writer_flush(BlockWriter *writer, Bytes *chunk);
/* After a cut: makes the next a keyframe instead. */
void block_writer_force_keyframe(BlockWriter *writer);
void block_writer_release(BlockWriter *writer);

/* Zeroed, it is ready. */
typedef struct {
    BlockHeader header;
    int remaining;       /* moments that are yet to be read */
    int64_t time_offset; /* of their ticks, that their times are */
    DeltaStream stream;
    Bytes raw;
    ByteReader input;
} BlockReader;

/* Each of these fails for what is not a sound reel. */
bool block_read_header(ByteReader *payload, BlockHeader *label);
/* It refuses one that inflates to more than `limit` bytes. */
bool block_reader_open(BlockReader *reader, ByteReader payload, int limit);
/* While any are left. The moment is fit to be drawn on that stage; on failure it is empty. */
bool block_reader_next(BlockReader *reader, const Stage *stage, Snapshot *moment, int64_t *time);
void block_reader_release(BlockReader *reader);
#endif
