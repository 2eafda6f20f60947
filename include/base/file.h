/* base/file.h: reading a whole file, and writing one atomically, so that it appears whole or not at
 * all. */
#ifndef EELTANK_BASE_FILE_H
#define EELTANK_BASE_FILE_H
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

#include "base/bytes.h"
#include "base/cleanup.h"
#include "base/error.h"

enum { PATH_SIZE = 4096 };

/* Returns a pointer to what follows the path's last slash. */
const char *file_basename(const char *path);
/* Returns the length of the path's folder with its slash, or 0 if it has none. */
int file_folder_length(const char *path);
/* Returns whether the path exists and is not a folder, device or pipe. */
bool file_is_regular(const char *path);
/* Returns the size in bytes, or 0 if it cannot be found. */
int64_t file_size(const char *path);

/* Appends the file to `bytes`, which the caller frees. It refuses one above `limit` bytes,
 * which is a whole number of MiB. */
bool file_read(const char *path, int limit, Bytes *bytes, Error *error);
/* Like file_read(), for the rest of an open file. `path` is used only in the error. */
bool file_read_all(int descriptor, const char *path, int limit, Bytes *bytes, Error *error);

/* Creates the first of STEM+SEPARATOR+1+SUFFIX, +2+ and so on that does not exist, and sets `path`
 * to its name. Returns a descriptor for writing, or -1 with errno set. */
int file_create_numbered(char path[PATH_SIZE], const char *stem, const char *separator,
                         const char *suffix, mode_t mode);
/* Gives an open file the owner, group and permissions of another, as far as the system allows. It
 * never lets in anyone whom the original shuts out. */
void file_copy_permissions(int descriptor, const struct stat *original);
/* Copies a whole regular file into an empty one, whose offset it leaves at the end. Blocks of
 * zeros become holes. On failure errno says why. */
bool file_copy_contents(int from, int to);

/* A file that is written under a temporary name beside its path, and renamed into place only once
 * it is complete, with the permissions of the file that it replaces. A device or a pipe is written
 * to directly. The struct must not move until the file is published or finished. */
typedef struct {
    const char *path; /* borrowed */
    int descriptor;
    /* These are empty if the file is written directly. */
    char target[PATH_SIZE], temporary[PATH_SIZE + 32];
    CleanupEntry cleanup;
    bool keeps_backup;      /* If the caller sets it, the old file is renamed to TARGET.~N~. */
    char backup[PATH_SIZE]; /* the backup's name, or empty if there was nothing to keep */
} AtomicFile;

/* Opens `file->descriptor` for writing. On success, end with file_finish() or file_abandon(). */
bool file_begin(AtomicFile *file, const char *path, Error *error);
/* Renames the file into place early, and leaves it open to grow. On failure errno says why. */
bool file_publish(AtomicFile *file);
/* Closes and publishes the file. If `written` is false, it discards the file and reports errno. */
bool file_finish(AtomicFile *file, bool written, Error *error);
/* Closes the file, and removes it unless it has been published. It preserves errno. */
void file_abandon(AtomicFile *file);
/* Writes a whole file atomically. */
bool file_write(const char *path, const Bytes *bytes, Error *error);
/* Like file_write(), but keeps the old file. `backup` is set to its new name, or is left empty. */
bool file_write_with_backup(const char *path, const Bytes *bytes, char backup[PATH_SIZE],
                            Error *error);
/* Takes an advisory lock on the whole file if it can, without waiting. Closing releases it. */
void file_lock(int descriptor);
typedef enum { FILE_UNLOCKED, FILE_LOCKED, FILE_LOCK_UNKNOWN } FileLockState;
/* Returns whether another process holds the lock of file_lock(). A missing file is unlocked. */
FileLockState file_lock_state(const char *path);
/* Writes all of the data, retrying if a signal interrupts. On failure errno says why. */
bool file_write_all(int descriptor, const void *data, size_t size);
#endif
