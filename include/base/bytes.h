/* base/bytes.h: a growable byte buffer, for building files, messages and terminal output. */
#ifndef EELTANK_BASE_BYTES_H
#define EELTANK_BASE_BYTES_H
#include <stdint.h>

#include "base/memory.h"

/* A zeroed buffer is empty. Its owner frees `items`. */
typedef LIST_OF(uint8_t) Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
/* Appends a string without its terminator. */
void bytes_append_text(Bytes *bytes, const char *text);
/* Appends a number in decimal. It must not be negative. */
void bytes_append_number(Bytes *bytes, int number);
#endif
