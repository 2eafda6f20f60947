/* term/detect/capabilities.c: the capabilities that can be detected without a query, from terminfo,
 * the locale and environment variables. */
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

static const char *getenv_or_empty(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* SSH often passes no locale, or one that this system lacks. ncurses cannot change its encoding
 * later, so it gets a UTF-8 locale now, and is handed only ASCII until the terminal proves that it
 * shows UTF-8. */
void capabilities_choose_locale(Capabilities *capabilities)
{
    if (strcmp(getenv_or_empty("LC_ALL"), "C") == 0 ||
        strcmp(getenv_or_empty("LC_ALL"), "POSIX") == 0)
        return;
    capabilities->utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    capabilities->utf8_possible = utf8_set_locale();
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

static ColorDepth colors_from_environment(const Capabilities *capabilities)
{
    const int colors = tigetnum("colors");
    const bool claimed = !strcmp(getenv_or_empty("COLORTERM"), "truecolor") ||
                         !strcmp(getenv_or_empty("COLORTERM"), "24bit") ||
                         is_known_for_true_color(capabilities->type);
    /* GNU screen passes COLORTERM on, but shows 24-bit colour as dim text. */
    if (colors >= 8 && claimed && !capabilities->basic && !*getenv_or_empty("STY"))
        return COLORS_TRUE;
    return colors >= 256 ? COLORS_256 : colors >= 8 ? COLORS_16 : COLORS_NONE;
}

void capabilities_from_environment(Capabilities *capabilities)
{
    snprintf(capabilities->type, sizeof capabilities->type, "%s", getenv_or_empty("TERM"));
    text_make_printable(capabilities->type);
    const char *type = capabilities->type;
    const bool vt = strncmp(type, "vt", 2) == 0 && type[2] >= '0' && type[2] <= '9';
    capabilities->basic = vt || strncmp(type, "linux", 5) == 0 || strncmp(type, "ansi", 4) == 0;
    capabilities->ansi = strncmp(tigetstr("cup"), "\033[", 2) == 0;
    if (vt || !capabilities->ansi)
        capabilities->utf8 = capabilities->utf8_possible = false;

    capabilities->colors = colors_from_environment(capabilities);
    capabilities->glyphs =
        capabilities->basic || strncmp(type, "putty", 5) == 0 ? GLYPHS_HALVES : GLYPHS_BLOCKS;
    capabilities->colors_refused = *getenv_or_empty("NO_COLOR");
    capabilities->remote = *getenv_or_empty("SSH_TTY") || *getenv_or_empty("SSH_CONNECTION") ||
                           *getenv_or_empty("SSH_CLIENT");
    capabilities->multiplexed = *getenv_or_empty("TMUX") || *getenv_or_empty("STY");
    capabilities->sixel_colors = 256;
    capabilities->sixel_width = capabilities->sixel_height = 4096;
}

void capabilities_set_cell_size(Capabilities *capabilities, int width, int height)
{
    if (width >= 4 && width <= 100 && height >= width && height <= 3 * width) {
        capabilities->cell_width = width;
        capabilities->cell_height = height;
    }
}

void capabilities_measure_cell(Capabilities *capabilities)
{
    struct winsize size;
    if (ioctl(STDIN_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return;
    capabilities_set_cell_size(capabilities, size.ws_xpixel / size.ws_col,
                               size.ws_ypixel / size.ws_row);
}

float capabilities_cell_aspect(const Capabilities *capabilities)
{
    return capabilities->cell_width
               ? (float)capabilities->cell_height / (float)capabilities->cell_width
               : 2.1f;
}
