/* The table of sound effects, and the oscillators and envelopes that play their notes. */
#include "sound/synth.h"

enum { MAX_NOTES = 8 };

typedef enum { SINE, CHIME, HORN, BUZZ, NOISE } Timbre;

typedef struct {
    Timbre timbre;
    float delay, length; /* in seconds; a length of 0 ends the list of notes */
    float from, to;      /* The frequency glides between these, in hertz. */
    float gain;
} Note;

struct SoundEffect {
    bool announcement;
    Note notes[MAX_NOTES];
};

/* Every melody is in C major, so that effects which overlap are in harmony. */
#define C3 130.81f
#define E3 164.81f
#define F3 174.61f
#define G3 196.00f
#define A3 220.00f
#define C4 261.63f
#define E4 329.63f
#define F4 349.23f
#define G4 392.00f
#define C5 523.25f
#define E5 659.26f
#define G5 783.99f
#define A5 880.00f
#define C6 1046.5f
#define E6 1318.5f
#define G6 1568.0f
#define C7 2093.0f

/* clang-format off */
static const SoundEffect EVENT_EFFECTS[] = {
    /* A snap, a gulp, and a chime for the score. */
    [EVENT_BITE] = {false, {{NOISE, 0, 0.05f, 2200, 1200, 0.25f},
                            {SINE, 0, 0.13f, 380, 110, 0.45f},
                            {CHIME, 0.06f, 0.45f, C5, C5, 0.3f}}},
    [EVENT_LUNGE] = {false, {{NOISE, 0, 0.42f, 300, 1100, 0.2f},
                             {SINE, 0.1f, 0.07f, 500, 900, 0.07f},
                             {SINE, 0.19f, 0.06f, 700, 1300, 0.05f}}},
    [EVENT_PEARL] = {false, {{CHIME, 0, 0.6f, E6, E6, 0.1f},
                             {CHIME, 0.08f, 0.6f, G6, G6, 0.09f},
                             {CHIME, 0.16f, 0.9f, C7, C7, 0.08f}}},
    /* Two buzzes a little apart beat against each other. */
    [EVENT_STING] = {false, {{NOISE, 0, 0.1f, 3800, 2400, 0.2f},
                             {BUZZ, 0, 0.5f, 620, 170, 0.22f},
                             {BUZZ, 0, 0.5f, 655, 195, 0.18f}}},
    /* A clink, and the line running up. */
    [EVENT_HOOKED] = {false, {{CHIME, 0, 0.25f, 1870, 1870, 0.2f},
                              {SINE, 0, 0.18f, 170, 70, 0.4f},
                              {BUZZ, 0.1f, 0.65f, 190, 900, 0.2f}}},
    /* An empty stomach. */
    [EVENT_STARVED] = {true, {{HORN, 0, 0.35f, A3, 175, 0.25f},
                              {BUZZ, 0.3f, 0.8f, 150, 75, 0.25f},
                              {BUZZ, 0.3f, 0.8f, 161, 82, 0.18f}}},
    [EVENT_WARNING] = {true, {{HORN, 0, 0.15f, C5, C5, 0.22f}}},
    [EVENT_START] = {true, {{HORN, 0, 0.55f, C6, C6, 0.2f},
                            {HORN, 0, 0.55f, G5, G5, 0.12f}}},
    [EVENT_LAP] = {true, {{CHIME, 0, 0.35f, G5, G5, 0.25f},
                          {CHIME, 0.11f, 0.6f, C6, C6, 0.25f}}},
    [EVENT_VICTORY] = {true, {{HORN, 0.12f, 0.15f, G4, G4, 0.22f},
                              {HORN, 0.25f, 0.15f, C5, C5, 0.22f},
                              {HORN, 0.38f, 0.15f, E5, E5, 0.22f},
                              {HORN, 0.51f, 0.26f, G5, G5, 0.22f},
                              {HORN, 0.77f, 0.14f, E5, E5, 0.2f},
                              {HORN, 0.9f, 1.0f, C6, C6, 0.16f},
                              {HORN, 0.9f, 1.0f, E5, E5, 0.12f},
                              {HORN, 0.9f, 1.0f, C4, C4, 0.14f}}},
    [EVENT_DEFEAT] = {true, {{HORN, 0.2f, 0.3f, F4, F4, 0.22f},
                             {HORN, 0.5f, 0.3f, E4, E4, 0.22f},
                             {HORN, 0.8f, 0.3f, C4, C4, 0.22f},
                             {HORN, 1.1f, 0.85f, A3, 208, 0.24f},
                             {SINE, 1.1f, 0.85f, C3, 124, 0.18f}}},
    /* The loop snaps shut with a deep thump, and the water rings. The mixer adds a note for each
     * fish, and then a chord. */
    [EVENT_COIL] = {false, {{NOISE, 0, 0.06f, 2000, 900, 0.2f},
                            {SINE, 0, 0.38f, 170, 42, 0.42f},
                            {CHIME, 0, 0.7f, C3, C3, 0.16f},
                            {CHIME, 0.01f, 0.6f, G3, G3, 0.1f},
                            {NOISE, 0.04f, 0.5f, 350, 1700, 0.07f}}},
    /* Two quick snips, and something sinking. */
    [EVENT_SEVERED] = {false, {{NOISE, 0, 0.05f, 3200, 2400, 0.25f},
                               {NOISE, 0.07f, 0.06f, 2600, 1700, 0.25f},
                               {SINE, 0.07f, 0.16f, 220, 80, 0.35f},
                               {HORN, 0.14f, 0.5f, G4, C3, 0.18f}}},
    /* A crunch and a growl. */
    [EVENT_MAULED] = {false, {{NOISE, 0, 0.16f, 1500, 500, 0.28f},
                              {SINE, 0, 0.3f, 140, 45, 0.34f},
                              {NOISE, 0.12f, 0.2f, 900, 300, 0.2f},
                              {BUZZ, 0.06f, 0.65f, 260, 75, 0.16f},
                              {BUZZ, 0.06f, 0.65f, 277, 84, 0.13f}}},
    /* Two low notes a semitone apart alternate ever faster, over a rising rush. Their overtones
     * carry on a small speaker. */
    [EVENT_HUNTER_WINDUP] = {false, {{BUZZ, 0, 0.3f, E3, E3, 0.26f},
                                     {BUZZ, 0.26f, 0.25f, F3, F3, 0.28f},
                                     {BUZZ, 0.47f, 0.2f, E3, E3, 0.3f},
                                     {BUZZ, 0.63f, 0.16f, F3, F3, 0.32f},
                                     {BUZZ, 0.75f, 0.13f, E4, E4, 0.3f},
                                     {BUZZ, 0.85f, 0.2f, F4, F4, 0.3f},
                                     {NOISE, 0.45f, 0.7f, 200, 1300, 0.1f}}},
    /* A blow on a gong, whose partials are not harmonic. */
    [EVENT_HUNTER_HIT] = {false, {{NOISE, 0, 0.09f, 1100, 500, 0.2f},
                                  {SINE, 0, 0.25f, 200, 55, 0.3f},
                                  {CHIME, 0.02f, 1.1f, G3, G3, 0.17f},
                                  {SINE, 0.02f, 0.9f, 541, 535, 0.1f},
                                  {SINE, 0.02f, 0.6f, 1058, 1045, 0.06f},
                                  {HORN, 0.18f, 0.3f, G4, C5, 0.1f}}},
    /* The hunter groans and sinks, and bells rise over it. */
    [EVENT_HUNTER_BEATEN] = {true, {{SINE, 0, 0.7f, 130, 35, 0.35f},
                                    {BUZZ, 0, 1.1f, F3, 50, 0.18f},
                                    {NOISE, 0, 0.9f, 900, 150, 0.14f},
                                    {CHIME, 0.5f, 1.0f, G4, G4, 0.16f},
                                    {CHIME, 0.62f, 1.0f, C5, C5, 0.16f},
                                    {CHIME, 0.74f, 1.1f, G5, G5, 0.14f},
                                    {CHIME, 0.86f, 1.1f, E6, E6, 0.11f}}},
    /* A harp runs up, and its last note shimmers. */
    [EVENT_PERK] = {true, {{CHIME, 0, 0.8f, F4, F4, 0.14f},
                           {CHIME, 0.07f, 0.8f, C5, C5, 0.14f},
                           {CHIME, 0.14f, 0.9f, E5, E5, 0.13f},
                           {CHIME, 0.21f, 1.0f, A5, A5, 0.12f},
                           {CHIME, 0.28f, 1.1f, C6, C6, 0.1f},
                           {CHIME, 0.38f, 1.4f, G6, G6, 0.07f},
                           {SINE, 0.38f, 1.4f, G6 + 6, G6 + 6, 0.05f}}},
    /* A flick of a tail, and a twinkle that falls away. */
    [EVENT_ESCAPED] = {false, {{NOISE, 0, 0.18f, 900, 1800, 0.08f},
                               {CHIME, 0.03f, 0.3f, E6, E6, 0.13f},
                               {CHIME, 0.15f, 0.3f, C6, C6, 0.1f},
                               {CHIME, 0.27f, 0.5f, A5, 830, 0.08f}}},
};
/* One fish of a catch: a gulp and a bell, whose echo is a little sharp so that the two shimmer. */
static const SoundEffect CAUGHT = {false, {{SINE, 0, 0.06f, 200, G4, 0.1f},
                                           {CHIME, 0, 0.42f, C4, C4, 0.2f},
                                           {CHIME, 0, 0.25f, C5, C5, 0.06f},
                                           {SINE, 0.17f, 0.5f, C5 + 2, C5 + 2, 0.035f}}};
/* The chord that ends a catch. */
static const SoundEffect CATCH_CHORD = {false, {{SINE, 0, 0.9f, C3, C3, 0.16f},
                                                {HORN, 0, 0.7f, G4, G4, 0.06f},
                                                {CHIME, 0, 1.5f, C5, C5, 0.13f},
                                                {CHIME, 0.02f, 1.5f, E5, E5, 0.11f},
                                                {CHIME, 0.04f, 1.6f, G5, G5, 0.1f},
                                                {CHIME, 0.06f, 1.8f, C6, C6, 0.09f},
                                                {SINE, 0.06f, 1.8f, C6 + 5, C6 + 5, 0.04f},
                                                {CHIME, 0.22f, 1.4f, G6, G6, 0.04f}}};
/* A bubble rings higher as it nears the surface. */
static const SoundEffect BUBBLE = {false, {{SINE, 0, 0.09f, 420, 840, 1}}};
/* clang-format on */
_Static_assert(COUNT_OF(EVENT_EFFECTS) == EVENT_KIND_COUNT, "a new EventKind needs a sound effect");

const SoundEffect *synth_event_effect(EventKind kind)
{
    return (unsigned)kind < COUNT_OF(EVENT_EFFECTS) ? &EVENT_EFFECTS[kind] : NULL;
}

const SoundEffect *synth_bubble_effect(void)
{
    return &BUBBLE;
}

const SoundEffect *synth_caught_fish_effect(void)
{
    return &CAUGHT;
}

const SoundEffect *synth_catch_chord_effect(void)
{
    return &CATCH_CHORD;
}

bool synth_is_announcement(const SoundEffect *effect)
{
    return effect->announcement;
}

static float random_at(float step)
{
    Rng rng = rng_seeded((int64_t)step, 0);
    return rng_between(&rng, -1, 1);
}

/* Returns smooth value noise from -1 to 1, which changes about once in each unit of `at`. */
static float value_noise(float at)
{
    return mix(random_at(at), random_at(at + 1), smoothstep(0, 1, fract(at)));
}

/* Returns the waveform after `cycles` periods. CHIME uses additive synthesis, and HORN and BUZZ use
 * FM. `left` falls from 1 to 0 over the note, so overtones die first, as in anything struck. */
static float oscillator(Timbre timbre, float cycles, float left)
{
    const float angle = TAU * fract(cycles);
    switch (timbre) {
    case CHIME:
        return sine(angle) + left * left * (0.3f * sine(2 * angle) + 0.1f * left * sine(4 * angle));
    case HORN:
        return sine(angle + (0.4f + 0.8f * left) * sine(angle));
    case BUZZ:
        return sine(angle + 2.2f * left * sine(2 * angle));
    case NOISE:
        return sine(angle) * value_noise(0.7f * cycles) + value_noise(1.9f * cycles);
    case SINE:
        break;
    }
    return sine(angle);
}

static float envelope(const Note *note, float age, float left)
{
    if (note->timbre == NOISE)
        return smoothstep(1, 0.7f, left) * left * left;
    if (note->timbre == HORN)
        return smoothstep(0, 0.012f, age) * smoothstep(0, 0.6f, left);
    return smoothstep(0, 0.004f, age) * left * left;
}

static float note_at(const Note *note, float pitch, float age)
{
    const float t = age / note->length;
    /* The phase is the integral of the frequency: its mean so far, times the time. */
    const float cycles = pitch * mix(note->from, note->to, t / 2) * age;
    return note->gain * envelope(note, age, 1 - t) * oscillator(note->timbre, cycles, 1 - t);
}

void synth_mix_cue(const Cue *cue, int64_t first, int count, float *stereo)
{
    /* This is constant-power panning. */
    const float left = cue->gain * sqrtf((1 - cue->pan) / 2);
    const float right = cue->gain * sqrtf((1 + cue->pan) / 2);
    const float rate = SAMPLE_RATE * (1 + cue->stretch);
    const Note *notes = cue->effect->notes;
    for (const Note *note = notes; note < notes + MAX_NOTES && note->length > 0; note++) {
        const int64_t start = cue->start + (int64_t)(note->delay * rate) - first;
        const int64_t end = start + (int64_t)(note->length * rate);
        for (int64_t i = start > 0 ? start : 0; i < end && i < count; i++) {
            const float value = note_at(note, cue->pitch, (float)(i - start) / rate);
            stereo[2 * i] += left * value;
            stereo[2 * i + 1] += right * value;
        }
    }
}
