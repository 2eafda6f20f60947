/* The keys of the activity beneath, until one is pressed. */
#include "app/session.h"

static bool act(Session *session, void *self, Action action)
{
    (void)self;
    /* Keys that steer may still be repeating from before the help opened. */
    if (action >= ACTION_LUNGE)
        session_pop(session);
    return action != ACTION_QUIT;
}

static void write_page(const Session *session, const void *self, Page *page)
{
    (void)self;
    const Activity *beneath = session->layers[session->depth - 2].activity;
    Panel panel = {0};
    if (beneath->explain)
        beneath->explain(session, &panel, page->rows >= 18 && page->columns >= 50);
    panel_draw(&panel, page, session->sight.rows, 0.5f);
}

const Activity ACTIVITY_HELP = {.write = write_page, .act = act};
