/* format/trace.h: the simulation as JSON Lines. See eeltank-trace(5). */
#ifndef EELTANK_FORMAT_TRACE_H
#define EELTANK_FORMAT_TRACE_H
#include <stdio.h>

#include "world/snapshot.h"
#include "world/stage.h"

/* Each function writes one line of JSON. The caller checks ferror(out). */
void trace_stage(FILE *out, const Stage *stage);
void trace_snapshot(FILE *out, const Stage *stage, const Snapshot *snapshot);
#endif
