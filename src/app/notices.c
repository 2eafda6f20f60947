/* Shows the current notice, and collects the lines that are printed at exit. */
#include "app/notices.h"

#include <stdarg.h>
#include <string.h>

#include "app/ui/panel.h"
#include "base/text.h"

static const double BASE_SECONDS = 3, SECONDS_PER_COLUMN = 0.05;

Message message_format(const char *format, ...)
{
    Message message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    text_make_printable(message.text);
    return message;
}

void notices_show(Notices *notices, NoticeKind kind, const Message *message, double now)
{
    notices->current = *message;
    notices->kind = kind;
    notices->expires_at = now + BASE_SECONDS + SECONDS_PER_COLUMN * utf8_columns(message->text);
}

void notices_clear(Notices *notices)
{
    notices->current.text[0] = '\0';
}

bool notices_expire(Notices *notices, double now)
{
    const bool expired = notices->current.text[0] && now > notices->expires_at;
    if (expired)
        notices_clear(notices);
    return expired;
}

void notices_draw(const Notices *notices, TextLayer *layer)
{
    const TextStyle styles[] = {
        [NOTICE_HINT] = GOLD, [NOTICE_SUCCESS] = GREEN, [NOTICE_ERROR] = RED};
    Panel panel = {0};
    panel_add_wrapped(&panel, styles[notices->kind], layer->columns, notices->current.text);
    for (int row = 0; row < panel.count; row++) {
        char line[TEXT_SIZE + 2];
        snprintf(line, sizeof line, " %s ", panel.lines[row].text);
        /* A longer banner in the same row would show on both sides. */
        if (!text_layer_is_clear(layer, 0, row, layer->columns))
            text_layer_fill(layer, 0, row, layer->columns, styles[notices->kind], " ");
        panel_draw_line(layer, row, styles[notices->kind], line);
    }
}

static void add_line(char *text, size_t size, const char *line)
{
    if (strstr(text, line))
        return;
    while (text[0] && strlen(text) + 1 + strlen(line) >= size) {
        const char *end = strchr(text, '\n');
        const char *rest = end ? end + 1 : "";
        memmove(text, rest, strlen(rest) + 1);
    }
    text_append(text, size, "%s%s", text[0] ? "\n" : "", line);
}

void notices_add_exit_line(Notices *notices, const char *line)
{
    add_line(notices->exit_text.text, sizeof notices->exit_text.text, line);
}

void notices_add_warning(Notices *notices, const char *line)
{
    add_line(notices->warning.text, sizeof notices->warning.text, line);
}
