/* app/ui/toolbar.h: a row of keys and what they do, each of which can be clicked instead. */
#ifndef EELTANK_APP_UI_TOOLBAR_H
#define EELTANK_APP_UI_TOOLBAR_H
#include "app/ui/panel.h"

enum { MAX_TOOLBAR_BUTTONS = 10 };

typedef struct {
    char keys[32], label[TEXT_SIZE];
    Style style;
    Action action;
    int drop_order; /* where they do not all fit, those of the highest number are left out */
} ToolbarButton;

/* Zeroed, it is empty. */
typedef struct {
    ToolbarButton buttons[MAX_TOOLBAR_BUTTONS];
    int count;
} Toolbar;

/* Returns the tool, whose keys and style may then be changed. */
ToolbarButton *toolbar_add(Toolbar *toolbar, const Bindings *bindings, Action action, int rank,
                           const char *label);
/* For keys that no one binding names, such as "Enter" or "▲▼". */
ToolbarButton *toolbar_add_named(Toolbar *toolbar, const char *keys, Action action, int rank,
                                 const char *label);
void toolbar_fit(Toolbar *toolbar, int columns);
void toolbar_draw(const Toolbar *toolbar, TextLayer *page, int row);
/* ACTION_NONE between tools. */
Action toolbar_action_at(const Toolbar *toolbar, int column);
#endif
