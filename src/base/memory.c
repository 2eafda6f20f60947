#include "base/memory.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *or_exit(void *memory)
{
    if (!memory) {
        fputs("eeltank: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_zeroed(int count, size_t item_size)
{
    return or_exit(calloc(count > 0 ? (size_t)count : 1, item_size));
}

void *memory_aligned(int count, size_t item_size)
{
    const size_t size = (size_t)count * item_size;
    void *memory = NULL;
    return memset(or_exit(posix_memalign(&memory, CACHE_LINE, size) ? NULL : memory), 0, size);
}

void *memory_resize(void *items, int count, size_t item_size)
{
    const size_t wanted = count > 0 ? (size_t)count : 1;
    return or_exit(wanted <= SIZE_MAX / item_size ? realloc(items, wanted * item_size) : NULL);
}

void *memory_grow(void *items, int *capacity, int needed, size_t item_size)
{
    const int doubled = *capacity < INT_MAX / 2 ? 2 * *capacity : INT_MAX;
    *capacity = needed > doubled ? needed : doubled;
    return memory_resize(items, *capacity, item_size);
}
