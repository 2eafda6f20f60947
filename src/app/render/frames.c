#include "app/render/frames.h"

#include <inttypes.h>
#include <pthread.h>
#include <unistd.h>

#include "app/render/audio.h"
#include "app/render/progress.h"
#include "draw/renderer.h"
#include "format/png.h"
#include "term/signals.h"

static const double MOST_IN_HAND = 2e9; /* bytes, for all crews together */
static const double PNG_BYTES = 8;      /* for a pixel while it is being packed, at worst */

typedef struct {
    const Stage *stage;
    Snapshot moment;
} Take;

/* One worker's own tools. */
typedef struct {
    Workers *helpers; /* the threads that it has to itself */
    Renderer *painter;
    Take take, echo;
    Framebuffer picture;
    Bytes png;
} Crew;

typedef struct {
    const RenderJob *film;
    Crew crews[MAX_WORKERS];

    pthread_mutex_t lock; /* guards all that follows */
    pthread_cond_t turn_came;
    Source *story;
    Source sequel; /* the same story, a loop's length further on */
    int next_frame, next_to_stream;
    Progress progress;
    bool failed;
    Error *error;
} Shoot;

static bool is_skipped(const RenderJob *film, int frame)
{
    return film->kept[frame - film->first];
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

static double ticks_at(const Options *options, int frame)
{
    return (double)frame * TICK_RATE / options->fps;
}

static void copy_moment(Take *to, Source *rehearsal, double ticks)
{
    snapshot_copy(&to->moment, source_snapshot_at(rehearsal, ticks, &to->stage));
}

/* Gives the crew the moments of the next frame, and returns its number; or -1 if there is none. */
static int take_frame(Shoot *shoot, Crew *crew)
{
    const RenderJob *film = shoot->film;
    const Options *options = film->options;
    pthread_mutex_lock(&shoot->lock);
    while (shoot->next_frame < film->end && is_skipped(film, shoot->next_frame))
        shoot->next_frame++;
    const int frame = shoot->next_frame < film->end && !shoot->failed ? shoot->next_frame++ : -1;
    if (frame >= 0)
        copy_moment(&crew->take, shoot->story, ticks_at(options, frame));
    if (frame >= 0 && share_of_sequel(options, frame) > 0)
        copy_moment(&crew->echo, &shoot->sequel,
                    ticks_at(options, frame + options->end_frame - options->first_frame));
    pthread_mutex_unlock(&shoot->lock);
    return frame;
}

static void draw_frame(const RenderJob *film, Crew *crew, int frame)
{
    const float share = share_of_sequel(film->options, frame);
    View view = film->view;
    view.style = options_style(film->options, &crew->take.stage->scene);
    view.followed_eel = crew->take.moment.match.followed_eel;
    renderer_set_stage(crew->painter, crew->take.stage);
    if (share > 0)
        renderer_cross_fade(crew->painter, &crew->take.moment, crew->echo.stage, &crew->echo.moment,
                            share, &view, &crew->picture);
    else
        renderer_draw(crew->painter, &crew->take.moment, &view, &crew->picture);
}

static bool deliver(Shoot *shoot, const Bytes *png, int frame, Error *error)
{
    if (signals_end_requested())
        return error_at(error, NO_LOCATION, "interrupted");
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
           error_from_errno(error, "standard output", "write");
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
        const bool done =
            png_file_encode(&crew->picture, shoot->film->fingerprint, &crew->png, &error) &&
            deliver(shoot, &crew->png, frame, &error);
        finish_frame(shoot, done ? NULL : &error);
    }
}

static void crew_release(Crew *crew)
{
    renderer_destroy(crew->painter);
    workers_destroy(crew->helpers);
    snapshot_release(&crew->take.moment);
    snapshot_release(&crew->echo.moment);
    framebuffer_release(&crew->picture);
    free(crew->png.items);
}

/* Half of any cap on memory is left for the story, and for what the guess overlooks. */
static int room_for_crews(const Stage *stage, const Snapshot *moment, const View *view)
{
    const double each =
        renderer_memory_estimate(stage, moment, view) + PNG_BYTES * view->width * view->height;
    return (int)(fmin(memory_limit() / 2, MOST_IN_HAND) / each);
}

/* Threads that have no frame of their own, for want of frames or of memory, help to draw. */
static void run_crews(Shoot *shoot)
{
    const RenderJob *film = shoot->film;
    int frames = 0;
    for (int frame = film->first; frame < film->end; frame++)
        frames += !is_skipped(film, frame);
    const Stage *stage = NULL;
    const Snapshot *first = source_snapshot_at(shoot->story, 0, &stage);
    const int room = room_for_crews(stage, first, &film->view);
    const int count = int_clamp(int_min(frames, room), 1, film->options->threads);
    for (int i = 0; i < count; i++) {
        Crew *crew = &shoot->crews[i];
        crew->helpers = workers_create(film->options->threads / count);
        crew->painter = renderer_create(stage, crew->helpers, simd_default());
    }

    Workers *workers = workers_create(count);
    shoot->progress = progress_begin(frames);
    workers_run(workers, count, work, shoot);
    progress_end(&shoot->progress);
    workers_destroy(workers);
    for (int i = 0; i < count; i++)
        crew_release(&shoot->crews[i]);
}

static Status wrap_up(Source *story, const Options *options, Error *error)
{
    const double last = ticks_at(options, options->end_frame - 1);
    const int64_t length = source_last_tick(story);
    if (last > (double)length)
        fprintf(stderr,
                "eeltank: note: the recording has %" PRId64 " frames; later ones hold still\n",
                length * options->fps / TICK_RATE + 1);
    return source_finish(story, (int64_t)ceil(ticks_at(options, options->end_frame)) - 1, error);
}

Status render_frames(const RenderJob *film, Source *story, Error *error)
{
    const Options *options = film->options;
    if (film->dubs &&
        !render_audio_write(options, story, frames_of_fade(options), film->fingerprint, error))
        return STATUS_FAILED;
    Shoot shoot = {.film = film,
                   .story = story,
                   .next_frame = film->first,
                   .next_to_stream = film->first,
                   .error = error};
    if (options->loop)
        source_clone(&shoot.sequel, story);
    pthread_mutex_init(&shoot.lock, NULL);
    pthread_cond_init(&shoot.turn_came, NULL);
    run_crews(&shoot);
    pthread_cond_destroy(&shoot.turn_came);
    pthread_mutex_destroy(&shoot.lock);
    source_close(&shoot.sequel);
    return shoot.failed ? STATUS_FAILED : wrap_up(story, options, error);
}
