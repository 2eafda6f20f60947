/* eeltank serve: the server's main loop, which steps a shared game at a fixed tick rate. */
#include <poll.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "app/command/command.h"
#include "app/record.h"
#include "base/clock.h"
#include "net/protocol.h"
#include "net/server/server.h"
#include "term/signals.h"

/* A longer delay, in seconds, is dropped and not caught up. */
static const double MAX_CATCH_UP = 0.25;
/* An idle wait ends after these seconds, in case it missed a signal. */
static const double MAX_IDLE_WAIT = 0.5;

/* If standard output would block, the line is dropped, so that the players are not kept waiting. */
static void print_line(void *context, const char *line)
{
    (void)context;
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    if (poll(&output, 1, 0) > 0)
        dprintf(STDOUT_FILENO, "%s\n", line);
}

/* Sleeps until `due` and returns it, or returns the current time if the server is too far
 * behind. */
static double wait_for_tick(double due)
{
    const double early = due - clock_now();
    if (early > 0)
        nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * early)}, NULL);
    return early < -MAX_CATCH_UP ? due - early : due;
}

static bool run_ticks(Server *server, Game *game, Capture *capture, Error *error)
{
    bool recording = true;
    for (double due = clock_now(); !signals_end_requested();) {
        if (game->current.tick > INT32_MAX - 2 * MAX_COMMAND_LEAD)
            return error_at(error, NO_LOCATION, "a tank can be played in for only 414 days");
        if (signals_take_suspend())
            signals_suspend();
        if (server_wait_if_idle(server, MAX_IDLE_WAIT))
            due = clock_now();
        due = wait_for_tick(due + 1.0 / TICK_RATE);
        if (server_receive(server, clock_now()))
            capture_add(capture, game->stage, game_step_to(game, (double)game->current.tick + 1));
        server_send(server, &game->current, clock_now());
        if (recording && capture_error(capture)) {
            print_line(NULL, "The recording has failed, and play goes on without it.");
            recording = false;
        }
    }
    return true;
}

static bool serve(const Options *options, Game *game, Error *error)
{
    const char *address = options->files.count > 0 ? options->files.items[0] : NULL;
    Server *server = server_create(game->world, address, (ServerLog){print_line, NULL}, error);
    if (!server)
        return false;
    Capture capture;
    bool ok = capture_begin(&capture, options->record, error);
    if (ok) {
        Error ready;
        error_at(&ready, NO_LOCATION, "Serving a tank at %s, with seed %d. Ctrl-C stops it.",
                 server_address(server), (int)game->seed);
        print_line(NULL, ready.text);
        ok = run_ticks(server, game, &capture, error);
    }
    server_destroy(server);
    if (ok && options->record && !capture.stage) {
        Error nothing;
        error_at(&nothing, NO_LOCATION, "No one joined, so %s was not written.", options->record);
        print_line(NULL, nothing.text);
    }
    const bool whole = capture_end(&capture, error);
    warn(&capture.backup_notice);
    return whole && ok;
}

static Status load_arena(const Options *options, Scene *scene, ModelStore *models, Error *error)
{
    Options own = *options;
    own.mode = options->mode >= 0 ? options->mode : MODE_ARENA;
    const char *source = options_given(options, OPTION_SCENE) ? options->scene : "arena";
    const Status status = options_load_scene(&own, source, scene, models, error);
    if (status != STATUS_DONE || scene->mode == MODE_ARENA)
        return status;
    error_at(error, NO_LOCATION, "a shared tank is always in the mode arena");
    return STATUS_BAD_USAGE;
}

Status command_serve(const Options *options, Error *error)
{
    ModelStore models = {0};
    Scene scene;
    Status status = load_arena(options, &scene, &models, error);
    if (status == STATUS_DONE) {
        Game *game =
            game_create(&scene, options_seed(options, &scene, (int32_t)(time(NULL) % 1000000)));
        /* The handlers are never removed, since a signal is how a server is meant to end. */
        signals_install();
        signal(SIGPIPE, SIG_IGN);
        status = serve(options, game, error) ? STATUS_DONE : STATUS_FAILED;
        game_destroy(game);
    }
    model_store_release(&models);
    return status;
}
