/* draw/plant/sway.h: how one plant is bent in this frame, by the current and by passing eels. */
#ifndef EELTANK_DRAW_PLANT_SWAY_H
#define EELTANK_DRAW_PLANT_SWAY_H
#include "draw/frame.h"

enum { SWAY_SEGMENTS = 8 };

typedef struct {
    const DrawContext *frame;
    const PlantKind *kind;
    Basis basis; /* The origin is the root, and each axis is one turtle step long. */
    float scale, height, footprint;
    bool flat; /* The plant's geometry is planar. */
    /* These are the sideways displacements, at even heights from the root to the top. */
    Vec3 bends[SWAY_SEGMENTS + 1];
    Vec3 color;
} PlantSway;

/* The result borrows the context. `current` is the noise field of the water's flow. */
PlantSway sway_of(const DrawContext *frame, const Plant *plant, const Noise *current);
/* Bends a point of the plant's shape into world space, and colours it. */
Vertex sway_vertex(const PlantSway *sway, Vec3 local, int tint);
/* Returns a scale from 0 to 1 that thins a plant near a perspective camera, so that it does not
 * block the view. */
float sway_camera_fade(const PlantSway *sway, Vec3 point);

/* Appends the plant's leaves and polygons; see leaves.c. */
void draw_leaves(const PlantSway *sway, const PlantShape *shape, Mesh *mesh);
#endif
