/* Names in any script: at a kiosk's prompt, in the tables of scores, and in wrapped text. */
#include "app/ui/leaderboard.h"
#include "base/utf8.h"
#include "support/program.h"
#include "support/pty.h"
#include "support/suite.h"
#include "world/scene.h"

static bool shows(const Pty *pty, const char *text)
{
    for (int row = 0; row < pty->screen.rows; row++)
        if (strstr(virtual_screen_row(&pty->screen, row), text))
            return true;
    return false;
}

static void await_name(Pty *pty, const char *name)
{
    for (int tries = 0; tries < 600 && !shows(pty, name); tries++)
        pty_read_for(pty, 0.05);
    ck_assert_msg(shows(pty, name), "\"%s\" is not shown", name);
}

START_TEST(the_prompt_takes_capitals_accents_and_wide_scripts)
{
    if (!has_utf8_locale())
        return;
    Pty *pty = pty_start_as(&KITTY, "--kiosk --display half");
    pty_await(pty, "What is your name?");
    /* A mark with no letter, Ł, a composed É, a Russian capital, and a word from an input method */
    pty_type(pty, "\u0301Ł\033[101:69;2;201u\033[1078:1046:59;2;1046u\033[0;;28023:39118uo\u0308");
    await_name(pty, " ŁÉЖ海风o\u0308_ ");
    pty_type(pty, "\177\177\033[57406;129u");
    await_name(pty, " ŁÉЖ海7_ ");
    pty_type(pty, "一二三四五六七八九");
    await_name(pty, " ŁÉЖ海7一二三四五六七_ ");
    pty_type(pty, "\r");
    pty_await(pty, "Join");
    pty_quit(pty);
}
END_TEST

static const char SCORES[] = "eeltank scores 1\n"
                             "run 2026-01-01 9.000 1 30 1 \"Annabella\"\n"
                             "run 2026-01-02 9.000 1 20 1 \"一二三四五六七八九十百千\"\n"
                             "run 2026-01-03 9.000 1 10 1 \"Zoe\u0308 Zoe\u0308 Zoe\u0308!\"\n";

START_TEST(printed_tables_stay_in_line_in_the_c_locale)
{
    if (!has_utf8_locale())
        return;
    write_text("all.txt", SCORES);
    const char *out = run_program("LC_ALL=C scores --scores all.txt").out;
    assert_contains(out, " Annabella                    30 ");
    assert_contains(out, " 一二三四五六七八九十百千     20 ");
    assert_contains(out, " Zoe\u0308 Zoe\u0308 Zoe\u0308!                 10 ");
}
END_TEST

START_TEST(a_narrow_table_cuts_a_wide_name_before_it_drops_the_scores)
{
    if (!has_utf8_locale())
        return;
    Bytes text = {0};
    Scores scores = {0};
    bytes_append_text(&text, SCORES);
    scores_parse(&scores, &text, "f");
    const Leaderboard board = leaderboard_of(&scores, SCORE_OLD_RUN, NOT_FOUND);
    for (int width = 26; width < 80; width++) {
        Panel panel = {0};
        leaderboard_add_to_panel(&board, NOT_FOUND, LEADERBOARD_ROWS, width, &panel);
        assert_contains(panel.lines[2].text, " 20 ");
        ck_assert_int_le(utf8_columns(panel.lines[0].text), width);
        for (int i = 1; i < panel.count; i++)
            ck_assert_int_eq(utf8_columns(panel.lines[i].text), utf8_columns(panel.lines[0].text));
    }
    scores_release(&scores);
    free(text.items);
}
END_TEST

START_TEST(wide_text_is_wrapped_by_columns)
{
    if (!has_utf8_locale())
        return;
    Panel panel = {0};
    panel_add_wrapped(&panel, PLAIN, PANEL_BOX_COLUMNS + 5, "ab 海风小鱼");
    ck_assert_int_eq(panel.count, 3);
    ck_assert_str_eq(panel.lines[1].text, "海风");
    ck_assert_str_eq(panel.lines[2].text, "小鱼");
}
END_TEST

SUITE(program_names, the_prompt_takes_capitals_accents_and_wide_scripts,
      printed_tables_stay_in_line_in_the_c_locale,
      a_narrow_table_cuts_a_wide_name_before_it_drops_the_scores, wide_text_is_wrapped_by_columns)
