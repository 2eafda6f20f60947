/* The help screen: shows the keys of the screen below it, until a key is pressed. */
#include "app/session.h"

static bool on_action(Session *session, void *self, Action action)
{
    (void)self;
    /* Keys that steer may still be repeating from before the help opened. */
    if (!action_has(action, FLAG_DIRECTION))
        session_pop(session);
    return action != ACTION_QUIT;
}

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    (void)self;
    const Screen *beneath = session->stack[session->depth - 2].screen;
    Panel panel = {0};
    if (beneath->help)
        beneath->help(session, &panel, layer->rows >= 18 && layer->columns >= 50);
    panel_draw(&panel, layer, session->projection.rows, 0.5f);
}

const Screen SCREEN_HELP = {.draw_text = draw_text, .on_action = on_action};
