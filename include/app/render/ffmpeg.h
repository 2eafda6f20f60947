/* app/render/ffmpeg.h: encodes a film by piping raw frames to the ffmpeg on the PATH.
 *
 * ffmpeg writes to a temporary file, which gets the film's name only once it is complete. */
#ifndef EELTANK_APP_RENDER_FFMPEG_H
#define EELTANK_APP_RENDER_FFMPEG_H
#include "base/file.h"
#include "format/frame_rate.h"

typedef enum { FILM_NONE, FILM_MP4, FILM_WEBM, FILM_GIF } FilmFormat;

typedef struct {
    FilmFormat format;
    int width, height, frames;
    FrameRate rate;
    bool alpha;        /* Frames are RGBA, and otherwise RGB, with a byte for each channel. */
    const char *sound; /* This is the path of a complete WAV file, or NULL for a silent film. */
} FilmSettings;

/* A running ffmpeg. It must not move, and only one thread may use it at a time. */
typedef struct {
    AtomicFile file;
    pid_t child;
    int input, errors;  /* These pipes are its standard input and error, or -1 once closed. */
    char messages[800]; /* This is the start of what it has written to standard error. */
} Ffmpeg;

/* Returns the format that the ending of a file name asks for. */
FilmFormat film_format_of(const char *path);

/* Creates the film's temporary file. If it succeeds, ffmpeg_finish() or ffmpeg_abandon() must
 * follow. */
bool ffmpeg_open(Ffmpeg *ffmpeg, const char *path, Error *error);
/* Starts ffmpeg on that file. SIGPIPE must be ignored. */
bool ffmpeg_start(Ffmpeg *ffmpeg, const FilmSettings *settings, Error *error);
/* Sends one frame. It fails if ffmpeg has stopped, or if a signal asks the program to end. */
bool ffmpeg_write(Ffmpeg *ffmpeg, const Bytes *frame, Error *error);
/* Waits for ffmpeg, and publishes the film. On failure it leaves no file. */
bool ffmpeg_finish(Ffmpeg *ffmpeg, Error *error);
/* Kills ffmpeg, and removes what it wrote. */
void ffmpeg_abandon(Ffmpeg *ffmpeg);
#endif
