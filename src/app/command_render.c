#include <signal.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/rehearsal.h"
#include "draw/painter.h"
#include "format/frame_names.h"
#include "format/png_file.h"
#include "raster/raster.h"

typedef struct {
    const Options *options;
    View view;
    bool streams;
    FrameNames names;
} Film;

static bool plan_view(View *view, const Options *options, Error *error)
{
    const int side = int_max(options->width, options->height);
    *view = (View){.width = options->width,
                   .height = options->height,
                   .samples = options->samples ? options->samples
                              : side < 640     ? 3
                                               : 2,
                   .pixel_aspect = 1,
                   .spot = 1,
                   .scheme = options->palette,
                   .cues = options->hud};
    return side * view->samples <= RASTER_MAX_SIDE ||
           error_at(error, NOWHERE, "--size times --samples is %d; the limit is %d",
                    side * view->samples, RASTER_MAX_SIDE);
}

static bool plan_output(Film *film, Error *error)
{
    const Options *options = film->options;
    if (!options->output)
        return error_at(error, NOWHERE, "render needs a name for its frames, as in -o f%%04d.png");
    film->streams = strcmp(options->output, "-") == 0;
    if (film->streams)
        return !isatty(STDOUT_FILENO) ||
               error_at(error, NOWHERE, "-o - would write PNG data to the terminal; redirect it");
    const Field pattern = {NOWHERE, "-o", options->output};
    if (!frame_names_read(&film->names, &pattern, error))
        return false;
    static const char *const others[] = {".jpg", ".jpeg", ".gif", ".mp4", ".webm", ".webp", ".bmp"};
    const char *ending = strrchr(options->output, '.');
    for (int i = 0; ending && i < COUNT_OF(others); i++)
        if (strcasecmp(ending, others[i]) == 0)
            return field_refuse(&pattern, error, "a name for PNG files; ffmpeg can convert them");
    const int frames = options->end_frame - options->first_frame;
    return frames == 1 || film->names.digits > 0 ||
           field_refuse(&pattern, error, "%%04d or #### in it, to number %d frames", frames);
}

/* Before anything is drawn, so that a refusal leaves no half of a film behind. */
static bool spare_existing_files(const Film *film, Error *error)
{
    const Options *options = film->options;
    for (int frame = options->first_frame; frame < options->end_frame; frame++) {
        char path[PATH_SIZE];
        struct stat status;
        frame_names_format(&film->names, frame, path);
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode))
            return error_at(error, (Place){path, 0}, "already exists; --force replaces it");
    }
    return true;
}

static bool deliver(const Film *film, int frame, const Bytes *png, Error *error)
{
    if (film->streams)
        return file_write_all(STDOUT_FILENO, png->items, (size_t)png->count) ||
               error_from_system(error, "standard output", "write");
    char path[PATH_SIZE];
    frame_names_format(&film->names, frame, path);
    return file_write(path, png, error);
}

static bool shoot(const Film *film, Game *game, Error *error)
{
    const Options *options = film->options;
    Workers *workers = workers_create(options->threads);
    Painter *painter = painter_create(game->stage, workers, simd_default());
    Framebuffer picture = {0};
    Bytes png = {0};
    bool going = true;
    for (int frame = options->first_frame; going && frame < options->end_frame; frame++) {
        const Moment *moment = game_at(game, (double)frame * TICK_RATE / options->fps);
        painter_paint(painter, moment, &film->view, &picture);
        going = png_file_encode(&picture, &png, error) && deliver(film, frame, &png, error);
    }
    free(png.items);
    framebuffer_release(&picture);
    painter_destroy(painter);
    workers_destroy(workers);
    return going;
}

Status command_render(const Options *options, Error *error)
{
    Film film = {.options = options};
    if (!plan_view(&film.view, options, error) || !plan_output(&film, error))
        return STATUS_MISUSED;
    signal(SIGPIPE, SIG_IGN);

    Rehearsal rehearsal;
    Status status = rehearsal_begin(&rehearsal, options, error);
    if (status == STATUS_DONE) {
        const bool clear = film.streams || options->force || spare_existing_files(&film, error);
        status = clear && shoot(&film, rehearsal.game, error) ? STATUS_DONE : STATUS_FAILED;
    }
    rehearsal_end(&rehearsal);
    return status;
}
