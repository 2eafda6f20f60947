/* Passes rows to ISA-L or zlib in strips, which stay in the processor's cache. */
#include "format/deflate.h"

#ifdef HAVE_ISAL
#include <isa-l/igzip_lib.h>
#else
#include <zlib.h>
#endif

#include "base/maths.h"

#ifdef HAVE_ISAL
/* ISA-L copies its window at the end of each strip, so strips are much larger than the window. */
enum { STRIP_SIZE = 1 << 18, FIRST_BLOCK_SIZE = 16 };

typedef struct {
    struct isal_zstream stream;
    CACHE_ALIGNED uint8_t level_buffer[ISAL_DEF_LVL1_DEFAULT];
} Compressor;

/* Level 0 makes files a fifth larger, and level 2 is slower and saves under 1%. */
static bool compressor_begin(Compressor *compressor)
{
    struct isal_zstream *stream = &compressor->stream;
    isal_deflate_init(stream);
    stream->level = 1;
    stream->level_buf = compressor->level_buffer;
    stream->level_buf_size = sizeof compressor->level_buffer;
    stream->gzip_flag = IGZIP_ZLIB;
    return true;
}

static bool feed(struct isal_zstream *stream, uint8_t *data, int size, Bytes *packed)
{
    stream->next_in = data;
    stream->avail_in = (uint32_t)size;
    do {
        LIST_RESERVE(*packed, packed->count + STRIP_SIZE);
        stream->next_out = packed->items + packed->count;
        stream->avail_out = (uint32_t)(packed->capacity - packed->count);
        if (isal_deflate(stream) != COMP_OK)
            return false;
        packed->count = (int)stream->total_out;
    } while (stream->avail_out == 0 && stream->internal_state.state != ZSTATE_END);
    return stream->avail_in == 0;
}

static bool compressor_add(Compressor *compressor, uint8_t *data, int size, bool last,
                           Bytes *packed)
{
    struct isal_zstream *stream = &compressor->stream;
    /* When its assembly code begins a stream, ISA-L 2.30 lets the stream's address into one hash,
     * so that now and then the same rows give other bytes. A first block that is too short for
     * that code avoids this. */
    if (stream->total_in == 0 && size > FIRST_BLOCK_SIZE) {
        stream->flush = SYNC_FLUSH;
        if (!feed(stream, data, FIRST_BLOCK_SIZE, packed))
            return false;
        data += FIRST_BLOCK_SIZE;
        size -= FIRST_BLOCK_SIZE;
    }
    stream->flush = NO_FLUSH;
    stream->end_of_stream = last;
    return feed(stream, data, size, packed);
}

static void compressor_end(Compressor *compressor)
{
    (void)compressor;
}
#else
/* A strip fits zlib's window, which then never has to slide. */
enum { STRIP_SIZE = 64000 };

typedef z_stream Compressor;

/* On filtered rows, the run-length strategy is zlib's fastest. */
static bool compressor_begin(Compressor *stream)
{
    return deflateInit2(stream, 1, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL, Z_RLE) == Z_OK;
}

static bool compressor_add(Compressor *stream, uint8_t *data, int size, bool last, Bytes *packed)
{
    const int room = 2 * int_max(size, STRIP_SIZE);
    LIST_RESERVE(*packed, packed->count + room);
    stream->next_in = data;
    stream->avail_in = (uInt)size;
    stream->next_out = packed->items + packed->count;
    stream->avail_out = (uInt)room;
    const int result = deflate(stream, last ? Z_FINISH : Z_FULL_FLUSH);
    packed->count = (int)stream->total_out;
    return result == (last ? Z_STREAM_END : Z_OK);
}

static void compressor_end(Compressor *stream)
{
    deflateEnd(stream);
}
#endif

bool deflate_rows(const DeflateRows *rows, Bytes *packed)
{
    const int rows_in_strip = int_max(STRIP_SIZE / rows->size, 1);
    uint8_t *strip = memory_resize(NULL, rows_in_strip, (size_t)rows->size);
    Compressor *compressor = memory_aligned(1, sizeof *compressor);
    bool ok = compressor_begin(compressor);
    packed->count = 0;
    for (int y = 0; ok && y < rows->count;) {
        int size = 0;
        for (const int end = int_min(y + rows_in_strip, rows->count); y < end; size += rows->size)
            rows->write(rows->context, y++, strip + size);
        ok = compressor_add(compressor, strip, size, y == rows->count, packed);
    }
    compressor_end(compressor);
    free(compressor);
    free(strip);
    return ok;
}
