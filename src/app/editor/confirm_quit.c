/* The one question that is asked before unsaved edits are left behind. */
#include "app/session.h"

static bool act(Session *session, void *self, Action action)
{
    (void)self;
    if (action == ACTION_QUIT)
        document_mark_clean(session->document);
    if (action == ACTION_QUIT || (action == ACTION_SAVE && session_save(session)))
        session_switch(session, NULL);
    else if (action == ACTION_BACK)
        session_pop(session);
    return true;
}

static void write_page(const Session *session, const void *self, TextLayer *page)
{
    (void)self;
    Panel panel = {0};
    panel_set_heading(&panel, "Your edits are not saved");
    panel_add_keys(&panel, session->bindings, ACTION_SAVE, ACTION_SAVE, "save them and quit");
    panel_add_keys(&panel, session->bindings, ACTION_QUIT, ACTION_QUIT, "quit without them");
    panel_add(&panel, PLAIN, "Esc", "stay");
    panel_draw(&panel, page, session->projection.rows, 0.5f);
}

const Screen SCREEN_CONFIRM_QUIT = {.draw_text = write_page, .on_action = act};
