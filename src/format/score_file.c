/* Reads, repairs and appends to the high-score file, under an advisory lock. */
#include "format/score_file.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "base/xdg.h"

enum {
    MAX_FILE_SIZE = 8 << 20,
    COMPACTION_SIZE = MAX_FILE_SIZE - 1024, /* A larger file may have no room for another row. */
    BLOCK_SIZE = 1 << 16,
};
/* O_NONBLOCK keeps open() from hanging if the path turns out to be a pipe. */
enum { OPEN_FLAGS = O_NONBLOCK | O_NOCTTY | O_CLOEXEC };

static const char USER_FILE_NAME[] = "scores";
static const double READ_LOCK_TIMEOUT = 0.2, WRITE_LOCK_TIMEOUT = 1.5; /* seconds */

typedef struct {
    char path[PATH_SIZE];
    bool shared;
    int descriptor;   /* This is -1 if there is no file. */
    bool locked;      /* This process holds the lock, and so may change the file. */
    Error lock_error; /* This says why the file is not locked. */
    struct stat status;
    Bytes text;
    int64_t skipped; /* This many bytes of an oversized file are not in `text`. */
} ScoreFile;

/* Lets whoever may write in the folder write the file. Otherwise, under the usual umask, the first
 * player would lock the others out. */
static void inherit_folder_permissions(int descriptor, const char *path)
{
    char copy[PATH_SIZE];
    struct stat folder;
    struct stat status;
    snprintf(copy, sizeof copy, "%s", path);
    if (stat(dirname(copy), &folder) != 0 || fstat(descriptor, &status) != 0)
        return;
    mode_t mode = status.st_mode & 0777;
    if (folder.st_mode & S_IWOTH)
        mode |= 0066;
    else if ((folder.st_mode & S_IWGRP) && fchown(descriptor, (uid_t)-1, folder.st_gid) == 0)
        mode |= 0060;
    fchmod(descriptor, mode);
}

/* The file gets its group and permissions under a temporary name, so that nobody finds it without
 * them. Unlike rename(), link() never replaces a file that another player has just made. */
static bool create_shared(const char *path)
{
    AtomicFile file;
    Error ignored;
    if (!file_begin(&file, path, &ignored))
        return false;
    inherit_folder_permissions(file.descriptor, path);
    const bool created = link(file.temporary, path) == 0;
    file_abandon(&file);
    return created;
}

static bool create(const ScoreFile *file, Error *error)
{
    if (access(file->path, F_OK) == 0 || (file->shared && create_shared(file->path)))
        return true;
    const int descriptor = open(file->path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return errno == EEXIST || error_from_errno(error, file->path, "write");
    if (file->shared) /* The file system has no hard links. */
        inherit_folder_permissions(descriptor, file->path);
    close(descriptor);
    return true;
}

/* Takes an fcntl lock, which works over NFS and is released when its holder dies. */
static bool lock(ScoreFile *file, double timeout)
{
    const double deadline = clock_now() + timeout;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(file->descriptor, F_SETLK, &whole) != 0) {
        if (errno != EACCES && errno != EAGAIN && errno != EINTR)
            return error_from_errno(&file->lock_error, file->path, "lock");
        if (clock_now() > deadline)
            return error_at(&file->lock_error, (SourceLocation){file->path, 0},
                            "another program is keeping it locked");
        poll(NULL, 0, 2);
    }
    return true;
}

/* Appends the lines that can be read, without blank ones. Comments are kept only near the top. */
static void append_readable_lines(Bytes *text, const Bytes *lines)
{
    Scores scores = {0};
    scores_parse(&scores, lines, "");
    for (int start = 0, bad = 0; start < lines->count;) {
        const uint8_t *line = lines->items + start;
        const uint8_t *end = memchr(line, '\n', (size_t)(lines->count - start));
        const int length = end ? (int)(end - line) + 1 : lines->count - start;
        int indent = 0;
        while (indent < length && isspace(line[indent]))
            indent++;
        if (bad < scores.bad_lines.count && scores.bad_lines.items[bad].start == start)
            bad++;
        else if (indent < length && (line[indent] != '#' || text->count < BLOCK_SIZE))
            bytes_append(text, line, (size_t)length);
        start += length;
    }
    scores_release(&scores);
}

/* Reads a file of any size a block at a time, and holds only its readable lines in memory. */
static bool read_oversized(ScoreFile *file, Error *error)
{
    Bytes block = {0};
    LIST_RESERVE(block, BLOCK_SIZE);
    off_t offset = 0;
    ssize_t size = 0;
    bool overlong = false; /* The block starts inside a line that is longer than a block. */
    while (file->text.count <= MAX_FILE_SIZE &&
           (size = pread(file->descriptor, block.items, BLOCK_SIZE, offset)) > 0) {
        const uint8_t *newline = memchr(block.items, '\n', (size_t)size);
        block.count = (int)size;
        if (overlong || (!newline && size == BLOCK_SIZE)) {
            overlong = !newline;
            offset += newline ? newline + 1 - block.items : size;
            continue;
        }
        while (newline && block.items[block.count - 1] != '\n')
            block.count--;
        append_readable_lines(&file->text, &block);
        offset += block.count;
    }
    file->skipped = offset - file->text.count;
    const bool read = size >= 0 || error_from_errno(error, file->path, "read");
    free(block.items);
    return read && (file->text.count <= MAX_FILE_SIZE ||
                    error_at(error, (SourceLocation){file->path, 0},
                             "has more scores than the limit of %d MiB", MAX_FILE_SIZE >> 20));
}

/* A file that cannot be written or locked is still read. */
static bool open_and_read(ScoreFile *file, double timeout, Error *error)
{
    file->descriptor = open(file->path, O_RDWR | OPEN_FLAGS);
    const bool writable =
        file->descriptor >= 0 || error_from_errno(&file->lock_error, file->path, "write");
    if (!writable)
        file->descriptor = open(file->path, O_RDONLY | OPEN_FLAGS);
    if (file->descriptor < 0)
        return errno == ENOENT || error_from_errno(error, file->path, "read");
    if (fstat(file->descriptor, &file->status) != 0 || !S_ISREG(file->status.st_mode))
        return error_at(error, (SourceLocation){file->path, 0}, "is not a plain file");
    file->locked = writable && lock(file, timeout);
    if (fstat(file->descriptor, &file->status) == 0 && file->status.st_size > COMPACTION_SIZE)
        return read_oversized(file, error);
    return file_read_all(file->descriptor, file->path, MAX_FILE_SIZE, &file->text, error);
}

/* Copies the file to the first free name among STEM.damaged-1, STEM.damaged-2 and so on. */
static bool write_copy(const ScoreFile *file, const char *stem, char copy[PATH_SIZE])
{
    const int descriptor = file_create_numbered(copy, stem, ".damaged-", "", 0600);
    if (descriptor < 0)
        return false;
    /* The copy belongs to the current user, since it may be in that user's own folder. */
    struct stat original = file->status;
    original.st_uid = geteuid();
    file_copy_permissions(descriptor, &original);
    const bool written = file_copy_contents(file->descriptor, descriptor) && fsync(descriptor) == 0;
    close(descriptor);
    if (!written)
        unlink(copy);
    return written;
}

static bool back_up(const ScoreFile *file, char copy[PATH_SIZE])
{
    char stem[PATH_SIZE];
    Error ignored;
    return write_copy(file, file->path, copy) ||
           (xdg_prepare_path(XDG_DATA, "shared-scores", stem, &ignored) &&
            write_copy(file, stem, copy));
}

static bool write_at(const ScoreFile *file, int start, const uint8_t *bytes, int count)
{
    return lseek(file->descriptor, start, SEEK_SET) >= 0 &&
           file_write_all(file->descriptor, bytes, (size_t)count);
}

/* Overwrites each bad line with spaces, and truncates blank lines at the end of the file. */
static bool blank_bad_lines(ScoreFile *file, const Scores *scores)
{
    Bytes *text = &file->text;
    for (int i = 0; i < scores->bad_lines.count; i++) {
        const BadLine bad = scores->bad_lines.items[i];
        memset(text->items + bad.start, ' ', (size_t)bad.length);
        if (!write_at(file, bad.start, text->items + bad.start, bad.length))
            return false;
    }
    int end = text->count;
    while (end > 0 && (text->items[end - 1] == ' ' || text->items[end - 1] == '\n'))
        end--;
    while (end > 0 && end < text->count && text->items[end - 1] != '\n')
        end++;
    if (ftruncate(file->descriptor, end) != 0)
        return false;
    text->count = end;
    return true;
}

static bool compact(ScoreFile *file)
{
    if (!write_at(file, 0, file->text.items, file->text.count) ||
        ftruncate(file->descriptor, file->text.count) != 0)
        return false;
    file->skipped = 0;
    return true;
}

static void repair(ScoreFile *file, Scores *scores)
{
    char copy[PATH_SIZE];
    Error *damage = &scores->first_error;
    if (file->skipped > 0)
        error_at(damage, (SourceLocation){file->path, 0}, "has %lld bytes that are not scores",
                 (long long)file->skipped);
    const Error cause = *damage;
    if (file->locked && back_up(file, copy) &&
        (file->skipped > 0 ? compact(file) : blank_bad_lines(file, scores)))
        error_at(damage, NO_LOCATION, "%s. The damaged file is kept as %s", cause.text, copy);
    else
        error_at(damage, NO_LOCATION, "%s. The damaged file could not be mended", cause.text);
}

static bool is_damaged(const ScoreFile *file, const Scores *scores)
{
    return scores->bad_lines.count > 0 || file->skipped > 0;
}

/* Refuses a file that is not a score file (the path may be mistyped) or has a later version.
 * Neither is ever modified. */
static bool check_format(const ScoreFile *file, const Scores *scores, Error *error)
{
    const SourceLocation location = {file->path, 0};
    if (scores->version > SCORES_VERSION)
        return error_at(error, location, "is of version %d, and this eeltank knows only %d",
                        scores->version, SCORES_VERSION);
    return !file->shared || scores->version > 0 || scores->rows > 0 || !is_damaged(file, scores) ||
           error_at(error, location, "is not a file of scores, and has been left alone");
}

static bool load(ScoreFile *file, double timeout, Scores *scores, Error *error)
{
    if (!open_and_read(file, timeout, error))
        return false;
    scores_parse(scores, &file->text, file->path);
    if (!check_format(file, scores, error)) {
        scores_release(scores);
        return false;
    }
    if (is_damaged(file, scores))
        repair(file, scores);
    return true;
}

static bool append(ScoreFile *file, const Score *score, bool has_header, Error *error)
{
    Bytes *text = &file->text;
    const int end = text->count;
    if (end > 0 && text->items[end - 1] != '\n')
        LIST_APPEND(*text, '\n');
    if (!has_header)
        scores_write_header(text);
    score_write(score, text);
    if (text->count > MAX_FILE_SIZE)
        return error_at(error, (SourceLocation){file->path, 0}, "is full, at %d KiB",
                        MAX_FILE_SIZE / 1024);
    if (!write_at(file, end, text->items + end, text->count - end)) {
        error_from_errno(error, file->path, "write");
        if (ftruncate(file->descriptor, end) != 0)
            text_append(error->text, sizeof error->text, "; part of a row is left in it");
        return false;
    }
    /* Unlocking comes first, so that other players do not wait for the fsync(). */
    fcntl(file->descriptor, F_SETLK, &(struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
    return fsync(file->descriptor) == 0 || error_from_errno(error, file->path, "write");
}

static ScoreFile file_named(const char *shared)
{
    ScoreFile file = {.shared = shared != NULL, .descriptor = -1};
    snprintf(file.path, sizeof file.path, "%s", shared ? shared : "");
    return file;
}

static void release(ScoreFile *file)
{
    if (file->descriptor >= 0)
        close(file->descriptor);
    free(file->text.items);
}

bool score_file_read(const char *shared, Scores *scores, Error *error)
{
    ScoreFile file = file_named(shared);
    const bool no_data_folder = !shared && !xdg_path(XDG_DATA, USER_FILE_NAME, file.path);
    const bool loaded = no_data_folder || load(&file, READ_LOCK_TIMEOUT, scores, error);
    release(&file);
    return loaded;
}

static bool save(ScoreFile *file, const Score *score, Scores *scores, Error *error)
{
    if (!create(file, error) || !load(file, WRITE_LOCK_TIMEOUT, scores, error))
        return false;
    if (file->locked && file->skipped == 0)
        return append(file, score, scores->version > 0, error);
    *error = file->locked ? scores->first_error : file->lock_error;
    return false;
}

bool score_file_add(const char *shared, const Score *score, Scores *scores, int *rank, Error *error)
{
    ScoreFile file = file_named(shared);
    const bool saved = (shared || xdg_prepare_path(XDG_DATA, USER_FILE_NAME, file.path, error)) &&
                       save(&file, score, scores, error);
    *rank = scores_add(scores, *score);
    release(&file);
    return saved;
}
