#include "support/suite.h"
#include "term/image_quality.h"

static const double INTERVAL = 1.0 / 30;

typedef struct {
    QualityControl control;
    double now;
    int changes; /* of the quality on the screen */
} Simulation;

/* Runs frames on a machine where the cheapest quality costs `load`. */
static ImageQuality run(Simulation *simulation, double load, double seconds)
{
    static const double costs[] = {6, 3, 1.6, 1, 1};
    QualityControl *control = &simulation->control;
    for (int frame = 0; frame < seconds / INTERVAL; frame++) {
        const QualityControl before = *control;
        simulation->now += INTERVAL;
        if (control->proven || quality_wants_trial(control, simulation->now))
            quality_report_cost(control, load * costs[control->quality], simulation->now);
        simulation->changes += before.proven && before.quality != control->quality;
    }
    return control->quality;
}

START_TEST(trials_find_the_best_affordable_quality_and_it_then_holds)
{
    static const double loads[] = {0.1, 0.25, 0.5, 0.8, 1.2};
    for (int quality = 0; quality < COUNT_OF(loads); quality++) {
        Simulation simulation = {0};
        ck_assert_int_eq(run(&simulation, loads[quality], 0.5), quality);
        ck_assert_int_eq(run(&simulation, loads[quality], 600), quality);
        ck_assert_int_eq(simulation.changes, 0);
    }
}
END_TEST

START_TEST(the_quality_follows_a_lasting_change_of_cost_both_ways)
{
    Simulation simulation = {0};
    run(&simulation, 0.25, 5);
    ck_assert_int_eq(run(&simulation, 5, INTERVAL), QUALITY_FULL);
    ck_assert_int_eq(run(&simulation, 5, 3), QUALITY_NONE);
    ck_assert_int_eq(run(&simulation, 0.2, 120), QUALITY_FULL);
}
END_TEST

START_TEST(a_quality_whose_frames_are_late_is_given_up_for_a_minute_but_not_for_one_stall)
{
    Simulation simulation = {0};
    QualityControl *control = &simulation.control;
    run(&simulation, 0.01, 1);
    for (int frame = 0; frame < 300; frame++)
        quality_report_gap(control, frame == 100 ? 2 : INTERVAL, INTERVAL, 1);
    ck_assert_int_eq(control->quality, QUALITY_FULL_SMOOTH);
    for (int frame = 0; frame < 30; frame++)
        quality_report_gap(control, 2 * INTERVAL, INTERVAL, 1);
    ck_assert_int_eq(run(&simulation, 0.01, 55), QUALITY_FULL);
    ck_assert_int_eq(run(&simulation, 0.01, 15), QUALITY_FULL_SMOOTH);
}
END_TEST

SUITE(term_image_quality, trials_find_the_best_affordable_quality_and_it_then_holds,
      the_quality_follows_a_lasting_change_of_cost_both_ways,
      a_quality_whose_frames_are_late_is_given_up_for_a_minute_but_not_for_one_stall)
