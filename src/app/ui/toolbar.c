#include "app/ui/toolbar.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 2 };

ToolbarButton *toolbar_add_named(Toolbar *toolbar, const char *keys, Action action, int rank,
                                 const char *label)
{
    assert(toolbar->count < MAX_TOOLBAR_BUTTONS);
    ToolbarButton *tool = &toolbar->buttons[toolbar->count++];
    *tool = (ToolbarButton){.style = PLAIN, .action = action, .drop_order = rank};
    snprintf(tool->keys, sizeof tool->keys, "%s", keys);
    snprintf(tool->label, sizeof tool->label, " %s", label);
    return tool;
}

ToolbarButton *toolbar_add(Toolbar *toolbar, const Bindings *bindings, Action action, int rank,
                           const char *label)
{
    const KeyName key = action < ACTION_COUNT ? bindings_key_name(bindings, action) : (KeyName){""};
    return toolbar_add_named(toolbar, key.text, action, rank, label);
}

/* The column at which that tool begins. */
static int start_of(const Toolbar *toolbar, int index)
{
    int column = 0;
    for (const ToolbarButton *tool = toolbar->buttons; tool < toolbar->buttons + index; tool++)
        column += text_width(tool->keys) + text_width(tool->label) + GAP;
    return column;
}

void toolbar_fit(Toolbar *toolbar, int columns)
{
    while (toolbar->count > 1 && start_of(toolbar, toolbar->count) - GAP > columns) {
        int least = 0;
        for (int i = 1; i < toolbar->count; i++)
            if (toolbar->buttons[i].drop_order >= toolbar->buttons[least].drop_order)
                least = i;
        memmove(&toolbar->buttons[least], &toolbar->buttons[least + 1],
                (size_t)(--toolbar->count - least) * sizeof(ToolbarButton));
    }
}

void toolbar_draw(const Toolbar *toolbar, TextLayer *page, int row)
{
    text_layer_fill(page, 0, row, page->columns, PLAIN, " ");
    for (int i = 0; i < toolbar->count; i++) {
        const ToolbarButton *tool = &toolbar->buttons[i];
        const int column = text_layer_write(page, start_of(toolbar, i), row, GOLD, tool->keys);
        text_layer_write(page, column, row, tool->style, tool->label);
    }
}

Action toolbar_action_at(const Toolbar *toolbar, int column)
{
    for (int i = 0; i < toolbar->count; i++)
        if (column >= start_of(toolbar, i) && column < start_of(toolbar, i + 1) - GAP)
            return toolbar->buttons[i].action;
    return ACTION_NONE;
}
