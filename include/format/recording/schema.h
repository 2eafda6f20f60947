/* format/recording/schema.h: which members of a Snapshot and a Stage are recorded and sent, and in
 * which tables.
 *
 * Everything that is read is validated, so it is safe to draw whoever wrote it. */
#ifndef EELTANK_FORMAT_RECORDING_SCHEMA_H
#define EELTANK_FORMAT_RECORDING_SCHEMA_H
#include "format/recording/serialize.h"
#include "world/snapshot.h"
#include "world/stage.h"

#define STAGE_TAG "STAG"

/* Adds the snapshot's tables to the set, with positions quantized to `position_steps` per world
 * unit. Returns the format version that they need. */
int schema_write_snapshot(TableSet *tables, const Snapshot *snapshot, int position_steps);
/* Fills in a snapshot from the tables. Returns false if they are invalid for that stage. */
bool schema_read_snapshot(TableSet *tables, const Stage *stage, int position_steps,
                          Snapshot *snapshot);

/* Appends a stage chunk. Its payload begins with `number`, by which blocks refer to it. Returns the
 * format version that it needs. */
int schema_pack_stage(Bytes *chunk, int number, const Stage *stage);
/* Decodes the payload after that number. Returns NULL if it is invalid or inflates to more than
 * `limit` bytes. The caller destroys the stage. */
Stage *schema_unpack_stage(ByteReader payload, int limit);

/* Serializes the models of a stage's scene, whose tables follow all the others. Only schema_stage.c
 * calls it. */
void schema_serialize_models(Serializer *serializer, Stage *stage);
#endif
