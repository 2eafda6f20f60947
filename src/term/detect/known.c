/* term/detect/known.c: the known terminals. In each table the first row that matches counts. */
#include "term/detect/known.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

enum { ANY = INT_MAX, RELAYS = TRAIT_PRINTS_QUERIES | TRAIT_MULTIPLEXER };

/* tmux accepts 24-bit colour, but may have to quantize it, and does that less well than
 * term/output/palette.h. The default fonts of PuTTY and of consoles lack the quadrants. Alacritty
 * gives the version of its library, which is 0.23 in Alacritty 0.13.2. */
/* clang-format off */
static const struct {
    const char *primary; /* how the reply to DA1 starts */
    int kind, min_version, max_version;
    KnownTerminal terminal;
} BY_ATTRIBUTES[] = {
    {"",       84, 0,    ANY, {"tmux",             COLORS_256,  GLYPHS_BLOCKS,   RELAYS}},
    {"",       83, 0,    ANY, {"GNU screen",       COLORS_256,  GLYPHS_BLOCKS,   RELAYS | TRAIT_NO_MORE_COLORS}},
    {"[?62c",   1, 10,   10,  {"mosh",             COLORS_256,  GLYPHS_BLOCKS,   RELAYS}},
    {"[?62;22", 1, 10,   10,  {"Ghostty",          COLORS_TRUE, GLYPHS_WEDGES,   0}},
    {"",        1, 95,   95,  {"Terminal.app",     COLORS_256,  GLYPHS_HALVES,   TRAIT_PRINTS_QUERIES}},
    {"",        1, 115,  115, {"Konsole",          COLORS_TRUE, GLYPHS_WEDGES,   TRAIT_FALSE_KITTY}},
    {"",        0, 115,  115, {"Konsole or QTerminal", COLORS_TRUE, GLYPHS_BLOCKS, TRAIT_PRINTS_QUERIES}},
    {"[?6c",    0, 136,  136, {"PuTTY",            COLORS_TRUE, GLYPHS_HALVES,   TRAIT_PRINTS_QUERIES}},
    {"",        0, 136,  136, {"ConEmu",           COLORS_256,  GLYPHS_HALVES,   TRAIT_PRINTS_QUERIES}},
    {"[?1;2c",  0, 10,   10,  {"FreeBSD's console", COLORS_16,  GLYPHS_HALVES,   TRAIT_PRINTS_QUERIES | TRAIT_NO_MORE_COLORS}},
    {"",        0, 10,   10,  {"Windows Terminal", COLORS_TRUE, GLYPHS_BLOCKS,   0}},
    {"",        0, 276,  276, {"xterm.js",         COLORS_TRUE, GLYPHS_BLOCKS,   0}},
    {"[?6c",    0, 2300, ANY, {"Alacritty",        COLORS_TRUE, GLYPHS_SEXTANTS, 0}},
    {"[?6c",    0, 1000, ANY, {"Alacritty",        COLORS_TRUE, GLYPHS_BLOCKS,   0}},
    {"[?62;4",  0, 3000, ANY, {"Zellij",           COLORS_TRUE, GLYPHS_BLOCKS,   TRAIT_MULTIPLEXER}},
    {"",       65, 6000, ANY, {"a VTE terminal",   COLORS_TRUE, GLYPHS_WEDGES,   0}},
    {"",       65, 5400, ANY, {"a VTE terminal",   COLORS_TRUE, GLYPHS_BLOCKS,   0}},
    {"",       61, 7000, ANY, {"a VTE terminal",   COLORS_TRUE, GLYPHS_WEDGES,   0}},
};

/* kitty's wedges have the wrong shapes before 0.34. Konsole's sixels are opaque, and hide text. */
static const struct {
    const char *prefix;
    long min_version[3];
    KnownTerminal terminal;
} BY_VERSION[] = {
    {"kitty(",    {0, 34},    {"kitty",    COLORS_TRUE, GLYPHS_WEDGES,   0}},
    {"kitty(",    {0, 19, 3}, {"kitty",    COLORS_TRUE, GLYPHS_SEXTANTS, 0}},
    {"ghostty ",  {0},        {"Ghostty",  COLORS_TRUE, GLYPHS_WEDGES,   0}},
    {"WezTerm ",  {20210814}, {"WezTerm",  COLORS_TRUE, GLYPHS_WEDGES,   TRAIT_KITTY_GRAPHICS}},
    {"WezTerm ",  {0},        {"WezTerm",  COLORS_TRUE, GLYPHS_BLOCKS,   0}},
    {"Konsole ",  {22, 4},    {"Konsole",  COLORS_TRUE, GLYPHS_WEDGES,   0}},
    {"foot(",     {0},        {"foot",     COLORS_TRUE, GLYPHS_SEXTANTS, 0}},
    {"xterm.js(", {0},        {"xterm.js", COLORS_TRUE, GLYPHS_WEDGES,   0}},
    {"Zellij(",   {0},        {"Zellij",   COLORS_TRUE, GLYPHS_BLOCKS,   TRAIT_MULTIPLEXER}},
    {"XTerm(",    {0},        {"xterm",    COLORS_256,  GLYPHS_BLOCKS,   TRAIT_SMOOTH_SIXEL | TRAIT_SHORT_GLYPHS}},
};
/* clang-format on */

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

const KnownTerminal *known_by_attributes(const char *primary, int kind, int version)
{
    for (int i = 0; i < COUNT_OF(BY_ATTRIBUTES); i++)
        if (starts_with(primary, BY_ATTRIBUTES[i].primary) && kind == BY_ATTRIBUTES[i].kind &&
            version >= BY_ATTRIBUTES[i].min_version && version <= BY_ATTRIBUTES[i].max_version)
            return &BY_ATTRIBUTES[i].terminal;
    return NULL;
}

static bool is_at_least(const char *version, const long minimum[3])
{
    for (int i = 0; i < 3; i++) {
        char *end = NULL;
        const long number = strtol(version, &end, 10);
        if (number != minimum[i])
            return number > minimum[i];
        version = *end == '.' ? end + 1 : "";
    }
    return true;
}

const KnownTerminal *known_by_version(const char *text)
{
    for (int i = 0; i < COUNT_OF(BY_VERSION); i++)
        if (starts_with(text, BY_VERSION[i].prefix) &&
            is_at_least(text + strlen(BY_VERSION[i].prefix), BY_VERSION[i].min_version))
            return &BY_VERSION[i].terminal;
    return NULL;
}
