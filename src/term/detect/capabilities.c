#define NCURSES_WIDECHAR 1
#include "term/detect/capabilities.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/maths.h"
#include "base/text.h"
#include "base/utf8.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* SSH often brings no locale, or one that this system lacks. ncurses cannot change its mind
 * later, so it is given UTF-8 now, and is handed only ASCII until the terminal proves to take more.
 */
void capabilities_choose_locale(Capabilities *abilities)
{
    if (strcmp(variable("LC_ALL"), "C") == 0 || strcmp(variable("LC_ALL"), "POSIX") == 0)
        return;
    abilities->utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    abilities->utf8_possible = utf8_set_locale();
}

static bool is_known_for_true_color(const char *type)
{
    static const char *const names[] = {"kitty",   "ghostty", "alacritty", "foot",
                                        "wezterm", "contour", "-direct"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strstr(type, names[i]))
            return true;
    return false;
}

static ColorDepth presume_colors(const Capabilities *abilities)
{
    const int colors = tigetnum("colors");
    const bool claimed = !strcmp(variable("COLORTERM"), "truecolor") ||
                         !strcmp(variable("COLORTERM"), "24bit") ||
                         is_known_for_true_color(abilities->type);
    /* GNU screen passes COLORTERM on, but makes dim text of 24-bit colour. */
    if (colors >= 8 && claimed && !abilities->basic && !*variable("STY"))
        return COLORS_TRUE;
    return colors >= 256 ? COLORS_256 : colors >= 8 ? COLORS_16 : COLORS_NONE;
}

void capabilities_from_environment(Capabilities *abilities)
{
    snprintf(abilities->type, sizeof abilities->type, "%s", variable("TERM"));
    text_make_printable(abilities->type);
    const char *type = abilities->type;
    const bool vt = strncmp(type, "vt", 2) == 0 && type[2] >= '0' && type[2] <= '9';
    abilities->basic = vt || strncmp(type, "linux", 5) == 0 || strncmp(type, "ansi", 4) == 0;
    abilities->ansi = strncmp(tigetstr("cup"), "\033[", 2) == 0;
    if (vt || !abilities->ansi)
        abilities->utf8 = abilities->utf8_possible = false;

    abilities->colors = presume_colors(abilities);
    abilities->colors_refused = *variable("NO_COLOR");
    abilities->remote =
        *variable("SSH_TTY") || *variable("SSH_CONNECTION") || *variable("SSH_CLIENT");
    abilities->multiplexed = *variable("TMUX") || *variable("STY");
    abilities->sixel_colors = 256;
    abilities->sixel_width = abilities->sixel_height = 4096;
}

void capabilities_set_cell_size(Capabilities *abilities, int width, int height)
{
    if (width >= 4 && width <= 100 && height >= width && height <= 3 * width) {
        abilities->cell_width = width;
        abilities->cell_height = height;
    }
}

void capabilities_measure_cell(Capabilities *abilities)
{
    struct winsize size;
    if (ioctl(STDIN_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return;
    capabilities_set_cell_size(abilities, size.ws_xpixel / size.ws_col,
                               size.ws_ypixel / size.ws_row);
}

float capabilities_cell_aspect(const Capabilities *abilities)
{
    return abilities->cell_width ? (float)abilities->cell_height / (float)abilities->cell_width
                                 : 2.1f;
}
