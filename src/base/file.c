/* Reads files within a size limit, and replaces them atomically with rename(). */
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/maths.h"

enum {
    MIN_READ = 4096,
    COPY_BLOCK = 32768,
    /* The limit for a pipe or a device, so that an endless one is soon refused. */
    MAX_STREAM = 16 << 20,
};

const char *file_basename(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int file_folder_length(const char *path)
{
    return (int)(file_basename(path) - path);
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

int64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

bool file_read_all(int descriptor, const char *path, int limit, Bytes *bytes, Error *error)
{
    struct stat status;
    const bool regular = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (!regular && limit > MAX_STREAM)
        limit = MAX_STREAM;
    const int64_t expected = regular ? status.st_size : 0;
    while (bytes->count <= limit && expected <= limit) {
        LIST_RESERVE(*bytes, int_max(bytes->count, (int)expected) + MIN_READ);
        const ssize_t size =
            read(descriptor, bytes->items + bytes->count, (size_t)(bytes->capacity - bytes->count));
        if (size == 0)
            return true;
        if (size > 0)
            bytes->count += (int)size;
        else if (errno != EINTR)
            return error_from_errno(error, path, "read");
    }
    return error_at(error, (SourceLocation){path, 0}, "is larger than the limit of %d MiB",
                    limit >> 20);
}

bool file_read(const char *path, int limit, Bytes *bytes, Error *error)
{
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return error_from_errno(error, path, "read");
    const bool whole = file_read_all(descriptor, path, limit, bytes, error);
    close(descriptor);
    return whole;
}

bool file_write_all(int descriptor, const void *data, size_t size)
{
    const char *next = data;
    while (size > 0) {
        const ssize_t written = write(descriptor, next, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            next += written;
            size -= (size_t)written;
        }
    }
    return true;
}

void file_lock(int descriptor)
{
    fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET});
}

FileLockState file_lock_state(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return errno == ENOENT ? FILE_UNLOCKED : FILE_LOCK_UNKNOWN;
    struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET};
    const bool known = fcntl(descriptor, F_GETLK, &lock) == 0;
    close(descriptor);
    return !known ? FILE_LOCK_UNKNOWN : lock.l_type == F_UNLCK ? FILE_UNLOCKED : FILE_LOCKED;
}

int file_create_numbered(char path[PATH_SIZE], const char *stem, const char *separator,
                         const char *suffix, mode_t mode)
{
    for (int number = 1;; number++) {
        if (snprintf(path, PATH_SIZE, "%s%s%d%s", stem, separator, number, suffix) >= PATH_SIZE) {
            errno = ENAMETOOLONG;
            return -1;
        }
        const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
    }
}

void file_copy_permissions(int descriptor, const struct stat *original)
{
    mode_t mode = original->st_mode & 0777;
    if (fchown(descriptor, original->st_uid, original->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, original->st_gid) != 0) {
        /* With another group, a user may fall in either class, so both get what both had. */
        const mode_t common = mode & (mode >> 3) & 07;
        mode = (mode & 0700) | common << 3 | common;
    }
    fchmod(descriptor, mode);
}

bool file_copy_contents(int from, int to)
{
    char block[COPY_BLOCK];
    for (off_t offset = 0;;) {
        const ssize_t size = pread(from, block, sizeof block, offset);
        if (size == 0)
            return ftruncate(to, offset) == 0;
        if (size < 0 && errno == EINTR)
            continue;
        if (size < 0)
            return false;
        offset += size;
        const bool zeros = block[0] == 0 && memcmp(block, block + 1, (size_t)size - 1) == 0;
        if (zeros ? lseek(to, offset, SEEK_SET) < 0 : !file_write_all(to, block, (size_t)size))
            return false;
    }
}

/* `original` is NULL if there is no file to replace. */
static int open_temporary(AtomicFile *file, const struct stat *original)
{
    /* It is the file behind a link that is replaced, not the link. */
    struct stat status;
    const bool linked = lstat(file->path, &status) == 0 && S_ISLNK(status.st_mode);
    char *resolved = linked ? realpath(file->path, NULL) : NULL;
    snprintf(file->target, sizeof file->target, "%s", resolved ? resolved : file->path);
    free(resolved);
    snprintf(file->temporary, sizeof file->temporary, "%s.%ld.part", file->target, (long)getpid());
    unlink(file->temporary);
    const int descriptor = cleanup_create(&file->cleanup, file->temporary, original ? 0600 : 0666);
    if (descriptor >= 0 && original)
        file_copy_permissions(descriptor, original);
    return descriptor;
}

bool file_begin(AtomicFile *file, const char *path, Error *error)
{
    struct stat status;
    *file = (AtomicFile){.path = path};
    const bool exists = stat(path, &status) == 0;
    file->descriptor = exists && !S_ISREG(status.st_mode)
                           ? open(path, O_WRONLY)
                           : open_temporary(file, exists ? &status : NULL);
    return file->descriptor >= 0 || error_from_errno(error, path, "write");
}

/* Renaming costs no time or space whatever the file's size, and keeps its permissions. */
static bool replace_with_backup(AtomicFile *file)
{
    char backup[PATH_SIZE];
    const int placeholder = file_create_numbered(backup, file->target, ".~", "~", 0600);
    if (placeholder < 0)
        return false;
    close(placeholder);
    const bool moved = rename(file->target, backup) == 0;
    if (!moved && errno == ENOENT) { /* Another process has just backed it up. */
        unlink(backup);
        return rename(file->temporary, file->target) == 0;
    }
    if (moved && rename(file->temporary, file->target) == 0) {
        memcpy(file->backup, backup, sizeof backup);
        return true;
    }
    const int cause = errno;
    if (moved)
        rename(backup, file->target);
    else
        unlink(backup);
    errno = cause;
    return false;
}

bool file_publish(AtomicFile *file)
{
    if (!file->temporary[0])
        return true;
    const bool backs_up = file->keeps_backup && file_size(file->target) > 0;
    if (backs_up ? !replace_with_backup(file) : rename(file->temporary, file->target) != 0)
        return false;
    cleanup_forget(&file->cleanup);
    file->temporary[0] = '\0';
    return true;
}

static void remove_temporary(AtomicFile *file)
{
    if (!file->temporary[0])
        return;
    unlink(file->temporary);
    cleanup_forget(&file->cleanup);
    file->temporary[0] = '\0';
}

bool file_finish(AtomicFile *file, bool written, Error *error)
{
    if (close(file->descriptor) == 0 && written && file_publish(file))
        return true;
    error_from_errno(error, file->path, "write");
    remove_temporary(file);
    return false;
}

void file_abandon(AtomicFile *file)
{
    const int cause = errno;
    close(file->descriptor);
    file->descriptor = -1;
    remove_temporary(file);
    errno = cause;
}

static bool write_and_finish(AtomicFile *file, const Bytes *bytes, Error *error)
{
    return file_finish(file, file_write_all(file->descriptor, bytes->items, (size_t)bytes->count),
                       error);
}

bool file_write(const char *path, const Bytes *bytes, Error *error)
{
    AtomicFile file;
    return file_begin(&file, path, error) && write_and_finish(&file, bytes, error);
}

bool file_write_with_backup(const char *path, const Bytes *bytes, char backup[PATH_SIZE],
                            Error *error)
{
    AtomicFile file;
    if (!file_begin(&file, path, error))
        return false;
    file.keeps_backup = true;
    const bool written = write_and_finish(&file, bytes, error);
    memcpy(backup, file.backup, PATH_SIZE);
    return written;
}
