/* format/deflate.h: fast compression of an image's rows into a zlib stream.
 *
 * The work is done by ISA-L where the build found it (HAVE_ISAL), and by zlib elsewhere. The two
 * give different bytes, which inflate to the same rows. */
#ifndef EELTANK_FORMAT_DEFLATE_H
#define EELTANK_FORMAT_DEFLATE_H
#include <stdbool.h>

#include "base/bytes.h"

/* `write` stores the `size` bytes of row `y` at `to`. There is at least one row. */
typedef struct {
    int count, size;
    void (*write)(const void *context, int y, uint8_t *to);
    const void *context;
} DeflateRows;

/* Replaces the contents of `packed`. It fails only if the library runs out of memory. */
bool deflate_rows(const DeflateRows *rows, Bytes *packed);
#endif
