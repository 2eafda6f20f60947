/* draw/lod.h: level of detail (LOD): the triangle budget that keeps a very full scene within
 * memory.
 *
 * Ordinary level of detail follows the size of a pixel (see DrawContext.lod_footprint). This budget
 * coarsens it further. */
#ifndef EELTANK_DRAW_LOD_H
#define EELTANK_DRAW_LOD_H
#include "world/snapshot.h"
#include "world/stage.h"

typedef struct {
    float coarseness;     /* This multiplies the footprint that chooses detail; it is at least 1. */
    float plant_fraction; /* This fraction of each plant's stems and leaves is drawn. */
    float fish_min_detail; /* The smallest detail modelled on a fish, in lengths of the fish. */
    /* The most triangles for each ornament, and for each fish that uses a loaded model. */
    int ornament_triangles, fish_model_triangles;
    float triangles; /* An estimate of the most triangles that a frame then has. */
} LodBudget;

LodBudget lod_budget(const Stage *stage, const Snapshot *snapshot);
#endif
