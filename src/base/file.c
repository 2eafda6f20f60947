#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/maths.h"

enum {
    LEAST_READ = 4096,
    LONGEST_STREAM = 16 << 20, /* of a pipe or a device, so that an endless one is soon refused */
};

void bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size == 0)
        return;
    LIST_RESERVE(*bytes, bytes->count + (int)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int)size;
}

void bytes_append_text(Bytes *bytes, const char *text)
{
    bytes_append(bytes, text, strlen(text));
}

void bytes_append_number(Bytes *bytes, int number)
{
    char digits[12];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    bytes_append(bytes, digits + first, sizeof digits - first);
}

const char *file_name_in(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int file_folder_length(const char *path)
{
    return (int)(file_name_in(path) - path);
}

bool file_is_plain(const char *path)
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
    const bool plain = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    if (!plain && limit > LONGEST_STREAM)
        limit = LONGEST_STREAM;
    const int64_t expected = plain ? status.st_size : 0;
    while (bytes->count <= limit && expected <= limit) {
        LIST_RESERVE(*bytes, int_max(bytes->count, (int)expected) + LEAST_READ);
        const ssize_t size =
            read(descriptor, bytes->items + bytes->count, (size_t)(bytes->capacity - bytes->count));
        if (size == 0)
            return true;
        if (size > 0)
            bytes->count += (int)size;
        else if (errno != EINTR)
            return error_from_system(error, path, "read");
    }
    return error_at(error, (Place){path, 0}, "is larger than the limit of %d MiB", limit >> 20);
}

bool file_read(const char *path, int limit, Bytes *bytes, Error *error)
{
    const int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return error_from_system(error, path, "read");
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

static int open_partial(NewFile *file)
{
    /* It is the file behind a link that is replaced, not the link. */
    char *resolved = realpath(file->path, NULL);
    snprintf(file->target, sizeof file->target, "%s", resolved ? resolved : file->path);
    free(resolved);
    snprintf(file->partial, sizeof file->partial, "%s.%ld.part", file->target, (long)getpid());
    unlink(file->partial);
    return open(file->partial, O_WRONLY | O_CREAT | O_EXCL, 0666);
}

bool file_begin(NewFile *file, const char *path, Error *error)
{
    struct stat status;
    *file = (NewFile){.path = path};
    const bool direct = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    file->descriptor = direct ? open(path, O_WRONLY) : open_partial(file);
    return file->descriptor >= 0 || error_from_system(error, path, "write");
}

bool file_take_place(NewFile *file)
{
    if (file->partial[0] && rename(file->partial, file->target) != 0)
        return false;
    file->partial[0] = '\0';
    return true;
}

bool file_finish(NewFile *file, bool written, Error *error)
{
    if (close(file->descriptor) == 0 && written && file_take_place(file))
        return true;
    error_from_system(error, file->path, "write");
    if (file->partial[0])
        unlink(file->partial);
    return false;
}

bool file_write(const char *path, const Bytes *bytes, Error *error)
{
    NewFile file;
    return file_begin(&file, path, error) &&
           file_finish(&file, file_write_all(file.descriptor, bytes->items, (size_t)bytes->count),
                       error);
}
