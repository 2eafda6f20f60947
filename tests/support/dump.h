/* support/dump.h: every decoded field of a recording as text, to compare with a stored copy. */
#ifndef EELTANK_SUPPORT_DUMP_H
#define EELTANK_SUPPORT_DUMP_H
#include "format/recording/reader.h"

/* One line for each struct member, under the member's name: how many values it took over all
 * stages and ticks, their CRC-32, and the first few that differ. Enums and traits appear by name,
 * so the text depends on neither the order of columns nor the numbering. The caller frees it. */
char *dump_recording(Recording *recording);
#endif
