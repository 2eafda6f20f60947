/* The 64-bit FNV-1a hash, over numbers in little-endian order. */
#include "format/fingerprint.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const uint64_t FNV_OFFSET_BASIS = UINT64_C(0xcbf29ce484222325);
static const uint64_t FNV_PRIME = UINT64_C(0x100000001b3);

Fingerprint fingerprint_begin(void)
{
    return (Fingerprint){FNV_OFFSET_BASIS};
}

void fingerprint_add_bytes(Fingerprint *fingerprint, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    uint64_t hash = fingerprint->hash;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * FNV_PRIME;
    fingerprint->hash = hash;
}

void fingerprint_add_int(Fingerprint *fingerprint, int64_t number)
{
    uint8_t little_endian[8];
    for (size_t i = 0; i < sizeof little_endian; i++)
        little_endian[i] = (uint8_t)((uint64_t)number >> 8 * i);
    fingerprint_add_bytes(fingerprint, little_endian, sizeof little_endian);
}

void fingerprint_add_float(Fingerprint *fingerprint, float number)
{
    /* Both zeros hash alike, because C libraries differ on the sign that fmin and fmax return. */
    uint32_t bits = 0;
    if (number != 0)
        memcpy(&bits, &number, sizeof bits);
    fingerprint_add_int(fingerprint, bits);
}

FingerprintText fingerprint_text(Fingerprint fingerprint)
{
    FingerprintText text;
    snprintf(text.digits, sizeof text.digits, "%016" PRIx64, fingerprint.hash);
    return text;
}
