/* draw/creature/eel_head.h: the mesh of an eel's head: its skull, jaw, teeth and eyes. */
#ifndef EELTANK_DRAW_CREATURE_EEL_HEAD_H
#define EELTANK_DRAW_CREATURE_EEL_HEAD_H
#include "draw/creature/eel_figure.h"

/* Adds the skull and the jaw. The skull ends at the head's centre in a ring of `sides` sides, which
 * the body's skin continues. */
void draw_eel_head(const EelFigure *figure, int sides, Mesh *mesh);
void draw_eel_eyes(const EelFigure *figure, Mesh *mesh);
#endif
