/* eeltank scores: prints the high-score tables. */
#include "app/command/command.h"
#include "app/daily.h"
#include "app/ui/leaderboard.h"
#include "base/text.h"
#include "format/score_file.h"
#include "world/scene.h"

static void print_table(const Scores *scores, ScoreKind kind)
{
    const Leaderboard board = leaderboard_of(scores, kind, NOT_FOUND);
    if (!leaderboard_is_shown(&board))
        return;
    printf("%s%s\n", kind > 0 ? "\n" : "", leaderboard_title(kind));
    if (board.count == 0) {
        printf(" none yet; try eeltank play%s\n", kind == SCORE_RUN     ? " --mode run"
                                                  : kind == SCORE_DAILY ? " --daily"
                                                                        : "");
        return;
    }
    Panel panel = {0};
    leaderboard_add_to_panel(&board, NOT_FOUND, LEADERBOARD_ROWS, TEXT_SIZE, &panel);
    for (PanelLine *line = panel.lines; line < panel.lines + panel.count; line++) {
        text_trim(line->text);
        puts(line->text);
    }
    if (scores->tables[kind].count > board.count)
        printf(" and %d more\n", scores->tables[kind].count - board.count);
}

Status command_scores(const Options *options, Error *error)
{
    Scores scores = {0};
    const bool ok = score_file_read(options->scores, &scores, error);
    daily_keep_only(&scores, daily_seed(time(NULL)));
    for (ScoreKind kind = 0; ok && kind < SCORE_BOARD_COUNT; kind++)
        print_table(&scores, kind);
    if (scores.first_error.text[0])
        report(&scores.first_error);
    scores_release(&scores);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
