#include "base/rng.h"
#include "support/suite.h"
#include "term/pacing.h"

typedef struct {
    double kbit, trip, jitter;
} Connection;

typedef struct {
    double worst_lag; /* one way */
    double frames_a_second, kbit;
} Figures;

/* One for each test, since each runs in a process of its own. Time is simulated. */
static Pacer link_under_test;
static double now, wire_free, next_frame;
static double answers[4096];
static int asked, answered;

static double transmit(Connection wire, int bytes, bool pinged, Rng *rng)
{
    wire_free = fmax(wire_free, now) + bytes / (125 * wire.kbit);
    if (pinged) {
        const double due = wire_free + wire.trip + wire.jitter * rng_between(rng, 0, 1);
        answers[asked % 4096] = fmax(due, asked > 0 ? answers[(asked - 1) % 4096] : 0);
        asked++;
    }
    return wire_free + wire.trip / 2 - now;
}

/* A sender that would like 5 kB in each of 30 frames a second. The first `settling` seconds are
 * not counted. */
static Figures run(Connection wire, double settling, double seconds)
{
    Pacer *link = &link_under_test;
    Rng rng = rng_seeded(8, 0);
    Figures figures = {0};
    const double start = now + settling;
    while ((now += 0.001) < start + seconds) {
        for (; answered < asked && answers[answered % 4096] <= now; answered++)
            pacer_on_ping_reply(link, now);
        const int allowance = now >= next_frame ? pacer_byte_budget(link, now, 1.0 / 30) : 0;
        if (allowance == 0)
            continue;
        if (pacer_ping_alone(link, now))
            transmit(wire, 4, true, &rng);
        const int bytes = (int)(int_min(allowance, 5000) * (double)rng_between(&rng, 0.8f, 1.2f));
        const double lag = transmit(wire, bytes, pacer_send_frame(link, now, bytes), &rng);
        next_frame = now + 1.0 / 30;
        if (now > start) {
            figures.worst_lag = fmax(figures.worst_lag, lag);
            figures.frames_a_second += 1 / seconds;
            figures.kbit += bytes / 125.0 / seconds;
        }
    }
    return figures;
}

static void assert_well_used(Connection wire, double settling, double seconds)
{
    const Figures figures = run(wire, settling, seconds);
    ck_assert_double_lt(figures.worst_lag, wire.trip / 2 + 0.15);
    ck_assert_double_gt(figures.frames_a_second, 22);
    ck_assert_double_gt(figures.kbit, 0.65 * fmin(wire.kbit, 1200));
}

START_TEST(a_thin_link_is_kept_full_and_no_queue_creeps_up_in_ten_minutes)
{
    link_under_test = pacer_create(true, 0);
    assert_well_used((Connection){128, 0.15, 0}, 3, 600);
}
END_TEST

START_TEST(it_follows_a_link_that_widens_narrows_and_moves_farther_off)
{
    link_under_test = pacer_create(true, 0);
    assert_well_used((Connection){256, 0.15, 0}, 3, 10);
    assert_well_used((Connection){5000, 0.15, 0}, 3, 10);
    assert_well_used((Connection){200, 0.15, 0}, 6, 10);
    assert_well_used((Connection){200, 0.3, 0}, 8, 10);
}
END_TEST

START_TEST(jitter_on_a_wide_link_is_not_taken_for_a_thin_one)
{
    link_under_test = pacer_create(true, 0);
    assert_well_used((Connection){50000, 0.04, 0.04}, 3, 60);
}
END_TEST

START_TEST(a_thin_link_is_found_even_when_nothing_says_that_it_is_remote)
{
    link_under_test = pacer_create(false, 0);
    assert_well_used((Connection){256, 0.15, 0}, 6, 10);
}
END_TEST

START_TEST(answers_from_this_side_of_the_link_do_not_raise_the_rate)
{
    link_under_test = pacer_create(true, 0);
    pacer_use_safe_rate(&link_under_test);
    ck_assert_double_lt(run((Connection){1e6, 0, 0}, 1, 10).kbit, 161);
}
END_TEST

SUITE(term_pacing, a_thin_link_is_kept_full_and_no_queue_creeps_up_in_ten_minutes,
      it_follows_a_link_that_widens_narrows_and_moves_farther_off,
      jitter_on_a_wide_link_is_not_taken_for_a_thin_one,
      a_thin_link_is_found_even_when_nothing_says_that_it_is_remote,
      answers_from_this_side_of_the_link_do_not_raise_the_rate)
