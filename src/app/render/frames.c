/* A pool of workers, each of which takes the next frame number from a shared queue, draws it, and
 * writes it as a PNG or hands it to ffmpeg. */
#include "app/render/frames.h"

#include <pthread.h>
#include <unistd.h>

#include "app/render/progress.h"
#include "draw/renderer.h"
#include "format/png.h"
#include "term/signals.h"

static const double MEMORY_BUDGET = 2e9; /* This is in bytes, for all workers together. */
static const double PNG_BYTES = 8;       /* Encoding needs at most this many bytes a pixel. */

typedef struct {
    const Stage *stage;
    Snapshot snapshot;
} FrameInput;

/* The state that one worker owns. */
typedef struct {
    Workers *helpers; /* These threads help to draw this worker's frame. */
    Renderer *renderer;
    FrameInput input, overrun;
    Framebuffer picture;
    Bytes encoded;
} FrameWorker;

typedef struct {
    const RenderJob *job;
    Ffmpeg *ffmpeg; /* Only the worker that has the frame `next_to_stream` uses it. */
    FrameWorker workers[MAX_WORKERS];

    pthread_mutex_t lock; /* The mutex guards all the members below. */
    pthread_cond_t frame_finished;
    Source *source;
    Source overrun_source; /* For --loop, this clone runs one loop's length ahead. */
    int next_frame, next_to_stream;
    Progress progress;
    bool failed;
    Error *error;
} FrameQueue;

static bool is_skipped(const RenderJob *job, int frame)
{
    return job->already_rendered[frame - job->first];
}

int render_crossfade_frames(const Options *options)
{
    return options->loop ? int_min((options->end_frame - options->first_frame) / 3, options->fps)
                         : 0;
}

/* A loop starts with the frame that would have followed its last one, and crossfades from that
 * overrun to its own beginning. Returns the weight of the overrun in this frame, from 0 to 1. */
static float overrun_weight(const Options *options, int frame)
{
    const int fade = render_crossfade_frames(options);
    const int into = frame - options->first_frame;
    return into < fade ? smoothstep((float)fade, 0, (float)into) : 0;
}

static void copy_input(FrameInput *to, Source *source, double ticks)
{
    snapshot_copy(&to->snapshot, source_snapshot_at(source, ticks, &to->stage));
}

/* Copies the snapshots of the next frame to the worker. Returns the frame's number, or -1 if none
 * is left. */
static int claim_frame(FrameQueue *queue, FrameWorker *worker)
{
    const RenderJob *job = queue->job;
    const Options *options = job->options;
    pthread_mutex_lock(&queue->lock);
    while (queue->next_frame < job->end && is_skipped(job, queue->next_frame))
        queue->next_frame++;
    const int frame = queue->next_frame < job->end && !queue->failed ? queue->next_frame++ : -1;
    if (frame >= 0)
        copy_input(&worker->input, queue->source, timeline_ticks(&job->timeline, frame));
    if (frame >= 0 && overrun_weight(options, frame) > 0)
        copy_input(
            &worker->overrun, &queue->overrun_source,
            timeline_ticks(&job->timeline, frame + options->end_frame - options->first_frame));
    pthread_mutex_unlock(&queue->lock);
    return frame;
}

static void draw_frame(const RenderJob *job, FrameWorker *worker, int frame)
{
    const float weight = overrun_weight(job->options, frame);
    View view = job->view;
    view.style = options_style(job->options, &worker->input.stage->scene);
    view.followed_eel = worker->input.snapshot.match.followed_eel;
    if (job->timeline.shots)
        view_direct(&view,
                    shots_camera(job->timeline.shots, timeline_seconds(&job->timeline, frame)));
    renderer_set_stage(worker->renderer, worker->input.stage);
    if (weight > 0)
        renderer_cross_fade(worker->renderer, &worker->input.snapshot, worker->overrun.stage,
                            &worker->overrun.snapshot, weight, &view, &worker->picture);
    else
        renderer_draw(worker->renderer, &worker->input.snapshot, &view, &worker->picture);
}

static bool write_png(const FrameSequence *sequence, PixelLayout layout, FrameWorker *worker,
                      int frame, Error *error)
{
    char path[PATH_SIZE];
    frame_names_format(&sequence->names, frame, path);
    return png_file_encode(&worker->picture, layout, sequence->fingerprint, &worker->encoded,
                           error) &&
           (!signals_end_requested() || error_at(error, NO_LOCATION, "interrupted")) &&
           file_write(path, &worker->encoded, error);
}

static void encode_raw(const Framebuffer *picture, bool alpha, Bytes *raw)
{
    const int pixels = picture->width * picture->height;
    LIST_RESERVE(*raw, 4 * pixels);
    uint8_t *to = raw->items;
    for (const Pixel *pixel = picture->pixels; pixel < picture->pixels + pixels; pixel++) {
        *to++ = (uint8_t)pixel_red(*pixel);
        *to++ = (uint8_t)pixel_green(*pixel);
        *to++ = (uint8_t)pixel_blue(*pixel);
        if (alpha)
            *to++ = (uint8_t)(*pixel >> 24);
    }
    raw->count = (int)(to - raw->items);
}

/* Waits until all earlier frames have been streamed. */
static bool stream_frame(FrameQueue *queue, const Bytes *encoded, int frame, Error *error)
{
    if (signals_end_requested())
        return error_at(error, NO_LOCATION, "interrupted");
    pthread_mutex_lock(&queue->lock);
    while (queue->next_to_stream < frame && !queue->failed)
        pthread_cond_wait(&queue->frame_finished, &queue->lock);
    const bool abandoned = queue->failed;
    pthread_mutex_unlock(&queue->lock);
    if (abandoned)
        return true;
    if (queue->job->film != FILM_NONE)
        return ffmpeg_write(queue->ffmpeg, encoded, error);
    return file_write_all(STDOUT_FILENO, encoded->items, (size_t)encoded->count) ||
           error_from_errno(error, "standard output", "write");
}

static bool write_frame(FrameQueue *queue, FrameWorker *worker, int frame, Error *error)
{
    const RenderJob *job = queue->job;
    const FrameSequence *color = &job->sequences[SEQUENCE_COLOR];
    const FrameSequence *depth = &job->sequences[SEQUENCE_DEPTH];
    const PixelLayout layout = job->view.alpha ? PIXELS_RGBA : PIXELS_RGB;
    if (depth->wanted && !write_png(depth, PIXELS_DEPTH, worker, frame, error))
        return false;
    if (color->wanted)
        return write_png(color, layout, worker, frame, error);
    if (job->film != FILM_NONE)
        encode_raw(&worker->picture, job->view.alpha, &worker->encoded);
    else if (!png_file_encode(&worker->picture, layout, job->fingerprint, &worker->encoded, error))
        return false;
    return stream_frame(queue, &worker->encoded, frame, error);
}

/* `error` is NULL on success. Only the first error is kept. */
static void finish_frame(FrameQueue *queue, const Error *error)
{
    pthread_mutex_lock(&queue->lock);
    if (error && !queue->failed)
        *queue->error = *error;
    queue->failed |= error != NULL;
    if (!queue->failed)
        progress_step(&queue->progress);
    queue->next_to_stream++;
    pthread_cond_broadcast(&queue->frame_finished);
    pthread_mutex_unlock(&queue->lock);
}

static void run_worker(void *context, int index, int thread)
{
    (void)thread;
    FrameQueue *queue = context;
    FrameWorker *worker = &queue->workers[index];
    for (int frame = claim_frame(queue, worker); frame >= 0; frame = claim_frame(queue, worker)) {
        Error error;
        draw_frame(queue->job, worker, frame);
        const bool done = write_frame(queue, worker, frame, &error);
        finish_frame(queue, done ? NULL : &error);
    }
}

static void frame_worker_release(FrameWorker *worker)
{
    renderer_destroy(worker->renderer);
    workers_destroy(worker->helpers);
    snapshot_release(&worker->input.snapshot);
    snapshot_release(&worker->overrun.snapshot);
    framebuffer_release(&worker->picture);
    free(worker->encoded.items);
}

/* Returns how many workers fit in memory. Half of any memory limit is left for the simulation, and
 * for errors in the estimate. */
static int workers_that_fit(const Stage *stage, const Snapshot *snapshot, const View *view)
{
    const double each =
        renderer_memory_estimate(stage, snapshot, view) + PNG_BYTES * view->width * view->height;
    return (int)(fmin(memory_limit() / 2, MEMORY_BUDGET) / each);
}

/* If there are fewer frames than threads, or too little memory, the spare threads help to draw. */
static void run_workers(FrameQueue *queue)
{
    const RenderJob *job = queue->job;
    int frames = 0;
    for (int frame = job->first; frame < job->end; frame++)
        frames += !is_skipped(job, frame);
    const Stage *stage = NULL;
    const Snapshot *first = source_snapshot_at(queue->source, 0, &stage);
    const int affordable = workers_that_fit(stage, first, &job->view);
    const int count = int_clamp(int_min(frames, affordable), 1, job->options->threads);
    for (int i = 0; i < count; i++) {
        FrameWorker *worker = &queue->workers[i];
        worker->helpers = workers_create(job->options->threads / count);
        worker->renderer = renderer_create(stage, worker->helpers, simd_default());
    }

    Workers *pool = workers_create(count);
    queue->progress = progress_begin(frames);
    workers_run(pool, count, run_worker, queue);
    progress_end(&queue->progress);
    workers_destroy(pool);
    for (int i = 0; i < count; i++)
        frame_worker_release(&queue->workers[i]);
}

bool render_frames(const RenderJob *job, Source *source, Ffmpeg *ffmpeg, Error *error)
{
    FrameQueue queue = {.job = job,
                        .ffmpeg = ffmpeg,
                        .source = source,
                        .next_frame = job->first,
                        .next_to_stream = job->first,
                        .error = error};
    if (job->options->loop)
        source_clone(&queue.overrun_source, source);
    pthread_mutex_init(&queue.lock, NULL);
    pthread_cond_init(&queue.frame_finished, NULL);
    run_workers(&queue);
    pthread_cond_destroy(&queue.frame_finished);
    pthread_mutex_destroy(&queue.lock);
    source_close(&queue.overrun_source);
    return !queue.failed;
}
