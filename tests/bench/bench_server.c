/* bench-server: what a shared tank costs, in the last third of a round, when the eels are long.
 *
 * The server and its clients are the game's own, and talk over real sockets. They take turns on
 * one thread by a clock that does not wait, and only the server's turns are timed. */
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/error.h"
#include "format/scene/load.h"
#include "net/client/client.h"
#include "net/server/server.h"
#include "net/socket.h"
#include "world/game.h"

static ModelStore model_store;

enum { MOST_PLAYERS = 16, MOST_KILOBITS = 256 };

typedef struct {
    Client *client;
    Autopilot pilot;
} Contestant;

typedef struct {
    Game *game;
    Server *server;
    Contestant contestants[MOST_PLAYERS];
    int count;
    double now;
} Match;

typedef struct {
    double seconds;             /* of the processor, in the server */
    double bytes[MOST_PLAYERS]; /* that each has received */
} Cost;

static void require(bool done, const Error *error)
{
    if (done)
        return;
    report(error);
    exit(EXIT_FAILURE);
}

static Intent steer(void *context, const Stage *stage, const Snapshot *snapshot, int eel)
{
    Contestant *contestant = context;
    contestant->pilot.eel = eel;
    return autopilot_steer(&contestant->pilot, stage, snapshot);
}

static void join(Match *match, const char *address)
{
    Error error;
    Contestant *contestant = &match->contestants[match->count];
    const int socket = socket_connect(address, NULL, &error);
    require(socket >= 0, &error);
    contestant->pilot = autopilot_create(match->game->stage, match->count++);
    contestant->pilot.delay = 0;
    contestant->client =
        client_create(socket, &(Hello){.name = "player", .plays = true},
                      (ClientHooks){.steer = steer, .context = contestant}, match->now);
}

static void tick(Match *match, Cost *cost)
{
    match->now += 1.0 / TICK_RATE;
    const double began = clock_cpu_time();
    if (server_receive(match->server, match->now))
        game_step_to(match->game, (double)match->game->current.tick + 1);
    server_send(match->server, &match->game->current, match->now);
    cost->seconds += clock_cpu_time() - began;
    for (int i = 0; i < match->count; i++) {
        Error error;
        Client *client = match->contestants[i].client;
        int waiting = 0;
        ioctl(client->receiver.connection.socket, FIONREAD, &waiting);
        cost->bytes[i] += waiting;
        require(client_advance(client, match->now, &error), &error);
    }
}

/* Returns the most kilobits that a player took in any one second. */
static double measure(Match *match)
{
    const Snapshot *now = &match->game->current;
    const int seconds = (int)match->game->scene.arena.round / 3;
    while (now->match.clock > seconds * TICK_RATE)
        tick(match, &(Cost){0});
    double busy = 0, total = 0, most = 0;
    for (int second = 0; second < seconds; second++) {
        Cost cost = {0};
        for (int i = 0; i < TICK_RATE; i++)
            tick(match, &cost);
        busy += cost.seconds;
        for (int i = 0; i < match->count; i++) {
            total += cost.bytes[i] / 125;
            most = fmax(most, cost.bytes[i] / 125);
        }
    }
    printf("%2d players, of %d spheres each: %.1f%% of a core; each takes %.0f kbit/s, and %.0f in "
           "the worst second.\n",
           match->count, now->spheres.count / now->eels.count, 100 * busy / seconds,
           total / seconds / match->count, most);
    return most;
}

static double run(const Scene *scene, const char *address, int players)
{
    Error error;
    Match match = {.game = game_create(scene, 1)};
    match.server = server_create(match.game->world, address, (ServerLog){0}, &error);
    require(match.server != NULL, &error);
    while (match.count < players)
        join(&match, address);
    const double kilobits = measure(&match);
    for (int i = 0; i < match.count; i++)
        client_destroy(match.contestants[i].client);
    server_destroy(match.server);
    game_destroy(match.game);
    return kilobits;
}

int main(void)
{
    static Scene scene;
    Error error;
    char folder[] = "/tmp/eeltank-XXXXXX", address[64];
    require(scene_load(&scene, &model_store, "arena", &error), &error);
    require(mkdtemp(folder) || error_from_errno(&error, folder, "make"), &error);
    snprintf(address, sizeof address, "%s/tank", folder);
    printf("\nA shared tank at %d ticks a second, late in a round:\n", TICK_RATE);
    run(&scene, address, 4);
    const double kilobits = run(&scene, address, MOST_PLAYERS);
    rmdir(folder);
    require(kilobits < MOST_KILOBITS ||
                error_at(&error, NO_LOCATION, "a player must take under %d kbit/s", MOST_KILOBITS),
            &error);
    return EXIT_SUCCESS;
}
