/* Wraps the C library's allocator, and reads the process's memory limits. */
#include "base/memory.h"

#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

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

static double limit_of(int resource)
{
    struct rlimit limit;
    const bool set = getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
    return set ? (double)limit.rlim_cur : HUGE_VAL;
}

double memory_limit(void)
{
#ifdef RLIMIT_AS /* OpenBSD has none */
    return fmin(limit_of(RLIMIT_AS), limit_of(RLIMIT_DATA));
#else
    return limit_of(RLIMIT_DATA);
#endif
}

/* glibc would reserve 64 MiB for each thread's arena, so sixteen would fill a gigabyte. */
void memory_use_one_arena(void)
{
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
#endif
}
