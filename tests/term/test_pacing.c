#include "base/rng.h"
#include "support/suite.h"
#include "term/pacing.h"

typedef struct {
    double kbit, round_trip, jitter;
} SimulatedLink;

typedef struct {
    double worst_lag; /* one way */
    double frames_a_second, kbit;
} LinkStats;

/* Each test runs in its own process, and so has its own copy of these. Time is simulated. */
static Pacer pacer_under_test;
static double now, link_free_at, next_frame;
static double answers[4096];
static int asked, answered;

static double transmit(SimulatedLink link, int bytes, bool pinged, Rng *rng)
{
    link_free_at = fmax(link_free_at, now) + bytes / (125 * link.kbit);
    if (pinged) {
        const double due = link_free_at + link.round_trip + link.jitter * rng_between(rng, 0, 1);
        answers[asked % 4096] = fmax(due, asked > 0 ? answers[(asked - 1) % 4096] : 0);
        asked++;
    }
    return link_free_at + link.round_trip / 2 - now;
}

/* Simulates a sender that wants 30 frames of 5 kB a second. The first `settling` seconds are not
 * counted. */
static LinkStats run(SimulatedLink link, double settling, double seconds)
{
    Pacer *pacer = &pacer_under_test;
    Rng rng = rng_seeded(8, 0);
    LinkStats stats = {0};
    const double start = now + settling;
    while ((now += 0.001) < start + seconds) {
        for (; answered < asked && answers[answered % 4096] <= now; answered++)
            pacer_on_ping_reply(pacer, now);
        const int byte_budget = now >= next_frame ? pacer_byte_budget(pacer, now, 1.0 / 30) : 0;
        if (byte_budget == 0)
            continue;
        if (pacer_ping_alone(pacer, now))
            transmit(link, 4, true, &rng);
        const int bytes = (int)(int_min(byte_budget, 5000) * (double)rng_between(&rng, 0.8f, 1.2f));
        const double lag = transmit(link, bytes, pacer_send_frame(pacer, now, bytes), &rng);
        next_frame = now + 1.0 / 30;
        if (now > start) {
            stats.worst_lag = fmax(stats.worst_lag, lag);
            stats.frames_a_second += 1 / seconds;
            stats.kbit += bytes / 125.0 / seconds;
        }
    }
    return stats;
}

static void assert_well_used(SimulatedLink link, double settling, double seconds)
{
    const LinkStats stats = run(link, settling, seconds);
    ck_assert_double_lt(stats.worst_lag, link.round_trip / 2 + 0.15);
    ck_assert_double_gt(stats.frames_a_second, 22);
    ck_assert_double_gt(stats.kbit, 0.65 * fmin(link.kbit, 1200));
}

START_TEST(a_slow_link_is_kept_full_and_no_queue_builds_up_in_ten_minutes)
{
    pacer_under_test = pacer_create(true, 0);
    assert_well_used((SimulatedLink){128, 0.15, 0}, 3, 600);
}
END_TEST

START_TEST(the_pacer_follows_changes_in_bandwidth_and_latency)
{
    pacer_under_test = pacer_create(true, 0);
    assert_well_used((SimulatedLink){256, 0.15, 0}, 3, 10);
    assert_well_used((SimulatedLink){5000, 0.15, 0}, 3, 10);
    assert_well_used((SimulatedLink){200, 0.15, 0}, 6, 10);
    assert_well_used((SimulatedLink){200, 0.3, 0}, 8, 10);
}
END_TEST

START_TEST(jitter_on_a_fast_link_is_not_taken_for_low_bandwidth)
{
    pacer_under_test = pacer_create(true, 0);
    assert_well_used((SimulatedLink){50000, 0.04, 0.04}, 3, 60);
}
END_TEST

START_TEST(a_slow_link_is_detected_even_when_nothing_says_that_it_is_remote)
{
    pacer_under_test = pacer_create(false, 0);
    assert_well_used((SimulatedLink){256, 0.15, 0}, 6, 10);
}
END_TEST

START_TEST(the_first_frames_do_not_flood_a_slow_link_that_seems_local)
{
    pacer_under_test = pacer_create(false, 0);
    ck_assert(pacer_ping_alone(&pacer_under_test, now));
    const SimulatedLink link = {64, 0.15, 0};
    Rng rng = rng_seeded(1, 0);
    transmit(link, 4, true, &rng);
    ck_assert_double_lt(run(link, 0, 5).worst_lag, 1);
}
END_TEST

START_TEST(replies_from_a_local_multiplexer_do_not_raise_the_rate)
{
    pacer_under_test = pacer_create(true, 0);
    pacer_use_safe_rate(&pacer_under_test);
    ck_assert_double_lt(run((SimulatedLink){1e6, 0, 0}, 1, 10).kbit, 161);
}
END_TEST

SUITE(term_pacing, a_slow_link_is_kept_full_and_no_queue_builds_up_in_ten_minutes,
      the_pacer_follows_changes_in_bandwidth_and_latency,
      jitter_on_a_fast_link_is_not_taken_for_low_bandwidth,
      a_slow_link_is_detected_even_when_nothing_says_that_it_is_remote,
      the_first_frames_do_not_flood_a_slow_link_that_seems_local,
      replies_from_a_local_multiplexer_do_not_raise_the_rate)
