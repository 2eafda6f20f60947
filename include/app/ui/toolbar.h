/* app/ui/toolbar.h: a row of buttons, each of which names a key and its action, and can be
 * clicked. */
#ifndef EELTANK_APP_UI_TOOLBAR_H
#define EELTANK_APP_UI_TOOLBAR_H
#include "app/ui/panel.h"

enum { MAX_TOOLBAR_BUTTONS = 10 };

typedef struct {
    char keys[32], label[TEXT_SIZE];
    TextStyle style;
    Action action;
    /* If the buttons do not all fit, those with the highest number are dropped first. */
    int drop_order;
} ToolbarButton;

/* A zeroed toolbar is empty. */
typedef struct {
    ToolbarButton buttons[MAX_TOOLBAR_BUTTONS];
    int count;
} Toolbar;

/* Adds a button and returns it, so that the caller can change its keys or style. */
ToolbarButton *toolbar_add(Toolbar *toolbar, const Bindings *bindings, Action action,
                           int drop_order, const char *label);
/* Does the same for keys that no single binding names, such as "Enter" or "▲▼". */
ToolbarButton *toolbar_add_named(Toolbar *toolbar, const char *keys, Action action, int drop_order,
                                 const char *label);
/* Drops buttons until the rest fit in `columns`. */
void toolbar_fit(Toolbar *toolbar, int columns);
void toolbar_draw(const Toolbar *toolbar, TextLayer *layer, int row);
/* Returns the action of the button at that column, or ACTION_NONE between buttons. */
Action toolbar_action_at(const Toolbar *toolbar, int column);
#endif
