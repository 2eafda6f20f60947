/* base/memory.h: allocation that cannot fail.
 *
 * Input is held to limits before it is given memory, so running out is not the input's fault
 * and has no remedy: the program says so and exits. All of it is released with free(). */
#ifndef EELTANK_BASE_MEMORY_H
#define EELTANK_BASE_MEMORY_H
#include <stdlib.h>

enum { CACHE_LINE = 64 };

#define CACHE_ALIGNED _Alignas(CACHE_LINE)

void *memory_zeroed(int count, size_t item_size);
/* Zeroed too, and on a cache line's boundary. */
void *memory_aligned(int count, size_t item_size);
void *memory_resize(void *items, int count, size_t item_size);
/* Returns `items` with room for `needed`, growing it and `*capacity` by doubling. */
void *memory_grow(void *items, int *capacity, int needed, size_t item_size);

/* The bytes that this process is allowed; infinite if it has been set no limit. */
double memory_limit(void);
/* Before any thread is started: keeps each from laying claim to address space of its own. */
void memory_use_one_arena(void);

/* A list that grows. Zeroed, it is empty; it keeps its room when `count` is set back to 0. */
#define LIST_OF(Type)        \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }

#define LIST_RESERVE(list, needed)                                                               \
    ((needed) > (list).capacity                                                                  \
         ? (void)((list).items =                                                                 \
                      memory_grow((list).items, &(list).capacity, needed, sizeof *(list).items)) \
         : (void)0)

#define LIST_RESIZE(list, size) (LIST_RESERVE(list, size), (list).count = (size))

#define LIST_APPEND(list, item) \
    (LIST_RESERVE(list, (list).count + 1), (list).items[(list).count] = (item), (list).count++)
#endif
