/* app/ui/panel.h: lines of text in a box. */
#ifndef EELTANK_APP_UI_PANEL_H
#define EELTANK_APP_UI_PANEL_H
#include "app/input/bindings.h"
#include "app/ui/styles.h"

enum { PANEL_LINES = 20, TEXT_SIZE = 160 };
enum { PANEL_BOX_COLUMNS = 4 }; /* that its border and margins take, both sides together */

/* A line with a key has it in a column of its own; one without is centred. */
typedef struct {
    char key[TEXT_SIZE], text[TEXT_SIZE];
    Style style;
} PanelLine;

/* Zeroed, it is empty. Lines for which it has no room are dropped. */
typedef struct {
    char heading[TEXT_SIZE];
    PanelLine lines[PANEL_LINES];
    int count;
} Panel;

void panel_set_heading(Panel *panel, const char *format, ...) PRINTF_LIKE(2);
void panel_add(Panel *panel, Style style, const char *key, const char *format, ...) PRINTF_LIKE(4);
/* A line for the actions from `first` to `last`. */
void panel_add_keys(Panel *panel, const Bindings *bindings, Action first, Action last,
                    const char *text);
/* Two lines, for the keys that move a camera. */
void panel_add_camera_keys(Panel *panel, const Bindings *bindings);
/* As many lines as it takes to fit the text, with the box, into so many columns. */
void panel_add_wrapped(Panel *panel, Style style, int columns, const char *text);
/* `place` goes from 0, at the top of the page, to 1 at the bottom of its first `rows`. */
void panel_draw(const Panel *panel, TextLayer *page, int rows, float place);
/* One line without a box, in the middle of its row. */
void panel_draw_line(TextLayer *page, int row, Style style, const char *text);
#endif
