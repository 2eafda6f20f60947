/* Parsing, ranking and formatting the rows of a score file. */
#include "base/rng.h"
#include "format/scores.h"
#include "support/suite.h"

static Bytes fixture(void)
{
    Bytes text = {0};
    Error error;
    ck_assert(file_read(project_path("tests/fixtures/scores-1.txt"), 1 << 16, &text, &error));
    return text;
}

START_TEST(a_file_of_the_first_format_opens_whole_and_ranked)
{
    Bytes text = fixture();
    Scores scores = {0};
    scores_parse(&scores, &text, "f");
    ck_assert_msg(scores.bad_lines.count == 0, "%s", scores.first_error.text);
    ck_assert(scores.version == 1 && scores.rows == 5);
    const Score *times = scores.tables[SCORE_TIME].items;
    const Score *runs = scores.tables[SCORE_OLD_RUN].items;
    ck_assert_int_eq(scores.tables[SCORE_RUN].count, 0);
    ck_assert_str_eq(times[0].name, "Zoë \"Z\" B");
    ck_assert(times[0].milliseconds == 19983 && times[0].seed == -5);
    ck_assert_str_eq(times[1].name, "ada");
    ck_assert_str_eq(times[2].name, "late");
    ck_assert(runs[0].points == 12400 && runs[0].level == 6 && runs[0].milliseconds == 305017);
    ck_assert_str_eq(runs[1].date, "2026-03-05");
    ck_assert_int_eq(scores_add(&scores, times[1]), 3);
    scores_release(&scores);
    free(text.items);
}
END_TEST

START_TEST(any_name_is_made_safe_and_comes_back_the_same)
{
    static const char *const cases[][2] = {
        {"a\033[2J\nb", "a?[2J?b"},
        {"  ", "someone"},
        {"一二三四五六七八九十百千万", "一二三四五六七八九十百千"},
        {"ééééééééééééééé", "éééééééééééé"},
        {"\xff\" # x", "?\" # x"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Score score = {SCORE_RUN, "", "2026-01-02", 2000000001, INT32_MIN, 7, 3, 0, 0};
        Bytes text = {0};
        Scores scores = {0};
        score_set_name(&score, cases[i][0]);
        score_write(&score, &text);
        scores_parse(&scores, &text, "f");
        ck_assert_int_eq(scores.tables[SCORE_RUN].count, 1);
        const Score *read = scores.tables[SCORE_RUN].items;
        ck_assert_str_eq(read->name, cases[i][1]);
        ck_assert(read->milliseconds == score.milliseconds && read->seed == score.seed);
        scores_release(&scores);
        free(text.items);
    }
}
END_TEST

START_TEST(a_row_cut_short_anywhere_is_damage)
{
    static const char row[] = "run 2026-03-02 305.017 77 12400 6 \"grace\"";
    for (size_t length = 1; length < strlen(row); length++) {
        Bytes text = {0};
        Scores scores = {0};
        bytes_append(&text, row, length);
        scores_parse(&scores, &text, "f");
        ck_assert(scores.rows == 0 && scores.bad_lines.count == 1);
        assert_contains(scores.first_error.text, "f:1: ");
        scores_release(&scores);
        free(text.items);
    }
}
END_TEST

START_TEST(a_stray_byte_costs_at_most_the_two_rows_that_it_joins)
{
    Rng rng = rng_seeded(3, 0);
    Bytes text = fixture();
    for (int trial = 0; trial < 3000; trial++) {
        uint8_t *victim = &text.items[rng_next(&rng) % (uint32_t)text.count];
        const uint8_t before = *victim;
        *victim = (uint8_t)rng_next(&rng);
        Scores scores = {0};
        scores_parse(&scores, &text, "f");
        if (scores.rows < 4)
            ck_abort_msg("trial %d left %d rows", trial, scores.rows);
        scores_release(&scores);
        *victim = before;
    }
    free(text.items);
}
END_TEST

START_TEST(a_won_run_that_swims_on_has_one_row_and_bets_are_on_no_board)
{
    Score score = {SCORE_RUN, "ada", "2026-01-02", 600000, 5, 9000, 12, 0, 36000};
    Bytes text = {0};
    score_write(&score, &text);
    score_write(&(Score){SCORE_BET, "ada", "2026-01-02", .points = -20}, &text);
    score.points = 9500;
    score_write(&score, &text);
    Scores scores = {0};
    scores_parse(&scores, &text, "f");
    ck_assert(scores.bad_lines.count == 0 && scores.tables[SCORE_RUN].count == 1);
    ck_assert_int_eq(scores.tables[SCORE_RUN].items[0].points, 9500);
    ck_assert_int_eq(scores.tables[SCORE_BET].items[0].points, -20);
    score.won_at++;
    scores_add(&scores, score);
    ck_assert_int_eq(scores.tables[SCORE_RUN].count, 2);
    scores_release(&scores);
    free(text.items);
}
END_TEST

SUITE(format_scores, a_won_run_that_swims_on_has_one_row_and_bets_are_on_no_board,
      a_file_of_the_first_format_opens_whole_and_ranked,
      any_name_is_made_safe_and_comes_back_the_same, a_row_cut_short_anywhere_is_damage,
      a_stray_byte_costs_at_most_the_two_rows_that_it_joins)
