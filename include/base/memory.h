/* base/memory.h: allocation that exits instead of failing, and dynamic arrays.
 *
 * Input is checked against limits before memory is allocated for it, so running out is not the
 * input's fault and has no remedy: the program says so and exits. Release everything with
 * free(). */
#ifndef EELTANK_BASE_MEMORY_H
#define EELTANK_BASE_MEMORY_H
#include <stdlib.h>

enum { CACHE_LINE = 64 };

#define CACHE_ALIGNED _Alignas(CACHE_LINE)

void *memory_zeroed(int count, size_t item_size);
/* Returns zeroed memory that is aligned to a cache line. */
void *memory_aligned(int count, size_t item_size);
void *memory_resize(void *items, int count, size_t item_size);
/* Reallocates `items` to hold at least `needed`, and updates `*capacity`, which at least
 * doubles. */
void *memory_grow(void *items, int *capacity, int needed, size_t item_size);

/* Returns the process's memory limit (its rlimit) in bytes, or infinity if it has none. */
double memory_limit(void);
/* Stops malloc from reserving an arena for each thread. Call it before any thread starts. */
void memory_use_one_arena(void);

/* A dynamic array. A zeroed one is empty, and setting `count` to 0 keeps its capacity. Its owner
 * frees `items`. The macros below may move `items`, and evaluate their arguments more than once. */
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
