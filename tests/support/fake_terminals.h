/* support/fake_terminals.h: what real terminals answer, and which questions they print instead. */
#ifndef EELTANK_SUPPORT_FAKE_TERMINALS_H
#define EELTANK_SUPPORT_FAKE_TERMINALS_H
#include <stdbool.h>

/* An answer of NULL is silence. */
typedef struct {
    const char *primary, *secondary; /* device attributes; with no primary it answers nothing */
    const char *color, *synchronized, *graphics;
    const char *version, *cell_size, *shared_memory;
    int key_flags; /* those of kitty's keyboard flags that it implements */
    bool eight_bit;
    bool fussy; /* it prints device strings, graphics commands and mode requests */
} FakeTerminal;

extern const FakeTerminal MUTE, XTERM, KITTY, ZELLIJ, PUTTY, PUTTY_IN_LATIN_1, TERMINAL_APP,
    LINUX_CONSOLE, VT100, GNU_SCREEN, TMUX, MOSH, GHOSTTY, KONSOLE_22, KONSOLE_26, WEZTERM,
    OLD_XTERM_JS, XTERM_JS, WINDOWS_TERMINAL, FREEBSD_CONSOLE, OLD_ALACRITTY, ALACRITTY, VTE, FOOT;
/* It gives its cell size and accepts shared memory, but never unlinks an object. */
extern const FakeTerminal LOCAL_KITTY;

/* The answer to a whole escape sequence, or NULL. It fails the test if that would be printed.
 * `key_flags` are those of kitty's keyboard flags that the program has pushed. */
const char *fake_terminal_answer(const FakeTerminal *terminal, const char *sequence, int key_flags);
#endif
