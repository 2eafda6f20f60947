/* format/recording/schema.h: what of a Moment and of a Stage is recorded and sent, and in which tables.
 *
 * Whatever comes back has been checked, so that it is safe to draw whoever wrote it. */
#ifndef EELTANK_FORMAT_RECORDING_SCHEMA_H
#define EELTANK_FORMAT_RECORDING_SCHEMA_H
#include "format/recording/serialize.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define STAGE_TAG "STAG"

/* Returns the version of the format that the tables need. */
int cargo_of_moment(Tables *tables, const Moment *moment, int place_steps);
bool cargo_to_moment(Tables *tables, const Stage *stage, int place_steps, Moment *moment);

/* Appends a chunk. Its payload begins with `number`, by which reels refer to it. Returns the
 * version of the format that it needs. */
int cargo_pack_stage(Bytes *chunk, int number, const Stage *stage);
/* Takes the rest of that payload. NULL if it is not sound, or inflates to more than `limit` bytes.
 */
Stage *cargo_unpack_stage(Unpacker payload, int limit);

/* For cargo_stage.c: the models of a stage's scene, which come after all its other tables. */
void cargo_ferry_models(Ferry *ferry, Scene *scene);
#endif
