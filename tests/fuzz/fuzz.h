/* fuzz/fuzz.h: what the libFuzzer targets share. There is one target for each parser, and they run
 * in a scratch folder. */
#ifndef EELTANK_FUZZ_FUZZ_H
#define EELTANK_FUZZ_FUZZ_H
#include "base/file.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* Draws a snapshot, because whatever a parser accepts must also be safe to draw. */
void fuzz_render(const Stage *stage, const Snapshot *snapshot);
void fuzz_save(const char *path, const Bytes *bytes);

void fuzz_recording(const Bytes *input);
void fuzz_protocol(const Bytes *input);
#endif
