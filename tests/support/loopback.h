/* support/loopback.h: the real server and the real client, with a proxy between them on loopback,
 * in simulated time. It is all here, since a benchmark uses it too. */
#ifndef EELTANK_SUPPORT_LOOPBACK_H
#define EELTANK_SUPPORT_LOOPBACK_H
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>

#include "app/input/steering.h"
#include "delay_proxy.h"
#include "net/client/client.h"
#include "net/server/server.h"
#include "net/socket.h"
#include "world/game.h"

enum { STEPS_A_TICK = 8, STEPS_A_FRAME = 2 * STEPS_A_TICK + 1 }; /* so frames drift against ticks */
#define OUTING_STEP (1.0 / (TICK_RATE * STEPS_A_TICK))

typedef struct {
    Game *game;
    Server *server;
    DelayProxy proxy;
    Client *client;
    KeySteering helm;
    int steps;
    double now;
    bool busy; /* the player hunts, with several keys a second */
    double next_key;
    Rng rng;
    Error error;
} Loopback;

static inline void loopback_require(const Loopback *loopback, bool condition)
{
    if (condition)
        return;
    fprintf(stderr, "The loopback failed: %s\n", loopback->error.text);
    exit(1);
}

static inline Intent loopback_steer(void *context, const Stage *stage, const Snapshot *snapshot,
                                    int eel)
{
    Loopback *loopback = context;
    return steering_intent(&loopback->helm, stage, snapshot, eel, 0, loopback->now);
}

static inline void loopback_ignore(void *context, const char *line)
{
    (void)context, (void)line;
}

static inline Loopback *loopback_create(const Scene *scene, int seed, double round_trip,
                                        double jitter)
{
    Loopback *loopback = memory_zeroed(1, sizeof *loopback);
    signal(SIGPIPE, SIG_IGN);
    loopback->rng = rng_seeded(seed, 1);
    loopback->game = game_create(scene, seed);
    loopback->server = server_create(loopback->game->world, "127.0.0.1:0",
                                     (ServerLog){loopback_ignore, NULL}, &loopback->error);
    loopback_require(loopback, loopback->server);
    const int far = socket_connect(server_address(loopback->server), NULL, &loopback->error);
    int near[2];
    loopback_require(loopback, far >= 0 && socketpair(AF_UNIX, SOCK_STREAM, 0, near) == 0);
    fcntl(near[0], F_SETFL, O_NONBLOCK);
    loopback->proxy = delay_proxy_open(near[0], far, round_trip, jitter, seed);
    loopback->client =
        client_create(near[1], &(Hello){.name = "ann", .plays = true},
                      (ClientHooks){.steer = loopback_steer, .context = loopback}, 0);
    return loopback;
}

static inline void loopback_destroy(Loopback *loopback)
{
    client_destroy(loopback->client);
    delay_proxy_close(&loopback->proxy);
    server_destroy(loopback->server);
    game_destroy(loopback->game);
    free(loopback);
}

static inline void loopback_advance_client(Loopback *loopback)
{
    loopback_require(loopback, client_advance(loopback->client, loopback->now, &loopback->error));
}

/* As the frame loop does, it first brings the client up to the time of the key. */
static inline void loopback_press(Loopback *loopback, Action action)
{
    loopback_advance_client(loopback);
    steering_key(&loopback->helm, action, PHASE_TYPED, loopback->now);
    client_resample_input(loopback->client);
}

/* Toward the nearest prey, as it is shown. */
static inline Action loopback_choose_key(Loopback *loopback)
{
    const Client *client = loopback->client;
    const Vec3 head = snapshot_eel_spheres(&client->shown, client->eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(&client->shown, &client->stage->scene, head);
    const Vec3 way = vec3_sub(prey ? prey->position : vec3_scale(client->stage->size, 0.5f), head);
    const float off_course =
        wrap_angle(vec3_yaw(way) - vec3_yaw(client->shown.eels.items[client->eel].heading));
    if (fabsf(way.y) > 1.5f && rng_between(&loopback->rng, 0, 1) < 0.35f)
        return way.y > 0 ? ACTION_CLIMB : ACTION_DIVE;
    if (fabsf(off_course) > 60 * DEGREE && fabsf(way.x) > fabsf(way.z))
        return way.x > 0 ? ACTION_GO_RIGHT : ACTION_GO_LEFT;
    if (fabsf(off_course) > 60 * DEGREE)
        return way.z > 0 ? ACTION_GO_DOWN : ACTION_GO_UP;
    if (fabsf(off_course) < 20 * DEGREE && vec3_length(way) < 8)
        return ACTION_LUNGE;
    return off_course > 0 ? ACTION_LEFT : ACTION_RIGHT;
}

/* Returns whether the client advanced, for a frame or for a key. */
static inline bool loopback_step(Loopback *loopback)
{
    loopback->now = ++loopback->steps * OUTING_STEP;
    delay_proxy_run(&loopback->proxy, loopback->now);
    if (loopback->steps % STEPS_A_TICK == 0) {
        if (server_receive(loopback->server, loopback->now))
            game_step_to(loopback->game, (double)loopback->game->current.tick + 1);
        server_send(loopback->server, &loopback->game->current, loopback->now);
    }
    if (loopback->steps % STEPS_A_FRAME == 0) {
        loopback_advance_client(loopback);
        return true;
    }
    if (!loopback->busy || loopback->now < loopback->next_key || loopback->client->eel == NOT_FOUND)
        return false;
    loopback->next_key = loopback->now + (double)rng_between(&loopback->rng, 0.12f, 0.35f);
    loopback_press(loopback, loopback_choose_key(loopback));
    return true;
}

static inline void loopback_run_to_frame(Loopback *loopback)
{
    do
        loopback_step(loopback);
    while (loopback->steps % STEPS_A_FRAME != 0);
}

static inline const EelPose *loopback_eel(const Loopback *loopback)
{
    return &loopback->client->shown.eels.items[loopback->client->eel];
}

/* Two outings are alike but for one key, which comes after so many steps. Returns the frames after
 * it until the player's eel is seen to differ, or -1 if it did before, or does not in a second. */
static inline int loopback_frames_to_answer(const Scene *scene, int seed, int steps,
                                            double round_trip, double jitter)
{
    Loopback *twins[2];
    for (int i = 0; i < 2; i++) {
        twins[i] = loopback_create(scene, seed, round_trip, jitter);
        while (twins[i]->steps < steps)
            loopback_step(twins[i]);
        loopback_press(twins[i], i == 0 ? ACTION_LEFT : ACTION_FEED);
    }
    int frames = 0;
    for (; frames <= 30 &&
           vec3_distance(loopback_eel(twins[0])->heading, loopback_eel(twins[1])->heading) == 0;
         frames++) {
        loopback_run_to_frame(twins[0]);
        loopback_run_to_frame(twins[1]);
    }
    loopback_destroy(twins[0]);
    loopback_destroy(twins[1]);
    return frames == 0 || frames > 30 ? -1 : frames;
}
#endif
