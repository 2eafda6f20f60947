/* The main menu, over a game that the autopilot plays (an attract mode). */
#include "app/session.h"

static const double RESTART_DELAY = 8; /* Seconds from the end of one game to the next. */

static const struct {
    const char *name;
    const Screen *screen;
    bool overlay; /* The screen opens on top of the menu, and does not replace it. */
    const char *description;
    Mode mode; /* Only the play screen reads this. */
} ROWS[] = {
    {"Play", &SCREEN_PLAY, false, .description = "Eat every fish, as fast as you can",
     .mode = MODE_CLASSIC},
    {"Run", &SCREEN_PLAY, false, .description = "Tank after tank, on three lives",
     .mode = MODE_RUN},
    {"Zen", &SCREEN_PLAY, false, .description = "No clock, no danger, endless fish",
     .mode = MODE_ZEN},
    {"Race", &SCREEN_RACE, false, .description = "Bet on four eels, or race them"},
    {"Watch", &SCREEN_WATCH, false, .description = "Just the aquarium"},
    {"Join", &SCREEN_JOIN, false, .description = "Swim with others in the shared tank"},
    {"Replay", &SCREEN_REPLAY, false, .description = "See your last game again"},
    {"Scores", &SCREEN_SCORES, true, .description = "The best times and runs"},
    {"Help", &SCREEN_HELP, true, .description = "The keys, and how to hunt"},
    {"Quit", NULL, false, .description = "Leave the fish in peace"},
};

typedef struct {
    double ended; /* Seconds since the game in the background ended. */
} Menu;

static void new_game(Session *session, Menu *menu)
{
    menu->ended = 0;
    playback_start_game(&session->playback, &session->document->scene, session_seed(session));
}

static Status open_menu(Session *session, void *self, Error *error)
{
    const Status status = session_load_scene(session, "classic", error);
    if (status == STATUS_DONE)
        new_game(session, self);
    return status;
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

static void move_choice(Session *session, int direction)
{
    do
        session->menu_row = (session->menu_row + COUNT_OF(ROWS) + direction) % COUNT_OF(ROWS);
    while (!is_offered(session, session->menu_row));
}

static void choose(Session *session, int row)
{
    notices_clear(&session->notices);
    session->menu_mode = (int)ROWS[row].mode;
    if (ROWS[row].overlay)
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
    else
        return false;
    return true;
}

static void set_view(const Session *session, const void *self, View *view)
{
    /* In a short picture, the menu's rows would cover the title. */
    if (session_is_top(session, self) && session->projection.rows >= COUNT_OF(ROWS) + 8)
        view->title = "EELTANK";
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    const int bottom = layer->rows - 1;
    text_layer_fill(layer, 0, bottom, layer->columns, PLAIN, " ");
    if (!session_is_top(session, self))
        return;
    static const char keys[] = "▲▼ choose   Enter go ";
    if (layer->columns >= 60) {
        text_layer_write(layer, 1, bottom, BRIGHT, ROWS[session->menu_row].description);
        text_layer_write(layer, layer->columns - utf8_columns(keys), bottom, PLAIN, keys);
    } else {
        panel_draw_line(layer, bottom, BRIGHT, ROWS[session->menu_row].description);
    }

    Panel panel = {0};
    if (!session->projection.view.title)
        panel_set_heading(&panel, "EELTANK");
    const int capacity =
        session->projection.rows - 2; /* The box holds this many; the rest scroll. */
    for (int row = int_max(session->menu_row + 1 - capacity, 0);
         row < COUNT_OF(ROWS) && panel.count < capacity; row++) {
        const bool chosen = row == session->menu_row;
        if (is_offered(session, row))
            panel_add(&panel, chosen ? CHOSEN : BRIGHT, "", "%s %-6s ", chosen ? "►" : " ",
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
