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

static void write_page(const Session *session, const void *self, TextLayer *page)
{
    (void)self;
    const Screen *beneath = session->stack[session->depth - 2].screen;
    Panel panel = {0};
    if (beneath->help)
        beneath->help(session, &panel, page->rows >= 18 && page->columns >= 50);
    panel_draw(&panel, page, session->projection.rows, 0.5f);
}

const Screen SCREEN_HELP = {.draw_text = write_page, .on_action = act};
