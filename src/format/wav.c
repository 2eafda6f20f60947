#include "format/wav.h"

enum { CHANNELS = 2, BITS = 16, BLOCK_SIZE = CHANNELS * BITS / 8, FORMAT_SIZE = 16, PCM = 1 };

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
    put_number(&at, 4, WAV_HEADER_SIZE - 8 + size);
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
