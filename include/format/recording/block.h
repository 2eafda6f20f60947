/* format/recording/block.h: a block of consecutive snapshots, delta-coded and deflated into one
 * chunk. Recordings and the network protocol both use it. */
#ifndef EELTANK_FORMAT_RECORDING_BLOCK_H
#define EELTANK_FORMAT_RECORDING_BLOCK_H
#include "format/recording/delta.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define SNAPSHOT_BLOCK_TAG "REEL"

/* Positions are quantized to this many steps per world unit, so the error is at most 0.004. */
enum { FINE_POSITION_STEPS = 128 };

/* The uncompressed start of a block. Times are in ticks, on a clock that does not go back when a
 * new game begins. */
typedef struct {
    int stage; /* This is the number of the snapshots' stage, from 0. */
    int64_t first_time, last_time;
    int count;
    int position_steps; /* Positions are quantized to this many steps per world unit. */
    /* The block is delta-coded against the one before it. Otherwise it is a keyframe. */
    bool continues_previous;
} BlockHeader;

/* A writer is ready once it is zeroed and `header.position_steps` is set. */
typedef struct {
    BlockHeader header;
    DeltaStream stream;
    Bytes raw;
    int version; /* This is the format version that the snapshots so far need. */
} BlockWriter;

/* Adds a snapshot. All those in a block must be of one stage, and their times must differ by as
 * much as their ticks do. */
void block_writer_add(BlockWriter *writer, int stage, int64_t time, const Snapshot *snapshot);
/* Appends the block to `chunk`, unless it is empty. The next block continues from this one. */
void block_writer_flush(BlockWriter *writer, Bytes *chunk);
/* Makes the next block a keyframe. It must be called straight after a flush. */
void block_writer_force_keyframe(BlockWriter *writer);
void block_writer_release(BlockWriter *writer);

/* A zeroed reader is ready. */
typedef struct {
    BlockHeader header;
    int remaining;       /* This many snapshots of the block are unread. */
    int64_t time_offset; /* This is a snapshot's time minus its game tick. */
    DeltaStream stream;
    Bytes raw;
    ByteReader input;
} BlockReader;

/* Each of these three functions returns false for an invalid block. */
bool block_read_header(ByteReader *payload, BlockHeader *header);
/* Starts reading a block, unless it inflates to more than `limit` bytes. */
bool block_reader_open(BlockReader *reader, ByteReader payload, int limit);
/* Decodes the next of the `remaining` snapshots. The result is safe to draw on that stage, or empty
 * on failure. */
bool block_reader_next(BlockReader *reader, const Stage *stage, Snapshot *snapshot, int64_t *time);
void block_reader_release(BlockReader *reader);
#endif
