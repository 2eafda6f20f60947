/* Schedules, pans and sums the sound effects, and generates the ambient bubbles. */
#include "sound/mixer.h"

#include <string.h>

enum { STALE_TICKS = TICK_RATE }; /* Frames are never more than a second apart. */
enum { BUBBLE_SLOT = SAMPLE_RATE / 8, SLOTS_PER_BURST = 6 };
enum { MAX_CATCH_NOTES = 13, MIN_CHORD_CATCH = 3, MAX_CHORD_CATCH = 10 };
/* These are in samples. A catch's notes begin once the thump of the loop has been heard. */
enum { CATCH_DELAY = SAMPLE_RATE / 9, CATCH_STEP = SAMPLE_RATE / 15 };

static const float MAX_PAN = 0.8f;    /* Neither channel is ever silent. */
static const float RIVAL_GAIN = 0.4f; /* relative to the listener's eel */
static const float KNEE = 0.6f, CEILING = 0.97f;

int event_cursor_advance(EventCursor *cursor, const Snapshot *snapshot)
{
    const int64_t since = snapshot->tick + 1 < cursor->next_tick ? 0 : cursor->next_tick;
    int count = 0;
    for (; count < snapshot->events.count; count++) {
        const int64_t tick = snapshot->events.items[snapshot->events.count - 1 - count].tick;
        if (tick < since || snapshot->tick - tick > STALE_TICKS)
            break;
    }
    cursor->next_tick = snapshot->tick + 1;
    return count;
}

enum { SCALE_STEPS = 5 };

/* Returns the frequency ratio of a step of the pentatonic scale, counted from 0. */
static float pentatonic(int step)
{
    static const float ratios[SCALE_STEPS] = {1, 9 / 8.0f, 5 / 4.0f, 3 / 2.0f, 5 / 3.0f};
    return ratios[step % SCALE_STEPS] * (float)(1 << step / SCALE_STEPS);
}

/* Each fish that is eaten sounds one step higher, so a series is a tune. */
static float pitch_of(const Snapshot *snapshot, const Event *event)
{
    if (event->kind != EVENT_BITE || event->eel < 0 || event->eel >= snapshot->eels.count)
        return 1;
    return pentatonic(int_max(snapshot->eels.items[event->eel].eaten - 1, 0) % SCALE_STEPS);
}

static void add_cue(Mixer *mixer, Cue cue)
{
    cue.stretch = mixer->stretch;
    if (mixer->count < MAX_CUES)
        mixer->cues[mixer->count++] = cue;
}

/* A catch climbs the scale by a note for each fish, circling from ear to ear, and ends on a chord
 * that is louder for a larger catch. The largest have the chord in two octaves. */
static void add_catch(Mixer *mixer, const Cue *coil, int fish)
{
    const int notes = int_min(fish, MAX_CATCH_NOTES);
    int64_t start = coil->start + CATCH_DELAY;
    for (int i = 0; i < notes; i++, start += CATCH_STEP - 60 * i)
        add_cue(mixer, (Cue){synth_caught_fish_effect(), start, pentatonic(i + 3), coil->gain,
                             mix(coil->pan, MAX_PAN * sine(1.3f * (float)i), 0.6f), 0});
    const float size = float_min((float)fish / MAX_CHORD_CATCH, 1);
    if (fish >= MIN_CHORD_CATCH)
        add_cue(mixer,
                (Cue){synth_catch_chord_effect(), start, 1, coil->gain * mix(0.3f, 1, size), 0, 0});
    if (fish >= MAX_CHORD_CATCH - 2)
        add_cue(mixer, (Cue){synth_catch_chord_effect(), start + 2 * (int64_t)CATCH_STEP, 2,
                             0.45f * coil->gain * size, -coil->pan, 0});
}

static void drop_finished_cues(Mixer *mixer, int64_t now)
{
    int kept = 0;
    for (int i = 0; i < mixer->count; i++)
        if ((float)(now - mixer->cues[i].start) < MAX_EFFECT_SAMPLES * (1 + mixer->cues[i].stretch))
            mixer->cues[kept++] = mixer->cues[i];
    mixer->count = kept;
}

void mixer_add_events(Mixer *mixer, const Stage *stage, const Snapshot *snapshot, int count,
                      int64_t now)
{
    drop_finished_cues(mixer, now);
    for (int i = snapshot->events.count - count; i < snapshot->events.count; i++) {
        const Event *event = &snapshot->events.items[i];
        const SoundEffect *effect = synth_event_effect(event->kind);
        if (!effect)
            continue;
        const float across = clamp(2 * event->position.x / stage->scene.tank.size.x - 1, -1, 1);
        const Cue cue = {effect,
                         now,
                         pitch_of(snapshot, event),
                         event->eel != NOT_FOUND && event->eel != mixer->listener_eel ? RIVAL_GAIN
                                                                                      : 1,
                         synth_is_announcement(effect) ? 0 : MAX_PAN * across,
                         0};
        add_cue(mixer, cue);
        if (event->kind == EVENT_COIL)
            add_catch(mixer, &cue, event->count);
    }
}

/* Returns whether a time slot has a bubble, and fills in its cue. Bubbles come in bursts, each with
 * its own pan. The slot's number is the seed, so no state is needed. */
static bool find_bubble(int64_t slot, Cue *cue)
{
    Rng burst = rng_seeded(slot / SLOTS_PER_BURST, 1);
    Rng rng = rng_seeded(slot, 2);
    const float density = rng_between(&burst, 0, 1);
    cue->effect = synth_bubble_effect();
    cue->stretch = 0;
    cue->pan = rng_between(&burst, -MAX_PAN, MAX_PAN);
    cue->start = slot * BUBBLE_SLOT + rng_next(&rng) % BUBBLE_SLOT;
    cue->pitch = rng_between(&rng, 0.6f, 1.9f);
    cue->gain = rng_between(&rng, 0.015f, 0.05f);
    return rng_between(&rng, 0, 1) < 0.1f + 0.8f * density * density;
}

void mixer_mix(const Mixer *mixer, int64_t first, int count, float *stereo)
{
    memset(stereo, 0, 2 * (size_t)count * sizeof *stereo);
    /* A bubble may ring on into the slot after its own. */
    for (int64_t slot = first / BUBBLE_SLOT - 1; slot * BUBBLE_SLOT < first + count; slot++) {
        Cue bubble;
        if (slot >= 0 && find_bubble(slot, &bubble) &&
            (bubble.start < mixer->muted_from || bubble.start >= mixer->muted_until))
            synth_mix_cue(&bubble, first, count, stereo);
    }
    for (int i = 0; i < mixer->count; i++)
        synth_mix_cue(&mixer->cues[i], first, count, stereo);
}

/* A soft-knee limiter: linear up to KNEE, from where it bends smoothly toward CEILING. */
static float soft_limit(float value)
{
    const float over = (fabsf(value) - KNEE) / (CEILING - KNEE);
    if (over <= 0)
        return value;
    return (value < 0 ? -1.0f : 1.0f) * mix(KNEE, CEILING, over / (1 + over));
}

void mixer_to_pcm(const float *stereo, int count, uint8_t *bytes)
{
    for (int i = 0; i < 2 * count; i++) {
        const uint16_t value = (uint16_t)(int)floorf(soft_limit(stereo[i]) * INT16_MAX + 0.5f);
        bytes[2 * i] = (uint8_t)value;
        bytes[2 * i + 1] = (uint8_t)(value >> 8);
    }
}
