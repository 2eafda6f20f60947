/* Chunk framing with CRC-32, zigzag varints, and zlib compression. */
#include "format/recording/chunk.h"

#include <string.h>
#include <zlib.h>

enum { MAX_DEFLATE_RATIO = 1032 }; /* Deflate cannot compress by a higher ratio. */

static void put_u32(uint8_t *at, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        at[i] = (uint8_t)(word >> 8 * i);
}

static uint32_t get_u32(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

void stream_header_append(Bytes *bytes, const char magic[MAGIC_SIZE], uint32_t version)
{
    uint8_t header[STREAM_HEADER_SIZE];
    memcpy(header, magic, MAGIC_SIZE);
    put_u32(header + MAGIC_SIZE, version);
    bytes_append(bytes, header, sizeof header);
}

uint32_t stream_header_read(const uint8_t header[STREAM_HEADER_SIZE], const char magic[MAGIC_SIZE])
{
    return memcmp(header, magic, MAGIC_SIZE) == 0 ? get_u32(header + MAGIC_SIZE) : 0;
}

static uint32_t checksum_of(const uint8_t *chunk, int size)
{
    return (uint32_t)crc32(crc32(0, chunk, TAG_SIZE), chunk + CHUNK_HEADER_SIZE,
                           (uInt)(size - CHUNK_HEADER_SIZE));
}

int chunk_begin(Bytes *bytes, const char *tag)
{
    uint8_t header[CHUNK_HEADER_SIZE] = {0};
    memcpy(header, tag, TAG_SIZE);
    bytes_append(bytes, header, sizeof header);
    return bytes->count - CHUNK_HEADER_SIZE;
}

void chunk_end(Bytes *bytes, int start)
{
    uint8_t *chunk = bytes->items + start;
    put_u32(chunk + TAG_SIZE, (uint32_t)(bytes->count - start - CHUNK_HEADER_SIZE));
    put_u32(chunk + TAG_SIZE + 4, checksum_of(chunk, bytes->count - start));
}

int chunk_size(const uint8_t header[CHUNK_HEADER_SIZE], int limit)
{
    for (int i = 0; i < TAG_SIZE; i++)
        if (header[i] < 'A' || header[i] > 'Z')
            return -1;
    const uint32_t length = get_u32(header + TAG_SIZE);
    return length <= (uint32_t)limit ? CHUNK_HEADER_SIZE + (int)length : -1;
}

bool chunk_open(Chunk *chunk, const uint8_t *bytes, int size)
{
    *chunk = (Chunk){.payload = {bytes + CHUNK_HEADER_SIZE, bytes + size, false}};
    memcpy(chunk->tag, bytes, TAG_SIZE);
    return get_u32(bytes + TAG_SIZE + 4) == checksum_of(bytes, size);
}

bool chunk_is(const Chunk *chunk, const char *tag)
{
    return strcmp(chunk->tag, tag) == 0;
}

/* Zigzag encoding maps 0, -1, 1, -2 to 0, 1, 2, 3. The result is written as LEB128: seven bits to a
 * byte, lowest first. */
void pack_varint(Bytes *bytes, int64_t number)
{
    uint64_t bits = number < 0 ? ~(uint64_t)number << 1 | 1 : (uint64_t)number << 1;
    for (; bits >= 0x80; bits >>= 7)
        LIST_APPEND(*bytes, (uint8_t)(bits | 0x80));
    LIST_APPEND(*bytes, (uint8_t)bits);
}

int64_t unpack_varint(ByteReader *input, int64_t low, int64_t high)
{
    uint64_t bits = 0;
    for (int shift = 0; !input->failed && input->at < input->end && shift < 64; shift += 7) {
        const uint8_t byte = *input->at++;
        bits |= (uint64_t)(byte & 0x7f) << shift;
        if (byte & 0x80)
            continue;
        const int64_t number = bits & 1 ? -1 - (int64_t)(bits >> 1) : (int64_t)(bits >> 1);
        if (number >= low && number <= high)
            return number;
        break;
    }
    input->failed = true;
    return 0;
}

int unpack_int(ByteReader *input, int low, int high)
{
    return (int)unpack_varint(input, low, high);
}

void pack_float(Bytes *bytes, float number)
{
    int32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    pack_varint(bytes, bits);
}

float unpack_float(ByteReader *input, float low, float high)
{
    const int32_t bits = (int32_t)unpack_varint(input, INT32_MIN, INT32_MAX);
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    input->failed |= !(number >= low && number <= high);
    return input->failed ? 0 : number;
}

void pack_text(Bytes *bytes, const char *text)
{
    bytes_append(bytes, text, strlen(text) + 1);
}

void unpack_text(ByteReader *input, char *text, size_t size)
{
    const size_t left = (size_t)(input->end - input->at);
    const uint8_t *last = left > 0 ? memchr(input->at, 0, left < size ? left : size) : NULL;
    text[0] = '\0';
    input->failed |= !last;
    if (last && !input->failed) {
        memcpy(text, input->at, (size_t)(last + 1 - input->at));
        input->at = last + 1;
    }
}

void pack_deflated(Bytes *bytes, const Bytes *raw)
{
    uLongf size = compressBound((uLong)raw->count);
    pack_varint(bytes, raw->count);
    LIST_RESERVE(*bytes, bytes->count + (int)size);
    /* The buffer is large enough, so this can fail only if memory runs out. */
    if (compress2(bytes->items + bytes->count, &size, raw->items, (uLong)raw->count, 4) == Z_OK)
        bytes->count += (int)size;
}

ByteReader unpack_deflated(ByteReader *input, int limit, Bytes *raw)
{
    const int expected = unpack_int(input, 1, limit);
    const uLong packed = (uLong)(input->end - input->at);
    if (input->failed || (uLong)expected / MAX_DEFLATE_RATIO > packed)
        return (ByteReader){.failed = true};
    LIST_RESIZE(*raw, expected);
    uLongf size = (uLongf)expected;
    const bool complete =
        uncompress(raw->items, &size, input->at, packed) == Z_OK && size == (uLongf)expected;
    return (ByteReader){raw->items, raw->items + expected, !complete};
}
