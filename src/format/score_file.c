#include "format/score_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/home.h"
#include "base/text.h"

enum { MAX_FILE_SIZE = 8 << 20 };
/* Opening a pipe by mistake must not wait for its other end. */
enum { OPENING = O_NONBLOCK | O_NOCTTY | O_CLOEXEC };

static const char OWN_NAME[] = "scores";
static const double READER_PATIENCE = 0.2, WRITER_PATIENCE = 1.5; /* in seconds */

typedef struct {
    char path[PATH_SIZE];
    bool shared;
    int descriptor; /* -1 if there is no file */
    bool locked;    /* and so ours to change */
    Error refusal;  /* why it is not */
    Bytes text;
} ScoreFile;

/* Whoever may write in the folder may write the file: under the usual umask, the first to play
 * would shut the others out. */
static bool create(const ScoreFile *file, Error *error)
{
    char path[PATH_SIZE];
    struct stat folder;
    struct stat status;
    const int descriptor = open(file->path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return errno == EEXIST || error_from_system(error, file->path, "write");
    memcpy(path, file->path, sizeof path);
    if (file->shared && stat(dirname(path), &folder) == 0 && fstat(descriptor, &status) == 0)
        fchmod(descriptor, (status.st_mode & 0777) | (folder.st_mode & S_IWGRP ? 0060 : 0) |
                               (folder.st_mode & S_IWOTH ? 0006 : 0));
    close(descriptor);
    return true;
}

/* A lock of this kind works over NFS, and dies with its holder. */
static bool lock(ScoreFile *file, double patience)
{
    const double deadline = clock_now() + patience;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(file->descriptor, F_SETLK, &whole) != 0) {
        if (errno != EACCES && errno != EAGAIN && errno != EINTR)
            return error_from_system(&file->refusal, file->path, "lock");
        if (clock_now() > deadline)
            return error_at(&file->refusal, (Place){file->path, 0},
                            "another program is keeping it locked");
        poll(NULL, 0, 2);
    }
    return true;
}

/* One that cannot be written, or locked, can still be read. */
static bool open_and_read(ScoreFile *file, double patience, Error *error)
{
    struct stat status;
    file->descriptor = open(file->path, O_RDWR | OPENING);
    const bool writable =
        file->descriptor >= 0 || error_from_system(&file->refusal, file->path, "write");
    if (!writable)
        file->descriptor = open(file->path, O_RDONLY | OPENING);
    if (file->descriptor < 0)
        return errno == ENOENT || error_from_system(error, file->path, "read");
    if (fstat(file->descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return error_at(error, (Place){file->path, 0}, "is not a plain file");
    file->locked = writable && lock(file, patience);
    return file_read_all(file->descriptor, file->path, MAX_FILE_SIZE, &file->text, error);
}

/* Under the first of STEM.damaged-1, STEM.damaged-2 and so on that is free. */
static bool write_copy(const Bytes *text, const char *stem, char copy[PATH_SIZE])
{
    int descriptor = -1;
    for (int number = 1; descriptor < 0; number++) {
        snprintf(copy, PATH_SIZE, "%.4000s.damaged-%d", stem, number);
        descriptor = open(copy, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (descriptor < 0 && errno != EEXIST)
            return false;
    }
    const bool written =
        file_write_all(descriptor, text->items, (size_t)text->count) && fsync(descriptor) == 0;
    close(descriptor);
    if (!written)
        unlink(copy);
    return written;
}

static bool keep_aside(const ScoreFile *file, char copy[PATH_SIZE])
{
    char stem[PATH_SIZE];
    Error none;
    return write_copy(&file->text, file->path, copy) ||
           (home_prepare(HOME_DATA, "shared-scores", stem, &none) &&
            write_copy(&file->text, stem, copy));
}

static bool write_at(const ScoreFile *file, int start, const uint8_t *bytes, int count)
{
    return lseek(file->descriptor, start, SEEK_SET) >= 0 &&
           file_write_all(file->descriptor, bytes, (size_t)count);
}

/* Blank lines at the end are cut off too. */
static bool blank_out(ScoreFile *file, const Scores *scores)
{
    Bytes *text = &file->text;
    for (int i = 0; i < scores->blots.count; i++) {
        const Blot blot = scores->blots.items[i];
        memset(text->items + blot.start, ' ', (size_t)blot.length);
        if (!write_at(file, blot.start, text->items + blot.start, blot.length))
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

static void mend(ScoreFile *file, Scores *scores)
{
    char copy[PATH_SIZE];
    Error *damage = &scores->damage;
    const Error cause = *damage;
    if (file->locked && keep_aside(file, copy) && blank_out(file, scores))
        error_at(damage, NOWHERE, "%s. The damaged file is kept as %s", cause.text, copy);
    else
        error_at(damage, NOWHERE, "%s. The damaged file could not be mended", cause.text);
}

/* A path may have been mistyped, and a later format cannot be judged: neither file is touched. */
static bool is_ours(const ScoreFile *file, const Scores *scores, Error *error)
{
    const Place place = {file->path, 0};
    if (scores->version > SCORES_VERSION)
        return error_at(error, place, "is of version %d, and this eeltank knows only %d",
                        scores->version, SCORES_VERSION);
    return !file->shared || scores->version > 0 || scores->rows > 0 || scores->blots.count == 0 ||
           error_at(error, place, "is not a file of scores, and has been left alone");
}

static bool load(ScoreFile *file, double patience, Scores *scores, Error *error)
{
    if (!open_and_read(file, patience, error))
        return false;
    scores_read(scores, &file->text, file->path);
    if (!is_ours(file, scores, error)) {
        scores_release(scores);
        return false;
    }
    if (scores->blots.count > 0)
        mend(file, scores);
    return true;
}

static bool append(ScoreFile *file, const Score *score, bool headed, Error *error)
{
    Bytes *text = &file->text;
    const int end = text->count;
    if (end > 0 && text->items[end - 1] != '\n')
        LIST_APPEND(*text, '\n');
    if (!headed)
        scores_write_heading(text);
    score_write(score, text);
    if (text->count > MAX_FILE_SIZE)
        return error_at(error, (Place){file->path, 0}, "is full, at %d KiB", MAX_FILE_SIZE / 1024);
    if (!write_at(file, end, text->items + end, text->count - end)) {
        error_from_system(error, file->path, "write");
        if (ftruncate(file->descriptor, end) != 0)
            text_append(error->text, sizeof error->text, "; part of a row is left in it");
        return false;
    }
    /* The others need not wait for the disk. */
    fcntl(file->descriptor, F_SETLK, &(struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
    return fsync(file->descriptor) == 0 || error_from_system(error, file->path, "write");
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
    const bool homeless = !shared && !home_find(HOME_DATA, OWN_NAME, file.path);
    const bool loaded = homeless || load(&file, READER_PATIENCE, scores, error);
    release(&file);
    return loaded;
}

static bool save(ScoreFile *file, const Score *score, Scores *scores, Error *error)
{
    if (!create(file, error) || !load(file, WRITER_PATIENCE, scores, error))
        return false;
    if (!file->locked)
        *error = file->refusal;
    return file->locked && append(file, score, scores->version > 0, error);
}

bool score_file_add(const char *shared, const Score *score, Scores *scores, int *place,
                    Error *error)
{
    ScoreFile file = file_named(shared);
    const bool saved = (shared || home_prepare(HOME_DATA, OWN_NAME, file.path, error)) &&
                       save(&file, score, scores, error);
    *place = scores_add(scores, *score);
    release(&file);
    return saved;
}
