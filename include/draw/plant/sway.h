/* draw/plant/sway.h: one plant as it stands in this frame, bent by the current and by passing eels. */
#ifndef EELTANK_DRAW_PLANT_SWAY_H
#define EELTANK_DRAW_PLANT_SWAY_H
#include "draw/frame.h"

enum { STOREYS = 8 };

typedef struct {
    const Canvas *canvas;
    const PlantKind *kind;
    Axes axes; /* at its root; a unit along each is one step of the turtle */
    float scale, height, spot;
    bool flat;               /* its drawing is */
    Vec3 bends[STOREYS + 1]; /* how far it is carried aside, at even heights from root to top */
    Vec3 color;
} Stance;

Stance stance_of(const Canvas *canvas, const Plant *plant, const Noise *current);
/* Where a point of its drawing is, and its colour there. */
Vertex stance_place(const Stance *stance, Vec3 drawn, int tint);
/* Close to a camera in the water a plant thins to nothing, rather than blot out the picture. */
float stance_parting(const Stance *stance, Vec3 point);

void draw_leaves(const Stance *stance, const Drawing *drawing, Mesh *mesh);
#endif
