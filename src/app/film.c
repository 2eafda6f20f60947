#include "app/film.h"

#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/dub.h"
#include "app/progress.h"
#include "app/rehearsal.h"
#include "draw/painter.h"
#include "format/png_file.h"

enum { MOST_PIXELS_IN_HAND = 100000000 };

typedef struct {
    const Stage *stage;
    Moment moment;
} Take;

/* One worker's own tools. */
typedef struct {
    Workers *helpers; /* the threads that it has to itself */
    Painter *painter;
    Take take, echo;
    Framebuffer picture;
    Bytes png;
} Crew;

typedef struct {
    const Film *film;
    Crew crews[MAX_WORKERS];

    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t turn_came;
    Rehearsal story;
    Rehearsal sequel; /* the same story, a loop's length further on */
    int next_frame, next_to_stream;
    Progress progress;
    bool failed;
    Error *error;
} Shoot;

bool film_has_frame(const Film *film, int frame)
{
    if (film->streams)
        return false;
    char path[PATH_SIZE];
    struct stat status;
    frame_names_format(&film->names, frame, path);
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool is_skipped(const Film *film, int frame)
{
    return film->options->resume && film_has_frame(film, frame);
}

static int frames_of_fade(const Options *options)
{
    return options->loop ? int_min((options->end_frame - options->first_frame) / 3, options->fps)
                         : 0;
}

/* A loop begins with the frame that would have followed its last, and fades from what would have
 * come next to its own beginning. This is how much of that sequel a frame shows. */
static float share_of_sequel(const Options *options, int frame)
{
    const int fade = frames_of_fade(options);
    const int into = frame - options->first_frame;
    return into < fade ? smoothstep((float)fade, 0, (float)into) : 0;
}

static void copy_moment(Take *to, Game *game, int frame, int fps)
{
    moment_copy(&to->moment, game_at(game, (double)frame * TICK_RATE / fps));
    to->stage = game->stage;
}

/* Gives the crew the moments of the next frame, and returns its number; or -1 if there is none. */
static int take_frame(Shoot *shoot, Crew *crew)
{
    const Film *film = shoot->film;
    const Options *options = film->options;
    pthread_mutex_lock(&shoot->lock);
    while (shoot->next_frame < film->end && is_skipped(film, shoot->next_frame))
        shoot->next_frame++;
    const int frame = shoot->next_frame < film->end && !shoot->failed ? shoot->next_frame++ : -1;
    if (frame >= 0)
        copy_moment(&crew->take, shoot->story.game, frame, options->fps);
    if (frame >= 0 && share_of_sequel(options, frame) > 0)
        copy_moment(&crew->echo, shoot->sequel.game,
                    frame + options->end_frame - options->first_frame, options->fps);
    pthread_mutex_unlock(&shoot->lock);
    return frame;
}

static void draw_frame(const Film *film, Crew *crew, int frame)
{
    const float share = share_of_sequel(film->options, frame);
    View view = film->view;
    view.style = game_style(film->options, &crew->take.stage->scene);
    painter_set_stage(crew->painter, crew->take.stage);
    if (share > 0)
        painter_dissolve(crew->painter, &crew->take.moment, crew->echo.stage, &crew->echo.moment,
                         share, &view, &crew->picture);
    else
        painter_paint(crew->painter, &crew->take.moment, &view, &crew->picture);
}

static bool deliver(Shoot *shoot, const Bytes *png, int frame, Error *error)
{
    if (!shoot->film->streams) {
        char path[PATH_SIZE];
        frame_names_format(&shoot->film->names, frame, path);
        return file_write(path, png, error);
    }
    pthread_mutex_lock(&shoot->lock);
    while (shoot->next_to_stream < frame && !shoot->failed)
        pthread_cond_wait(&shoot->turn_came, &shoot->lock);
    const bool abandoned = shoot->failed;
    pthread_mutex_unlock(&shoot->lock);
    return abandoned || file_write_all(STDOUT_FILENO, png->items, (size_t)png->count) ||
           error_from_system(error, "standard output", "write");
}

/* `error` is NULL if all went well. Only the first is kept. */
static void finish_frame(Shoot *shoot, const Error *error)
{
    pthread_mutex_lock(&shoot->lock);
    if (error && !shoot->failed)
        *shoot->error = *error;
    shoot->failed |= error != NULL;
    if (!shoot->failed)
        progress_step(&shoot->progress);
    shoot->next_to_stream++;
    pthread_cond_broadcast(&shoot->turn_came);
    pthread_mutex_unlock(&shoot->lock);
}

static void work(void *context, int index, int worker)
{
    (void)worker;
    Shoot *shoot = context;
    Crew *crew = &shoot->crews[index];
    for (int frame = take_frame(shoot, crew); frame >= 0; frame = take_frame(shoot, crew)) {
        Error error;
        draw_frame(shoot->film, crew, frame);
        const bool done = png_file_encode(&crew->picture, &crew->png, &error) &&
                          deliver(shoot, &crew->png, frame, &error);
        finish_frame(shoot, done ? NULL : &error);
    }
}

static void crew_release(Crew *crew)
{
    painter_destroy(crew->painter);
    workers_destroy(crew->helpers);
    moment_release(&crew->take.moment);
    moment_release(&crew->echo.moment);
    framebuffer_release(&crew->picture);
    free(crew->png.items);
}

/* Threads that have no frame of their own, for want of frames or of memory, help to draw. */
static void run_crews(Shoot *shoot)
{
    const Film *film = shoot->film;
    int frames = 0;
    for (int frame = film->first; frame < film->end; frame++)
        frames += !is_skipped(film, frame);
    const int room = MOST_PIXELS_IN_HAND / (film->view.width * film->view.height);
    const int count = int_clamp(int_min(frames, room), 1, film->options->threads);
    for (int i = 0; i < count; i++) {
        Crew *crew = &shoot->crews[i];
        crew->helpers = workers_create(film->options->threads / count);
        crew->painter = painter_create(shoot->story.game->stage, crew->helpers, simd_default());
    }

    Workers *workers = workers_create(count);
    shoot->progress = progress_begin(frames);
    workers_run(workers, count, work, shoot);
    progress_end(&shoot->progress);
    workers_destroy(workers);
    for (int i = 0; i < count; i++)
        crew_release(&shoot->crews[i]);
}

static const Moment *moment_of_rehearsal(void *context, int64_t tick, const Stage **stage)
{
    const Rehearsal *rehearsal = context;
    const Moment *moment = game_at(rehearsal->game, (double)tick);
    *stage = rehearsal->game->stage;
    return moment;
}

/* It has tellings of its own, since a story cannot be wound back for the frames. */
static bool dub(const Options *options, const Rehearsal *original, Error *error)
{
    Rehearsal story;
    Rehearsal sequel = {0};
    rehearsal_twin(&story, original);
    if (options->loop)
        rehearsal_twin(&sequel, original);
    const bool written =
        dub_write(options, (Reel){moment_of_rehearsal, &story},
                  (Reel){moment_of_rehearsal, &sequel}, frames_of_fade(options), error);
    rehearsal_end(&sequel);
    rehearsal_end(&story);
    return written;
}

Status film_shoot(const Film *film, Error *error)
{
    Shoot shoot = {
        .film = film, .next_frame = film->first, .next_to_stream = film->first, .error = error};
    Status status = rehearsal_begin(&shoot.story, film->options, error);
    if (status == STATUS_DONE && film->dubs && !dub(film->options, &shoot.story, error))
        status = STATUS_FAILED;
    if (status == STATUS_DONE) {
        if (film->options->loop)
            rehearsal_twin(&shoot.sequel, &shoot.story);
        pthread_mutex_init(&shoot.lock, NULL);
        pthread_cond_init(&shoot.turn_came, NULL);
        run_crews(&shoot);
        pthread_cond_destroy(&shoot.turn_came);
        pthread_mutex_destroy(&shoot.lock);
        status = shoot.failed ? STATUS_FAILED : STATUS_DONE;
    }
    rehearsal_end(&shoot.sequel);
    rehearsal_end(&shoot.story);
    return status;
}
