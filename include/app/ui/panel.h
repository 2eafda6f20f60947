/* app/ui/panel.h: a box of text lines, for menus, help and results. */
#ifndef EELTANK_APP_UI_PANEL_H
#define EELTANK_APP_UI_PANEL_H
#include "app/input/bindings.h"
#include "app/ui/styles.h"

enum { PANEL_LINES = 20, TEXT_SIZE = 160 };
enum { PANEL_BOX_COLUMNS = 4 }; /* The border and margins take this many columns in all. */

/* A line that names a key shows it in a column of its own. A line with no key is centred. */
typedef struct {
    char key[TEXT_SIZE], text[TEXT_SIZE];
    TextStyle style;
} PanelLine;

/* A zeroed panel is empty. Lines beyond PANEL_LINES are dropped. */
typedef struct {
    char heading[TEXT_SIZE];
    PanelLine lines[PANEL_LINES];
    int count;
} Panel;

void panel_set_heading(Panel *panel, const char *format, ...) PRINTF_LIKE(2);
void panel_add(Panel *panel, TextStyle style, const char *key, const char *format, ...)
    PRINTF_LIKE(4);
/* Adds a line that names the keys of the actions from `first` to `last`, inclusive. */
void panel_add_keys(Panel *panel, const Bindings *bindings, Action first, Action last,
                    const char *text);
/* Adds two lines of help for the camera keys. */
void panel_add_camera_keys(Panel *panel, const Bindings *bindings);
/* Adds word-wrapped text, so that the panel with its border fits in `columns`. */
void panel_add_wrapped(Panel *panel, TextStyle style, int columns, const char *text);
/* Draws the panel, centred horizontally. `vertical` runs from 0, at the top, to 1, at the bottom of
 * the first `rows` rows. */
void panel_draw(const Panel *panel, TextLayer *layer, int rows, float vertical);
/* Draws one centred line with no box. */
void panel_draw_line(TextLayer *layer, int row, TextStyle style, const char *text);
#endif
