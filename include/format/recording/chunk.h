/* format/recording/chunk.h: the container format and primitive encodings that recordings and the
 * network protocol share. See eeltank-recording(5).
 *
 * A stream is a header (magic bytes and a version) followed by chunks. Each chunk has a tag, a
 * length, a CRC-32 and a payload. */
#ifndef EELTANK_FORMAT_RECORDING_CHUNK_H
#define EELTANK_FORMAT_RECORDING_CHUNK_H
#include "base/file.h"

enum { MAGIC_SIZE = 8, STREAM_HEADER_SIZE = MAGIC_SIZE + 4, TAG_SIZE = 4, CHUNK_HEADER_SIZE = 12 };

/* A bounds-checked cursor over borrowed bytes. Failure is sticky: after it, every read gives
 * zero. */
typedef struct {
    const uint8_t *at, *end;
    bool failed;
} ByteReader;

typedef struct {
    char tag[TAG_SIZE + 1];
    ByteReader payload;
} Chunk;

void stream_header_append(Bytes *bytes, const char magic[MAGIC_SIZE], uint32_t version);
/* Returns the stream's version, or 0 if the magic bytes do not match. */
uint32_t stream_header_read(const uint8_t header[STREAM_HEADER_SIZE], const char magic[MAGIC_SIZE]);

/* The bytes appended between these two calls are the payload. chunk_begin() returns the `start` for
 * chunk_end(). */
int chunk_begin(Bytes *bytes, const char *tag);
void chunk_end(Bytes *bytes, int start);
/* Returns the size of the whole chunk, header included, or -1 if the tag is invalid or the payload
 * exceeds `limit` bytes. */
int chunk_size(const uint8_t header[CHUNK_HEADER_SIZE], int limit);
/* Points `chunk` into `bytes`, whose `size` came from chunk_size(). Returns false if the checksum
 * is wrong. */
bool chunk_open(Chunk *chunk, const uint8_t *bytes, int size);
bool chunk_is(const Chunk *chunk, const char *tag);

/* Appends a zigzag varint, in which numbers near zero take the fewest bytes. */
void pack_varint(Bytes *bytes, int64_t number);
void pack_float(Bytes *bytes, float number);
void pack_text(Bytes *bytes, const char *text);
/* Appends `raw`, compressed by zlib. Nothing may follow it in the payload. */
void pack_deflated(Bytes *bytes, const Bytes *raw);

/* Each of these marks the reader as failed if the value is truncated, out of range or too long. */
int64_t unpack_varint(ByteReader *input, int64_t low, int64_t high);
int unpack_int(ByteReader *input, int low, int high);
float unpack_float(ByteReader *input, float low, float high);
void unpack_text(ByteReader *input, char *text, size_t size);
/* Inflates the rest of the input into `raw`, up to `limit` bytes, and returns a reader of the
 * result. */
ByteReader unpack_deflated(ByteReader *input, int limit, Bytes *raw);
#endif
