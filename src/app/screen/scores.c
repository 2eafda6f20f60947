/* The tables of scores, one at a time, over whatever is beneath. */
#include "app/session.h"
#include "app/ui/leaderboard.h"
#include "format/score_file.h"

/* Of the page, what the box, the heading, the keys and the bottom row take. */
enum { OTHER_ROWS = 6 };

typedef struct {
    Leaderboard boards[SCORE_KIND_COUNT];
    ScoreKind shown;
} Tables;

static Status open_tables(Session *session, void *self, Error *error)
{
    Tables *tables = self;
    Scores scores = {0};
    const bool read = score_file_read(session->options->scores, &scores, error);
    for (ScoreKind kind = 0; kind < SCORE_KIND_COUNT; kind++)
        tables->boards[kind] = leaderboard_of(&scores, kind, NOT_FOUND);
    if (tables->boards[SCORE_TIME].count == 0 && tables->boards[SCORE_RUN].count > 0)
        tables->shown = SCORE_RUN;
    if (scores.damage.text[0])
        session_show_error(session, "", &scores.damage);
    scores_release(&scores);
    return read ? STATUS_DONE : STATUS_FAILED;
}

static bool on_action(Session *session, void *self, Action action)
{
    Tables *tables = self;
    if (action_has(action, FLAG_DIRECTION) || action == ACTION_SELECT)
        tables->shown = (tables->shown + 1) % SCORE_KIND_COUNT;
    else if (action == ACTION_BACK || action == ACTION_ACCEPT || action == ACTION_LUNGE)
        session_pop(session);
    return action != ACTION_QUIT;
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const Tables *tables = self;
    const Leaderboard *board = &tables->boards[tables->shown];
    Panel panel = {0};
    panel_set_heading(&panel, "%s", leaderboard_title(board->kind));
    if (board->count > 0)
        leaderboard_add_to_panel(board, NOT_FOUND, layer->rows - OTHER_ROWS,
                                 layer->columns - PANEL_BOX_COLUMNS, &panel);
    else
        panel_add(&panel, PLAIN, "", "None yet: the first is a record");
    panel_add(&panel, PLAIN, "", " ");
    panel_add(&panel, GOLD, "", "◄ ► %s   Esc back",
              leaderboard_title((tables->shown + 1) % SCORE_KIND_COUNT));
    panel_draw(&panel, layer, session->projection.rows, 0.5f);
}

const Screen SCREEN_SCORES = {.state_size = sizeof(Tables),
                              .open = open_tables,
                              .draw_text = draw_text,
                              .on_action = on_action};
