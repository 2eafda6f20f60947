#include <sys/stat.h>

#include "app/screen/high_score.h"
#include "base/text.h"
#include "support/program.h"
#include "support/suite.h"

typedef struct {
    HighScore high_score;
    char text[PANEL_LINES * TEXT_SIZE]; /* with a > before the line that is picked out */
    Message notice;
} Ending;

/* The autopilot plays to the end, and what it has won is claimed for a page of that size. */
static Ending play(const char *arguments, int columns, int rows)
{
    char line[256];
    char *words[16] = {0};
    snprintf(line, sizeof line, "%s", arguments);
    for (int i = 0; (words[i] = strtok(i == 0 ? line : NULL, " "));)
        i++;
    Options options;
    Session session;
    Error error;
    ck_assert(options_parse(&options, ~0U, "play", words, &error));
    ck_assert_int_eq(session_begin(&session, &options, &SCREEN_MENU, &error), STATUS_DONE);
    Game *game = session.playback.source.game;
    game->driver = (Driver){0};
    if (game->scene.mode == MODE_RUN) {
        game->current.match = (MatchState){.state = STATE_LOST, .ticks_played = 3690, .level = 3};
        game->current.eels.items[0].score = 4200;
    }
    for (int second = 0; second < 300 && game->current.match.state == STATE_PLAYING; second++)
        playback_advance(&session.playback, 1);

    Ending ending = {0};
    Panel panel = {0};
    high_score_submit(&ending.high_score, &session, 0);
    high_score_add_to_panel(&ending.high_score, &panel,
                            &(TextLayer){.columns = columns, .rows = rows});
    for (const PanelLine *at = panel.lines; at < panel.lines + panel.count; at++) {
        ck_assert_int_le(utf8_columns(at->text), columns - 4);
        text_append(ending.text, sizeof ending.text, "%s%s\n", at->style.emphasized ? ">" : "",
                    at->text);
    }
    ending.notice = session.notices.current;
    session_end(&session);
    options_release(&options);
    return ending;
}

START_TEST(a_win_is_entered_and_the_command_prints_it)
{
    assert_contains(run_program("scores").out, "none yet");
    ck_assert(!exists(".local"));
    const Ending ending = play("--seed 4 --name ada --set camera.yaw=0", 80, 24);
    assert_contains(ending.text, "> 1  ada   0:");
    const Outcome outcome = run_program("scores");
    assert_contains(outcome.out, "Best times\n    name    time  seed  date\n 1  ada   0:");
    assert_contains(outcome.out, "     4  2");
}
END_TEST

START_TEST(a_poor_run_is_still_shown_however_small_the_page)
{
    char text[2048] = "eeltank scores 1\n";
    for (int i = 0; i < 15; i++)
        text_append(text, sizeof text, "coil 2026-01-01 600 1 %d 9 0 \"Bartholomew\"\n", 9000 + i);
    write_text("club", text);
    const Ending roomy = play("--mode run --seed 77 --name ada --scores club", 80, 24);
    assert_contains(roomy.text, "  4  Bartholomew   9011     9  10:00.0     1  2026-01-01 \n"
                                "> 16  ada           4200     4   1:01.5    77  2");
    const Ending small = play("--mode run --name bo --scores club", 40, 9);
    assert_contains(small.text, "> 17  bo ");
    ck_assert_ptr_null(strstr(small.text, "  1  Bartholomew   9014     9  10"));
    assert_contains(run_program("scores --scores club").out, "and 7 more");
}
END_TEST

START_TEST(a_changed_scene_is_not_ranked_and_says_so)
{
    const Ending ending = play("--seed 4 --set fish.red.count=1", 80, 24);
    assert_contains(ending.text, "Only the standard tank");
    ck_assert(!exists(".local/share/eeltank/scores"));
}
END_TEST

START_TEST(a_score_that_the_shared_file_cannot_take_goes_in_ones_own)
{
    const Ending ending = play("--mode run --name ada --scores no/club", 80, 24);
    assert_contains(ending.text, "only in your own table");
    assert_contains(ending.notice.text, "no/club: cannot write");
    assert_contains(run_program("scores").out, " ada ");
}
END_TEST

START_TEST(a_failure_to_save_is_shown_with_the_score)
{
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    const Ending ending = play("--mode run --name ada --scores no/club", 80, 24);
    assert_contains(ending.text, "could not be saved");
    assert_contains(ending.text, "> 1  ada ");
    assert_contains(ending.notice.text, "no/club: cannot write");
}
END_TEST

START_TEST(the_settings_name_the_file_and_the_command_reports_its_damage)
{
    ck_assert(mkdir(".config", 0700) == 0 && mkdir(".config/eeltank", 0700) == 0);
    write_text(".config/eeltank/config.ini", "[player]\nscores = club\nname = ada\nsound = off\n");
    write_text("club", "eeltank scores 1\n\033[2J\nclassic 2026-01-01 9 1 \"\033[1mx\"\n");
    const Outcome outcome = run_program("scores");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, "?[1mx");
    assert_contains(outcome.errors, "eeltank: club:2: the kind of row is \"?[2J\"");
    ck_assert_str_eq(run_program("scores").errors, "");
}
END_TEST

START_TEST(a_run_that_is_left_early_is_still_entered_and_one_slip_does_not_end_it)
{
    Options options;
    Session session;
    Error error;
    char *words[] = {(char[]){"--mode=run"}, (char[]){"--name=ada"}, NULL};
    ck_assert(options_parse(&options, ~0U, "play", words, &error));
    ck_assert_int_eq(session_begin(&session, &options, &SCREEN_PLAY, &error), STATUS_DONE);
    session.playback.source.game->current.eels.items[0].score = 10;
    session_action(&session, ACTION_RESTART);
    ck_assert_int_eq(session.playback.snapshot->eels.items[0].score, 10);
    session_action(&session, ACTION_PAUSE);
    session_action(&session, ACTION_QUIT);
    ck_assert_int_eq(session.depth, 1);
    session_action(&session, ACTION_QUIT);
    ck_assert_int_eq(session.depth, 0);
    session_end(&session);
    options_release(&options);
    assert_contains(run_program("scores").out, "ada");
}
END_TEST

START_TEST(the_menu_opens_on_the_run_only_for_a_player_who_has_cleared_a_tank)
{
    static const char *const scores[] = {"coil 2026-01-01 600 1 10 1 0 \"ada\"\n",
                                         "coil 2026-01-01 600 1 900 2 0 \"ada\"\n"};
    for (int row = 0; row < COUNT_OF(scores); row++) {
        write_text("club", scores[row]);
        Options options;
        Session session;
        Error error;
        char *words[] = {(char[]){"--scores=club"}, (char[]){"--name=ada"}, NULL};
        ck_assert(options_parse(&options, ~0U, "play", words, &error));
        ck_assert_int_eq(session_begin(&session, &options, &SCREEN_MENU, &error), STATUS_DONE);
        ck_assert_int_eq(session.menu_row, row); /* Play is first, and Run second. */
        session_end(&session);
        options_release(&options);
    }
}
END_TEST

START_TEST(a_run_is_compared_with_the_players_own_best_under_the_same_rules)
{
    write_text("club", "run 2026-01-01 600 1 99000 9 \"ada\"\n"
                       "coil 2026-01-01 600 1 8000 9 0 \"bo\"\n"
                       "coil 2026-01-01 600 1 5000 9 0 \"ada\"\n"
                       "coil 2026-01-01 600 1 4000 9 0 \"cy\"\n");
    assert_contains(play("--mode run --name ada --scores club", 80, 24).text,
                    "800 short of your best");
    assert_contains(play("--mode run --name cy --scores club", 40, 12).text, "200 above your best");
    assert_contains(
        run_program("scores --scores club").out,
        "Runs before coils\n    name  score  tank     time  seed  date\n 1  ada   99000");
}
END_TEST

SUITE(program_high_score, a_run_is_compared_with_the_players_own_best_under_the_same_rules,
      the_menu_opens_on_the_run_only_for_a_player_who_has_cleared_a_tank,
      a_win_is_entered_and_the_command_prints_it, a_poor_run_is_still_shown_however_small_the_page,
      a_changed_scene_is_not_ranked_and_says_so,
      a_score_that_the_shared_file_cannot_take_goes_in_ones_own,
      a_failure_to_save_is_shown_with_the_score,
      the_settings_name_the_file_and_the_command_reports_its_damage,
      a_run_that_is_left_early_is_still_entered_and_one_slip_does_not_end_it)
