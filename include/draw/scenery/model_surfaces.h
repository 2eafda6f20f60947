/* draw/scenery/model_surfaces.h: the materials of a scene's models, as the rasterizer draws them.
 */
#ifndef EELTANK_DRAW_SCENERY_MODEL_SURFACES_H
#define EELTANK_DRAW_SCENERY_MODEL_SURFACES_H
#include "raster/surface.h"
#include "world/scene.h"

#define MODEL_GLOSS 0.5f

/* A zeroed one is empty. */
typedef struct {
    LIST_OF(Mipmap) mipmaps;
    LIST_OF(Surface) surfaces; /* There is one for each material of each model, in order. */
    bool needed;               /* Some material has a texture or is translucent. */
} ModelSurfaces;

/* Replaces the surfaces with those of the scene. */
void model_surfaces_set(ModelSurfaces *set, const Scene *scene);
void model_surfaces_release(ModelSurfaces *set);
/* Gives the surfaces to those of the MATERIAL_COUNT meshes that may hold a model. */
void model_surfaces_bind(const ModelSurfaces *set, Mesh *meshes);
/* Returns the index of the surface for the first material of one of the scene's models. */
int model_surfaces_first(const Scene *scene, int model);
/* Returns about how many bytes the scene's surfaces take. */
double model_surfaces_memory_estimate(const Scene *scene);
#endif
