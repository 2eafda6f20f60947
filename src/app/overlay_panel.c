#include <inttypes.h>
#include <stdarg.h>

#include "app/overlay.h"
#include "base/text.h"

enum { MAX_LINES = 16, TEXT_SIZE = 96 };

/* A line with a key has it in a column of its own; one without is centred. */
typedef struct {
    char key[TEXT_SIZE], text[TEXT_SIZE];
    Style style;
} Line;

typedef struct {
    const char *heading;
    Line lines[MAX_LINES];
    int count;
} Panel;

static void add(Panel *panel, Style style, const char *key, const char *format, ...) PRINTF_LIKE(4);

static void add(Panel *panel, Style style, const char *key, const char *format, ...)
{
    Line *line = &panel->lines[panel->count++];
    line->style = style;
    snprintf(line->key, sizeof line->key, "%s", key);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

/* A line for the actions from `first` to `last`. */
static void add_keys(Panel *panel, const Session *session, Action first, Action last,
                     const char *text)
{
    char keys[TEXT_SIZE] = "";
    for (Action action = first; action <= last; action++)
        text_append(keys, sizeof keys, "%s%s", action == first ? "" : " ",
                    bindings_name(&session->bindings, action).text);
    add(panel, PLAIN, keys, "%s", text);
}

static void draw_border(Page *page, int left, int top, int width, int height, const char *heading)
{
    for (int row = 0; row < height; row++) {
        const bool last = row == height - 1;
        page_fill(page, left, top + row, width, FAINT, row == 0 || last ? "─" : " ");
        page_write(page, left, top + row, FAINT, row == 0 ? "┌" : last ? "└" : "│");
        page_write(page, left + width - 1, top + row, FAINT, row == 0 ? "┐" : last ? "┘" : "│");
    }
    page_write(page, left + (width - page_width_of(heading)) / 2, top, GOLD, heading);
}

/* `place` goes from 0, at the top of the picture, to 1 at its bottom. */
static void draw_panel(Page *page, const Panel *panel, float place)
{
    int keys = 0;
    int width = page_width_of(panel->heading);
    for (const Line *line = panel->lines; line < panel->lines + panel->count; line++)
        keys = int_max(keys, line->key[0] ? page_width_of(line->key) + 2 : 0);
    for (const Line *line = panel->lines; line < panel->lines + panel->count; line++)
        width = int_max(width, (line->key[0] ? keys : 0) + page_width_of(line->text));

    const int left = int_max((page->columns - width) / 2, 2);
    const int top = (int)(place * (float)int_max(page->rows - STATUS_ROWS - panel->count - 2, 0));
    draw_border(page, left - 2, top, width + 4, panel->count + 2, panel->heading);
    for (int i = 0; i < panel->count; i++) {
        const Line *line = &panel->lines[i];
        const int indent = line->key[0] ? keys : (width - page_width_of(line->text)) / 2;
        page_write(page, left, top + 1 + i, GOLD, line->key);
        page_write(page, left + indent, top + 1 + i, line->style, line->text);
    }
}

static void show_menu(Page *page, const Session *session, bool titled)
{
    static const char *const items[MENU_COUNT] = {"Play", "Help", "Quit"};
    Panel panel = {.heading = titled ? "" : " EELTANK "};
    for (MenuItem item = 0; item < MENU_COUNT; item++) {
        const bool chosen = item == session->choice;
        add(&panel, chosen ? CHOSEN : BRIGHT, "", chosen ? " ► %s   " : "   %s   ", items[item]);
    }
    draw_panel(page, &panel, 0.95f);
}

static void show_help(Page *page, const Session *session)
{
    const bool roomy = page->rows >= 18 && page->columns >= 50;
    char heading[TEXT_SIZE];
    snprintf(heading, sizeof heading, " Eat the %s fish ", prey_hue(session));
    Panel panel = {.heading = heading};
    add_keys(&panel, session, ACTION_GO_UP, ACTION_GO_RIGHT, "swim that way");
    add_keys(&panel, session, ACTION_LEFT, ACTION_RIGHT, "turn left, right");
    add_keys(&panel, session, ACTION_CLIMB, ACTION_DIVE, "climb, dive");
    add_keys(&panel, session, ACTION_LUNGE, ACTION_LUNGE, "lunge");
    add_keys(&panel, session, ACTION_PAUSE, ACTION_RESTART, "pause, restart");
    add_keys(&panel, session, ACTION_HELP, ACTION_QUIT, "help, quit");
    add_keys(&panel, session, ACTION_CAMERA, ACTION_CAMERA, "next camera");
    if (roomy) {
        add_keys(&panel, session, ACTION_LOOK_UP, ACTION_LOOK_RIGHT,
                 "orbit, or turn the free camera");
        add_keys(&panel, session, ACTION_ZOOM_IN, ACTION_ZOOM_OUT, "zoom, or fly it");
        add(&panel, PLAIN, "Esc", "back");
        add(&panel, PLAIN, "", " ");
        add(&panel, CYAN, "", "The nearest fish is marked: ▲ above you,");
        add(&panel, CYAN, "", "▼ below you, or [ ] or = if level.");
        add(&panel, PLAIN, "", "Shadows show where things really are.");
        add(&panel, PLAIN, "", "Fish dart away, but they soon tire.");
    } else {
        add(&panel, CYAN, "", "▲ ▼: the fish is above, below");
    }
    draw_panel(page, &panel, 0.5f);
}

/* One line at the top, since people pause in order to look. */
static void show_pause(Page *page, const Session *session)
{
    const Bindings *bindings = &session->bindings;
    char text[2 * TEXT_SIZE];
    snprintf(text, sizeof text, " Paused  %s resumes ", bindings_name(bindings, ACTION_PAUSE).text);
    if (page->columns >= 72)
        text_append(text, sizeof text, " %s restarts  Esc menu ",
                    bindings_name(bindings, ACTION_RESTART).text);
    text_append(text, sizeof text, " seed %" PRId32 " ", session->game->stage->seed);
    page_write(page, (page->columns - page_width_of(text)) / 2, 0, CHOSEN, text);
}

static void show_win(Page *page, const Session *session, const Moment *moment)
{
    const int eaten = moment->eels.items[0].eaten;
    const int64_t tenths = moment->ticks_played * 10 / TICK_RATE;
    Panel panel = {.heading = moment_leads(moment, 0) ? " You win! " : " A rival ate more "};
    add(&panel, BRIGHT, "", "%d fish in %" PRId64 ":%02" PRId64 ".%" PRId64, eaten, tenths / 600,
        tenths / 10 % 60, tenths % 10);
    add(&panel, FAINT, "", "seed %" PRId32, session->game->stage->seed);
    add(&panel, GOLD, "", "%s again  Esc menu  %s quit",
        bindings_name(&session->bindings, ACTION_RESTART).text,
        bindings_name(&session->bindings, ACTION_QUIT).text);
    draw_panel(page, &panel, 0.95f);
}

void overlay_panel(Page *page, const Session *session, const Moment *moment, bool titled)
{
    if (session->helping)
        show_help(page, session);
    else if (session->phase == PHASE_MENU)
        show_menu(page, session, titled);
    else if (session->phase == PHASE_PAUSED)
        show_pause(page, session);
    else if (session->phase == PHASE_WON)
        show_win(page, session, moment);
}

const char *overlay_title(const Session *session)
{
    if (session->helping)
        return NULL;
    if (session->phase == PHASE_WON && moment_leads(&session->game->now, 0))
        return "YOU WIN";
    return session->phase == PHASE_MENU ? "EELTANK" : NULL;
}

void overlay_too_small(Page *page)
{
    char need[TEXT_SIZE];
    snprintf(need, sizeof need, "needs %dx%d", LEAST_COLUMNS, LEAST_ROWS);
    const char *lines[] = {page->columns < 24 ? "too small" : "Paused: window too small", need};
    for (int i = 0; i < COUNT_OF(lines); i++)
        page_write(page, int_max((page->columns - page_width_of(lines[i])) / 2, 0),
                   (page->rows - 1) / 2 + i, i ? PLAIN : GOLD, lines[i]);
}
