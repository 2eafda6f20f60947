/* base/cleanup.h: removes temporary files when a signal ends the program. Any thread may use it. */
#ifndef EELTANK_BASE_CLEANUP_H
#define EELTANK_BASE_CLEANUP_H
#include <sys/types.h>

/* A node in the list of files to remove. It must not move while it is in the list. */
typedef struct CleanupEntry {
    const char *path; /* borrowed */
    struct CleanupEntry *next;
} CleanupEntry;

/* Handles the termination signals that are not ignored. They still end the program. */
void cleanup_install(void);
/* Creates a file that must not exist, and lists it. Returns a descriptor for reading and writing,
 * or -1 with errno set. */
int cleanup_create(CleanupEntry *entry, const char *path, mode_t mode);
/* Takes the file off the list, once it has been renamed or removed. It preserves errno. */
void cleanup_forget(CleanupEntry *entry);
/* Unblocks the signal and raises it with its default action. It is async-signal-safe. */
void cleanup_raise_default(int number);
#endif
