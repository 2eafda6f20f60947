/* support/loopback.h: the real server and the real client, with a relay between them on loopback,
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
    Relay relay;
    Client *client;
    KeySteering helm;
    int steps;
    double now;
    bool busy; /* the player hunts, with several keys a second */
    double next_key;
    Rng rng;
    Error error;
} Outing;

static inline void outing_insist(const Outing *outing, bool condition)
{
    if (condition)
        return;
    fprintf(stderr, "The outing failed: %s\n", outing->error.text);
    exit(1);
}

static inline Intent outing_steer(void *context, const Stage *stage, const Snapshot *moment,
                                  int eel)
{
    Outing *outing = context;
    return steering_intent(&outing->helm, stage, moment, eel, 0, outing->now);
}

static inline void outing_ignore(void *context, const char *line)
{
    (void)context, (void)line;
}

static inline Outing *outing_create(const Scene *scene, int seed, double round_trip, double jitter)
{
    Outing *outing = memory_zeroed(1, sizeof *outing);
    signal(SIGPIPE, SIG_IGN);
    outing->rng = rng_seeded(seed, 1);
    outing->game = game_create(scene, seed);
    outing->server = server_create(outing->game->world, "127.0.0.1:0",
                                   (ServerLog){outing_ignore, NULL}, &outing->error);
    outing_insist(outing, outing->server);
    const int far = socket_connect(server_address(outing->server), NULL, &outing->error);
    int near[2];
    outing_insist(outing, far >= 0 && socketpair(AF_UNIX, SOCK_STREAM, 0, near) == 0);
    fcntl(near[0], F_SETFL, O_NONBLOCK);
    outing->relay = relay_open(near[0], far, round_trip, jitter, seed);
    outing->client = client_create(near[1], &(Hello){.name = "ann", .plays = true},
                                   (ClientHooks){.steer = outing_steer, .context = outing}, 0);
    return outing;
}

static inline void outing_destroy(Outing *outing)
{
    client_destroy(outing->client);
    relay_close(&outing->relay);
    server_destroy(outing->server);
    game_destroy(outing->game);
    free(outing);
}

static inline void outing_advance_client(Outing *outing)
{
    outing_insist(outing, client_advance(outing->client, outing->now, &outing->error));
}

/* As the frame loop does, it first brings the client up to the time of the key. */
static inline void outing_press(Outing *outing, Action action)
{
    outing_advance_client(outing);
    steering_key(&outing->helm, action, PHASE_TYPED, outing->now);
    client_resample_input(outing->client);
}

/* Toward the nearest prey, as it is shown. */
static inline Action outing_choose_key(Outing *outing)
{
    const Client *client = outing->client;
    const Vec3 head = snapshot_eel_spheres(&client->shown, client->eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(&client->shown, &client->stage->scene, head);
    const Vec3 way = vec3_sub(prey ? prey->position : vec3_scale(client->stage->size, 0.5f), head);
    const float off_course =
        wrap_angle(vec3_yaw(way) - vec3_yaw(client->shown.eels.items[client->eel].heading));
    if (fabsf(way.y) > 1.5f && rng_between(&outing->rng, 0, 1) < 0.35f)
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
static inline bool outing_step(Outing *outing)
{
    outing->now = ++outing->steps * OUTING_STEP;
    relay_run(&outing->relay, outing->now);
    if (outing->steps % STEPS_A_TICK == 0) {
        if (server_receive(outing->server, outing->now))
            game_step_to(outing->game, (double)outing->game->current.tick + 1);
        server_send(outing->server, &outing->game->current, outing->now);
    }
    if (outing->steps % STEPS_A_FRAME == 0) {
        outing_advance_client(outing);
        return true;
    }
    if (!outing->busy || outing->now < outing->next_key || outing->client->eel == NOT_FOUND)
        return false;
    outing->next_key = outing->now + (double)rng_between(&outing->rng, 0.12f, 0.35f);
    outing_press(outing, outing_choose_key(outing));
    return true;
}

static inline void outing_run_to_frame(Outing *outing)
{
    do
        outing_step(outing);
    while (outing->steps % STEPS_A_FRAME != 0);
}

static inline const EelPose *outing_eel(const Outing *outing)
{
    return &outing->client->shown.eels.items[outing->client->eel];
}

/* Two outings are alike but for one key, which comes after so many steps. Returns the frames after
 * it until the player's eel is seen to differ, or -1 if it did before, or does not in a second. */
static inline int outing_frames_to_answer(const Scene *scene, int seed, int steps,
                                          double round_trip, double jitter)
{
    Outing *twins[2];
    for (int i = 0; i < 2; i++) {
        twins[i] = outing_create(scene, seed, round_trip, jitter);
        while (twins[i]->steps < steps)
            outing_step(twins[i]);
        outing_press(twins[i], i == 0 ? ACTION_LEFT : ACTION_FEED);
    }
    int frames = 0;
    for (; frames <= 30 &&
           vec3_distance(outing_eel(twins[0])->heading, outing_eel(twins[1])->heading) == 0;
         frames++) {
        outing_run_to_frame(twins[0]);
        outing_run_to_frame(twins[1]);
    }
    outing_destroy(twins[0]);
    outing_destroy(twins[1]);
    return frames == 0 || frames > 30 ? -1 : frames;
}
#endif
