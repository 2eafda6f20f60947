/* term/shared_memory.c: creates and unlinks the shared memory objects. */
#include "term/shared_memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/file.h"

#ifdef NO_SHM_OPEN
#define shm_open(name, flags, mode) (errno = ENOSYS, -1)
#define shm_unlink(name) ((void)0)
#endif

/* A name is filled in before its object first exists, so the crash handler misses none. */
static char names[SHARED_MEMORY_OBJECTS][32];

/* The data is written and not mapped, since a mapping raises SIGBUS when memory runs out. */
const char *shared_memory_create(const void *data, size_t size)
{
    for (int i = 0; i < SHARED_MEMORY_OBJECTS; i++) {
        char *name = names[i];
        if (!name[0])
            snprintf(name, sizeof names[i], "/eeltank-%ld-%d", (long)getpid(), i);
        const int descriptor = shm_open(name, O_RDWR | O_CREAT | O_EXCL, 0600);
        if (descriptor < 0 && errno == EEXIST)
            continue;
        if (descriptor < 0)
            return NULL;
        const bool written =
            ftruncate(descriptor, (off_t)size) == 0 && file_write_all(descriptor, data, size);
        close(descriptor);
        if (!written)
            shm_unlink(name);
        return written ? name : NULL;
    }
    return NULL;
}

void shared_memory_remove_all(void)
{
    for (int i = 0; i < SHARED_MEMORY_OBJECTS; i++)
        if (names[i][0])
            shm_unlink(names[i]);
}
