/* Builds ffmpeg's arguments, feeds it frames, and collects its messages. */
#include "app/render/ffmpeg.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/process.h"
#include "base/text.h"
#include "term/signals.h"

/* A signal may go to another thread, so no wait lasts longer than this. */
enum { POLL_MILLISECONDS = 20 };
/* To give a GIF one palette, ffmpeg holds all of its frames, at four bytes a pixel. */
static const double MAX_HELD_PIXELS = 150e6;

/* Players assume BT.709, whereas ffmpeg converts by BT.601 unless it is told. */
#define BT709                                                                                     \
    "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709 " \
    "-color_range tv "

static const struct {
    const char *ending, *video, *audio;
} FORMATS[] = {
    [FILM_MP4] = {".mp4", BT709 "-c:v libx264 -crf 17 -movflags +faststart -f mp4",
                  "-c:a aac -b:a 192k"},
    [FILM_WEBM] = {".webm", BT709 "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -f webm",
                   "-c:a libopus -b:a 128k"},
    [FILM_GIF] = {".gif", "-loop 0 -f gif", ""},
};

FilmFormat film_format_of(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (int format = FILM_MP4; ending && format < COUNT_OF(FORMATS); format++)
        if (strcasecmp(ending, FORMATS[format].ending) == 0)
            return (FilmFormat)format;
    return FILM_NONE;
}

/* The arguments are built as strings that follow one another, each with its terminator. */
static void add_words(Bytes *arguments, const char *words)
{
    for (; *words; words++)
        LIST_APPEND(*arguments, *words == ' ' ? 0 : (uint8_t)*words);
    LIST_APPEND(*arguments, 0);
}

/* With "file:" before it, no name is taken for an option or a protocol. */
static void add_path(Bytes *arguments, const char *path)
{
    bytes_append_text(arguments, "file:");
    bytes_append(arguments, path, strlen(path) + 1);
}

static const char *pixel_format_words(const FilmSettings *film)
{
    if (film->format != FILM_GIF)
        return film->alpha ? "-pix_fmt yuva420p" : "-pix_fmt yuv420p";
    return (double)film->width * film->height * film->frames <= MAX_HELD_PIXELS
               ? "-vf split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4"
               : "-vf split[a][b];[a]palettegen=stats_mode=single[p];"
                 "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4";
}

static void add_arguments(Bytes *arguments, const FilmSettings *film, const char *destination)
{
    char input[128];
    snprintf(input, sizeof input, "-pix_fmt %s -video_size %dx%d -framerate %d/%d -i pipe:0",
             film->alpha ? "rgba" : "rgb24", film->width, film->height, film->rate.frames,
             film->rate.seconds);
    add_words(arguments, "ffmpeg -nostdin -loglevel error -xerror -y -f rawvideo");
    add_words(arguments, input);
    if (film->sound) {
        add_words(arguments, "-f wav -i");
        add_path(arguments, film->sound);
        add_words(arguments, FORMATS[film->format].audio);
    }
    add_words(arguments, pixel_format_words(film));
    add_words(arguments, FORMATS[film->format].video);
    add_path(arguments, destination);
}

static pid_t spawn(const FilmSettings *film, const AtomicFile *file, int input, int errors)
{
    Bytes arguments = {0};
    add_arguments(&arguments, film, file->temporary[0] ? file->temporary : file->path);
    LIST_OF(char *) words = {0};
    for (int at = 0; at < arguments.count; at += (int)strlen((char *)arguments.items + at) + 1)
        LIST_APPEND(words, (char *)arguments.items + at);
    LIST_APPEND(words, NULL);
    const pid_t child = process_spawn(words.items, input, errors);
    const int cause = errno;
    free(words.items);
    free(arguments.items);
    errno = cause;
    return child;
}

static void close_pipe(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool report_missing(const Ffmpeg *ffmpeg, Error *error)
{
    return error_at(error, (SourceLocation){ffmpeg->file.path, 0},
                    "a film needs ffmpeg, which is not on the PATH; install it, or write PNG "
                    "frames with -o f%%04d.png");
}

bool ffmpeg_open(Ffmpeg *ffmpeg, const char *path, Error *error)
{
    *ffmpeg = (Ffmpeg){.input = -1, .errors = -1};
    return file_begin(&ffmpeg->file, path, error);
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const FilmSettings *settings, Error *error)
{
    int input[2] = {-1, -1};
    int errors[2] = {-1, -1};
    if (process_pipe(input) && process_pipe(errors))
        ffmpeg->child = spawn(settings, &ffmpeg->file, input[0], errors[1]);
    if (!ffmpeg->child && errno == ENOENT)
        report_missing(ffmpeg, error);
    else if (!ffmpeg->child)
        error_from_errno(error, "ffmpeg", "run");
    close_pipe(&input[0]);
    close_pipe(&errors[1]);
    ffmpeg->input = input[1];
    ffmpeg->errors = errors[0];
    if (!ffmpeg->child)
        return false;
    fcntl(ffmpeg->input, F_SETFL, O_NONBLOCK);
    return true;
}

/* Waits briefly for room in the input pipe. It reads ffmpeg's messages meanwhile, so that ffmpeg
 * never blocks on them, and returns whether it read any. */
static bool poll_pipes(Ffmpeg *ffmpeg)
{
    struct pollfd pipes[] = {{ffmpeg->errors, POLLIN, 0}, {ffmpeg->input, POLLOUT, 0}};
    if (poll(pipes, COUNT_OF(pipes), POLL_MILLISECONDS) <= 0 || !pipes[0].revents)
        return false;
    char text[4096];
    const ssize_t size = read(ffmpeg->errors, text, sizeof text);
    if (size > 0)
        text_append(ffmpeg->messages, sizeof ffmpeg->messages, "%.*s", (int)size, text);
    else if (size == 0 || errno != EINTR)
        close_pipe(&ffmpeg->errors);
    return size > 0;
}

/* Ends the input, and waits for ffmpeg to exit. It fails only if a signal interrupts. */
static bool await_exit(Ffmpeg *ffmpeg, int *status, Error *error)
{
    close_pipe(&ffmpeg->input);
    while (!signals_end_requested() && waitpid(ffmpeg->child, status, WNOHANG) == 0)
        poll_pipes(ffmpeg);
    if (signals_end_requested())
        return error_at(error, NO_LOCATION, "interrupted");
    ffmpeg->child = 0;
    while (ffmpeg->errors >= 0 && poll_pipes(ffmpeg))
        continue;
    return true;
}

/* Sets the error to what happened, followed by ffmpeg's messages on the same line. */
static bool quote_messages(const Ffmpeg *ffmpeg, const char *happened, Error *error)
{
    char joined[sizeof error->text] = "";
    for (const char *line = ffmpeg->messages; *line; line += strspn(line, "\r\n")) {
        const int length = (int)strcspn(line, "\r\n");
        if (length > 0)
            text_append(joined, sizeof joined, "%s%.*s", joined[0] ? "; " : ": ", length, line);
        line += length;
    }
    return error_at(error, (SourceLocation){ffmpeg->file.path, 0}, "ffmpeg %s%s", happened, joined);
}

static bool report_failure(const Ffmpeg *ffmpeg, int status, Error *error)
{
    char happened[64] = "stopped before the film was complete";
    if (WIFSIGNALED(status))
        snprintf(happened, sizeof happened, "was ended by signal %d", WTERMSIG(status));
    else if (WEXITSTATUS(status) == COMMAND_NOT_FOUND && !ffmpeg->messages[0])
        return report_missing(ffmpeg, error);
    else if (WEXITSTATUS(status) != 0)
        snprintf(happened, sizeof happened, "failed with status %d", WEXITSTATUS(status));
    return quote_messages(ffmpeg, happened, error);
}

bool ffmpeg_write(Ffmpeg *ffmpeg, const Bytes *frame, Error *error)
{
    for (int done = 0; done < frame->count;) {
        if (signals_end_requested())
            return error_at(error, NO_LOCATION, "interrupted");
        poll_pipes(ffmpeg);
        const ssize_t size =
            write(ffmpeg->input, frame->items + done, (size_t)(frame->count - done));
        int status = 0;
        if (size >= 0)
            done += (int)size;
        else if (errno != EAGAIN && errno != EINTR)
            return await_exit(ffmpeg, &status, error) && report_failure(ffmpeg, status, error);
    }
    return true;
}

static bool await_success(Ffmpeg *ffmpeg, Error *error)
{
    int status = 0;
    if (!await_exit(ffmpeg, &status, error))
        return false;
    const bool is_empty = ffmpeg->file.temporary[0] && file_size(ffmpeg->file.temporary) == 0;
    return (status == 0 && !is_empty) || report_failure(ffmpeg, status, error);
}

bool ffmpeg_finish(Ffmpeg *ffmpeg, Error *error)
{
    if (!await_success(ffmpeg, error)) {
        ffmpeg_abandon(ffmpeg);
        return false;
    }
    close_pipe(&ffmpeg->errors);
    if (ffmpeg->messages[0]) {
        Error warning;
        quote_messages(ffmpeg, "said", &warning);
        warn(&warning);
    }
    return file_finish(&ffmpeg->file, true, error);
}

void ffmpeg_abandon(Ffmpeg *ffmpeg)
{
    if (ffmpeg->child)
        process_kill(ffmpeg->child);
    ffmpeg->child = 0;
    close_pipe(&ffmpeg->input);
    close_pipe(&ffmpeg->errors);
    file_abandon(&ffmpeg->file);
}
