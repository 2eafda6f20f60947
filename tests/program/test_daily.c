/* The daily run, and how a run ends. */
#include "app/daily.h"
#include "app/session.h"
#include "base/text.h"
#include "format/score_file.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"

enum { DAY = 24 * 60 * 60 };
static const time_t MARCH_THE_FIRST = 1772323200; /* The first second of 2026-03-01 in UTC. */

static void add_daily(Scores *scores, const char *name, time_t when)
{
    Score score = score_create(SCORE_DAILY, name);
    score.seed = daily_seed(when);
    scores_add(scores, score);
}

START_TEST(the_day_changes_at_midnight_in_utc_and_a_gap_ends_a_streak)
{
    setenv("TZ", "XXX-13", 1);
    ck_assert_int_eq(daily_seed(MARCH_THE_FIRST - 1), 20260228);
    ck_assert_int_eq(daily_seed(MARCH_THE_FIRST), 20260301);
    Scores scores = {0};
    static const time_t days_ago[] = {0, 0, 1, 2, 4};
    for (int i = 0; i < COUNT_OF(days_ago); i++)
        add_daily(&scores, "ada", MARCH_THE_FIRST - days_ago[i] * DAY);
    add_daily(&scores, "bo", MARCH_THE_FIRST - (time_t)3 * DAY);
    ck_assert_int_eq(daily_streak(&scores, "ada", MARCH_THE_FIRST), 3);
    ck_assert_int_eq(daily_streak(&scores, "ada", MARCH_THE_FIRST + DAY), 3);
    ck_assert_int_eq(daily_streak(&scores, "ada", MARCH_THE_FIRST + (time_t)2 * DAY), 0);
    daily_keep_only(&scores, 20260301);
    ck_assert_int_eq(scores.tables[SCORE_DAILY].count, 2);
    scores_release(&scores);
}
END_TEST

START_TEST(daily_is_a_run_with_the_seed_of_the_day)
{
    const Message same =
        message_format("trace --ticks 0 --mode run --seed %d", (int)daily_seed(time(NULL)));
    const Message expected = message_format("%.200s", run_program(same.text).out);
    ck_assert_str_eq(message_format("%.200s", run_program("trace --ticks 0 --daily").out).text,
                     expected.text);
    assert_refused("trace --daily --seed 1", 2, "cannot go with --seed");
    assert_refused("trace --daily --mode zen", 2, "cannot go with --mode zen");
}
END_TEST

START_TEST(quit_asks_first_and_the_result_is_printed_on_leaving)
{
    Pty *pty = pty_start("--fps 10");
    pty_await(pty, "Daily");
    pty_type(pty, "ss\rq");
    pty_await(pty, "Quit this run?");
    pty_type(pty, " ");
    pty_await_gone(pty, "Quit this run?");
    pty_type(pty, "qq");
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_await_output(pty, "eeltank daily 2");
    pty_await_output(pty, "Left in tank 1.");
    pty_close(pty);
}
END_TEST

START_TEST(a_lost_run_names_the_cause_and_offers_the_replay)
{
    Pty *pty = pty_start("--daily --fps 10 --set run.lives=1 --set run.hunger=1 --set eel.bite=0");
    pty_await(pty, "Starved in tank 1");
    pty_await(pty, "Tab replay");
    pty_type(pty, "\t");
    pty_await(pty, "seek");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_await_status(pty), 0);
    pty_await_output(pty, "Starved in tank 1. Not the standard tank.");
    pty_close(pty);
}
END_TEST

/* Returns the points of the only daily run in the player's file. */
static int saved_points(void)
{
    Scores scores = {0};
    Error error;
    ck_assert(score_file_read(NULL, &scores, &error));
    ck_assert_int_eq(scores.tables[SCORE_DAILY].count, 1);
    const Score score = scores.tables[SCORE_DAILY].items[0];
    scores_release(&scores);
    ck_assert_int_gt(score.won_at, 0);
    return score.points;
}

static void run_for_a_second(Session *session, int points)
{
    World *world = session->playback.source.game->world;
    world->match.state = STATE_WON;
    world->eels.items[0].pose.score = points;
    session_update(session, session->now + 0.2);
    session_update(session, session->now + 0.8);
}

START_TEST(a_won_run_is_saved_at_once_and_again_after_swimming_on)
{
    Options options;
    Session session;
    Error error;
    ck_assert(options_parse(&options, ~0U, "play", (char *[]){(char[]){"--daily"}, NULL}, &error));
    ck_assert_int_eq(session_begin(&session, &options, &SCREEN_PLAY, &error), STATUS_DONE);
    run_for_a_second(&session, 5000);
    ck_assert_int_eq(saved_points(), 5000);
    session_action(&session, ACTION_ACCEPT);
    run_for_a_second(&session, 7000);
    session_end(&session);
    ck_assert_int_ge(saved_points(), 7000);
    assert_contains(session.notices.exit_text.text, "[############] 7");
    assert_contains(session.notices.exit_text.text, "Won! Streak 1.");
    options_release(&options);
}
END_TEST

SUITE(program_daily, the_day_changes_at_midnight_in_utc_and_a_gap_ends_a_streak,
      daily_is_a_run_with_the_seed_of_the_day, quit_asks_first_and_the_result_is_printed_on_leaving,
      a_lost_run_names_the_cause_and_offers_the_replay,
      a_won_run_is_saved_at_once_and_again_after_swimming_on)
