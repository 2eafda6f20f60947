#include "sound/mixer.h"
#include "support/suite.h"

enum { LENGTH = MAX_EFFECT_SAMPLES + SAMPLE_RATE / 4 };

typedef struct {
    float peak, max_curvature; /* the greatest sample, and the greatest change in slope */
    double powers[2];
    int last; /* the last sample that is not silent */
} Measures;

static Mixer mixer_with_events(EventKind kind, float x, int count)
{
    static Stage stage;
    stage.scene.tank.size.x = 50;
    Snapshot snapshot = {0};
    for (int i = 0; i < count; i++)
        LIST_APPEND(snapshot.events, ((Event){kind, .position = vec3(x, 0, 0)}));
    Mixer mixer = {.muted_until = INT64_MAX};
    mixer_add_events(&mixer, &stage, &snapshot, count, 10);
    snapshot_release(&snapshot);
    return mixer;
}

static Measures measure(const Mixer *mixer)
{
    static float stereo[2 * LENGTH];
    mixer_mix(mixer, 0, LENGTH, stereo);
    Measures measures = {0};
    for (int i = 4; i < 2 * LENGTH; i++) {
        measures.peak = float_max(measures.peak, fabsf(stereo[i]));
        measures.max_curvature =
            float_max(measures.max_curvature, fabsf(stereo[i] - 2 * stereo[i - 2] + stereo[i - 4]));
        measures.powers[i % 2] += (double)(stereo[i] * stereo[i]);
        measures.last = stereo[i] != 0 ? i / 2 : measures.last;
    }
    return measures;
}

START_TEST(every_event_has_its_own_audible_effect_that_ends_without_a_click)
{
    double before = 0;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        const Mixer mixer = mixer_with_events(kind, 25, 1);
        const Measures measures = measure(&mixer);
        ck_assert_msg(measures.peak > 0.08f && measures.peak < 0.6f, "%d peaks at %g", kind,
                      (double)measures.peak);
        ck_assert_msg(measures.max_curvature < 0.4f * measures.peak, "%d jolts by %g", kind,
                      (double)measures.max_curvature);
        ck_assert_int_lt(measures.last, MAX_EFFECT_SAMPLES);
        ck_assert(measures.powers[0] != before);
        before = measures.powers[0];
    }
}
END_TEST

START_TEST(a_bite_is_heard_from_its_side_and_a_fanfare_from_the_middle)
{
    const Mixer bite = mixer_with_events(EVENT_BITE, 2, 1);
    const Mixer fanfare = mixer_with_events(EVENT_VICTORY, 2, 1);
    const Measures left = measure(&bite);
    const Measures middle = measure(&fanfare);
    ck_assert(left.powers[0] > 4 * left.powers[1] && left.powers[1] > 0);
    ck_assert(middle.powers[0] == middle.powers[1]);
}
END_TEST

START_TEST(a_larger_catch_sounds_fuller_and_longer_without_overloading)
{
    static const int catches[] = {1, 2, 3, 5, 8, 12};
    static Stage stage = {.scene.tank.size.x = 50};
    Measures before = {0};
    for (int i = 0; i < COUNT_OF(catches); i++) {
        Event coil = {EVENT_COIL, .position = vec3(25, 0, 0), .count = catches[i]};
        const Snapshot snapshot = {.events = {.items = &coil, .count = 1}};
        Mixer mixer = {.muted_until = INT64_MAX};
        mixer_add_events(&mixer, &stage, &snapshot, 1, 10);
        const Measures now = measure(&mixer);
        ck_assert(now.powers[0] + now.powers[1] > before.powers[0] + before.powers[1]);
        ck_assert_int_ge(now.last, before.last);
        ck_assert_float_lt(now.peak, 0.7f);
        before = now;
    }
}
END_TEST

START_TEST(a_crowd_of_events_never_clips)
{
    static float stereo[2 * SAMPLE_RATE / 10];
    static uint8_t bytes[SAMPLE_SIZE * SAMPLE_RATE / 10];
    const Mixer mixer = mixer_with_events(EVENT_BITE, 0, 2 * MAX_CUES);
    mixer_mix(&mixer, 0, SAMPLE_RATE / 10, stereo);
    mixer_to_pcm(stereo, SAMPLE_RATE / 10, bytes);
    int peak = 0;
    for (int i = 0; i < COUNT_OF(stereo); i++) {
        const int value = (int16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
        if ((float)value * stereo[i] < 0)
            ck_abort_msg("sample %d has wrapped round", i);
        peak = int_max(peak, abs(value));
    }
    ck_assert(peak > 30000 && peak < 32000);
}
END_TEST

START_TEST(each_event_is_played_once_even_in_a_new_game)
{
    EventCursor cursor = {0};
    Snapshot snapshot = {.tick = 100};
    LIST_APPEND(snapshot.events, ((Event){.tick = 5}));
    LIST_APPEND(snapshot.events, ((Event){.tick = 98}));
    ck_assert_int_eq(event_cursor_advance(&cursor, &snapshot), 1);
    ck_assert_int_eq(event_cursor_advance(&cursor, &snapshot), 0);
    snapshot.tick = 6;
    snapshot.events.count = 1;
    ck_assert_int_eq(event_cursor_advance(&cursor, &snapshot), 1);
    snapshot_release(&snapshot);
}
END_TEST

SUITE(sound_mixer, every_event_has_its_own_audible_effect_that_ends_without_a_click,
      a_bite_is_heard_from_its_side_and_a_fanfare_from_the_middle,
      a_larger_catch_sounds_fuller_and_longer_without_overloading, a_crowd_of_events_never_clips,
      each_event_is_played_once_even_in_a_new_game)
