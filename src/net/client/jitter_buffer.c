#include "net/client/jitter_buffer.h"

#include <string.h>

#include "net/protocol.h"

void playout_release(Playout *playout)
{
    for (int i = 0; i < PLAYOUT_MOMENTS; i++)
        moment_release(&playout->moments[i]);
}

void playout_empty(Playout *playout)
{
    playout->count = 0;
}

static int slot_of(const Playout *playout, int index)
{
    return (playout->oldest + index) % PLAYOUT_MOMENTS;
}

static void drop_oldest(Playout *playout)
{
    playout->oldest = slot_of(playout, 1);
    playout->count--;
}

/* A moment is needed as soon as the one before it has been reached. */
void playout_add(Playout *playout, const Moment *moment, int64_t tick, double now)
{
    const double latest = (double)tick - TICKS_A_REEL - 0.5;
    if (playout->count == 0)
        playout->tempo = tempo_start(TEMPO_AT_MOST, now, latest);
    tempo_hint(&playout->tempo, latest - now * TICK_RATE);
    if (playout->count == PLAYOUT_MOMENTS)
        drop_oldest(playout);
    const int slot = slot_of(playout, playout->count++);
    moment_copy(&playout->moments[slot], moment);
    playout->ticks[slot] = tick;
}

bool playout_was_placed(const Moment *last, const Moment *next, int eel)
{
    if (eel >= last->eels.count || eel >= next->eels.count ||
        next->tally.countdown > last->tally.countdown)
        return true;
    const Sphere *head = moment_body(next, eel);
    return vec3_distance(moment_body(last, eel)->centre, head->centre) >
           head->radius * (float)(2 + next->tick - last->tick);
}

static void blend(Moment *shown, const Moment *last, const Moment *next, float share)
{
    const bool new_round = next->tally.countdown > last->tally.countdown || next->tick < last->tick;
    moment_blend(shown, last, next, new_round ? 0 : share);
    for (int i = 0; i < last->eels.count; i++)
        if (playout_was_placed(last, next, i))
            memcpy(&shown->spheres.items[shown->eels.items[i].first], moment_body(last, i),
                   (size_t)last->eels.items[i].count * sizeof(Sphere));
}

double playout_show(Playout *playout, double now, Moment *shown)
{
    tempo_advance(&playout->tempo, now);
    const double ticks = tempo_ticks(&playout->tempo);
    while (playout->count > 1 && (double)playout->ticks[slot_of(playout, 1)] <= ticks)
        drop_oldest(playout);
    const int last = slot_of(playout, 0);
    const int next = slot_of(playout, playout->count > 1);
    const double span = (double)(playout->ticks[next] - playout->ticks[last]);
    const double past = fmax(0, fmin(ticks - (double)playout->ticks[last], span));
    blend(shown, &playout->moments[last], &playout->moments[next], (float)(past / fmax(span, 1)));
    return (double)playout->ticks[last] + past;
}
