/* format/recording/chunk.h: the bytes of recordings and of the wire. See eeltank-recording(5).
 *
 * Either is a greeting and then chunks, each with a tag, a length and a checksum. */
#ifndef EELTANK_FORMAT_RECORDING_CHUNK_H
#define EELTANK_FORMAT_RECORDING_CHUNK_H
#include "base/file.h"

enum { MAGIC_SIZE = 8, STREAM_HEADER_SIZE = MAGIC_SIZE + 4, TAG_SIZE = 4, CHUNK_HEADER_SIZE = 12 };

/* Bytes that are being read. Once it has failed, all that it gives is zero. */
typedef struct {
    const uint8_t *at, *end;
    bool failed;
} ByteReader;

typedef struct {
    char tag[TAG_SIZE + 1];
    ByteReader payload;
} Chunk;

void stream_header_append(Bytes *bytes, const char magic[MAGIC_SIZE], uint32_t version);
/* The version, or 0 if that is not the magic. */
uint32_t stream_header_read(const uint8_t greeting[STREAM_HEADER_SIZE],
                            const char magic[MAGIC_SIZE]);

/* What is appended between the two is the payload. The first gives the `start` for the second. */
int chunk_begin(Bytes *bytes, const char *tag);
void chunk_end(Bytes *bytes, int start);
/* Of the whole chunk that begins so, or -1 if none does that has at most `limit` bytes of payload.
 */
int chunk_size(const uint8_t head[CHUNK_HEADER_SIZE], int limit);
/* Takes a chunk of the size that chunk_size() gave, and fails if its checksum is wrong. */
bool chunk_open(Chunk *chunk, const uint8_t *bytes, int size);
bool chunk_is(const Chunk *chunk, const char *tag);

/* In as few bytes as its size allows. */
void pack_varint(Bytes *bytes, int64_t number);
void pack_float(Bytes *bytes, float number);
void pack_text(Bytes *bytes, const char *text);
/* It must come last in its payload. */
void pack_deflated(Bytes *bytes, const Bytes *raw);

/* Each fails the unpacker for what is cut short, or out of range, or does not fit. */
int64_t unpack_varint(ByteReader *unpacker, int64_t low, int64_t high);
int unpack_int(ByteReader *unpacker, int low, int high);
float unpack_float(ByteReader *unpacker, float low, float high);
void unpack_text(ByteReader *unpacker, char *text, size_t size);
/* Replaces what `raw` held, and gives an unpacker of that. */
ByteReader unpack_deflated(ByteReader *unpacker, int limit, Bytes *raw);
#endif
