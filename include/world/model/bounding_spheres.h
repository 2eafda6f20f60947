/* world/model/bounding_spheres.h: a few spheres that together enclose a model throughout its
 * animation. They are its collision shape. */
#ifndef EELTANK_WORLD_MODEL_BOUNDING_SPHERES_H
#define EELTANK_WORLD_MODEL_BOUNDING_SPHERES_H
#include "world/model/model.h"

enum { MAX_BOUNDING_SPHERES = 12 };

/* The spheres are in the model's own axes and units. */
typedef struct {
    Sphere spheres[MAX_BOUNDING_SPHERES];
    int count;
} BoundingSpheres;

BoundingSpheres bounding_spheres_of(const Model *model);
#endif
