#include "support/fake_terminals.h"

#include "support/suite.h"

const FakeTerminal MUTE = {0};
const FakeTerminal XTERM = {"\033[?63;1;2;4;6;9;15;16;22;28c", "\033[>19;379;0c",
                            "\033P1$r0;8;38:2::1:2:3m\033\\", .synchronized = "\033[?2026;0$y"};
const FakeTerminal KITTY = {"\033[?62;c",
                            "\033[>1;4000;26c",
                            "\033P1$r0;38:2:1:2:3m\033\\",
                            "\033[?2026;2$y",
                            .graphics = "\033_Gi=7700;OK\033\\",
                            .version = "\033P>|kitty(0.26.5)\033\\",
                            .key_flags = 31};
const FakeTerminal ZELLIJ = {"\033[?62;4;52c", "\033[>0;4301;1c", .key_flags = 1};
const FakeTerminal PUTTY = {"\033[?6c", "\033[>0;136;0c", .fussy = true};
const FakeTerminal PUTTY_IN_LATIN_1 = {"\033[?6c", "\033[>0;136;0c", .eight_bit = true,
                                       .fussy = true};
const FakeTerminal TERMINAL_APP = {"\033[?1;2c", "\033[>1;95;0c", .fussy = true};
const FakeTerminal LINUX_CONSOLE = {"\033[?6c", .fussy = true};
const FakeTerminal VT100 = {"\033[?1;2c", .eight_bit = true, .fussy = true};
const FakeTerminal GNU_SCREEN = {"\033[?1;2c", "\033[>83;40900;0c", .fussy = true};
const FakeTerminal TMUX = {"\033[?1;2c", "\033[>84;0;0c", .fussy = true};
const FakeTerminal MOSH = {"\033[?62c", "\033[>1;10;0c", .fussy = true};
const FakeTerminal FREEBSD_CONSOLE = {"\033[?1;2c", "\033[>0;10;0c", .fussy = true};

#define SYNCHRONIZED .synchronized = "\033[?2026;2$y"
#define GRAPHICS .graphics = "\033_Gi=7700;OK\033\\"
#define VERSION(text) .version = "\033P>|" text "\033\\"
#define CELL_SIZE .cell_size = "\033[6;8;4t"
const FakeTerminal LOCAL_KITTY = {"\033[?62;c",
                                  "\033[>1;4000;40c",
                                  SYNCHRONIZED,
                                  GRAPHICS,
                                  VERSION("kitty(0.40.1)"),
                                  CELL_SIZE,
                                  .shared_memory = "\033_Gi=7699;OK\033\\",
                                  .key_flags = 31};
const FakeTerminal GHOSTTY = {"\033[?62;22;52c", "\033[>1;10;0c",          SYNCHRONIZED,
                              GRAPHICS,          VERSION("ghostty 1.2.0"), .key_flags = 31};
const FakeTerminal KONSOLE_22 = {"\033[?62;1;4c", "\033[>1;115;0c", GRAPHICS,
                                 VERSION("Konsole 22.12.3")};
const FakeTerminal KONSOLE_26 = {"\033[?62;1;4c", "\033[>1;115;0c", GRAPHICS,
                                 VERSION("Konsole 26.08.0"), .key_flags = 31};
const FakeTerminal WEZTERM = {"\033[?65;4;6;18;22c", "\033[>1;277;0c", SYNCHRONIZED, GRAPHICS,
                              VERSION("WezTerm 20240203-110809-5046fc22")};
const FakeTerminal OLD_XTERM_JS = {"\033[?1;2c", "\033[>0;276;0c", .color = "\033P1$r0m\033\\"};
const FakeTerminal XTERM_JS = {"\033[?1;2c", "\033[>0;276;0c", VERSION("xterm.js(6.1.0)")};
const FakeTerminal WINDOWS_TERMINAL = {"\033[?61;4;6;7;14;21;22;23;24;28;32;42c",
                                       .secondary = "\033[>0;10;1c"};
const FakeTerminal OLD_ALACRITTY = {"\033[?6c", .secondary = "\033[>0;1700;1c"};
const FakeTerminal ALACRITTY = {"\033[?6c", "\033[>0;2400;1c", SYNCHRONIZED, .key_flags = 31};
const FakeTerminal VTE = {"\033[?65;1;9c", .secondary = "\033[>65;7006;1c"};
const FakeTerminal FOOT = {"\033[?62;4;22c",        "\033[>1;11301;0c", SYNCHRONIZED,
                           VERSION("foot(1.13.1)"), CELL_SIZE,          .key_flags = 31};

/* Answers are kept until they are due, so each has its own storage. */
static const char *key_flags_report(int flags)
{
    static char reports[32][sizeof "\033[?31u"];
    snprintf(reports[flags & 31], sizeof reports[0], "\033[?%du", flags & 31);
    return reports[flags & 31];
}

const char *fake_terminal_answer(const FakeTerminal *terminal, const char *sequence, int key_flags)
{
    const char *keys =
        terminal->key_flags ? key_flags_report(key_flags & terminal->key_flags) : NULL;
    const char *const answers[][2] = {
        {"\033[c", terminal->primary},
        {"\033[>c", terminal->secondary},
        {"\033[5n", "\033[0n"},
        {"\033[6n", terminal->eight_bit ? "\033[2;3R" : "\033[2;2R"},
        {"\033P$qm", terminal->color},
        {"\033[?2026$p", terminal->synchronized},
        {"\033[?u", keys},
        {"\033_Gi=7700,", terminal->graphics},
        {"\033_Gi=7699,", terminal->shared_memory},
        {"\033[>q", terminal->version},
        {"\033[16t", terminal->cell_size},
    };
    if (terminal->fussy && (strchr("P_", sequence[1]) || strchr(sequence, '$') ||
                            !strcmp(sequence, "\033[?u") || !strcmp(sequence, "\033[>q")))
        ck_abort_msg("this terminal would print ESC %.60s", sequence + 1);
    for (int i = 0; terminal->primary && i < COUNT_OF(answers); i++)
        if (strncmp(sequence, answers[i][0], strlen(answers[i][0])) == 0)
            return answers[i][1];
    return NULL;
}
