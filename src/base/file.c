#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size == 0)
        return;
    LIST_RESERVE(*bytes, bytes->count + (int)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int)size;
}

bool file_read(const char *path, int limit, Bytes *bytes, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_from_system(error, path, "read");
    char chunk[16384];
    size_t size = 0;
    while (bytes->count <= limit && (size = fread(chunk, 1, sizeof chunk, file)) > 0)
        bytes_append(bytes, chunk, size);
    const bool read = !ferror(file) || error_from_system(error, path, "read");
    fclose(file);
    if (read && bytes->count > limit)
        return error_at(error, (Place){path, 0}, "is larger than the limit of %d KiB",
                        limit / 1024);
    return read;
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

static bool write_to(const char *path, int flags, const Bytes *bytes)
{
    const int descriptor = open(path, O_WRONLY | flags, 0666);
    if (descriptor < 0)
        return false;
    const bool written = file_write_all(descriptor, bytes->items, (size_t)bytes->count);
    return close(descriptor) == 0 && written;
}

bool file_write(const char *path, const Bytes *bytes, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return write_to(path, 0, bytes) || error_from_system(error, path, "write");

    /* It is the file behind a link that is replaced, not the link. */
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    char partial[PATH_SIZE + 32];
    snprintf(partial, sizeof partial, "%s.%ld.part", target, (long)getpid());
    unlink(partial);
    const bool written =
        (write_to(partial, O_CREAT | O_EXCL, bytes) && rename(partial, target) == 0) ||
        error_from_system(error, path, "write");
    if (!written)
        unlink(partial);
    free(resolved);
    return written;
}
