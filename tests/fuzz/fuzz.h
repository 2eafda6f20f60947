/* fuzz/fuzz.h: a target for libFuzzer for each of our parsers. They run in a scratch folder. */
#ifndef EELTANK_FUZZ_FUZZ_H
#define EELTANK_FUZZ_FUZZ_H
#include "base/file.h"
#include "world/snapshot.h"
#include "world/stage.h"

/* What has been accepted must also be safe to draw and to hear. */
void fuzz_render(const Stage *stage, const Snapshot *moment);
void fuzz_save(const char *path, const Bytes *bytes);

void fuzz_recording(const Bytes *input);
void fuzz_protocol(const Bytes *input);
#endif
