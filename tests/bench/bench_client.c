/* bench-client: how a shared tank feels from far away.
 *
 * A correction is the distance between where the head was foreseen to be, and where it is at that
 * same tick after replaying from a new seat. Those of a countdown, when no eel moves, and fresh
 * placings are left out. */
#include <stdio.h>

#include "../support/loopback.h"
#include "format/scene/load.h"

static ModelStore model_store;

static const double ROUND_TRIP = 0.150, JITTER = 0.030;

enum { SEEDS = 6, SECONDS = 120, KEYS = 2 * STEPS_A_FRAME, VERDICT_TICKS = 12 };

/* Prey that was shown well within the player's bite. */
typedef struct {
    int fish;
    int64_t tick;
    int eaten; /* by then, as the server had it */
} Snap;

typedef struct {
    LIST_OF(float) corrections;
    int late; /* seats that told of a late command */
    double horizon;
    int snaps, hits;
} Findings;

static void judge_snap(Findings *findings, Snap *snap, const Loopback *loopback)
{
    const Client *client = loopback->client;
    const Scene *scene = &client->stage->scene;
    const Snapshot *truth = &loopback->game->current;
    const int eaten = truth->eels.items[client->eel].eaten;
    if (snap->tick > 0 && truth->tick > snap->tick + VERDICT_TICKS) {
        findings->snaps++;
        findings->hits += eaten > snap->eaten;
        snap->tick = 0;
    }
    const Vec3 head = snapshot_eel_spheres(&client->shown, client->eel)->centre;
    const FishPose *prey = snapshot_nearest_prey(&client->shown, scene, head);
    if (snap->tick == 0 && prey && prey->id != snap->fish && prey->balled < 0.25f &&
        vec3_distance(prey->position, head) < 0.6f * scene->eel.bite)
        *snap = (Snap){prey->id, client->prediction.tick, loopback_eel(loopback)->eaten};
}

static void play(Findings *findings, const Scene *scene, int seed)
{
    Loopback *loopback = loopback_create(scene, seed, ROUND_TRIP, JITTER);
    const Client *client = loopback->client;
    Snap snap = {.fish = NOT_FOUND};
    loopback->busy = true;
    while (loopback->now < SECONDS) {
        if (!loopback_step(loopback) || client->eel == NOT_FOUND ||
            client->receiver.snapshot.match.countdown > 0)
            continue;
        if (loopback->game->current.match.state == STATE_PLAYING)
            judge_snap(findings, &snap, loopback);
        if (client->correction < 0)
            continue;
        LIST_APPEND(findings->corrections, client->correction);
        findings->late += client->receiver.state.lead < 0;
        findings->horizon += (double)(client->prediction.tick - client->receiver.state.tick);
    }
    loopback_destroy(loopback);
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* Returns the share of corrections that are under a quarter of a radius. */
static double report_corrections(Scene *scene, int eels)
{
    Findings findings = {0};
    scene->eel.count = eels;
    for (int seed = 1; seed <= SEEDS; seed++)
        play(&findings, scene, seed);
    float *sizes = findings.corrections.items;
    const int count = findings.corrections.count;
    if (count == 0)
        return 0;
    qsort(sizes, (size_t)count, sizeof *sizes, compare_floats);
    int small = 0;
    while (small < count && sizes[small] < 0.25f)
        small++;
    printf("%2d eels: %.2f%% of %d corrections are under 0.25 radii; median %.3f, 90%% %.3f, "
           "99%% %.3f, most %.2f\n"
           "         %.1f ticks foreseen; %d seats told of a late command; %d of %d seeming bites "
           "were bites\n",
           eels, 100.0 * small / count, count, (double)sizes[count / 2],
           (double)sizes[count * 9 / 10], (double)sizes[count * 99 / 100], (double)sizes[count - 1],
           findings.horizon / count, findings.late, findings.hits, findings.snaps);
    free(sizes);
    return (double)small / count;
}

static bool report_answers(const Scene *scene)
{
    const int start = (scene->arena.countdown + 1) * TICK_RATE * STEPS_A_TICK;
    int prompt = 0;
    int slowest = 0;
    for (int key = 0; key < KEYS; key++) {
        const int frames =
            loopback_frames_to_answer(scene, 1 + key, start + key, ROUND_TRIP, JITTER);
        prompt += frames == 1;
        slowest = int_max(slowest, frames);
    }
    printf("%d of %d keys showed in the next frame; the slowest took %d\n", prompt, KEYS, slowest);
    return prompt == KEYS;
}

int main(void)
{
    Scene scene;
    Error error;
    if (!scene_load(&scene, &model_store, "arena", &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    printf("A client at %.0f ms of round trip, give or take %.0f, among bots:\n", 1000 * ROUND_TRIP,
           1000 * JITTER);
    const bool prompt = report_answers(&scene);
    const bool smooth = report_corrections(&scene, scene.eel.count) >= 0.99;
    report_corrections(&scene, 16);
    model_store_release(&model_store);
    return prompt && smooth ? 0 : 1;
}
