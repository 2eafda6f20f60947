/* base/file.h: reading a file whole, and writing one so that it appears whole or not at all. */
#ifndef EELTANK_BASE_FILE_H
#define EELTANK_BASE_FILE_H
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

#include "base/cleanup.h"
#include "base/error.h"
#include "base/memory.h"

enum { PATH_SIZE = 4096 };

typedef LIST_OF(uint8_t) Bytes;

void bytes_append(Bytes *bytes, const void *data, size_t size);
/* Without its terminator. */
void bytes_append_text(Bytes *bytes, const char *text);
/* In decimal. It must not be negative. */
void bytes_append_number(Bytes *bytes, int number);

/* What follows the last slash. */
const char *file_basename(const char *path);
/* The length of what comes before that: the folder and its slash, or nothing. */
int file_folder_length(const char *path);
/* Whether it is there, and is no folder, device or pipe. */
bool file_is_regular(const char *path);
/* In bytes; 0 if there is no telling. */
int64_t file_size(const char *path);

/* Appends the file to `bytes`, which the caller frees. It refuses one above `limit` bytes,
 * which is a whole number of MiB. */
bool file_read(const char *path, int limit, Bytes *bytes, Error *error);
/* The same, of the rest of one that is open. `path` is only for the error. */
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

/* A file that is written beside its path, and takes its place only once it is whole, with the
 * permissions of the file that it replaces. A device or a pipe is written to directly. The struct
 * must not move until the file has taken its place or is finished. */
typedef struct {
    const char *path; /* borrowed */
    int descriptor;
    char target[PATH_SIZE], temporary[PATH_SIZE + 32]; /* empty if it is written directly */
    CleanupEntry cleanup;
    bool keeps_backup;      /* If the caller sets it, the old file is renamed to TARGET.~N~. */
    char backup[PATH_SIZE]; /* that name; empty if there was nothing to keep */
} AtomicFile;

bool file_begin(AtomicFile *file, const char *path, Error *error);
/* Lets it take its place already, and go on growing there. On failure errno says why. */
bool file_publish(AtomicFile *file);
/* Unless all was `written`, errno says why not, and the file is thrown away. */
bool file_finish(AtomicFile *file, bool written, Error *error);
/* Closes the file, and removes it unless it has taken its place. It preserves errno. */
void file_abandon(AtomicFile *file);
/* Begins, writes and finishes a file. */
bool file_write(const char *path, const Bytes *bytes, Error *error);
/* The same, but it keeps the old file. `backup` is set to its new name, or is left empty. */
bool file_write_with_backup(const char *path, const Bytes *bytes, char backup[PATH_SIZE],
                            Error *error);
/* Takes an advisory lock on the whole file if it can, without waiting. Closing releases it. */
void file_lock(int descriptor);
typedef enum { FILE_UNLOCKED, FILE_LOCKED, FILE_LOCK_UNKNOWN } FileLockState;
/* Whether another process holds such a lock. A missing file is unlocked. */
FileLockState file_lock_state(const char *path);
/* Writes all of the data, through interruptions. On failure errno says why. */
bool file_write_all(int descriptor, const void *data, size_t size);
#endif
