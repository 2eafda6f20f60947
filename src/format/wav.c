/* Builds and recognizes the RIFF chunks around the samples of a WAV file. */
#include "format/wav.h"

#include <string.h>
#include <sys/types.h>

enum { CHANNELS = 2, BITS = 16, BLOCK_SIZE = CHANNELS * BITS / 8, FORMAT_SIZE = 16, PCM = 1 };
enum { RATE_OFFSET = 24, DATA_SIZE_OFFSET = 40 };

/* The comment ends with a zero byte, and another pads the chunk to an even size. */
#define COMMENT_PREFIX "eeltank fingerprint "
enum { COMMENT_OFFSET = 20, DIGITS_OFFSET = COMMENT_OFFSET + sizeof COMMENT_PREFIX - 1 };
_Static_assert(DIGITS_OFFSET + FINGERPRINT_DIGITS + 2 == WAV_TRAILER_SIZE, "the comment must fit");

static void put_tags(uint8_t **at, const char *tags)
{
    while (*tags)
        *(*at)++ = (uint8_t)*tags++;
}

static void put_number(uint8_t **at, int size, uint32_t value)
{
    for (int i = 0; i < size; i++)
        *(*at)++ = (uint8_t)(value >> 8 * i);
}

void wav_header(uint8_t header[WAV_HEADER_SIZE], int rate, int samples)
{
    const uint32_t size = (uint32_t)samples * BLOCK_SIZE;
    uint8_t *at = header;
    put_tags(&at, "RIFF");
    put_number(&at, 4, WAV_HEADER_SIZE - 8 + size + WAV_TRAILER_SIZE);
    put_tags(&at, "WAVEfmt ");
    put_number(&at, 4, FORMAT_SIZE);
    put_number(&at, 2, PCM);
    put_number(&at, 2, CHANNELS);
    put_number(&at, 4, (uint32_t)rate);
    put_number(&at, 4, (uint32_t)rate * BLOCK_SIZE);
    put_number(&at, 2, BLOCK_SIZE);
    put_number(&at, 2, BITS);
    put_tags(&at, "data");
    put_number(&at, 4, size);
}

void wav_trailer(uint8_t trailer[WAV_TRAILER_SIZE], Fingerprint fingerprint)
{
    uint8_t *at = trailer;
    put_tags(&at, "LIST");
    put_number(&at, 4, WAV_TRAILER_SIZE - 8);
    put_tags(&at, "INFOICMT");
    put_number(&at, 4, WAV_TRAILER_SIZE - COMMENT_OFFSET);
    put_tags(&at, COMMENT_PREFIX);
    put_tags(&at, fingerprint_text(fingerprint).digits);
    put_number(&at, 2, 0);
}

static uint32_t get_u32(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

OutputState wav_identify(FILE *file, Fingerprint expected)
{
    static const uint8_t zeros[WAV_HEADER_SIZE];
    uint8_t header[WAV_HEADER_SIZE] = {0};
    const size_t size = fread(header, 1, sizeof header, file);
    if (memcmp(header, zeros, size) == 0 ||
        (size < sizeof header && memcmp(header, "RIFF", 4) == 0))
        return OUTPUT_DAMAGED;

    /* Only a header that allows for the trailer shows that a truncated file was written here. */
    const uint32_t data_size = get_u32(header + DATA_SIZE_OFFSET);
    uint8_t own_header[WAV_HEADER_SIZE];
    wav_header(own_header, (int)get_u32(header + RATE_OFFSET), (int)(data_size / BLOCK_SIZE));
    if (memcmp(header, own_header, sizeof header) != 0)
        return OUTPUT_NO_FINGERPRINT;

    uint8_t trailer[WAV_TRAILER_SIZE];
    uint8_t own_trailer[WAV_TRAILER_SIZE];
    if (fseeko(file, (off_t)data_size, SEEK_CUR) != 0 ||
        fread(trailer, sizeof trailer, 1, file) != 1)
        return OUTPUT_DAMAGED;
    wav_trailer(own_trailer, expected);
    if (memcmp(trailer, own_trailer, DIGITS_OFFSET) != 0)
        return OUTPUT_NO_FINGERPRINT;
    return memcmp(trailer, own_trailer, sizeof trailer) == 0 ? OUTPUT_SAME_RENDER
                                                             : OUTPUT_OTHER_RENDER;
}
