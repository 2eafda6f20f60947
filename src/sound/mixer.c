#include "sound/mixer.h"

#include <string.h>

#include "base/rng.h"

enum { STALE_TICKS = TICK_RATE }; /* a second is the longest between frames */
enum { BUBBLE_SLOT = SAMPLE_RATE / 8, SLOTS_A_BURST = 6 };

static const float WIDTH = 0.8f;       /* of the stereo picture; neither ear is ever left out */
static const float RIVAL_LEVEL = 0.4f; /* beside the first eel's */
static const float KNEE = 0.6f, CEILING = 0.97f;

int event_cursor_advance(EventCursor *ear, const Snapshot *moment)
{
    const int64_t since = moment->tick + 1 < ear->next_tick ? 0 : ear->next_tick;
    int count = 0;
    for (; count < moment->events.count; count++) {
        const int64_t tick = moment->events.items[moment->events.count - 1 - count].tick;
        if (tick < since || moment->tick - tick > STALE_TICKS)
            break;
    }
    ear->next_tick = moment->tick + 1;
    return count;
}

/* Each fish is a step up the pentatonic scale, so that a meal is a tune. */
static float pitch_of(const Snapshot *moment, const Event *event)
{
    static const float steps[] = {1, 9 / 8.0f, 5 / 4.0f, 3 / 2.0f, 5 / 3.0f};
    if (event->kind != EVENT_BITE || event->eel < 0 || event->eel >= moment->eels.count)
        return 1;
    return steps[int_max(moment->eels.items[event->eel].eaten - 1, 0) % COUNT_OF(steps)];
}

static void forget_finished(Mixer *track, int64_t now)
{
    int kept = 0;
    for (int i = 0; i < track->count; i++)
        if (now - track->cues[i].start < MAX_EFFECT_SAMPLES)
            track->cues[kept++] = track->cues[i];
    track->count = kept;
}

void mixer_add_events(Mixer *track, const Stage *stage, const Snapshot *moment, int count,
                      int64_t now)
{
    forget_finished(track, now);
    for (int i = moment->events.count - count; i < moment->events.count; i++) {
        const Event *event = &moment->events.items[i];
        const SoundEffect *voice = synth_event_effect(event->kind);
        if (!voice || track->count == MAX_CUES)
            continue;
        const float across = clamp(2 * event->position.x / stage->scene.tank.size.x - 1, -1, 1);
        track->cues[track->count++] =
            (Cue){voice, now, pitch_of(moment, event),
                  event->eel != NOT_FOUND && event->eel != track->listener_eel ? RIVAL_LEVEL : 1,
                  synth_is_announcement(voice) ? 0 : WIDTH * across};
    }
}

/* A slot of time has one bubble or none. They come in bursts, each from a vent of its own. */
static bool find_bubble(int64_t slot, Cue *cue)
{
    Rng burst = rng_seeded(slot / SLOTS_A_BURST, 1);
    Rng rng = rng_seeded(slot, 2);
    const float vigour = rng_between(&burst, 0, 1);
    cue->effect = synth_bubble_effect();
    cue->pan = rng_between(&burst, -WIDTH, WIDTH);
    cue->start = slot * BUBBLE_SLOT + rng_next(&rng) % BUBBLE_SLOT;
    cue->pitch = rng_between(&rng, 0.6f, 1.9f);
    cue->gain = rng_between(&rng, 0.015f, 0.05f);
    return rng_between(&rng, 0, 1) < 0.1f + 0.8f * vigour * vigour;
}

void mixer_mix(const Mixer *track, int64_t first, int count, float *stereo)
{
    memset(stereo, 0, 2 * (size_t)count * sizeof *stereo);
    /* A bubble may ring on into the slot after its own. */
    for (int64_t slot = first / BUBBLE_SLOT - 1; slot * BUBBLE_SLOT < first + count; slot++) {
        Cue bubble;
        if (slot >= 0 && find_bubble(slot, &bubble) &&
            (bubble.start < track->muted_from || bubble.start >= track->muted_until))
            synth_mix_cue(&bubble, first, count, stereo);
    }
    for (int i = 0; i < track->count; i++)
        synth_mix_cue(&track->cues[i], first, count, stereo);
}

/* Straight up to the knee, from where it bends toward the ceiling without a corner. */
static float limit(float value)
{
    const float over = (fabsf(value) - KNEE) / (CEILING - KNEE);
    if (over <= 0)
        return value;
    return (value < 0 ? -1.0f : 1.0f) * mix(KNEE, CEILING, over / (1 + over));
}

void mixer_to_pcm(const float *stereo, int count, uint8_t *bytes)
{
    for (int i = 0; i < 2 * count; i++) {
        const uint16_t value = (uint16_t)(int)floorf(limit(stereo[i]) * INT16_MAX + 0.5f);
        bytes[2 * i] = (uint8_t)value;
        bytes[2 * i + 1] = (uint8_t)(value >> 8);
    }
}
