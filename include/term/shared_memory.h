/* term/shared_memory.h: POSIX shared memory objects that hand images to a local terminal. The
 * terminal unlinks each one that it reads. There is a fixed set of names, so a terminal that reads
 * none cannot make them pile up. */
#ifndef EELTANK_TERM_SHARED_MEMORY_H
#define EELTANK_TERM_SHARED_MEMORY_H
#include <stddef.h>

enum { SHARED_MEMORY_OBJECTS = 8 };

/* Creates an object that holds `data` and that only this user can open, and returns its name.
 * Returns NULL if the system refuses, or if every name is still waiting to be read. */
const char *shared_memory_create(const void *data, size_t size);
/* Unlinks the objects that the terminal has not. The crash handler may call it. */
void shared_memory_remove_all(void);
#endif
