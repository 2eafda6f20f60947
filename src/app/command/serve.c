/* eeltank serve: keeps the time for a shared tank. */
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

static const double MOST_ARREARS = 0.25; /* seconds: any more are let go, and not caught up */
static const double LONGEST_DOZE = 0.5;  /* in case a signal came just before it */

/* Where no one is reading, a line is lost rather than the players kept waiting. */
static void print_line(void *context, const char *line)
{
    (void)context;
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    if (poll(&output, 1, 0) > 0)
        dprintf(STDOUT_FILENO, "%s\n", line);
}

/* Returns when the tick was due. */
static double wait_for_tick(double due)
{
    const double early = due - clock_now();
    if (early > 0)
        nanosleep(&(struct timespec){.tv_nsec = (long)(1e9 * early)}, NULL);
    return early < -MOST_ARREARS ? due - early : due;
}

static bool keep_time(Server *server, Game *game, Capture *chronicle, Error *error)
{
    bool records = true;
    for (double due = clock_now(); !signals_end_requested();) {
        if (game->current.tick > INT32_MAX - 2 * MAX_COMMAND_LEAD)
            return error_at(error, NO_LOCATION, "a tank can be played in for only 414 days");
        if (signals_take_suspend())
            signals_suspend();
        if (server_wait_if_idle(server, LONGEST_DOZE))
            due = clock_now();
        due = wait_for_tick(due + 1.0 / TICK_RATE);
        if (server_receive(server, clock_now()))
            capture_add(chronicle, game->stage, game_step_to(game, (double)game->current.tick + 1));
        server_send(server, &game->current, clock_now());
        if (records && capture_error(chronicle)) {
            print_line(NULL, "The recording has failed, and play goes on without it.");
            records = false;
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
    Capture chronicle;
    bool sound = capture_begin(&chronicle, options->record, error);
    if (sound) {
        Error ready;
        error_at(&ready, NO_LOCATION, "Serving a tank at %s, with seed %d. Ctrl-C stops it.",
                 server_address(server), (int)game->seed);
        print_line(NULL, ready.text);
        sound = keep_time(server, game, &chronicle, error);
    }
    server_destroy(server);
    const bool whole = capture_end(&chronicle, error);
    warn(&chronicle.backup_notice);
    return whole && sound;
}

static Status load_arena(const Options *options, Scene *scene, Error *error)
{
    Options own = *options;
    own.mode = options->mode >= 0 ? options->mode : MODE_ARENA;
    const char *source = options_has(options, "--scene") ? options->scene : "arena";
    const Status status = options_load_scene(&own, source, scene, error);
    if (status != STATUS_DONE || scene->mode == MODE_ARENA)
        return status;
    error_at(error, NO_LOCATION, "a shared tank is always in the mode arena");
    return STATUS_BAD_USAGE;
}

Status command_serve(const Options *options, Error *error)
{
    Scene scene;
    Status status = load_arena(options, &scene, error);
    if (status == STATUS_DONE) {
        Game *game =
            game_create(&scene, options_seed(options, &scene, (int32_t)(time(NULL) % 1000000)));
        /* They are never removed, since a signal is how a server is meant to end. */
        signals_install();
        signal(SIGPIPE, SIG_IGN);
        status = serve(options, game, error) ? STATUS_DONE : STATUS_FAILED;
        game_destroy(game);
    }
    scene_release(&scene);
    return status;
}
