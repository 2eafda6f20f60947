/* The dialog that asks what to do with unsaved edits before quitting. */
#include "app/session.h"

static bool on_action(Session *session, void *self, Action action)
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

static void draw_text(const Session *session, const void *self, TextLayer *layer)
{
    (void)self;
    Panel panel = {0};
    panel_set_heading(&panel, "Your edits are not saved");
    panel_add_keys(&panel, session->bindings, ACTION_SAVE, ACTION_SAVE, "save them and quit");
    panel_add_keys(&panel, session->bindings, ACTION_QUIT, ACTION_QUIT, "quit without them");
    panel_add(&panel, PLAIN, "Esc", "stay");
    panel_draw(&panel, layer, session->projection.rows, 0.5f);
}

const Screen SCREEN_CONFIRM_QUIT = {.draw_text = draw_text, .on_action = on_action};
