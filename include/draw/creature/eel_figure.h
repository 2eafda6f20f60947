/* draw/creature/eel_figure.h: the size, colours and skin of one eel as it is drawn in a frame. The
 * meshes of its head and its body are both built from these. */
#ifndef EELTANK_DRAW_CREATURE_EEL_FIGURE_H
#define EELTANK_DRAW_CREATURE_EEL_FIGURE_H
#include "draw/frame.h"
#include "draw/primitives.h"

#define EEL_IVORY vec3(1, 1, 0.94f)

typedef struct {
    const DrawContext *frame;
    int index;
    const EelPose *pose;
    const Sphere *body;
    Basis head;
    float enlargement; /* This is above 1 where the true size would be too small to see. */
    float head_size;   /* The radius at which the head is drawn. */
    /* How much the eyes and the mouth are exaggerated: 1 for a head a few footprints wide, and 0
     * for a large one. */
    float caricature;
    float detail; /* The size of a pixel, which may be less than a footprint. */
    bool fine;    /* The eel is large enough on screen for teeth and a fin. */
    Vec3 color, head_color;
} EelFigure;

EelFigure eel_figure(const DrawContext *frame, int index);
/* Returns a scale that slims the body near the chase camera, where it would fill the picture, and
 * in lanes where it would hide the head. `point` is on the spine, `along` segments behind the
 * centre of the head. */
float eel_slimming(const EelFigure *figure, Vec3 point, float along);
/* Returns a cross-section of the skin, `along` segments behind the centre of the head. */
LoftSection eel_skin_section(const EelFigure *figure, const Basis *basis, float girth, float along);
#endif
