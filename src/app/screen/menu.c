/* The main menu, over a game that the autopilot plays (an attract mode). */
#include "app/daily.h"
#include "app/session.h"
#include "app/ui/format.h"
#include "format/score_file.h"

static const double RESTART_DELAY = 8; /* Seconds from the end of one game to the next. */

/* The menu has two pages. The row "More" opens the second, and Esc leaves it. */
enum { PAGE_ROWS = 6 };
enum { ROW_PLAY, ROW_RUN, ROW_DAILY, ROW_JOIN, ROW_MORE };

static const struct {
    const char *name;
    const Screen *screen;
    bool overlay; /* The screen opens on top of the menu, and does not replace it. */
    const char *description;
    Mode mode; /* Only the play screen reads this. */
} ROWS[2 * PAGE_ROWS] = {
    [ROW_PLAY] = {"Play", &SCREEN_PLAY, false, .description = "Start here: eat every fish, fast",
                  .mode = MODE_CLASSIC},
    [ROW_RUN] = {"Run", &SCREEN_PLAY, false, .description = "Coil your way through twelve tanks",
                 .mode = MODE_RUN},
    [ROW_DAILY] = {"Daily", &SCREEN_PLAY, false,
                   .description = "Today's run, the same for everyone", .mode = MODE_RUN},
    [ROW_JOIN] = {"Join", &SCREEN_JOIN, false,
                  .description = "The shared tank, or a match with bots"},
    [ROW_MORE] = {"More", NULL, false, .description = "Zen, race, watch, replay, scores, help"},
    {"Quit", NULL, false, .description = "Leave the fish in peace"},

    {"Zen", &SCREEN_PLAY, false, .description = "No clock, no danger, endless fish",
     .mode = MODE_ZEN},
    {"Race", &SCREEN_RACE, false, .description = "Bet on four eels, or race them"},
    {"Watch", &SCREEN_WATCH, false, .description = "Just the aquarium"},
    {"Replay", &SCREEN_REPLAY, false, .description = "See your last game again"},
    {"Scores", &SCREEN_SCORES, true, .description = "The best times and runs"},
    {"Help", &SCREEN_HELP, true, .description = "The keys, and how to hunt"},
};

typedef struct {
    double ended; /* Seconds since the game in the background ended. */
    int streak;   /* The days in a row on which the player has played the daily run. */
} Menu;

static void new_game(Session *session, Menu *menu)
{
    menu->ended = 0;
    playback_start_game(&session->playback, &session->document->scene, session_seed(session));
}

/* A run that was left in its first tank has a score too, but shows no skill. */
static bool has_cleared_a_tank(const Scores *scores, const char *name)
{
    for (ScoreKind kind = 0; kind < SCORE_BOARD_COUNT; kind++) {
        const int best = scores_personal_best(scores, kind, name, 0);
        if (best >= 0 && (kind == SCORE_TIME || scores->tables[kind].items[best].level > 1))
            return true;
    }
    return false;
}

/* A newcomer starts on classic, and a player who has cleared a tank starts on the run. */
static void recall_player(Session *session, Menu *menu)
{
    const Score player = score_create(SCORE_RUN, options_player_name(session->options));
    Scores scores = {0};
    Error ignored; /* The screen of scores reports a file that cannot be read. */
    if (score_file_read(session->options->scores, &scores, &ignored) && scores.first_error.text[0])
        session_show_error(session, "", &scores.first_error);
    menu->streak = daily_streak(&scores, player.name, time(NULL));
    if (session->menu_row < 0)
        session->menu_row = has_cleared_a_tank(&scores, player.name) ? ROW_RUN : ROW_PLAY;
    scores_release(&scores);
}

static Status open_menu(Session *session, void *self, Error *error)
{
    const Status status = session_load_scene(session, "classic", error);
    if (status != STATUS_DONE)
        return status;
    session->daily = false;
    recall_player(session, self);
    new_game(session, self);
    return STATUS_DONE;
}

static bool update(Session *session, void *self, double seconds)
{
    Menu *menu = self;
    playback_advance(&session->playback, seconds);
    menu->ended += session->playback.snapshot->match.state == STATE_PLAYING ? 0 : seconds;
    if (menu->ended > RESTART_DELAY && session_is_top(session, self))
        new_game(session, menu);
    return true;
}

static bool is_offered(const Session *session, int row)
{
    return !(session->options->kiosk && ROWS[row].screen == &SCREEN_REPLAY);
}

static int first_row_of_page(const Session *session)
{
    return session->menu_row / PAGE_ROWS * PAGE_ROWS;
}

static void move_choice(Session *session, int direction)
{
    const int first = first_row_of_page(session);
    do
        session->menu_row = first + (session->menu_row + PAGE_ROWS + direction) % PAGE_ROWS;
    while (!is_offered(session, session->menu_row));
}

static void choose(Session *session, int row)
{
    notices_clear(&session->notices);
    session->menu_mode = (int)ROWS[row].mode;
    session->daily = row == ROW_DAILY;
    if (row == ROW_MORE)
        session->menu_row = PAGE_ROWS;
    else if (ROWS[row].overlay)
        session_push(session, ROWS[row].screen);
    else
        session_switch(session, ROWS[row].screen);
}

static bool on_action(Session *session, void *self, Action action)
{
    (void)self;
    if (action == ACTION_GO_UP || action == ACTION_CLIMB)
        move_choice(session, -1);
    else if (action == ACTION_GO_DOWN || action == ACTION_DIVE)
        move_choice(session, 1);
    else if (action == ACTION_ACCEPT || action == ACTION_LUNGE)
        choose(session, session->menu_row);
    else if (action == ACTION_BACK && first_row_of_page(session) > 0)
        session->menu_row = ROW_MORE;
    else
        return false;
    return true;
}

static void set_view(const Session *session, const void *self, View *view)
{
    /* In a short picture, the menu's rows would cover the title. */
    if (session_is_top(session, self) && session->projection.rows >= PAGE_ROWS + 10)
        view->title = "EELTANK";
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const int bottom = layer->rows - 1;
    text_layer_fill(layer, 0, bottom, layer->columns, PLAIN, " ");
    if (!session_is_top(session, self))
        return;
    const int first = first_row_of_page(session);
    const int streak = ((const Menu *)self)->streak;
    const char *keys = first > 0 ? "Enter go   Esc back " : "▲▼ choose   Enter go ";
    const Message description =
        session->menu_row == ROW_DAILY && streak > 0
            ? message_format("Today's run. Your streak: %d day%s", streak, plural_suffix(streak))
            : message_format("%s", ROWS[session->menu_row].description);
    if (layer->columns >= 62) {
        text_layer_write(layer, 1, bottom, BRIGHT, description.text);
        text_layer_write(layer, layer->columns - utf8_columns(keys), bottom, PLAIN, keys);
    } else {
        panel_draw_line(layer, bottom, BRIGHT, description.text);
    }

    Panel panel = {0};
    if (first > 0)
        panel_set_heading(&panel, "%s", ROWS[ROW_MORE].name);
    else if (!session->projection.view.title)
        panel_set_heading(&panel, "EELTANK");
    for (int row = first; row < first + PAGE_ROWS; row++) {
        const bool chosen = row == session->menu_row;
        if (is_offered(session, row))
            panel_add(&panel, chosen ? CHOSEN : BRIGHT, "", "%s %-7s ", chosen ? "►" : " ",
                      ROWS[row].name);
    }
    panel_draw(&panel, layer, session->projection.rows, 0.95f);
}

static void add_help(const Session *session, Panel *panel, bool spacious)
{
    SCREEN_PLAY.help(session, panel, spacious);
}

const Screen SCREEN_MENU = {.state_size = sizeof(Menu),
                            .text_rows = 1,
                            .open = open_menu,
                            .update = update,
                            .set_view = set_view,
                            .draw_text = draw_text,
                            .on_action = on_action,
                            .help = add_help};
