#include "support/fake_terminals.h"

#include "support/suite.h"

const Persona MUTE = {0};
const Persona XTERM = {"\033[?63;1;2;4;6;9;15;16;22;28c", "\033[>19;379;0c",
                       "\033P1$r0;8;38:2::1:2:3m\033\\", .synchronized = "\033[?2026;0$y"};
const Persona KITTY = {"\033[?62;c",
                       "\033[>1;4000;26c",
                       "\033P1$r0;38:2:1:2:3m\033\\",
                       "\033[?2026;2$y",
                       .graphics = "\033_Gi=7700;OK\033\\",
                       .key_flags = 31};
const Persona ZELLIJ = {"\033[?62;4;52c", "\033[>0;4301;1c", .key_flags = 1};
const Persona PUTTY = {"\033[?6c", "\033[>0;136;0c", .fussy = true};
const Persona PUTTY_IN_LATIN_1 = {"\033[?6c", "\033[>0;136;0c", .eight_bit = true, .fussy = true};
const Persona TERMINAL_APP = {"\033[?1;2c", "\033[>1;95;0c", .fussy = true};
const Persona LINUX_CONSOLE = {"\033[?6c", .fussy = true};
const Persona VT100 = {"\033[?1;2c", .eight_bit = true, .fussy = true};
const Persona GNU_SCREEN = {"\033[?1;2c", "\033[>83;40900;0c", .fussy = true};
const Persona TMUX = {"\033[?1;2c", "\033[>84;0;0c", .fussy = true};

/* Answers are kept until they are due, so each has its own storage. */
static const char *key_flags_report(int flags)
{
    static char reports[32][sizeof "\033[?31u"];
    snprintf(reports[flags & 31], sizeof reports[0], "\033[?%du", flags & 31);
    return reports[flags & 31];
}

const char *persona_answer(const Persona *persona, const char *sequence, int key_flags)
{
    const char *keys = persona->key_flags ? key_flags_report(key_flags & persona->key_flags) : NULL;
    const char *const answers[][2] = {
        {"\033[c", persona->primary},
        {"\033[>c", persona->secondary},
        {"\033[5n", "\033[0n"},
        {"\033[6n", persona->eight_bit ? "\033[2;3R" : "\033[2;2R"},
        {"\033P$qm", persona->color},
        {"\033[?2026$p", persona->synchronized},
        {"\033[?u", keys},
        {"\033_Gi=7700,", persona->graphics},
    };
    if (persona->fussy &&
        (strchr("P_", sequence[1]) || strchr(sequence, '$') || !strcmp(sequence, "\033[?u")))
        ck_abort_msg("this terminal would print ESC %.60s", sequence + 1);
    for (int i = 0; persona->primary && i < COUNT_OF(answers); i++)
        if (strncmp(sequence, answers[i][0], strlen(answers[i][0])) == 0)
            return answers[i][1];
    return NULL;
}
