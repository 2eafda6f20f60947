/* Builds panels, wraps their text, and draws them on the text layer. */
#include "app/ui/panel.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "base/utf8.h"

enum { MARGIN = PANEL_BOX_COLUMNS / 2, WIDEST_CHARACTER = 2, WIDEST_PROSE = 76 };

void panel_set_heading(Panel *panel, const char *format, ...)
{
    char text[TEXT_SIZE - 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    snprintf(panel->heading, sizeof panel->heading, " %s ", text);
}

void panel_add(Panel *panel, TextStyle style, const char *key, const char *format, ...)
{
    if (panel->count == PANEL_LINES)
        return;
    PanelLine *line = &panel->lines[panel->count++];
    line->style = style;
    snprintf(line->key, sizeof line->key, "%s", key);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

void panel_add_keys(Panel *panel, const Bindings *bindings, Action first, Action last,
                    const char *text)
{
    char keys[TEXT_SIZE] = "";
    for (Action action = first; action <= last; action++)
        text_append(keys, sizeof keys, "%s%s", action == first ? "" : " ",
                    bindings_key_name(bindings, action).text);
    panel_add(panel, PLAIN, keys, "%s", text);
}

void panel_add_camera_keys(Panel *panel, const Bindings *bindings)
{
    panel_add_keys(panel, bindings, ACTION_LOOK_UP, ACTION_LOOK_RIGHT, "swing the camera round");
    panel_add_keys(panel, bindings, ACTION_ZOOM_IN, ACTION_ZOOM_OUT, "move it in, out");
}

/* Returns how many bytes go on the first line: up to its last space, or all that fit if it has
 * none. */
static int first_line_of(const char *text, int width)
{
    const int length = (int)utf8_prefix(text, TEXT_SIZE - 1, width);
    int space = length;
    while (space > 0 && text[space] != ' ')
        space--;
    return text[length] && space > 0 ? space : length;
}

void panel_add_wrapped(Panel *panel, TextStyle style, int columns, const char *text)
{
    while (*text) {
        const int length =
            first_line_of(text, int_clamp(columns - 2 * MARGIN, WIDEST_CHARACTER, WIDEST_PROSE));
        panel_add(panel, style, "", "%.*s", length, text);
        text += length + (text[length] == ' ');
    }
}

static void draw_border(TextLayer *layer, int left, int top, int width, int height,
                        const char *heading)
{
    for (int row = 0; row < height; row++) {
        const bool last = row == height - 1;
        text_layer_fill(layer, left, top + row, width, FAINT, row == 0 || last ? "─" : " ");
        text_layer_write(layer, left, top + row, FAINT, row == 0 ? "┌" : last ? "└" : "│");
        text_layer_write(layer, left + width - 1, top + row, FAINT,
                         row == 0 ? "┐"
                         : last   ? "┘"
                                  : "│");
    }
    text_layer_write(layer, left + (width - utf8_columns(heading)) / 2, top, GOLD, heading);
}

void panel_draw(const Panel *panel, TextLayer *layer, int rows, float vertical)
{
    int keys = 0;
    int width = utf8_columns(panel->heading);
    for (const PanelLine *line = panel->lines; line < panel->lines + panel->count; line++)
        keys = int_max(keys, line->key[0] ? utf8_columns(line->key) + 2 : 0);
    for (const PanelLine *line = panel->lines; line < panel->lines + panel->count; line++)
        width = int_max(width, (line->key[0] ? keys : 0) + utf8_columns(line->text));

    const int left = int_max((layer->columns - width) / 2, MARGIN);
    const int top = (int)(vertical * (float)int_max(rows - panel->count - 2, 0));
    draw_border(layer, left - MARGIN, top, width + 2 * MARGIN, panel->count + 2, panel->heading);
    for (int i = 0; i < panel->count; i++) {
        const PanelLine *line = &panel->lines[i];
        const int indent = line->key[0] ? keys : (width - utf8_columns(line->text)) / 2;
        text_layer_write(layer, left, top + 1 + i, GOLD, line->key);
        text_layer_write(layer, left + indent, top + 1 + i, line->style, line->text);
    }
}

void panel_draw_line(TextLayer *layer, int row, TextStyle style, const char *text)
{
    text_layer_write(layer, int_max((layer->columns - utf8_columns(text)) / 2, 0), row, style,
                     text);
}
