#define NCURSES_WIDECHAR 1
#include "term/abilities.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

void abilities_choose_locale(Abilities *abilities)
{
    abilities->utf8 = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void abilities_presume(Abilities *abilities)
{
    const char *cup = tigetstr("cup");
    const char *colorterm = getenv("COLORTERM");
    const int colors = tigetnum("colors");
    abilities->ansi = cup && strncmp(cup, "\033[", 2) == 0;
    abilities->cell_aspect = 2.1f;
    abilities->colors = colors >= 256 ? COLORS_256 : colors >= 8 ? COLORS_16 : COLORS_NONE;
    if (colors > 256 ||
        (colorterm && (!strcmp(colorterm, "truecolor") || !strcmp(colorterm, "24bit"))))
        abilities->colors = COLORS_TRUE;
    const char *no_color = getenv("NO_COLOR");
    if (no_color && *no_color)
        abilities->colors = COLORS_NONE;
}
