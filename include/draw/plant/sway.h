/* draw/plant/sway.h: one plant as it stands in this frame, bent by the current and by passing eels.
 */
#ifndef EELTANK_DRAW_PLANT_SWAY_H
#define EELTANK_DRAW_PLANT_SWAY_H
#include "draw/frame.h"

enum { SWAY_SEGMENTS = 8 };

typedef struct {
    const DrawContext *frame;
    const PlantKind *kind;
    Basis basis; /* at its root; a unit along each is one step of the turtle */
    float scale, height, footprint;
    bool flat; /* its drawing is */
    Vec3 bends[SWAY_SEGMENTS +
               1]; /* how far it is carried aside, at even heights from root to top */
    Vec3 color;
} PlantSway;

PlantSway sway_of(const DrawContext *frame, const Plant *plant, const Noise *current);
/* Where a point of its drawing is, and its colour there. */
Vertex sway_vertex(const PlantSway *sway, Vec3 local, int tint);
/* Close to a camera in the water a plant thins to nothing, rather than blot out the picture. */
float sway_camera_fade(const PlantSway *sway, Vec3 point);

void draw_leaves(const PlantSway *sway, const PlantShape *shape, Mesh *mesh);
#endif
