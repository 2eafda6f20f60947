/* world/furnishing.h: the bowls and obstacles, which can be changed while a tank runs. */
#ifndef EELTANK_WORLD_FURNISHING_H
#define EELTANK_WORLD_FURNISHING_H
#include "world/scene.h"

typedef struct {
    Ball bowls[MAX_BALLS], obstacles[MAX_BALLS];
    int bowl_count, obstacle_count;
    int bowl_of[MAX_SPECIES]; /* or NOT_FOUND, for a species that has the run of the tank */
} Furnishing;

Furnishing furnishing_of(const Scene *scene);
#endif
