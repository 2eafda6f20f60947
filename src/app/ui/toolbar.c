#include "app/ui/toolbar.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { GAP = 2 };

Tool *toolbar_add_named(Toolbar *toolbar, const char *keys, Action action, int rank,
                        const char *label)
{
    assert(toolbar->count < MAX_TOOLS);
    Tool *tool = &toolbar->tools[toolbar->count++];
    *tool = (Tool){.style = PLAIN, .action = action, .rank = rank};
    snprintf(tool->keys, sizeof tool->keys, "%s", keys);
    snprintf(tool->label, sizeof tool->label, " %s", label);
    return tool;
}

Tool *toolbar_add(Toolbar *toolbar, const Bindings *bindings, Action action, int rank,
                  const char *label)
{
    const KeyName key = action < ACTION_COUNT ? bindings_name(bindings, action) : (KeyName){""};
    return toolbar_add_named(toolbar, key.text, action, rank, label);
}

/* The column at which that tool begins. */
static int start_of(const Toolbar *toolbar, int index)
{
    int column = 0;
    for (const Tool *tool = toolbar->tools; tool < toolbar->tools + index; tool++)
        column += page_width_of(tool->keys) + page_width_of(tool->label) + GAP;
    return column;
}

void toolbar_fit(Toolbar *toolbar, int columns)
{
    while (toolbar->count > 1 && start_of(toolbar, toolbar->count) - GAP > columns) {
        int least = 0;
        for (int i = 1; i < toolbar->count; i++)
            if (toolbar->tools[i].rank >= toolbar->tools[least].rank)
                least = i;
        memmove(&toolbar->tools[least], &toolbar->tools[least + 1],
                (size_t)(--toolbar->count - least) * sizeof(Tool));
    }
}

void toolbar_draw(const Toolbar *toolbar, Page *page, int row)
{
    page_fill(page, 0, row, page->columns, PLAIN, " ");
    for (int i = 0; i < toolbar->count; i++) {
        const Tool *tool = &toolbar->tools[i];
        const int column = page_write(page, start_of(toolbar, i), row, GOLD, tool->keys);
        page_write(page, column, row, tool->style, tool->label);
    }
}

Action toolbar_action_at(const Toolbar *toolbar, int column)
{
    for (int i = 0; i < toolbar->count; i++)
        if (column >= start_of(toolbar, i) && column < start_of(toolbar, i + 1) - GAP)
            return toolbar->tools[i].action;
    return ACTION_NONE;
}
