#include <string.h>

#include "app/input/lane_keys.h"
#include "support/suite.h"
#include "world/snapshot.h"

static LaneKeys keys;
static double now = 100;
static char changes[32]; /* A 'w' for each lane up, and an 's' for each lane down. */

static void wait_for(double seconds)
{
    static float last;
    for (int i = seconds_to_ticks((float)seconds); i > 0; i--) {
        now += 1.0 / TICK_RATE;
        const float climb = lane_keys_climb(&keys, true, now);
        if (climb != 0 && last == 0)
            changes[strlen(changes)] = climb > 0 ? 'w' : 's';
        last = climb;
    }
}

static void type(const char *letters, double gap)
{
    for (; *letters; letters++, wait_for(gap))
        lane_keys_note(&keys, *letters == 'w' ? 1 : -1, PHASE_TYPED, now);
}

static void assert_changes(const char *expected)
{
    wait_for(2);
    ck_assert_str_eq(changes, expected);
    memset(changes, 0, sizeof changes);
}

START_TEST(each_tap_is_one_lane_whether_taps_come_apart_or_together)
{
    static const double gaps[] = {0, 0.05, 0.12, 0.3, 0.66, 2};
    static const char *const taps[] = {"w", "ss", "ws", "wwss", "swws"};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        for (int j = 0; j < COUNT_OF(taps); j++) {
            type(taps[j], gaps[i]);
            assert_changes(taps[j]);
        }
    }
}
END_TEST

START_TEST(a_first_tap_acts_on_the_next_tick)
{
    type("w", TICK);
    ck_assert_str_eq(changes, "w");
}
END_TEST

START_TEST(a_hold_is_one_lane)
{
    static const double delays[] = {0.25, 0.66, 1}, rates[] = {0.033, 0.083};
    for (int i = 0; i < COUNT_OF(delays); i++) {
        for (int j = 0; j < COUNT_OF(rates); j++) {
            type("w", delays[i]);
            type("wwwwwwwwwwwwwwwwwwww", rates[j]);
            type("s", 0);
            assert_changes("ws");
        }
    }
}
END_TEST

START_TEST(a_hold_whose_repeats_come_in_packets_is_one_lane)
{
    type("s", 0.66);
    for (int packet = 0; packet < 10; packet++, wait_for(0.2))
        type("sssss", 0);
    assert_changes("s");
}
END_TEST

START_TEST(reported_repeats_and_releases_change_nothing)
{
    static const KeyPhase phases[] = {PHASE_PRESSED,  PHASE_REPEATED, PHASE_REPEATED,
                                      PHASE_RELEASED, PHASE_PRESSED,  PHASE_RELEASED};
    for (int i = 0; i < COUNT_OF(phases); i++, wait_for(0.04))
        lane_keys_note(&keys, 1, phases[i], now);
    assert_changes("ww");
}
END_TEST

SUITE(app_input_lane_keys, each_tap_is_one_lane_whether_taps_come_apart_or_together,
      a_first_tap_acts_on_the_next_tick, a_hold_is_one_lane,
      a_hold_whose_repeats_come_in_packets_is_one_lane,
      reported_repeats_and_releases_change_nothing)
