#include "support/fake_terminals.h"
#include "support/suite.h"
#include "term/detect/query.h"

/* Runs every round of queries against `terminal`, from what TERM=xterm-256color alone tells. */
static Capabilities detected(const FakeTerminal *terminal)
{
    Capabilities found = {.colors = COLORS_256, .glyphs = GLYPHS_BLOCKS, .ansi = true};
    CapabilityQuery query = {0};
    Bytes out = {0};
    for (; query_send_round(&query, &found, &out); out.count = 0) {
        LIST_APPEND(out, 0);
        for (char *part = strtok((char *)out.items, "\033"); part; part = strtok(NULL, "\033")) {
            char text[128];
            snprintf(text, sizeof text, "\033%s", part);
            const char *answer = fake_terminal_answer(terminal, text, 0);
            if (!answer)
                continue;
            snprintf(text, sizeof text, "%.*s", (int)strcspn(answer + 1, "\033"), answer + 1);
            query_parse_reply(&query, &found, text);
        }
    }
    free(out.items);
    return found;
}

START_TEST(each_known_terminal_gets_its_own_colours_glyphs_and_protocols)
{
    static const struct {
        const FakeTerminal *terminal;
        const char *model;
        ColorDepth colors;
        GlyphSet glyphs;
        bool kitty_keys, kitty_graphics, sixel;
    } cases[] = {
        {&GHOSTTY, "Ghostty", COLORS_TRUE, GLYPHS_WEDGES, true, true, false},
        {&MOSH, "mosh", COLORS_256, GLYPHS_BLOCKS, false, false, false},
        {&KONSOLE_22, "Konsole", COLORS_TRUE, GLYPHS_WEDGES, false, false, true},
        {&KONSOLE_26, "Konsole", COLORS_TRUE, GLYPHS_WEDGES, true, true, true},
        {&ZELLIJ, "Zellij", COLORS_TRUE, GLYPHS_BLOCKS, true, false, true},
        {&WEZTERM, "WezTerm", COLORS_TRUE, GLYPHS_WEDGES, false, true, true},
        {&OLD_XTERM_JS, "xterm.js", COLORS_TRUE, GLYPHS_BLOCKS, false, false, false},
        {&XTERM_JS, "xterm.js", COLORS_TRUE, GLYPHS_WEDGES, false, false, false},
        {&PUTTY, "PuTTY", COLORS_TRUE, GLYPHS_HALVES, false, false, false},
        {&WINDOWS_TERMINAL, "Windows Terminal", COLORS_TRUE, GLYPHS_BLOCKS, false, false, true},
        {&FREEBSD_CONSOLE, "FreeBSD's console", COLORS_16, GLYPHS_HALVES, false, false, false},
        {&TERMINAL_APP, "Terminal.app", COLORS_256, GLYPHS_HALVES, false, false, false},
        {&TMUX, "tmux", COLORS_256, GLYPHS_BLOCKS, false, false, false},
        {&KITTY, "kitty", COLORS_TRUE, GLYPHS_SEXTANTS, true, true, false},
        {&LOCAL_KITTY, "kitty", COLORS_TRUE, GLYPHS_WEDGES, true, true, false},
        {&OLD_ALACRITTY, "Alacritty", COLORS_TRUE, GLYPHS_BLOCKS, false, false, false},
        {&ALACRITTY, "Alacritty", COLORS_TRUE, GLYPHS_SEXTANTS, true, false, false},
        {&VTE, "a VTE terminal", COLORS_TRUE, GLYPHS_WEDGES, false, false, false},
        {&FOOT, "foot", COLORS_TRUE, GLYPHS_SEXTANTS, true, false, true},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Capabilities found = detected(cases[i].terminal);
        ck_assert_pstr_eq(found.model, cases[i].model);
        ck_assert_msg(found.colors == cases[i].colors && found.glyphs == cases[i].glyphs &&
                          found.kitty_keys == cases[i].kitty_keys &&
                          found.kitty_graphics == cases[i].kitty_graphics &&
                          found.sixel == cases[i].sixel,
                      "case %d, %s", i, cases[i].model);
    }
}
END_TEST

START_TEST(sixel_is_the_default_only_where_it_animates_well)
{
    FakeTerminal zellij = ZELLIJ;
    zellij.synchronized = FOOT.synchronized;
    ck_assert(!detected(&zellij).smooth_sixel);
    ck_assert(!detected(&KONSOLE_22).smooth_sixel);
    FakeTerminal xterm = XTERM;
    xterm.version = "\033P>|XTerm(379)\033\\";
    ck_assert(detected(&xterm).smooth_sixel);
    ck_assert(detected(&xterm).short_glyphs && !detected(&FOOT).short_glyphs);
    ck_assert(detected(&FOOT).smooth_sixel);
}
END_TEST

SUITE(term_detect_query, each_known_terminal_gets_its_own_colours_glyphs_and_protocols,
      sixel_is_the_default_only_where_it_animates_well)
