/* format/recording/block.h: a run of Moments as one chunk, for a recording or the wire. */
#ifndef EELTANK_FORMAT_RECORDING_BLOCK_H
#define EELTANK_FORMAT_RECORDING_BLOCK_H
#include "format/recording/delta.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define REEL_TAG "REEL"

enum { FINE_STEPS = 128 }; /* to the unit: a place is then out by no more than 0.004 */

/* Times are in ticks, on a clock that does not go back when a new game begins. */
typedef struct {
    int stage; /* which it belongs to, counting from 0 */
    int64_t first, last;
    int count;
    int steps;    /* to which places are rounded */
    bool follows; /* it can be read only after the reel before it; otherwise it is a keyframe */
} ReelLabel;

/* Zeroed but for its label's steps, it is ready. */
typedef struct {
    ReelLabel label;
    TableStream stream;
    Bytes raw;
    int version; /* of the format, that all the moments so far need */
} ReelWriter;

/* All the moments of a reel are of one stage, and their times differ as their ticks do. */
void reel_add(ReelWriter *writer, int stage, int64_t time, const Moment *moment);
/* Appends what has been added, if anything has. The next reel follows on from this one. */
void reel_cut(ReelWriter *writer, Bytes *chunk);
/* After a cut: makes the next a keyframe instead. */
void reel_start_afresh(ReelWriter *writer);
void reel_writer_release(ReelWriter *writer);

/* Zeroed, it is ready. */
typedef struct {
    ReelLabel label;
    int left;      /* moments that are yet to be read */
    int64_t ahead; /* of their ticks, that their times are */
    TableStream stream;
    Bytes raw;
    Unpacker unpacker;
} ReelReader;

/* Each of these fails for what is not a sound reel. */
bool reel_read_label(Unpacker *payload, ReelLabel *label);
/* It refuses one that inflates to more than `limit` bytes. */
bool reel_open(ReelReader *reader, Unpacker payload, int limit);
/* While any are left. The moment is fit to be drawn on that stage; on failure it is empty. */
bool reel_next(ReelReader *reader, const Stage *stage, Moment *moment, int64_t *time);
void reel_reader_release(ReelReader *reader);
#endif
