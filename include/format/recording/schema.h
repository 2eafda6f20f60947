/* format/recording/schema.h: what of a Snapshot and of a Stage is recorded and sent, and in which
 * tables.
 *
 * Whatever comes back has been checked, so that it is safe to draw whoever wrote it. */
#ifndef EELTANK_FORMAT_RECORDING_SCHEMA_H
#define EELTANK_FORMAT_RECORDING_SCHEMA_H
#include "format/recording/serialize.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define STAGE_TAG "STAG"

/* Returns the version of the format that the tables need. */
int schema_write_snapshot(Tables *tables, const Snapshot *moment, int place_steps);
bool schema_read_snapshot(Tables *tables, const Stage *stage, int place_steps, Snapshot *moment);

/* Appends a chunk. Its payload begins with `number`, by which reels refer to it. Returns the
 * version of the format that it needs. */
int schema_pack_stage(Bytes *chunk, int number, const Stage *stage);
/* Takes the rest of that payload. NULL if it is not sound, or inflates to more than `limit` bytes.
 */
Stage *schema_unpack_stage(ByteReader payload, int limit);

/* For cargo_stage.c: the models of a stage's scene, which come after all its other tables. */
void schema_serialize_models(Serializer *ferry, Scene *scene);
#endif
