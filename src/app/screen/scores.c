/* The high score screen: shows one table at a time, on top of another screen. */
#include "app/daily.h"
#include "app/session.h"
#include "app/ui/leaderboard.h"
#include "format/score_file.h"

/* Rows kept for the box, the heading, the keys and the status line. */
enum { OTHER_ROWS = 6 };

typedef struct {
    Leaderboard boards[SCORE_BOARD_COUNT];
    ScoreKind shown;
} ScoresScreen;

/* Returns the board that is one step to the right (`direction` 1) or to the left (-1). */
static ScoreKind next_board(const ScoresScreen *tables, int direction)
{
    int kind = (int)tables->shown;
    do
        kind = (kind + SCORE_BOARD_COUNT + direction) % SCORE_BOARD_COUNT;
    while (!leaderboard_is_shown(&tables->boards[kind]));
    return (ScoreKind)kind;
}

static Status open_scores(Session *session, void *self, Error *error)
{
    ScoresScreen *tables = self;
    Scores scores = {0};
    const bool read = score_file_read(session->options->scores, &scores, error);
    daily_keep_only(&scores, daily_seed(time(NULL)));
    for (int kind = SCORE_BOARD_COUNT - 1; kind >= 0; kind--) {
        tables->boards[kind] = leaderboard_of(&scores, (ScoreKind)kind, NOT_FOUND);
        if (tables->boards[kind].count > 0)
            tables->shown = (ScoreKind)kind;
    }
    if (scores.first_error.text[0])
        session_show_error(session, "", &scores.first_error);
    scores_release(&scores);
    return read ? STATUS_DONE : STATUS_FAILED;
}

static bool on_action(Session *session, void *self, Action action)
{
    ScoresScreen *tables = self;
    if (action_has(action, FLAG_DIRECTION) || action == ACTION_SELECT)
        tables->shown =
            next_board(tables, action == ACTION_GO_LEFT || action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_BACK || action == ACTION_ACCEPT || action == ACTION_LUNGE)
        session_pop(session);
    return action != ACTION_QUIT;
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const ScoresScreen *tables = self;
    const Leaderboard *board = &tables->boards[tables->shown];
    Panel panel = {0};
    panel_set_heading(&panel, "%s", leaderboard_title(board->kind));
    if (board->count > 0)
        leaderboard_add_to_panel(board, NOT_FOUND, layer->rows - OTHER_ROWS,
                                 layer->columns - PANEL_BOX_COLUMNS, &panel);
    else
        panel_add(&panel, PLAIN, "", "None yet: the first is a record");
    panel_add(&panel, PLAIN, "", " ");
    panel_add(&panel, GOLD, "", "◄ ► %s   Esc back", leaderboard_title(next_board(tables, 1)));
    panel_draw(&panel, layer, session->projection.rows, 0.5f);
}

const Screen SCREEN_SCORES = {.state_size = sizeof(ScoresScreen),
                              .open = open_scores,
                              .draw_text = draw_text,
                              .on_action = on_action};
