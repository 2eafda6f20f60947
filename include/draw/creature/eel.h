/* draw/creature/eel.h: one eel as it is in this frame, shared by the drawing of its body and its
 * head. */
#ifndef EELTANK_DRAW_CREATURE_EEL_H
#define EELTANK_DRAW_CREATURE_EEL_H
#include "draw/frame.h"
#include "draw/primitives.h"

#define IVORY vec3(1, 1, 0.94f)

typedef struct {
    const DrawContext *canvas;
    int index;
    const EelPose *pose;
    const Sphere *body;
    Basis head;
    float swell;     /* above 1 where the picture is so small that its true size would be lost */
    float head_size; /* the radius at which that is drawn */
    bool fine;       /* it is large enough for jaws and a fin */
    Vec3 color, head_color;
} EelFigure;

/* A slice of its skin, `along` segments behind the middle of its head. */
Section figure_section(const EelFigure *figure, const Basis *axes, float girth, float along);
/* Fills in the sections from the snout back to the middle of the head, and returns how many. */
int figure_shape_skull(const EelFigure *figure, Section *sections, int sides);
/* The eyes, and the lower jaw. */
void figure_draw_face(const EelFigure *figure, Mesh *mesh);
#endif
