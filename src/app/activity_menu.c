/* The menu, over a tank that plays itself. */
#include "app/session.h"
#include "base/text.h"

enum { ENCORE_DELAY = 8 * TICK_RATE };

static const struct {
    const char *name;
    const Activity *activity;
} ROWS[] = {
    {"Play", &ACTIVITY_PLAY}, {"Watch", &ACTIVITY_WATCH}, {"Help", &ACTIVITY_HELP}, {"Quit", NULL}};

typedef struct {
    int choice;
} Menu;

static void new_tank(Session *session)
{
    tank_fill(&session->tank, &session->document->scene, session_seed(session));
}

static Status open_menu(Session *session, void *self, Error *error)
{
    (void)self;
    const Status status = session_load(session, "classic", error);
    if (status == STATUS_DONE)
        new_tank(session);
    return status;
}

static bool advance(Session *session, void *self, double seconds)
{
    tank_run(&session->tank, seconds);
    const Moment *moment = session->tank.moment;
    if (moment->tick - moment->tally.ticks_played > ENCORE_DELAY &&
        session_is_uppermost(session, self))
        new_tank(session);
    return true;
}

static bool act(Session *session, void *self, Action action)
{
    Menu *menu = self;
    const Activity *chosen = ROWS[menu->choice].activity;
    if (action == ACTION_GO_UP || action == ACTION_CLIMB)
        menu->choice = (menu->choice + COUNT_OF(ROWS) - 1) % COUNT_OF(ROWS);
    else if (action == ACTION_GO_DOWN || action == ACTION_DIVE)
        menu->choice = (menu->choice + 1) % COUNT_OF(ROWS);
    else if (action != ACTION_ACCEPT && action != ACTION_LUNGE)
        return false;
    else if (chosen == &ACTIVITY_HELP)
        session_push(session, chosen);
    else
        session_go(session, chosen);
    return true;
}

static void compose(const Session *session, const void *self, View *view)
{
    if (session_is_uppermost(session, self))
        view->title = "EELTANK";
}

static void write_page(const Session *session, const void *self, Page *page)
{
    const Menu *menu = self;
    char line[TEXT_SIZE] = "";
    if (page->columns >= 60)
        text_append(line, sizeof line, "Eat the %s fish and grow.   ", session_prey_hue(session));
    text_append(line, sizeof line, "▲▼ choose   Enter go");
    page_fill(page, 0, page->rows - 1, page->columns, PLAIN, " ");
    panel_draw_line(page, page->rows - 1, PLAIN, line);
    if (!session_is_uppermost(session, self))
        return;

    Panel panel = {0};
    if (!session->sight.view.title)
        panel_head(&panel, "EELTANK");
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        const bool chosen = row == menu->choice;
        panel_add(&panel, chosen ? CHOSEN : BRIGHT, "", " %s %-5s  ", chosen ? "►" : " ",
                  ROWS[row].name);
    }
    panel_draw(&panel, page, session->sight.rows, 0.95f);
}

static void explain(const Session *session, Panel *panel, bool roomy)
{
    ACTIVITY_PLAY.explain(session, panel, roomy);
}

const Activity ACTIVITY_MENU = {.size = sizeof(Menu),
                                .rows = 1,
                                .open = open_menu,
                                .advance = advance,
                                .compose = compose,
                                .write = write_page,
                                .act = act,
                                .explain = explain};
