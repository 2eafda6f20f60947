/* term/abilities.h: what the terminal can do. */
#ifndef EELTANK_TERM_ABILITIES_H
#define EELTANK_TERM_ABILITIES_H
#include <stdbool.h>

#include "term/wishes.h"

typedef struct {
    ColorDepth colors;
    bool utf8;
    bool ansi;         /* it takes the escape sequences that our own encoder writes */
    float cell_aspect; /* a cell's height over its width */
} Abilities;

/* Before ncurses starts: gives it a locale in which it can write UTF-8, if that is allowed. */
void abilities_choose_locale(Abilities *abilities);
/* After: what the terminal's description and the environment say. */
void abilities_presume(Abilities *abilities);
#endif
