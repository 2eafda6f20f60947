/* draw/lod.h: what a very full tank gives up, so that its picture fits in memory. */
#ifndef EELTANK_DRAW_LOD_H
#define EELTANK_DRAW_LOD_H
#include "world/snapshot.h"
#include "world/stage.h"

typedef struct {
    float coarseness;      /* 1, or more by as much as all is modelled more coarsely */
    float plant_fraction;  /* of each plant's stems and leaves, that is drawn */
    float fish_min_detail; /* the finest detail of a fish, as a share of its length */
    /* The most facets for each ornament, and for each fish that wears a model. */
    int ornament_triangles, fish_model_triangles;
    float triangles; /* about the most that a frame then has */
} LodBudget;

LodBudget lod_budget(const Stage *stage, const Snapshot *snapshot);
#endif
