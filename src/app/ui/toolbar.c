/* Lays out, draws and hit-tests the buttons of a toolbar. */
#include "app/ui/toolbar.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 2 };

ToolbarButton *toolbar_add_named(Toolbar *toolbar, const char *keys, Action action, int drop_order,
                                 const char *label)
{
    assert(toolbar->count < MAX_TOOLBAR_BUTTONS);
    ToolbarButton *button = &toolbar->buttons[toolbar->count++];
    *button = (ToolbarButton){.style = PLAIN, .action = action, .drop_order = drop_order};
    snprintf(button->keys, sizeof button->keys, "%s", keys);
    snprintf(button->label, sizeof button->label, " %s", label);
    return button;
}

ToolbarButton *toolbar_add(Toolbar *toolbar, const Bindings *bindings, Action action,
                           int drop_order, const char *label)
{
    const KeyName key = action < ACTION_COUNT ? bindings_key_name(bindings, action) : (KeyName){""};
    return toolbar_add_named(toolbar, key.text, action, drop_order, label);
}

/* Returns the column at which the button at `index` begins. */
static int start_of(const Toolbar *toolbar, int index)
{
    int column = 0;
    for (const ToolbarButton *button = toolbar->buttons; button < toolbar->buttons + index;
         button++)
        column += utf8_columns(button->keys) + utf8_columns(button->label) + GAP;
    return column;
}

void toolbar_fit(Toolbar *toolbar, int columns)
{
    while (toolbar->count > 1 && start_of(toolbar, toolbar->count) - GAP > columns) {
        int dropped = 0;
        for (int i = 1; i < toolbar->count; i++)
            if (toolbar->buttons[i].drop_order >= toolbar->buttons[dropped].drop_order)
                dropped = i;
        memmove(&toolbar->buttons[dropped], &toolbar->buttons[dropped + 1],
                (size_t)(--toolbar->count - dropped) * sizeof(ToolbarButton));
    }
}

void toolbar_draw(const Toolbar *toolbar, TextLayer *layer, int row)
{
    text_layer_fill(layer, 0, row, layer->columns, PLAIN, " ");
    for (int i = 0; i < toolbar->count; i++) {
        const ToolbarButton *button = &toolbar->buttons[i];
        const int column = text_layer_write(layer, start_of(toolbar, i), row, GOLD, button->keys);
        text_layer_write(layer, column, row, button->style, button->label);
    }
}

Action toolbar_action_at(const Toolbar *toolbar, int column)
{
    for (int i = 0; i < toolbar->count; i++)
        if (column >= start_of(toolbar, i) && column < start_of(toolbar, i + 1) - GAP)
            return toolbar->buttons[i].action;
    return ACTION_NONE;
}
